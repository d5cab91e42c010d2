"""How a user feels. Each message is labelled while the conversation goes on.

People describe faults in negative words, so the label alone is not frustration. It takes a
negative label on a message that also vents: at the assistant, at the wait, or by shouting.
"""

import re
from typing import ClassVar

from pydantic import BaseModel

from askwise.dialogue.jobs import Job
from askwise.dialogue.sentiment.corrections import negotiate
from askwise.dialogue.services import Services
from askwise.dialogue.sessions import Session
from askwise.dialogue.support.desk.chats import Desk
from askwise.dialogue.support.desk.outcomes import Outcome
from askwise.dialogue.turn import Turn
from askwise.engines.negotiation.verdict import Label
from askwise.engines.reading.phrases import plain

MOST_LABELS = 100
SHOUTED_WORDS = 4

_EXCLAIMED = re.compile(r"!!|\?!|!\?|\?\?\?")


class Mood(BaseModel):
    labels: list[Label] = []  # as they came back
    frustrations: int = 0


class OpenCase(Session):
    """A case at any stage. Its id stays the same, so a label finds it wherever it has got to."""

    desk: Desk
    mood: Mood = Mood()

    def label(self, turn: Turn, text: str) -> None:
        venting = _vents(turn, text)
        repeatable = venting and turn.bot.local and not turn.bot.models
        job = ReadMoodBeforeNextLine if repeatable else ReadMood
        turn.start(job(session=self.id, desk=self.desk, text=text, venting=venting))

    def frustrated(self, turn: Turn) -> None:
        """`mood.frustrations` has just gone up."""
        raise NotImplementedError


def _vents(turn: Turn, text: str) -> bool:
    # Capitals with digits among them are likelier a pasted error than a raised voice.
    shouted = text.isupper() and len(text.split()) >= SHOUTED_WORDS and not re.search(r"\d", text)
    cues = turn.bot.texts.phrases("support.venting_words")
    return shouted or bool(_EXCLAIMED.search(text) or cues.find(plain(text)))


class ReadMood(Job):
    kind: ClassVar[str] = "read_mood"
    attempts: ClassVar[int] = 3

    session: str
    desk: Desk
    text: str
    venting: bool = False

    async def run(self, services: Services) -> Label:
        return (await negotiate(services, self.text)).label

    def finished(self, turn: Turn, result: Label) -> None:
        frustrated = self.venting and result == "negative"
        if outcome := self.desk.get(turn, Outcome, self.session):
            outcome.moods = [*outcome.moods, result][-MOST_LABELS:]
            outcome.frustrated |= frustrated
            outcome.save(turn)
        if case := turn.session(self.session, OpenCase):
            case.mood.labels = [*case.mood.labels, result][-MOST_LABELS:]
            if frustrated:
                case.mood.frustrations += 1
                case.frustrated(turn)

    def failed(self, turn: Turn) -> None:
        """The case goes on without this label."""


class ReadMoodBeforeNextLine(ReadMood):
    """With no model to call, a script must get the same dialogue on every run.

    The reply is still made without the label. Only the host's next line waits for it.
    """

    kind: ClassVar[str] = "read_mood_before_next_line"
    awaited: ClassVar[bool] = True
    attempts: ClassVar[int] = 1
