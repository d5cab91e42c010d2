"""What a job may use. The runtime provides it, for one user in one scope."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from askwise.dialogue.events import Origin, Place
    from askwise.dialogue.records import R
    from askwise.dialogue.turn import Bot
    from askwise.engines.cache import Cache
    from askwise.engines.models.base import LanguageModel
    from askwise.engines.negotiation.engine import SentimentEngine


class Platform(Protocol):
    async def is_admin(self, place: Place, user: str) -> bool:
        """Whether this person may change the chat's settings."""

    async def can_read(self, place: Place) -> bool:
        """Whether the bot receives the ordinary messages of this chat."""

    async def title(self, place: Place) -> str:
        """The chat's name, or "" if it has none."""

    async def hide_commands(self, place: Place, names: Sequence[str]) -> None:
        """Leave just these out of the chat's command menu, where a chat can have its own."""

    async def link(self, place: Place, message: str) -> str:
        """The address of a message, or "" if it has none."""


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
        """Whether it is kept: not if its author was forgotten after writing it."""

    async def revise(
        self, scope: str, channel: str, message: str, label: int | None, at: float, author: str = ""
    ) -> None:
        """An edit or a deletion, which may overtake the message itself."""

    async def latest(self, channel: str, since: float, count: int) -> list[tuple[int, str, float]]:
        """Label, author and time, newest first."""

    async def newest(self, channel: str, start: float, end: float) -> float | None:
        """The last label's time. Any label that is noted later, for that day, is timed after it."""

    async def tally(
        self, channel: str, start: float, end: float, fewest_authors: int
    ) -> tuple[int, int, int] | None:
        """How many were negative, neutral and positive, or None if too few people wrote them."""

    async def forget(self, author: str) -> None: ...


@dataclass(frozen=True)
class PersonalData:
    records: Sequence[tuple[str, str, bytes]]  # scope, kind and JSON
    states: Mapping[str, bytes]  # of the conversations that hold something of theirs


@dataclass(frozen=True)
class Services:
    bot: Bot
    origin: Origin
    scope: str
    platform: Platform
    archive: Archive
    moods: Moods
    sentiment: SentimentEngine
    models: Sequence[LanguageModel]  # charged to this user's budget; cheapest first
    cache: Cache  # this scope's

    @property
    def person(self) -> str:
        return self.origin.place.person(self.origin.user)
