"""What a case has before and after its handover: its desk, its user's mood and its messages."""

from typing import Any, ClassVar

from pydantic import BaseModel

from askwise.dialogue.core.events import Place
from askwise.dialogue.core.jobs import Job, Services
from askwise.dialogue.core.machine import send
from askwise.dialogue.core.stored import Session
from askwise.dialogue.core.turn import Turn
from askwise.dialogue.sentiment.corrections import negotiate
from askwise.dialogue.support.desk.desks import Desk
from askwise.dialogue.support.desk.outcomes import Ending, Outcome
from askwise.engines.negotiation.verdict import Label
from askwise.engines.reading.message import Message

MOST_LABELS = 100


class Mood(BaseModel):
    labels: list[Label] = []  # as they came back
    frustrations: int = 0


class OpenCase(Session):
    """A case at any stage. Its id stays the same, so a label finds it wherever it has got to."""

    desk: Desk
    mood: Mood = Mood()

    def outcome(self, at: float, ending: Ending) -> Outcome:
        return Outcome(
            id=self.id,
            desk=self.desk,
            person=self.person,
            at=at,
            ending=ending,
            moods=self.mood.labels,
            frustrated=self.mood.frustrations > 0,
        )


class Frustrated:
    """An input: `mood.frustrations` has just gone up."""


class TeamRemoved:
    """An input: the bot was removed from the team's chat."""


def is_in_the_open(turn: Turn, place: Place) -> bool:
    """Whether other people's messages come between a case's own."""
    return not place.private and (not place.thread or turn.bot.rules.shared_threads)


def is_team_tag(tag: str) -> bool:
    return tag.partition("/")[2].startswith("team/")


def tell(turn: Turn, case: Session, text: str, *, part: str = "note", **fields: Any) -> None:
    """Write to the case's user. It is tagged, so replies find the case. No `part` is a prompt."""
    tag = f"{case.id}/{part}" if part else case.id
    under = case.id if is_in_the_open(turn, case.place) else ""
    turn.say(text, to=case.place, tag=tag, under=under, quote=True, **fields)


def label(turn: Turn, case: OpenCase, message: Message) -> None:
    """Have a message's sentiment labelled while the conversation goes on."""
    repeatable = message.vents and turn.bot.local and not turn.bot.models
    job = ReadMoodBeforeNextLine if repeatable else ReadMood
    turn.start(job(session=case.id, desk=case.desk, text=message.text, venting=message.vents))


class ReadMood(Job):
    """Labels a message. Faults sound negative anyway, so only one that vents is frustration."""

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
                send(turn, case, Frustrated())

    def failed(self, turn: Turn) -> None:
        """Do nothing: the case goes on without this label."""


class ReadMoodBeforeNextLine(ReadMood):
    """An awaited `ReadMood`, so that a script with no model gets the same dialogue on every run.

    The reply is still made without the label. Only the host's next line waits for it.
    """

    kind: ClassVar[str] = "read_mood_before_next_line"
    awaited: ClassVar[bool] = True
    attempts: ClassVar[int] = 1
