"""Finds questions that an earlier answer implies, as "an animal" answers "a vehicle?"."""

from askwise.engines.uot.belief import Belief, Evidence
from askwise.engines.uot.calibration import UNKNOWN, says
from askwise.engines.uot.knowledge import Knowledge

EXCEPTIONS = 0.02  # of those that fit an answer, and of the belief
TRUSTED = 0.7  # the share of the belief that must still allow it
SMALLEST_GROUP = 5


class Implications:
    """Finds implied answers: those on which nearly all that fit an earlier answer agree.

    An answer that the belief has come to doubt implies nothing, so a slip can still be found out.
    """

    def __init__(self, knowledge: Knowledge, evidence: Evidence, belief: Belief) -> None:
        self._knowledge = knowledge
        self._belief = belief
        heard = (
            (column, leaning > 0.5) for column, leaning in evidence.heard.items() if leaning != 0.5
        )
        groups = ((said, knowledge.saying(*said)) for said in heard)
        self._groups = [
            (said, group, size)
            for said, group in groups
            if (size := group.bit_count()) >= SMALLEST_GROUP
        ]

    def is_implied(self, column: int) -> bool:
        """Whether the user would find this question's answer obvious by now."""
        for answer in (False, True):
            agreeing = self._knowledge.saying(column, answer)
            for said, group, size in self._groups:
                few = size - (group & agreeing).bit_count() <= EXCEPTIONS * size
                if few and self._is_believed(*said, column, answer):
                    return True
        return False

    def _is_believed(self, asked: int, said: bool, column: int, answer: bool) -> bool:
        """Whether the belief trusts what was said, and gives its exceptions little chance."""
        codes, weights = self._knowledge.column(asked), self._belief.probabilities
        total = weights.sum()
        exceptions = says(codes, said) & ~says(self._knowledge.column(column), answer)
        if weights[exceptions].sum() > EXCEPTIONS * total:
            return False
        allowing = ~says(codes, not said) & (codes != UNKNOWN)
        return bool((weights * allowing).sum() >= TRUSTED * total)
