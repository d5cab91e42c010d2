"""Whether a message in a help channel asks for help at all. No model is involved."""

from askwise.engines.reading.fixes import read_outcome
from askwise.engines.reading.phrases import clauses
from askwise.engines.reading.replies import LONGEST_REPLY
from askwise.engines.reading.words import Lexicon, Words
from askwise.engines.uot.moves import Answer

# Words, besides greetings and thanks, that make a message worth an answer though it names no fault.
_SUBSTANCE = 3
_SUBSTANCE_BESIDE_THANKS = 6


def is_request(text: str, words: Words) -> bool:
    """False for announcements, thanks and greetings.

    Anything else of some length counts as a request: people describe faults in more ways than a
    list can hold, and an ignored request costs more than a needless answer.
    """
    lexicon = words.lexicon
    parts = clauses(text[:LONGEST_REPLY])
    whole = " ".join(parts)
    solved = read_outcome(parts, None, lexicon) is Answer.YES
    if (lexicon.pleas.find(whole) and not solved) or lexicon.fillers.remove(whole) in lexicon.help:
        return True
    if lexicon.announcements.find(whole) or lexicon.answer(whole):
        return False
    thankful = bool(lexicon.thanks.find(whole))
    # "Thanks for fixing the broken printer" names a fault only after the thanks begin.
    rest = lexicon.greetings.remove(" ".join(_before_thanks(part, lexicon) for part in parts))
    length = len(lexicon.fillers.remove(rest).split())
    if "?" in text and length >= _SUBSTANCE:
        return True
    if solved and (thankful or length <= _SUBSTANCE_BESIDE_THANKS):
        return False
    faults = (lexicon.complaints, lexicon.denials, lexicon.negations, lexicon.failed)
    if any(phrases.find(rest) for phrases in faults):
        return True
    return length >= (_SUBSTANCE_BESIDE_THANKS if thankful else _SUBSTANCE)


def _before_thanks(clause: str, lexicon: Lexicon) -> str:
    thanks = lexicon.thanks.find(clause)
    return clause[: thanks.start()] if thanks else clause
