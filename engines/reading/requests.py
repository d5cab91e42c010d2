"""Whether a message asks for help at all. No model is involved."""

from askwise.engines.phrases import clauses, plain
from askwise.engines.reading.fixes import read_outcome
from askwise.engines.reading.replies import LONGEST_REPLY
from askwise.engines.reading.words import Words
from askwise.engines.uot.moves import Answer

# Words, besides greetings and thanks, that make a message worth an answer though it names no fault.
_SUBSTANCE = 3
_SUBSTANCE_BESIDE_THANKS = 6


def is_request(text: str, words: Words, *, however_short: bool = False) -> bool:
    """False for announcements, thanks and greetings.

    Anything else of some length counts as a request: people describe faults in more ways than a
    list can hold, and an ignored request costs more than a needless answer. Whether
    "receipts blank" is one only a pack can tell, so `however_short` is for a caller that asks it.
    """
    parts = clauses(text[:LONGEST_REPLY])
    whole = " ".join(parts)
    solved = read_outcome(parts, None, words) is Answer.YES
    if (words.pleas.find(whole) and not solved) or words.fillers.remove(whole) in words.help:
        return True
    if words.announcements.find(whole) or words.answer(whole):
        return False
    thankful = bool(words.thanks.find(whole))
    # "Thanks for fixing the broken printer" names a fault only after the thanks begin.
    rest = words.greetings.remove(" ".join(_before_thanks(part, words) for part in parts))
    length = len(words.fillers.remove(rest).split())
    if "?" in text and length >= _SUBSTANCE:
        return True
    if solved and (thankful or length <= _SUBSTANCE_BESIDE_THANKS):
        return False
    if names_a_fault(rest, words):
        return True
    if thankful:
        return length >= _SUBSTANCE_BESIDE_THANKS
    return length >= (1 if however_short else _SUBSTANCE)


def names_a_fault(text: str, words: Words) -> bool:
    said, faults = plain(text), (words.complaints, words.denials, words.negations, words.failed)
    return any(phrases.find(said) for phrases in faults)


def _before_thanks(clause: str, words: Words) -> str:
    thanks = words.thanks.find(clause)
    return clause[: thanks.start()] if thanks else clause
