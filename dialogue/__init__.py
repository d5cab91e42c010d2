"""What conversations do: (state, event) -> (state, replies, jobs). No platform, SQL or waiting.

| To see what happens when                   | Read the table in           |
|--------------------------------------------|-----------------------------|
| a user answers a support question or a fix | support/case/machine.py     |
| a case is with the support team            | support/handover/machine.py |
| a player answers in 20 Questions           | game/machine.py             |

`core/step.py` gives each event to one of those machines, or to a feature's command or button.
`asking` is the loop of questions that a case and a game share, and `registry` lists the features.
"""
