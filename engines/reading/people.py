"""Whether a text calls for a person: a user's wish for one, or a fix that sends them to one."""

from askwise.engines.phrases import Phrases, clauses, plain
from askwise.engines.reading import english
from askwise.engines.reading.words import Words
from askwise.engines.uot.moves import Answer, Move

# In words: from a negation to the verb that it denies, and from the verb to the person.
_NEGATION_REACH = 3
_WISH_REACH = 3
_REFERRAL_REACH = 5  # "contact your local network administrator"


def fetches_person(parts: list[str], words: Words) -> bool:
    """True of "get me a real person now", and not of "I need the agent installed"."""
    wanted = (rest for part in parts for rest in _after(words.fetch, part, words))
    return any(_names(words.person, rest, _WISH_REACH, words) for rest in wanted)


def takes_offer(said: str, move: Move | None, accepting: Phrases, words: Words) -> bool:
    """True of "yeah, please" and "ok, do it", and not of a bare yes, which answers the move."""
    if said in accepting or words.fillers.remove(said) in accepting:
        return True
    rest = accepting.remove(said)
    # "Yes, someone" answers "Did someone move it?".
    is_asked = move and move.kind == "question" and words.person.find(plain(move.text))
    if words.person.find(rest) and not is_asked:
        return words.answer(words.person.remove(rest)) in (Answer.YES, Answer.NO)
    return rest != said and words.answer(rest) is Answer.YES


def declines_offer(said: str, declining: Phrases, words: Words) -> bool:
    rest = words.fillers.remove(declining.remove(said))
    return bool(declining.find(said)) and (not rest or words.answer(rest) is not None)


def is_referral(advice: str, words: Words) -> bool:
    """True of "Contact IT", and not of "Restart it. If that fails, contact IT"."""
    outright = (
        sentence
        for sentence in english.sentences(english.without_it(advice))
        if not words.conditions.find(plain(sentence))
    )
    return any(_refers(part, words) for sentence in outright for part in clauses(sentence))


def _refers(clause: str, words: Words) -> bool:
    if _after(words.escalate, clause, words):
        return True
    contacted = _after(words.contact, clause, words)
    return any(_names(words.staff, rest, _REFERRAL_REACH, words) for rest in contacted)


def _after(verbs: Phrases, clause: str, words: Words) -> list[str]:
    """What follows each of the verbs in a clause, unless it is denied."""
    return [
        clause[verb.end() :]
        for verb in verbs.find_all(clause)
        if not words.negations.find(" ".join(clause[: verb.start()].split()[-_NEGATION_REACH:]))
    ]


def _names(people: Phrases, text: str, reach: int, words: Words) -> bool:
    for person in people.find_all(text):
        rest = words.fillers.remove(text[person.end() :])
        is_near = len(text[: person.start()].split()) < reach
        if is_near and (not rest or words.after_person.at_start(rest)):
            return True
    return False
