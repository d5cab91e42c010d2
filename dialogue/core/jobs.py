"""Background jobs: slow work that a turn starts, and the services that it may use.

A job commits with its turn, and its result comes back as an event.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, Protocol, get_type_hints

from pydantic import ConfigDict, JsonValue, TypeAdapter

from askwise.dialogue.core.events import Finished, Origin, Place
from askwise.dialogue.core.records import R
from askwise.dialogue.core.stored import StoredJob
from askwise.dialogue.core.turn import Bot, Turn
from askwise.dialogue.language import Language
from askwise.engines.cache import Cache
from askwise.engines.models.base import LanguageModel
from askwise.engines.negotiation.engine import SentimentEngine


@dataclass(frozen=True)
class PersonalData:
    records: Sequence[tuple[str, str, bytes]]  # scope, kind and JSON
    states: Mapping[str, bytes]  # of the conversations that hold something of theirs


class Platform(Protocol):
    """What a job may ask of a chat platform."""

    async def is_admin(self, place: Place, user: str) -> bool:
        """Whether this person may change the chat's settings."""

    async def can_read(self, place: Place) -> bool:
        """Whether the bot receives the ordinary messages of this chat."""

    async def title(self, place: Place) -> str:
        """Return the chat's name, or "" if it has none."""

    async def hide_commands(self, place: Place, names: Sequence[str]) -> None:
        """Leave just these out of the chat's command menu, where a chat can have its own."""

    async def link(self, place: Place, message: str) -> str:
        """Return the address of a message, or "" if it has none."""


class Archive(Protocol):
    """The stored data that is too much, or too far away, for a turn to read."""

    async def record(self, shape: type[R], scope: str, key: str) -> R | None: ...

    async def records(self, shape: type[R], scope: str) -> dict[str, R]: ...

    async def data_of(self, person: str) -> PersonalData: ...

    async def forget(self, person: str) -> None: ...


class Moods(Protocol):
    """The labels of watched messages, as -1, 0 or 1. No text is kept, and authors are disguised."""

    async def note(
        self, scope: str, channel: str, message: str, author: str, label: int | None, at: float
    ) -> bool:
        """Store a label and return True, unless its author was forgotten after writing it."""

    async def revise(
        self, scope: str, channel: str, message: str, label: int | None, at: float, author: str = ""
    ) -> None:
        """Apply an edit or a deletion, which may overtake the message itself."""

    async def latest(self, channel: str, since: float, count: int) -> list[tuple[int, str, float]]:
        """Return each message's label, author and time, newest first."""

    async def newest(self, channel: str, start: float, end: float) -> float | None:
        """Return the last label's time. Any that is noted later, for that day, is timed after."""

    async def tally(
        self, channel: str, start: float, end: float, fewest_authors: int
    ) -> tuple[int, int, int] | None:
        """Count the negative, neutral and positive, or return None if too few people wrote."""

    async def forget(self, author: str) -> None: ...


class TicketSystem(Protocol):
    async def create(self, case: str, ticket: str) -> None:
        """Make a ticket from a handover's JSON, or raise. It may be called again for one case."""


@dataclass(frozen=True)
class Services:
    """What a job may use, for one user in one scope."""

    bot: Bot
    origin: Origin
    scope: str
    platform: Platform
    archive: Archive
    moods: Moods
    tickets: TicketSystem
    sentiment: SentimentEngine
    models: Sequence[LanguageModel]  # charged to this user's budget; cheapest first
    cache: Cache  # this scope's

    @property
    def person(self) -> str:
        return self.origin.place.person(self.origin.user)

    @property
    def language(self) -> Language:
        return self.bot.languages.choose(self.origin.language)

    def text(self, key: str, **values: object) -> str:
        return self.language.text(key, cmd=self.bot.spelling, **values)


class Job(StoredJob):
    """Slow work. A crash can run it twice, but only one result is delivered.

    The conversation may have moved on by then, so a job names the session and move it was for.
    """

    async def run(self, services: Services) -> Any:
        """Do the work; a timer has none. The result's annotation says how to store it."""

    def finished(self, turn: Turn, result: Any) -> None:
        """Take the result, in a turn of the conversation that started the job."""

    def failed(self, turn: Turn) -> None:
        """Called in place of `finished` once every attempt has raised."""
        if self.awaited:
            turn.note("common.failed")

    def over_budget(self, turn: Turn) -> None:
        """Called in place of `failed` if a model could not be paid: no retry would help today."""
        if self.awaited:
            turn.whisper("common.budget_spent")
        if type(self).failed is not Job.failed:
            self.failed(turn)

    @property
    def reports(self) -> bool:
        """Whether its result is worth a turn."""
        return type(self).finished is not Job.finished

    def report(self, result: object) -> Finished:
        stored: JsonValue = _results(type(self)).dump_python(result, mode="json")
        return Finished(job=self.dump(), result=stored)


@cache
def _results(job: type[Job]) -> TypeAdapter[Any]:
    shape = get_type_hints(job.run)["return"]
    config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")
    return TypeAdapter(shape, config=config if shape is bytes else None)


def resume(turn: Turn, report: Finished) -> None:
    job = Job.load(report.job)
    if report.over_budget:
        job.over_budget(turn)
    elif report.failed:
        job.failed(turn)
    else:
        job.finished(turn, _results(type(job)).validate_python(report.result))
