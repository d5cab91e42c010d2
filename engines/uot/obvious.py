"""Questions that an earlier answer has already answered, as "an animal" does "a vehicle?"."""

import numpy as np

from askwise.engines.uot.belief import Belief, Evidence
from askwise.engines.uot.calibration import UNKNOWN, Codes, says
from askwise.engines.uot.knowledge import Knowledge

EXCEPTIONS = 0.02  # of those that fit an answer, and of the belief
TRUSTED = 0.7  # the share of the belief that must still allow it
SMALLEST_GROUP = 5


class Implications:
    """An answer implies another if nearly all that fit the first agree on the second.

    An answer that the belief has come to doubt implies nothing, so a slip can still be found out.
    """

    def __init__(self, knowledge: Knowledge, evidence: Evidence, belief: Belief) -> None:
        self._codes = knowledge.codes
        self._weights = belief.probabilities / belief.probabilities.sum()
        groups = (
            says(self._codes[column], leaning > 0.5)
            for column, leaning in evidence.heard.items()
            if leaning != 0.5 and self._is_trusted(self._codes[column], leaning > 0.5)
        )
        self._groups = [
            (group, size) for group in groups if (size := np.count_nonzero(group)) >= SMALLEST_GROUP
        ]

    def _is_trusted(self, codes: Codes, answer: bool) -> bool:
        allowing = ~says(codes, not answer) & (codes != UNKNOWN)
        return bool((self._weights * allowing).sum() >= TRUSTED)

    def settle(self, column: int) -> bool:
        """Whether the user would find this question's answer obvious by now."""
        for answer in (False, True):
            others = ~says(self._codes[column], answer)
            for group, size in self._groups:
                exceptions = group & others
                few = np.count_nonzero(exceptions) <= EXCEPTIONS * size
                if few and self._weights[exceptions].sum() <= EXCEPTIONS:
                    return True
        return False
