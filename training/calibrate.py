"""Fits the calibration on held-out messages, through the 8-bit models that will be served."""

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import log_softmax

from askwise.engines.embedded.checkpoint import Floats
from askwise.engines.embedded.classifiers import NAMES, Calibration, Classifiers
from training.data import Sample

# Held-out messages are still like the training ones. Those of a new team are harder.
DISCOUNT = 0.9


def calibrate(classifiers: Classifiers, held_out: dict[str, list[Sample]]) -> Calibration:
    """Fit the factors, with each source counting the same.

    Our own chat is easier than real messages, and the public sets draw their lines elsewhere than
    the models do, as a new team's messages will. Together they keep confidence modest.
    """
    samples = [sample for source in held_out.values() for sample in source]
    scored = classifiers.score([sample.text for sample in samples])
    scores = np.stack([[*each.scores, classifiers.third_opinion(each)] for each in scored])
    labels = np.array([sample.label for sample in samples])
    weights = np.array([1 / len(held_out[sample.source]) for sample in samples])
    return Calibration(
        alone={
            name: _factors(scores[:, [at]], labels, weights)[0] for at, name in enumerate(NAMES)
        },
        together=dict(zip(NAMES[:2], _factors(scores[:, :2], labels, weights), strict=True)),
    )


def _factors(
    scores: Floats, labels: NDArray[np.int64], weights: NDArray[np.float64]
) -> tuple[float, ...]:
    """Find each classifier's factor that makes the true labels likeliest, less the discount."""

    def surprise(factors: NDArray[np.float64]) -> float:
        chances = log_softmax(factors @ scores, axis=1)
        return -float(np.average(chances[np.arange(len(labels)), labels], weights=weights))

    count = scores.shape[1]
    best = minimize(surprise, np.full(count, 1 / count), bounds=[(0, None)] * count)
    return tuple(round(DISCOUNT * float(factor), 3) for factor in best.x)
