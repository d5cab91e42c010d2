"""The one reader of replies, for games and support alike.

Lists of words settle what they can, in microseconds. Only a sentence that they leave open is
compared with the question by a model. When in doubt the reply is unclear, and is asked again.
"""

from dataclasses import dataclass
from enum import StrEnum
from typing import Protocol

from askwise.engines.reading.fixes import read_outcome
from askwise.engines.reading.phrases import clauses, plain
from askwise.engines.reading.words import Lexicon, Words
from askwise.engines.uot.moves import Answer, Move

# Twice the longest message that Telegram carries. Anything longer is a pasted log, not an answer.
LONGEST_REPLY = 8192
_WORDS_BEFORE_PERSON = 3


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
    """Read `text` as a reply to `move`. With no judge, only the lists of words are used."""
    if len(text) > LONGEST_REPLY:
        return UNCLEAR
    lexicon = words.lexicon
    parts = clauses(text)
    if not parts:
        return Reading(Intent.HELP) if text.strip() in words.help else UNCLEAR
    whole = " ".join(parts)
    if answer := lexicon.answer(whole):
        return _answered(read_outcome(parts, answer, lexicon) if move.kind == "guess" else answer)
    if wish := _wish(move, whole, lexicon) or _correction(parts, lexicon):
        return wish
    opener = _opener(parts, lexicon)
    if opener in (None, Answer.DONT_KNOW) and _asks_for_help(text, parts, lexicon):
        return Reading(Intent.HELP)
    if move.kind == "guess":
        return _answered(read_outcome(parts, opener, lexicon))
    if opener or judge is None:
        return _answered(opener)
    return _answered(judge.answer(move.text, text, words))


def _answered(answer: Answer | None) -> Reading:
    return Reading(Intent.ANSWER, answer) if answer else UNCLEAR


def _wish(move: Move, whole: str, lexicon: Lexicon) -> Reading | None:
    bare = lexicon.fillers.remove(whole)
    # "A person", said to "Is it a person?", is no wish for one.
    echoes = f" {bare} " in f" {plain(move.text)} "
    for intent, phrases in (
        (Intent.UNDO, lexicon.undo),
        (Intent.STOP, lexicon.stop),
        (Intent.HELP, lexicon.help),
        (Intent.PERSON, lexicon.person),
    ):
        if (whole in phrases or bare in phrases) and not (echoes and intent is Intent.PERSON):
            return Reading(intent)
    return None


def wants_person(text: str, words: Words) -> bool:
    """Whether a message, a reply or not, asks for a person."""
    lexicon = words.lexicon
    parts = clauses(text[:LONGEST_REPLY])
    return lexicon.fillers.remove(" ".join(parts)) in lexicon.person or _fetches(parts, lexicon)


def _fetches(parts: list[str], lexicon: Lexicon) -> bool:
    for part in parts:
        for fetch in lexicon.fetch.find_all(part):
            after = " ".join(part[fetch.end() :].split()[: _WORDS_BEFORE_PERSON + 1])
            before = " ".join(part[: fetch.start()].split()[-_WORDS_BEFORE_PERSON:])
            if lexicon.person.find(after) and not lexicon.negations.find(before):
                return True
    return False


def _correction(parts: list[str], lexicon: Lexicon) -> Reading | None:
    if _fetches(parts, lexicon):
        return Reading(Intent.PERSON)
    for index, part in enumerate(parts):
        for marker in lexicon.correction.find_all(part):
            rest = [part[marker.end() :].strip(), *parts[index + 1 :]]
            if answer := _opener([clause for clause in rest if clause], lexicon):
                return Reading(Intent.CORRECTION, answer)
    return None


def _opener(parts: list[str], lexicon: Lexicon) -> Answer | None:
    """The answer that a reply opens with: "Yes, it's on", "no it's off", but not "No light"."""
    for part in parts:
        if answer := lexicon.answer(part):
            return answer
        if bare := lexicon.fillers.remove(part):
            first = lexicon.answers.at_start(bare)
            if first and first[0] not in lexicon.subjects and " " not in first[0]:
                rest = part.partition(first[0])[2].strip()
                return lexicon.answer(first[0]) if lexicon.subjects.at_start(rest) else None
            return None
    return None


def _asks_for_help(text: str, parts: list[str], lexicon: Lexicon) -> bool:
    return text.rstrip().endswith("?") or any(lexicon.asking.find(part) for part in parts)
