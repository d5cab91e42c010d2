"""Whether a guess was right or a fix worked. A wrong yes closes a case, so yes is hard to earn."""

import re

from askwise.engines.reading.words import Words
from askwise.engines.uot.moves import Answer

_NEGATION_REACH = 4


def read_outcome(parts: list[str], opener: Answer | None, words: Words) -> Answer | None:
    """Read the clauses of a reply, given the answer word that it opens with, if any."""
    whole = " ".join(parts)
    said = {outcome for part in parts for outcome in _outcomes(part, opener, words)}
    if said == {Answer.NO}:
        return Answer.NO
    if len(said) > 1 or words.pending.find(whole):
        return None
    if said == {Answer.YES}:
        if opener in (Answer.NO, Answer.PROBABLY_NOT) or words.contrasts.find(whole):
            return None
        return Answer.PROBABLY if words.hedges.find(whole) else Answer.YES
    doubts = (words.noted, words.negations, words.contrasts, words.complaints)
    if opener is Answer.YES and any(phrases.find(whole) for phrases in doubts):
        return None
    return opener


def _outcomes(clause: str, opener: Answer | None, words: Words) -> set[Answer]:
    if words.failed.find(clause):
        return {Answer.NO}
    sure = words.worked.find_all(clause)
    found = {_unless_denied(success, opener, words) for success in sure}
    for success in words.working.find_all(clause):
        outcome = _unless_denied(success, opener, words)
        # "I'm working from home" is not "it's working".
        rest = words.answers.remove(words.working.remove(clause))
        alone = not words.subjects.remove(words.fillers.remove(rest))
        if outcome is Answer.NO or alone or opener is Answer.YES or words.now.find(clause):
            found.add(outcome)
    return {outcome for outcome in found if outcome}


def _unless_denied(success: re.Match[str], opener: Answer | None, words: Words) -> Answer | None:
    before = success.string[: success.start()]
    if words.negations.find(" ".join(before.split()[-_NEGATION_REACH:])):
        return Answer.NO
    return Answer.YES if opener is Answer.YES or not words.negations.find(before) else None
