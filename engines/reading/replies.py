"""The one reader of replies, for games and support alike.

Lists of words settle what they can, in microseconds. Only a sentence that they leave open is
compared with the question by a model. When in doubt the reply is unclear, and is asked again.
"""

from dataclasses import dataclass
from enum import StrEnum
from typing import Protocol

from askwise.engines.phrases import clauses, plain
from askwise.engines.reading.english import asked
from askwise.engines.reading.fixes import read_outcome
from askwise.engines.reading.people import fetches_person
from askwise.engines.reading.words import Words
from askwise.engines.uot.moves import Answer, Move

# Twice the longest message that Telegram carries. Anything longer is a pasted log, not an answer.
LONGEST_REPLY = 8192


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
    parts = clauses(text)
    if not parts:
        return Reading(Intent.HELP) if text.strip() in words.help.written else UNCLEAR
    opener = words.answer(" ".join(parts))
    if opener is None:
        if aside := _wish(move, parts, words) or _correction(parts, words):
            return aside
        opener = _opener(parts, words)
        if opener in (None, Answer.DONT_KNOW) and _asks_for_help(text, parts, words):
            return Reading(Intent.HELP)
    if move.kind == "guess":
        answer = read_outcome(parts, opener, words)
    elif opener is None:
        answer = judge.answer(move.text, text, words) if judge else None
    else:
        answer = _as_meant(opener, move, parts, words, judge)
    return Reading(Intent.ANSWER, answer) if answer else UNCLEAR


def wants_person(text: str, words: Words) -> bool:
    """Whether a message, a reply or not, asks for a person."""
    parts = clauses(text[:LONGEST_REPLY])
    return words.fillers.remove(" ".join(parts)) in words.person or fetches_person(parts, words)


def _as_meant(
    opener: Answer, move: Move, parts: list[str], words: Words, judge: Judge | None
) -> Answer | None:
    """To "Does it fail to start?", "no, it won't start" means yes: the sentence beats the word."""
    said = " ".join(parts)
    if opener not in (Answer.YES, Answer.NO) or not words.subjects.find(said):
        return opener
    first, _, rest = said.partition(" ")
    has_word = words.answer(first) is opener and first not in words.subjects
    sentence = rest if has_word else said
    # A bare "it doesn't" denies the question's own verb, be that "fail".
    is_bare = words.answer(sentence) and words.subjects.at_start(sentence)
    question = plain(asked(move.text))
    if not (words.negations.find(question) or (words.denials.find(question) and not is_bare)):
        return opener
    if judge is None:
        return None
    meant = judge.answer(move.text, sentence, words)
    return opener if has_word and meant not in (Answer.YES, Answer.NO) else meant


def _wish(move: Move, parts: list[str], words: Words) -> Reading | None:
    whole = " ".join(parts)
    bare = words.fillers.remove(whole)
    for intent, phrases in (
        (Intent.UNDO, words.undo),
        (Intent.STOP, words.stop),
        (Intent.HELP, words.help),
    ):
        if whole in phrases or bare in phrases:
            return Reading(intent)
    # "A person", said to "Is it a person?", is no wish for one.
    named = bare in words.person and f" {bare} " not in f" {plain(move.text)} "
    return Reading(Intent.PERSON) if named or fetches_person(parts, words) else None


def _correction(parts: list[str], words: Words) -> Reading | None:
    for index, part in enumerate(parts):
        for marker in words.correction.find_all(part):
            rest = [part[marker.end() :].strip(), *parts[index + 1 :]]
            first = words.answers.at_start(rest[0])
            if answer := words.answer(first[0]) if first else _opener(rest, words):
                return Reading(Intent.CORRECTION, answer)
    return None


def _opener(parts: list[str], words: Words) -> Answer | None:
    """The answer that a reply opens with: "Yes, it's on", "no it's off", but not "No light"."""
    for part in parts:
        if answer := words.answer(part):
            return answer
        if bare := words.fillers.remove(part):
            first = words.answers.at_start(bare)
            return _leading(first[0], part, words) if first else None
    return None


def _leading(phrase: str, clause: str, words: Words) -> Answer | None:
    answer = words.answer(phrase)
    if " " in phrase:
        return answer if answer is Answer.DONT_KNOW else None
    rest = clause.partition(phrase)[2].strip()
    stands_alone = words.subjects.at_start(rest) or words.answer(rest) is answer
    return answer if stands_alone and phrase not in words.subjects else None


def _asks_for_help(text: str, parts: list[str], words: Words) -> bool:
    if text.rstrip().endswith("?"):
        return True
    for part in parts:
        asking = words.asking.find(part)
        if asking and not words.subjects.remove(words.fillers.remove(part[: asking.start()])):
            return True
    return False
