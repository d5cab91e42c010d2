"""Links two chats: a code that is given out in one is typed in the other."""

import secrets
from collections.abc import Callable

from askwise.dialogue.records import R, Record
from askwise.dialogue.turn import Turn

CODE = "[0-9a-f]{12}"
VALID_SECONDS = 900
_SCOPE = "codes"  # they cross from one scope to another, so they are kept in neither


def issue_code(turn: Turn, offer: Record) -> str:
    code = secrets.token_hex(6)
    turn.records.of(_SCOPE).put(offer, code, until=turn.now + VALID_SECONDS)
    return code


def redeem_code(
    turn: Turn, shape: type[R], code: str, is_theirs: Callable[[R], bool] = bool
) -> R | None:
    """A code works once."""
    records = turn.records.of(_SCOPE)
    offer = records.get(shape, code)
    if offer is None or not is_theirs(offer):
        return None
    records.delete(shape, code)
    return offer
