"""The ways in which people answer. A belief weighs these along with the possibilities."""

from typing import NamedTuple

import numpy as np

from askwise.engines.uot.calibration import FLAT_NO, FLAT_YES, SURE
from askwise.engines.uot.tree import Floats


class Style(NamedTuple):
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
    "strict": Style(0.13, 0.02, 0.002, 0.99, 0.45),
    "average": Style(0.24, 0.73, 0.005, 0.99, 1.0),
    "eager": Style(0.24, 0.02, 0.012, 0.99, 2.5),
    "withholding": Style(0.12, 0.03, 0.005, 0.70, 1.0),
    "eager but withholding": Style(0.14, 0.0, 0.012, 0.70, 2.5),
    "careless": Style(0.08, 0.15, 0.10, 0.90, 1.0),
}

# "None of these" is something that the pack lacks. It still resembles one of the pack's rows,
# loosely, and no rejected guess counts against it.
STRANGER = Style(0.05, 0.05, 0.2, 0.75, 1.0)

STYLES = (*PEOPLE.values(), STRANGER)
YES_RATES = np.array([style.yes_rates() for style in STYLES], np.float32)
STYLE_PRIORS = np.array([(style.checking, style.judging) for style in STYLES]).T


def _probably() -> Floats:
    """The chance of "probably" for each code of a cell. People hedge where the pack does."""
    cell = np.arange(SURE + 1) / SURE
    rates = 0.03 + cell**1.3 * (1 - cell) ** 0.7
    # An unknown cell hides a plain yes or no, and must not pass for a hedged one.
    return np.append(rates, (rates[FLAT_NO] + rates[FLAT_YES]) / 2)


PROBABLY = _probably()
PROBABLY_NOT = np.append(PROBABLY[-2::-1], PROBABLY[-1])
