"""The one reader of replies, for games and support alike.

Lists of words settle what they can, in microseconds. Only a sentence that they leave open is
compared with the question by a model. When in doubt the reply is unclear, and is asked again.
"""

from dataclasses import dataclass
from enum import StrEnum
from typing import Protocol

from askwise.engines.phrases import asked, following, plain
from askwise.engines.reading.people import fetches_person
from askwise.engines.reading.words import ParsedText, Words
from askwise.engines.text import QUESTION_MARKS
from askwise.engines.uot.moves import Answer, Move

LONGEST_REPLY = 8192  # characters; anything longer is a pasted log, not an answer
_NEGATION_REACH = 4  # words, from a negation to the success that it denies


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
    """What a reply means. `answer` is set for an answer or a correction, and nothing else."""

    intent: Intent
    answer: Answer | None = None


UNCLEAR = Reading(Intent.UNCLEAR)


class Judge(Protocol):
    def answer(self, question: str, statement: str, words: Words) -> Answer | None:
        """Return the answer that a sentence gives to a question, if it gives a clear one."""


def read_reply(move: Move, text: str, words: Words, judge: Judge | None = None) -> Reading:
    """Read `text` as a reply to `move`. With no judge, whatever needs one is unclear."""
    return read_parsed(move, words.parse(text), words, judge)


def read_parsed(move: Move, said: ParsedText, words: Words, judge: Judge | None = None) -> Reading:
    text, parts, opener = said.written, said.clauses, said.answer
    if len(text) > LONGEST_REPLY:
        return UNCLEAR
    if not parts:
        return Reading(Intent.HELP) if text.strip() in words.help.written else UNCLEAR
    if opener is None:
        if aside := _wish(move, said, words) or _correction(parts, words):
            return aside
        opener = _opener(parts, words)
        if opener in (None, Answer.DONT_KNOW) and _asks_for_help(text, parts, words):
            return Reading(Intent.HELP)
    if move.kind == "guess":
        answer = read_outcome(said, opener, words)
    elif opener is None:
        answer = judge.answer(move.text, text, words) if judge else None
    else:
        answer = _as_meant(opener, move, said, words, judge)
    return Reading(Intent.ANSWER, answer) if answer else UNCLEAR


def _as_meant(
    opener: Answer, move: Move, said: ParsedText, words: Words, judge: Judge | None
) -> Answer | None:
    """Return the answer that is meant: to "Does it fail?", "no, it won't start" is a yes."""
    if opener not in (Answer.YES, Answer.NO) or not words.subjects.find(said.plain):
        return opener
    first, _, rest = said.plain.partition(" ")
    has_word = words.answer(first) is opener and first not in words.subjects
    sentence = rest if has_word else said.plain
    # A bare "it doesn't" denies the question's own verb, be that "fail".
    is_bare = words.answer(sentence) and words.subjects.at_start(sentence)
    question = plain(asked(move.text))
    if not (words.negations.find(question) or (words.denials.find(question) and not is_bare)):
        return opener
    if judge is None:
        return None
    meant = judge.answer(move.text, sentence, words)
    return opener if has_word and meant not in (Answer.YES, Answer.NO) else meant


def _wish(move: Move, said: ParsedText, words: Words) -> Reading | None:
    wishes = {Intent.UNDO: words.undo, Intent.STOP: words.stop, Intent.HELP: words.help}
    for intent, phrases in wishes.items():
        if said.plain in phrases or said.bare in phrases:
            return Reading(intent)
    # "A person", said to "Is it a person?", is no wish for one.
    named = said.bare in words.person and f" {said.bare} " not in f" {plain(move.text)} "
    return Reading(Intent.PERSON) if named or fetches_person(said, words) else None


def _correction(parts: list[str], words: Words) -> Reading | None:
    for index, part in enumerate(parts):
        for marker in words.correction.find_all(part):
            rest = [following(marker), *parts[index + 1 :]]
            first = words.answers.at_start(rest[0])
            if answer := words.answer(first[0]) if first else _opener(rest, words):
                return Reading(Intent.CORRECTION, answer)
    return None


def _opener(parts: list[str], words: Words) -> Answer | None:
    """Find the answer that opens a reply: "Yes, it's on", "no it's off", but not "No light"."""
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
    if text.rstrip().endswith(QUESTION_MARKS):
        return True
    for part in parts:
        asking = words.asking.find(part)
        if asking and not words.subjects.remove(words.fillers.remove(part[: asking.start()])):
            return True
    return False


def read_outcome(said: ParsedText, opener: Answer | None, words: Words) -> Answer | None:
    """Read whether a guess was right or a fix worked, given any answer word that opens the reply.

    A wrong yes closes a case, so yes is hard to earn.
    """
    whole = said.plain
    told = {outcome for part in said.clauses for outcome in _outcomes(part, opener, words)}
    if told == {Answer.NO}:
        return Answer.NO
    if len(told) > 1 or words.pending.find(whole):
        return None
    if told == {Answer.YES}:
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
    sure, unsure = words.worked.find_all(clause), words.working.find_all(clause)
    if not (sure or unsure):
        return set()
    # "I'm working from home" is not "it's working".
    rest = words.answers.remove(words.working.remove(clause))
    alone = not words.subjects.remove(words.fillers.remove(rest))
    counted = sure + unsure if alone or opener is Answer.YES or words.now.find(clause) else sure
    denied = {each for each in sure + unsure if words.is_denied(each, _NEGATION_REACH)}
    # After a negation that is further off, a success is in doubt unless the reply opens with yes.
    doubt_from = len(clause if opener is Answer.YES else words.negations.before(clause))
    is_success = any(each not in denied and each.start() <= doubt_from for each in counted)
    return ({Answer.NO} if denied else set()) | ({Answer.YES} if is_success else set())
