"""What the runtime and the settings need of a platform."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar, Protocol

from pydantic import BaseModel

from askwise.dialogue.core.events import Origin, Place
from askwise.dialogue.core.jobs import Platform
from askwise.dialogue.core.replies import Reply


class PlatformSpec:
    """The part of a `ChatPlatform` that the settings read, before there is any runtime."""

    options_class: ClassVar[type[BaseModel]]  # its fields become settings


@dataclass(frozen=True)
class Delivery:
    """A reply on its way out, with its tags turned into the platform's message ids."""

    reply: Reply
    place: Place
    origin: Origin  # the message or press that led to it, perhaps in another place
    replaces: str = ""  # edit this message; if it is gone, post a new one
    under: str = ""  # post in this message's thread, or as a reply to it

    # Told the time of the post or the edit by the platform's clock, if the platform gives one.
    shown: Callable[[float], None] = lambda _: None


class TryLaterError(Exception):
    """A rate limit or an outage. The reply is kept, and sent again for up to a day.

    The message is the cause, safe to log. With `maybe_sent`, the platform may have taken the reply.
    """

    def __init__(
        self, seconds: float | None = None, *, cause: str = "try later", maybe_sent: bool = False
    ) -> None:
        super().__init__(cause)
        self.seconds, self.maybe_sent = seconds, maybe_sent


class UndeliverableError(Exception):
    """The platform will never take this reply. The message is its error code, safe to log."""


class Adapter(Platform, Protocol):
    """Translates replies for one platform and sends them. It holds no rules."""

    platform: str

    async def send(self, delivery: Delivery) -> str:
        """Send or edit, keeping to the platform's pace, and return the message's id, if any.

        One conversation's deliveries come one at a time; different ones come side by side.
        """

    def spell(self, command: str) -> str:
        """Return what a user types for one of askwise's commands, such as `/askwise undo`."""
