"""Where a case's messages go. All are tagged, so they keep their order and replies find it."""

from typing import Any

from askwise.dialogue.events import Place
from askwise.dialogue.sessions import Session
from askwise.dialogue.turn import Turn


def is_in_the_open(place: Place) -> bool:
    """Whether other people's messages come between a case's own, as in a Telegram topic too."""
    return not place.private and (not place.thread or place.platform == "telegram")


def is_team_tag(tag: str) -> bool:
    return tag.partition("/")[2].startswith("team/")


def tell(turn: Turn, case: Session, text: str, *, part: str = "note", **fields: Any) -> None:
    """Write to the case's user. With no `part`, the message is a prompt."""
    turn.say(
        text,
        to=case.place,
        tag=f"{case.id}/{part}" if part else case.id,
        under=case.id if is_in_the_open(case.place) else "",
        quote=True,
        **fields,
    )
