"""What only a chat's admins may do, and the codes by which they link one chat to another."""

import secrets
from collections.abc import Callable
from typing import ClassVar

from askwise.dialogue.core.events import Command, Place, Pressed, Said
from askwise.dialogue.core.jobs import Job, Services
from askwise.dialogue.core.records import R, Record
from askwise.dialogue.core.turn import Turn


class CheckAdmin(Job):
    kind: ClassVar[str] = "check_admin"
    awaited: ClassVar[bool] = True
    attempts: ClassVar[int] = 2

    body: Command | Pressed | Said
    home: Place
    tag: str = ""

    async def run(self, services: Services) -> bool:
        origin = services.origin
        return await services.platform.is_admin(origin.place, origin.user.id)

    def finished(self, turn: Turn, result: bool) -> None:
        user = turn.user.model_copy(update={"admin": result})
        turn.forward(self.home, body=self.body, tag=self.tag, user=user)

    def failed(self, turn: Turn) -> None:
        turn.note("common.admin_unknown")


def is_admin(turn: Turn, home: Place | None = None) -> bool:
    """Whether the user is known to be an admin. One who is not is told so.

    If the platform has to be asked, the event comes round again afterwards, to the conversation
    of `home` (by default its own place).
    """
    if turn.place.private or turn.user.admin:
        return True
    body = turn.event.body
    if turn.user.admin is None and isinstance(body, Command | Pressed | Said):
        turn.start(CheckAdmin(body=body, home=home or turn.place, tag=turn.event.tag))
    else:
        turn.note("common.admins_only")
    return False


class BeginReading(Job):
    """Turns on something that reads a chat's ordinary messages, if the bot can see them."""

    awaited: ClassVar[bool] = True

    asked_at: float

    def begin(self, turn: Turn) -> None:
        raise NotImplementedError

    async def run(self, services: Services) -> bool:
        return await services.platform.can_read(services.origin.place)

    def finished(self, turn: Turn, result: bool) -> None:
        if not result:
            turn.note("common.cannot_read")
        elif turn.chat.stopped_at < self.asked_at:  # or it was turned off again meanwhile
            self.begin(turn)


VALID_SECONDS = 900
_SCOPE = "codes"  # they cross from one scope to another, so they are kept in neither


def issue_code(turn: Turn, offer: Record) -> str:
    code = secrets.token_hex(6)
    turn.records.of(_SCOPE).put(offer, code, until=turn.now + VALID_SECONDS)
    return code


def redeem_code(
    turn: Turn, shape: type[R], code: str, is_theirs: Callable[[R], bool] = bool
) -> R | None:
    """Return the offer that a code stands for, and use the code up."""
    records = turn.records.of(_SCOPE)
    offer = records.get(shape, code)
    if offer is None or not is_theirs(offer):
        return None
    records.delete(shape, code)
    return offer
