"""Watches a channel: each message leaves a label and a time, silently."""

from typing import ClassVar, Self

from askwise.dialogue.core.admins import BeginReading, is_admin
from askwise.dialogue.core.events import Deleted, Edited, Said
from askwise.dialogue.core.jobs import Job, Services
from askwise.dialogue.core.records import Record
from askwise.dialogue.core.replies import Press
from askwise.dialogue.core.turn import Turn
from askwise.dialogue.general.privacy import destination
from askwise.dialogue.sentiment.alerts import Complained, DueAlerts, Wanted, look, send, wanted
from askwise.dialogue.sentiment.corrections import negotiate
from askwise.engines.negotiation.verdict import LABELS, Verdict

_FOR_GOOD = 1e18  # no edit is later than a deletion


class OptOut(Record):
    """A person's wish to be left out. It is in the platform's own scope, to hold in every chat.

    It has no owner, so that deleting their data does not opt them back in.
    """

    kind: ClassVar[str] = "opt_out"

    @classmethod
    def load(cls, value: bytes | None) -> Self | None:
        """Load it without parsing, so that it holds even if it is damaged."""
        return cls() if value else None


def watch(turn: Turn) -> None:
    if is_admin(turn):
        turn.start(BeginWatching(asked_at=turn.now))


class BeginWatching(BeginReading):
    kind: ClassVar[str] = "begin_watching"

    def begin(self, turn: Turn) -> None:
        turn.change_chat(watched=True)
        turn.say(
            f"{turn.text('mood.watching')}\n{destination(turn)}",
            title=turn.text("mood.watching_title"),
            buttons=((Press("opt_out").button(turn.text("mood.opt_out")),),),
        )


def unwatch(turn: Turn) -> None:
    if is_admin(turn):
        turn.change_chat(watched=False)
        turn.say(turn.text("mood.unwatched"))


def opt_out(turn: Turn) -> None:
    turn.records.of(turn.place.platform).put(OptOut(), turn.person)
    turn.records.of(turn.place.platform).delete(Complained, turn.person)
    turn.start(DropLabels(promised=True))
    turn.start(DropLabels(), after=600)  # for labels on their way, if the platform's clock is ahead
    turn.note("mood.opted_out")


def opt_in(turn: Turn) -> None:
    turn.records.of(turn.place.platform).delete(OptOut, turn.person)
    turn.note("mood.opted_in")


class DropLabels(Job):
    kind: ClassVar[str] = "drop_labels"

    promised: bool = False  # so opting in again does not call it off

    async def run(self, services: Services) -> None:
        platform = services.origin.place.platform
        if self.promised or await services.archive.record(OptOut, platform, services.person):
            await services.moods.forget(services.person)


def observe(turn: Turn) -> None:
    if not (turn.chat.watched and turn.event.message):
        return
    body = turn.event.body
    if isinstance(body, Deleted):
        turn.start(NoteMood(revised_at=_FOR_GOOD))
    elif turn.records.of(turn.place.platform).get(OptOut, turn.person):
        return
    elif isinstance(body, Edited):
        turn.start(NoteMood(text=body.text, revised_at=turn.event.at))
    elif isinstance(body, Said) and body.text.strip():
        turn.start(NoteMood(text=body.text, alerts=wanted(turn)))


def _counted(verdict: Verdict | None) -> int | None:
    """Return -1, 0 or 1; or None if nobody could read the text, as in another language."""
    if verdict is None or (verdict.contested and verdict.confidence < 0.5):
        return None
    return LABELS.index(verdict.label) - 1


class NoteMood(Job):
    kind: ClassVar[str] = "note_mood"
    attempts: ClassVar[int] = 8

    text: str = ""
    revised_at: float = 0.0  # set for an edit or a deletion
    alerts: Wanted = "off"

    @property
    def reports(self) -> bool:
        return self.alerts != "off"

    async def run(self, services: Services) -> DueAlerts:
        origin, place = services.origin, services.origin.place
        verdict = (
            await negotiate(services, self.text, remember=False) if self.text.strip() else None
        )
        where = (place.scope, place.channel, origin.message)
        label = _counted(verdict)
        if self.revised_at:
            author = services.person if self.text else ""
            await services.moods.revise(*where, label, self.revised_at, author)
        elif await services.moods.note(*where, services.person, label, origin.at):
            return await look(services, self.alerts, verdict)
        return DueAlerts()

    def finished(self, turn: Turn, result: DueAlerts) -> None:
        send(turn, result)
