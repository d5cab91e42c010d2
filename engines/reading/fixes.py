"""Whether a guess was right or a fix worked. A wrong yes closes a case, so yes is hard to earn."""

import re

from askwise.engines.reading.words import Lexicon
from askwise.engines.uot.moves import Answer

_NEGATION_REACH = 4


def read_outcome(parts: list[str], opener: Answer | None, lexicon: Lexicon) -> Answer | None:
    """Read the clauses of a reply, given the answer word that it opens with, if any."""
    whole = " ".join(parts)
    said = {outcome for part in parts for outcome in _outcomes(part, opener, lexicon)}
    if said == {Answer.NO}:
        return Answer.NO
    if len(said) > 1 or lexicon.pending.find(whole):
        return None
    if said == {Answer.YES}:
        if opener in (Answer.NO, Answer.PROBABLY_NOT) or lexicon.contrasts.find(whole):
            return None
        return Answer.PROBABLY if lexicon.hedges.find(whole) else Answer.YES
    doubts = (lexicon.noted, lexicon.negations, lexicon.contrasts, lexicon.complaints)
    if opener is Answer.YES and any(phrases.find(whole) for phrases in doubts):
        return None
    return opener


def _outcomes(clause: str, opener: Answer | None, lexicon: Lexicon) -> set[Answer]:
    if lexicon.failed.find(clause):
        return {Answer.NO}
    sure = lexicon.worked.find_all(clause)
    found = {_unless_denied(success, opener, lexicon) for success in sure}
    for success in lexicon.working.find_all(clause):
        outcome = _unless_denied(success, opener, lexicon)
        # "I'm working from home" is not "it's working".
        rest = lexicon.answers.remove(lexicon.working.remove(clause))
        alone = not lexicon.subjects.remove(lexicon.fillers.remove(rest))
        if outcome is Answer.NO or alone or opener is Answer.YES or lexicon.now.find(clause):
            found.add(outcome)
    return {outcome for outcome in found if outcome}


def _unless_denied(
    success: re.Match[str], opener: Answer | None, lexicon: Lexicon
) -> Answer | None:
    before = success.string[: success.start()]
    if lexicon.negations.find(" ".join(before.split()[-_NEGATION_REACH:])):
        return Answer.NO
    return Answer.YES if opener is Answer.YES or not lexicon.negations.find(before) else None
