"""Whether a guess was right or a fix worked. A wrong yes closes a case, so yes is hard to earn."""

from askwise.engines.reading.words import Lexicon
from askwise.engines.uot.moves import Answer


def read_outcome(parts: list[str], opener: Answer | None, lexicon: Lexicon) -> Answer | None:
    """Read the clauses of a reply, given the answer word that it opens with, if any."""
    whole = " ".join(parts)
    said = {outcome for part in parts for outcome in _outcomes(part, lexicon)}
    if lexicon.pending.find(whole):
        return Answer.NO if said == {Answer.NO} else None
    if len(said) > 1:
        return None
    if said == {Answer.NO}:
        return Answer.NO
    if said == {Answer.YES}:
        if opener in (Answer.NO, Answer.PROBABLY_NOT) or lexicon.contrasts.find(whole):
            return None
        return Answer.PROBABLY if lexicon.hedges.find(whole) else Answer.YES
    doubts = (lexicon.noted, lexicon.negations, lexicon.contrasts)
    if opener is Answer.YES and any(phrases.find(whole) for phrases in doubts):
        return None
    return opener


def _outcomes(clause: str, lexicon: Lexicon) -> set[Answer]:
    if lexicon.failed.find(clause):
        return {Answer.NO}
    return {
        Answer.NO if lexicon.negations.find(clause[: success.start()]) else Answer.YES
        for success in lexicon.worked.find_all(clause)
    }
