"""A person's message, read once into a typed value. Conversations act on that, not on the text."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from pydantic import BaseModel, ConfigDict

from askwise.engines.phrases import plain
from askwise.engines.reading.people import declines_offer, takes_offer, wants_person
from askwise.engines.reading.replies import (
    LONGEST_REPLY,
    UNCLEAR,
    Intent,
    Reading,
    read_outcome,
    read_parsed,
)
from askwise.engines.reading.words import ParsedText, Words
from askwise.engines.text import QUESTION_MARKS, one_line
from askwise.engines.uot.moves import Answer, Move

Request = Literal["", "maybe", "surely"]  # for help; only a pack can settle a "maybe"

NO_MOVE = Move("question", "", "")  # what a message replies to while nothing is asked
SHOUTED_WORDS = 4
DESCRIBING_WORDS = 3
WORDS_OF_AN_ANSWER = 3  # with more, "no, it was a cat" names something too
# Words, besides greetings and thanks, that make a message worth an answer though it names no fault.
SUBSTANCE = 3
SUBSTANCE_BESIDE_THANKS = 6

_EXCLAIMED = re.compile(r"!!|\?!|!\?|\?\?\?")


@dataclass(frozen=True)
class Hint:
    """What a reply says that the thing is, as in "no, it's a cat"."""

    phrase: str  # "a cat"
    name: str  # "cat"
    answer: Answer | None = None  # that came before it


class Message(BaseModel):
    """What a message means. Jobs store it, so give a new field a default."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    text: str  # to keep, to pass on, or to give to a model
    language: str = ""
    forwarded: bool = False  # somebody else's words, which neither answer nor wish

    # As a reply to the bot's last move.
    intent: Intent = Intent.UNCLEAR
    answer: Answer | None = None
    by_model: bool = False  # the word lists left it unclear, and a model read it
    bare_answer: Answer | None = None  # if it says nothing else
    acknowledges: bool = False  # "ok"
    offer: Literal["", "taken", "declined"] = ""  # as a reply to the offer of a person

    # Wishes.
    wants_person: bool = False
    wants_game: bool = False
    wants_more: bool = False  # "keep going"
    greets: bool = False  # "hi", "help": it wants to be shown round

    # New information.
    informative: bool = False  # more than a bare answer or wish
    describes: bool = False  # long enough to be a problem's description
    request: Request = ""
    names_fault: bool = False
    pleads: bool = False
    is_question: bool = False
    advises: bool = False  # from a bystander, it is more than "me too"
    root_cause: str = ""  # from an agent, what follows "the real cause was"

    # In a game.
    name: str = ""  # the thing that it names, if it is taken as a name
    only_answers: bool = False  # it is too short to hold a name beside its answer
    is_remark: bool = False  # "good game", which names nothing
    hint: Hint | None = None

    # Urgency. An emergency is a pack's to define, so `openings` reads that.
    vents: bool = False  # at the bot, at the wait, or by shouting

    def as_read(self, reading: Reading) -> "Message":
        """Return it with a model's reading of its answer."""
        found = {"intent": reading.intent, "answer": reading.answer, "by_model": True}
        return self.model_copy(update=found)

    def as_forwarded(self) -> "Message":
        """Return only what it tells, for words that are not the sender's own."""
        told = {"text", "language", "describes", "request", "names_fault", "pleads", "is_question"}
        kept = self.model_dump(include=told | {"name", "is_remark"})
        return Message(**kept, forwarded=True, informative=bool(self.text))


def read_message(text: str, move: Move | None, words: Words) -> Message:
    """Read `text` by the word lists alone, as what follows `move`."""
    move, said, name = move or NO_MOVE, words.parse(text), _name_in(text, words)
    # Of a pasted log, only the start can ask for something.
    start = words.parse(text[:LONGEST_REPLY]) if len(text) > LONGEST_REPLY else said
    reading, bare, plain_name = read_parsed(move, said, words), said.bare, plain(name)
    is_question = any(mark in text for mark in QUESTION_MARKS)
    wishes = (words.undo, words.stop, words.help, words.person)
    return Message(
        text=text,
        language=words.language,
        intent=reading.intent,
        answer=reading.answer,
        bare_answer=said.answer,
        acknowledges=said.plain in words.fillers,
        offer=_offer(said, move, words),
        wants_person=wants_person(start, words),
        wants_game=said.plain in words.play,
        wants_more=plain_name in words.more,
        greets=said.plain in words.openers,
        informative=bool(bare) and not (said.answer or any(bare in each for each in wishes)),
        describes=len(text.split()) >= DESCRIBING_WORDS,
        request=_request(start, words, is_question=is_question),
        names_fault=_names_a_fault(said.plain, words),
        pleads=bool(words.pleas.find(said.plain)),
        is_question=is_question,
        advises=bool(bare) and not words.me_too.at_start(bare),
        root_cause=words.cause_lead_ins.after(text),
        name=name,
        only_answers=bool(reading.answer) and len(name.split()) <= WORDS_OF_AN_ANSWER,
        is_remark=not any(map(str.isalnum, name)) or bool(words.remarks.find(plain_name)),
        hint=None if said.answer else _hint_in(said.plain, words, is_unclear=reading == UNCLEAR),
        vents=_shouts(text) or bool(words.venting.find(said.plain)),
    )


def _offer(said: ParsedText, move: Move, words: Words) -> Literal["", "taken", "declined"]:
    if takes_offer(said, move, words):
        return "taken"
    return "declined" if declines_offer(said, words) else ""


def _request(said: ParsedText, words: Words, *, is_question: bool) -> Request:
    """Tell a request for help from an announcement, thanks or a greeting.

    Anything else of some length counts: people describe faults in more ways than a list can hold,
    and an ignored request costs more than a needless answer. "Receipts blank" may be one.
    """
    solved = read_outcome(said, None, words) is Answer.YES
    if (words.pleas.find(said.plain) and not solved) or said.bare in words.help:
        return "surely"
    if words.announcements.find(said.plain) or said.answer:
        return ""
    thankful = bool(words.thanks.find(said.plain))
    # "Thanks for fixing the broken printer" names a fault only after the thanks begin.
    rest = words.greetings.remove(" ".join(map(words.thanks.before, said.clauses)))
    length = len(words.fillers.remove(rest).split())
    if is_question and length >= SUBSTANCE:
        return "surely"
    if solved and (thankful or length <= SUBSTANCE_BESIDE_THANKS):
        return ""
    enough = SUBSTANCE_BESIDE_THANKS if thankful else SUBSTANCE
    if length >= enough or _names_a_fault(rest, words):
        return "surely"
    return "maybe" if length and not thankful else ""


def _names_a_fault(said: str, words: Words) -> bool:
    faults = (words.complaints, words.denials, words.negations, words.failed)
    return any(phrases.find(said) for phrases in faults)


def _shouts(text: str) -> bool:
    # Capitals with digits among them are likelier a pasted error than a raised voice.
    loud = text.isupper() and len(text.split()) >= SHOUTED_WORDS and not re.search(r"\d", text)
    return loud or bool(_EXCLAIMED.search(text))


def _name_in(text: str, words: Words) -> str:
    """Strip the lead-in and punctuation: "It was a red panda!" names "red panda"."""
    name = one_line(text).strip(" .!\"'“”")
    while rest := words.lead_ins.after(name):
        name = rest
    return name


def _hint_in(said: str, words: Words, *, is_unclear: bool) -> Hint | None:
    """Find the thing that plain text names. An unclear reply may be just its name."""
    answer, phrase = None, said if is_unclear else ""
    if telling := words.telling.find(said):
        before = words.fillers.remove(said[: telling.start()])
        answer = words.answer(before)
        phrase = said[telling.end() :].strip() if answer or not before else ""
    return Hint(phrase, _name_in(phrase, words), answer) if phrase else None


def only_describes(hint: Hint, move: Move, questions: Iterable[str], words: Words) -> bool:
    """Whether a hint answers one of the questions, as "a bird" and "metal" do, and names nothing.

    So does "a toy", of "Is it a toy or a game?", if that was just asked or an answer came with it.
    """
    asked = [move.text] if move.kind == "question" else []  # a model's question is in no pack
    for question in (*asked, *questions):
        claimed = plain(words.grammar.claim(question))
        kind = words.telling.after(claimed)
        if hint.phrase == kind or hint.phrase in claimed.split():
            return True
        joint = words.alternatives.find(kind) if hint.answer or question == move.text else None
        if joint and kind[: joint.start()].strip() == hint.phrase:
            return True
    return False
