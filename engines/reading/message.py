"""A person's message, read once into a typed value. Conversations act on that, not on the text."""

import re
from typing import Literal

from pydantic import BaseModel, ConfigDict

from askwise.engines.phrases import plain
from askwise.engines.reading.people import declines_offer, takes_offer
from askwise.engines.reading.replies import UNCLEAR, Intent, Reading, read_reply, wants_person
from askwise.engines.reading.requests import is_request, names_a_fault
from askwise.engines.reading.things import Hint, hint_in, name_in
from askwise.engines.reading.words import Words
from askwise.engines.uot.moves import Answer, Move

NO_MOVE = Move("question", "", "")  # what a message replies to while nothing is asked
SHOUTED_WORDS = 4
DESCRIBING_WORDS = 3

_EXCLAIMED = re.compile(r"!!|\?!|!\?|\?\?\?")


class Message(BaseModel):
    """What a message means. Jobs store it, so give a new field a default."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    text: str  # to keep, to pass on, or to give to a model
    language: str = ""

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
    request: Literal["", "maybe", "surely"] = ""  # for help; only a pack can settle a "maybe"
    names_fault: bool = False
    pleads: bool = False
    is_question: bool = False
    advises: bool = False  # from a bystander, it is more than "me too"
    root_cause: str = ""  # from an agent, what follows "the real cause was"

    # In a game.
    name: str = ""  # the thing that it names, if it is taken as a name
    is_remark: bool = False  # "good game", which names nothing
    hint: Hint | None = None

    # Urgency. An emergency is a pack's to define, so `openings` reads that.
    vents: bool = False  # at the bot, at the wait, or by shouting

    def as_read(self, reading: Reading) -> "Message":
        """Return it with a model's reading of its answer."""
        found = {"intent": reading.intent, "answer": reading.answer, "by_model": True}
        return self.model_copy(update=found)


def read_message(text: str, move: Move | None, words: Words) -> Message:
    """Read `text` by the word lists alone, as what follows `move`."""
    move = move or NO_MOVE
    said, reading, name = plain(text), read_reply(move, text, words), name_in(text, words)
    bare, bare_answer = words.fillers.remove(said), words.answer(said)
    wishes = (words.undo, words.stop, words.help, words.person)
    return Message(
        text=text,
        language=words.language,
        intent=reading.intent,
        answer=reading.answer,
        bare_answer=bare_answer,
        acknowledges=said in words.fillers,
        offer=_offer(said, move, words),
        wants_person=wants_person(text, words),
        wants_game=said in words.play,
        wants_more=plain(name) in words.more,
        greets=said in words.openers,
        informative=bool(bare) and not (bare_answer or any(bare in each for each in wishes)),
        describes=len(text.split()) >= DESCRIBING_WORDS,
        request=_request(text, words),
        names_fault=names_a_fault(text, words),
        pleads=bool(words.pleas.find(said)),
        is_question="?" in text,
        advises=bool(bare) and not words.me_too.at_start(bare),
        root_cause=words.cause_lead_ins.after(text),
        name=name,
        is_remark=not any(map(str.isalnum, name)) or bool(words.remarks.find(plain(name))),
        hint=None if bare_answer else hint_in(said, words, is_unclear=reading == UNCLEAR),
        vents=_shouts(text) or bool(words.venting.find(said)),
    )


def _offer(said: str, move: Move, words: Words) -> Literal["", "taken", "declined"]:
    if takes_offer(said, move, words.accepting, words):
        return "taken"
    return "declined" if declines_offer(said, words.declining, words) else ""


def _request(text: str, words: Words) -> Literal["", "maybe", "surely"]:
    if not is_request(text, words, however_short=True):
        return ""
    return "surely" if is_request(text, words) else "maybe"


def _shouts(text: str) -> bool:
    # Capitals with digits among them are likelier a pasted error than a raised voice.
    loud = text.isupper() and len(text.split()) >= SHOUTED_WORDS and not re.search(r"\d", text)
    return loud or bool(_EXCLAIMED.search(text))
