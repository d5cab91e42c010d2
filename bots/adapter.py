"""What the runtime needs of a platform. An adapter translates and sends; it holds no rules."""

from dataclasses import dataclass
from typing import Protocol

from askwise.dialogue.events import Origin, Place
from askwise.dialogue.replies import Reply


@dataclass(frozen=True)
class Delivery:
    """A reply on its way out, with its tags turned into the platform's message ids."""

    reply: Reply
    place: Place
    origin: Origin  # the message or press that led to it, perhaps in another place
    replaces: str = ""  # edit this message; if it is gone, post a new one
    under: str = ""  # post in this message's thread, or as a reply to it


class TryLaterError(Exception):
    """A rate limit or an outage. The reply is kept, and sent again for up to a day."""

    def __init__(self, seconds: float | None = None) -> None:
        super().__init__(seconds)
        self.seconds = seconds


class UndeliverableError(Exception):
    """The platform will never take this reply. The message is its error code, safe to log."""


class Adapter(Protocol):
    @property
    def platform(self) -> str: ...

    async def send(self, delivery: Delivery) -> str:
        """Send or edit, keeping to the platform's pace, and return the message's id, if any.

        One conversation's deliveries come one at a time; different ones come side by side.
        """

    async def is_admin(self, place: Place, user: str) -> bool:
        """Whether this person may change the chat's settings."""

    async def can_read(self, place: Place) -> bool:
        """Whether the bot receives the ordinary messages of this chat."""

    async def link(self, place: Place, message: str) -> str:
        """The address of a message, or "" if it has none."""
