"""Whether a text calls for a person: a user's wish for one, or a fix that sends them to one."""

from itertools import takewhile

from askwise.engines.phrases import Phrases, clauses, following, plain, sentences
from askwise.engines.reading.words import ParsedText, Words
from askwise.engines.uot.moves import Answer, Move

# In words: from a negation to the verb that it denies, and from the verb to the person.
_NEGATION_REACH = 3
_WISH_REACH = 3
_REFERRAL_REACH = 5  # "contact your local network administrator"


def wants_person(said: ParsedText, words: Words) -> bool:
    """Whether a message, a reply or not, asks for a person."""
    return said.bare in words.person or fetches_person(said, words)


def fetches_person(said: ParsedText, words: Words) -> bool:
    """Whether it is like "get me a real person now", and not "I need the agent installed"."""
    wanted = (rest for part in said.clauses for rest in _after(words.fetch, part, words))
    return any(_names(words.person, rest, _WISH_REACH, words) for rest in wanted)


def takes_offer(said: ParsedText, move: Move, words: Words) -> bool:
    """Whether it is like "yeah, please" or "ok, do it". A bare yes answers the move instead."""
    if said.plain in words.accepting or said.bare in words.accepting:
        return True
    rest = words.accepting.remove(said.plain)
    # "Yes, someone" answers "Did someone move it?".
    is_asked = move.kind == "question" and words.person.find(plain(move.text))
    if words.person.find(rest) and not is_asked:
        return words.answer(words.person.remove(rest)) in (Answer.YES, Answer.NO)
    return rest != said.plain and words.answer(rest) is Answer.YES


def declines_offer(said: ParsedText, words: Words) -> bool:
    if not words.declining.find(said.plain):
        return False
    rest = words.fillers.remove(words.declining.remove(said.plain))
    return not rest or words.answer(rest) is not None


def is_referral(advice: str, words: Words) -> bool:
    """Whether a fix is like "Contact IT", and not "Restart it. If that fails, contact IT"."""
    told = sentences(words.grammar.spelled_out(advice))
    outright = (sentence for sentence in told if not words.conditions.find(plain(sentence)))
    return any(_refers(part, words) for sentence in outright for part in clauses(sentence))


def _refers(clause: str, words: Words) -> bool:
    if _after(words.escalate, clause, words):
        return True
    contacted = _after(words.contact, clause, words)
    return any(_names(words.staff, rest, _REFERRAL_REACH, words) for rest in contacted)


def _after(verbs: Phrases, clause: str, words: Words) -> list[str]:
    """Return what follows each of the verbs in a clause, unless it is denied."""
    found = verbs.find_all(clause)
    return [following(verb) for verb in found if not words.is_denied(verb, _NEGATION_REACH)]


def _names(people: Phrases, text: str, reach: int, words: Words) -> bool:
    near = takewhile(lambda each: text.count(" ", 0, each.start()) < reach, people.find_all(text))
    rests = (words.fillers.remove(following(person)) for person in near)
    return any(not rest or words.after_person.at_start(rest) for rest in rests)
