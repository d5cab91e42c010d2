"""Questions that an earlier answer has already answered, as "an animal" does "a vehicle?"."""

import numpy as np

from askwise.engines.uot.belief import Belief, Evidence
from askwise.engines.uot.calibration import says
from askwise.engines.uot.knowledge import Knowledge

EXCEPTIONS = 0.02  # of those that fit an answer, and of the belief
TRUSTED = 0.7  # the share of the belief that must still fit it
SMALLEST_GROUP = 5


class Implications:
    """An answer implies another if nearly all that fit the first agree on the second.

    An answer that the belief has come to doubt implies nothing, so a slip can still be found out.
    """

    def __init__(self, knowledge: Knowledge, evidence: Evidence, belief: Belief) -> None:
        self._codes = knowledge.codes
        self._weights = (belief.probabilities / belief.probabilities.sum()).astype(np.float32)
        groups = np.array(
            [
                says(self._codes[column], leaning > 0.5)
                for column, leaning in evidence.heard.items()
                if leaning != 0.5
            ],
            dtype=np.float32,
        ).reshape(-1, len(self._weights))
        trusted = (groups @ self._weights >= TRUSTED) & (groups.sum(axis=1) >= SMALLEST_GROUP)
        self._groups = groups[trusted]
        self._sizes = self._groups.sum(axis=1)

    def settle(self, column: int) -> bool:
        """Whether the user would find this question's answer obvious by now."""
        for answer in (False, True):
            others = ~says(self._codes[column], answer)
            rare = self._groups @ others <= EXCEPTIONS * self._sizes
            if (self._groups[rare] @ (others * self._weights) <= EXCEPTIONS).any():
                return True
        return False
