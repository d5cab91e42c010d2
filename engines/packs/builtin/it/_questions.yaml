# Model-labelled: a language model wrote these causes, answers and priors. They are general advice.
# Every question is worded so that a healthy set-up answers no, and an entry lists only its signs.
title: IT help desk
kind: support
unstated: no
