"""Models of how people answer. A belief weighs these along with the possibilities."""

from typing import NamedTuple

import numpy as np

from askwise.engines.uot.calibration import FLAT_NO, FLAT_YES, SURE
from askwise.engines.uot.tree import Floats


class AnswerModel(NamedTuple):
    judging: float  # its share of games, whose answers are opinions about a thing
    checking: float  # and of cases, whose answers are facts about a fault
    never: float  # the chance of a yes where the cell is 0
    always: float  # and where it is 1
    eagerness: float  # multiplies the odds of a yes in between

    def yes_rates(self) -> Floats:
        """The chance of a yes for each code of a cell. The last is the unknown cell."""
        cell = np.arange(SURE + 1) / SURE
        yes, no = self.eagerness * cell, 1 - cell
        return np.append(self.never + (self.always - self.never) * yes / (yes + no), 0.5)


PEOPLE = {
    "strict": AnswerModel(0.13, 0.02, 0.002, 0.99, 0.45),
    "average": AnswerModel(0.24, 0.73, 0.005, 0.99, 1.0),
    "eager": AnswerModel(0.24, 0.02, 0.012, 0.99, 2.5),
    "withholding": AnswerModel(0.12, 0.03, 0.005, 0.70, 1.0),
    "eager but withholding": AnswerModel(0.14, 0.0, 0.012, 0.70, 2.5),
    "careless": AnswerModel(0.08, 0.15, 0.10, 0.90, 1.0),
}

# Some probability is reserved for things missing from the pack. Such a thing answers loosely like
# one of the pack's rows, and no rejected guess counts against it.
MISSING = AnswerModel(0.05, 0.05, 0.2, 0.75, 1.0)

MODELS = (*PEOPLE.values(), MISSING)
YES_RATES = np.array([model.yes_rates() for model in MODELS], np.float32)
MODEL_PRIORS = np.array([(model.checking, model.judging) for model in MODELS]).T


def _probably() -> Floats:
    """The chance of "probably" for each code of a cell. People hedge where the pack does."""
    cell = np.arange(SURE + 1) / SURE
    rates = 0.03 + cell**1.3 * (1 - cell) ** 0.7
    # An unknown cell hides a plain yes or no, and must not pass for a hedged one.
    return np.append(rates, (rates[FLAT_NO] + rates[FLAT_YES]) / 2)


PROBABLY = _probably()
PROBABLY_NOT = np.append(PROBABLY[-2::-1], PROBABLY[-1])
