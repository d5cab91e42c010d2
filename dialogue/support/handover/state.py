"""A handed-over case's state, its phases, and the inputs that are its own."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import ClassVar

from pydantic import JsonValue

from askwise.dialogue.core.events import User
from askwise.dialogue.support.desk.desks import Desk
from askwise.dialogue.support.open_case import OpenCase
from askwise.dialogue.support.summary import Reason, Summary
from askwise.engines.reading.message import Message

# What the wait before a reminder is divided by. Most pressing first.
PRIORITIES = {"urgent": 6, "high": 2, "normal": 1}
DAYS_CUT_OFF = 14  # for which a case is kept while its team's chat cannot be reached


class Phase(StrEnum):
    SENDING = auto()  # its card is on its way, and the user has yet to hear that it arrived
    WITH_TEAM = auto()
    CUT_OFF = auto()  # the team's chat had it, and cannot be reached now


class Handover(OpenCase):
    kind: ClassVar[str] = "handover"

    phase: Phase
    owner: User
    reason: Reason
    dossier: Summary
    at: float
    agent: User | None = None
    cards: int = 0  # how many were posted; the newest is the live one
    reminders: int = 0
    cut_off_at: float | None = None

    @property
    def priority(self) -> str:
        if self.reason == "urgent":
            return "urgent"
        return "high" if self.mood.frustrations else "normal"

    def personal(self) -> dict[str, JsonValue]:
        return self.dossier.model_dump(mode="json") | {"moods": list(self.mood.labels)}


class HandedOver: ...


class ShowCard: ...


class Resolve: ...


@dataclass(frozen=True)
class Claim:
    take_over: bool = False


@dataclass(frozen=True)
class AgentWrote:
    message: Message


class AgentEdited(AgentWrote): ...


@dataclass(frozen=True)
class TeamRefused:
    """The team's chat refused the message with this tag."""

    tag: str


@dataclass(frozen=True)
class TeamReplaced:
    """The operator no longer names its team's chat, and this desk takes its cases."""

    desk: Desk


@dataclass(frozen=True)
class Unreached:
    """No team has it, or will."""

    why: str  # the key of a text
    ticket_on_its_way: bool = False
