"""The one reader of replies, for games and support alike.

Lists of words settle what they can, in microseconds. Only a sentence that they leave open is
compared with the question by a model. When in doubt the reply is unclear, and is asked again.
"""

from dataclasses import dataclass
from enum import StrEnum
from typing import Protocol

from askwise.engines.reading.english import asked
from askwise.engines.reading.fixes import read_outcome
from askwise.engines.reading.phrases import clauses, plain
from askwise.engines.reading.words import Lexicon, Words
from askwise.engines.uot.moves import Answer, Move

# Twice the longest message that Telegram carries. Anything longer is a pasted log, not an answer.
LONGEST_REPLY = 8192
_NEARBY_WORDS = 3


class Intent(StrEnum):
    ANSWER = "answer"
    CORRECTION = "correction"  # of the answer to the move before this one
    HELP = "help"
    PERSON = "person"
    UNDO = "undo"
    STOP = "stop"
    UNCLEAR = "unclear"


@dataclass(frozen=True, slots=True)
class Reading:
    """`answer` is set for an answer or a correction, and for nothing else."""

    intent: Intent
    answer: Answer | None = None


UNCLEAR = Reading(Intent.UNCLEAR)


class Judge(Protocol):
    def answer(self, question: str, statement: str, words: Words) -> Answer | None:
        """The answer that a sentence gives to a question, or None if it gives no clear one."""


def read_reply(move: Move, text: str, words: Words, judge: Judge | None = None) -> Reading:
    """Read `text` as a reply to `move`. With no judge, whatever needs one is unclear."""
    if len(text) > LONGEST_REPLY:
        return UNCLEAR
    lexicon = words.lexicon
    parts = clauses(text)
    if not parts:
        return Reading(Intent.HELP) if text.strip() in words.help else UNCLEAR
    opener = lexicon.answer(" ".join(parts))
    if opener is None:
        if aside := _wish(move, parts, lexicon) or _correction(parts, lexicon):
            return aside
        opener = _opener(parts, lexicon)
        if opener in (None, Answer.DONT_KNOW) and _asks_for_help(text, parts, lexicon):
            return Reading(Intent.HELP)
    if move.kind == "guess":
        answer = read_outcome(parts, opener, lexicon)
    elif opener is None:
        answer = judge.answer(move.text, text, words) if judge else None
    else:
        answer = _as_meant(opener, move, parts, words, judge)
    return Reading(Intent.ANSWER, answer) if answer else UNCLEAR


def wants_person(text: str, words: Words) -> bool:
    """Whether a message, a reply or not, asks for a person."""
    lexicon = words.lexicon
    parts = clauses(text[:LONGEST_REPLY])
    return lexicon.fillers.remove(" ".join(parts)) in lexicon.person or _fetches(parts, lexicon)


def _as_meant(
    opener: Answer, move: Move, parts: list[str], words: Words, judge: Judge | None
) -> Answer | None:
    """To "Does it fail to start?", "no, it won't start" means yes: the sentence beats the word."""
    lexicon = words.lexicon
    said = " ".join(parts)
    if opener not in (Answer.YES, Answer.NO) or not lexicon.subjects.find(said):
        return opener
    first, _, rest = said.partition(" ")
    has_word = lexicon.answer(first) is opener and first not in lexicon.subjects
    sentence = rest if has_word else said
    # A bare "it doesn't" denies the question's own verb, be that "fail".
    is_bare = lexicon.answer(sentence) and lexicon.subjects.at_start(sentence)
    question = plain(asked(move.text))
    if not (lexicon.negations.find(question) or (lexicon.denials.find(question) and not is_bare)):
        return opener
    if judge is None:
        return None
    meant = judge.answer(move.text, sentence, words)
    return opener if has_word and meant not in (Answer.YES, Answer.NO) else meant


def _wish(move: Move, parts: list[str], lexicon: Lexicon) -> Reading | None:
    whole = " ".join(parts)
    bare = lexicon.fillers.remove(whole)
    for intent, phrases in (
        (Intent.UNDO, lexicon.undo),
        (Intent.STOP, lexicon.stop),
        (Intent.HELP, lexicon.help),
    ):
        if whole in phrases or bare in phrases:
            return Reading(intent)
    # "A person", said to "Is it a person?", is no wish for one.
    named = bare in lexicon.person and f" {bare} " not in f" {plain(move.text)} "
    return Reading(Intent.PERSON) if named or _fetches(parts, lexicon) else None


def _fetches(parts: list[str], lexicon: Lexicon) -> bool:
    for part in parts:
        for fetch in lexicon.fetch.find_all(part):
            before = " ".join(part[: fetch.start()].split()[-_NEARBY_WORDS:])
            if _is_a_person(part[fetch.end() :], lexicon) and not lexicon.negations.find(before):
                return True
    return False


def _is_a_person(wanted: str, lexicon: Lexicon) -> bool:
    """True of "a real person now", and not of "the agent installed"."""
    for person in lexicon.person.find_all(wanted):
        rest = lexicon.fillers.remove(wanted[person.end() :])
        is_near = len(wanted[: person.start()].split()) < _NEARBY_WORDS
        if is_near and (not rest or lexicon.after_person.at_start(rest)):
            return True
    return False


def _correction(parts: list[str], lexicon: Lexicon) -> Reading | None:
    for index, part in enumerate(parts):
        for marker in lexicon.correction.find_all(part):
            rest = [part[marker.end() :].strip(), *parts[index + 1 :]]
            first = lexicon.answers.at_start(rest[0])
            if answer := lexicon.answer(first[0]) if first else _opener(rest, lexicon):
                return Reading(Intent.CORRECTION, answer)
    return None


def _opener(parts: list[str], lexicon: Lexicon) -> Answer | None:
    """The answer that a reply opens with: "Yes, it's on", "no it's off", but not "No light"."""
    for part in parts:
        if answer := lexicon.answer(part):
            return answer
        if bare := lexicon.fillers.remove(part):
            first = lexicon.answers.at_start(bare)
            return _leading(first[0], part, lexicon) if first else None
    return None


def _leading(phrase: str, clause: str, lexicon: Lexicon) -> Answer | None:
    answer = lexicon.answer(phrase)
    if " " in phrase:
        return answer if answer is Answer.DONT_KNOW else None
    rest = clause.partition(phrase)[2].strip()
    stands_alone = lexicon.subjects.at_start(rest) or lexicon.answer(rest) is answer
    return answer if stands_alone and phrase not in lexicon.subjects else None


def _asks_for_help(text: str, parts: list[str], lexicon: Lexicon) -> bool:
    if text.rstrip().endswith("?"):
        return True
    for part in parts:
        asking = lexicon.asking.find(part)
        if asking and not lexicon.subjects.remove(lexicon.fillers.remove(part[: asking.start()])):
            return True
    return False
