"""A conversation's state: the games and cases that are going on in it."""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING

from pydantic import JsonValue
from pydantic_core import from_json, to_json

from askwise.dialogue.events import Place, User
from askwise.dialogue.stored import Stored

if TYPE_CHECKING:
    from askwise.dialogue.buttons import Press
    from askwise.dialogue.turn import Turn

_UNREADABLE = (KeyError, TypeError, ValueError)


class Session(Stored):
    """Something that lasts for several turns. Tag its messages `id` or `id/anything`, and what
    people press on them or write to them comes back to it.
    """

    id: str
    place: Place
    owner: User | None = None  # None: it is everybody's
    due: float | None = None  # when to call `wake`

    @property
    def person(self) -> str:
        return self.place.person(self.owner) if self.owner else ""

    @property
    def people(self) -> set[str]:
        """Everybody about whom it holds something."""
        return {self.person} - {""}

    def belongs_to(self, turn: Turn) -> bool:
        return self.owner is None or self.person == turn.person

    def listens(self, turn: Turn) -> bool:
        """Whether it takes the user's text, /undo and /stop when they name no session."""
        return self.belongs_to(turn)

    def attends_to(self, turn: Turn) -> bool:
        """Whether what the user says in its thread is meant for it."""
        return self.belongs_to(turn)

    def hear(self, turn: Turn, text: str) -> None:
        """Text from a user it listens to, or from anybody in reply to it or in its thread."""
        raise NotImplementedError

    def press(self, turn: Turn, press: Press) -> None:
        raise NotImplementedError

    def resume(self, turn: Turn) -> bool:
        """Show where it stands, in a terminal that has just been opened, if there is a way to."""
        return False

    def undo(self, turn: Turn) -> None:
        turn.note("common.nothing_to_undo")

    def stop(self, turn: Turn) -> None:
        turn.end(self)

    def wake(self, turn: Turn) -> None:
        """`due` has come, and was cleared."""
        turn.end(self)

    def bounced(self, turn: Turn, tag: str) -> None:
        """The platform refused its message with this tag for good."""

    def forget(self, turn: Turn) -> None:
        """One of its `people` asked for their data to be deleted. Write nothing more about them."""
        turn.end(self)

    def personal(self) -> dict[str, JsonValue]:
        """What its owner is shown when they ask to see their data."""
        return {}


def load_state(state: bytes | None) -> tuple[list[Session], bool]:
    """Return the sessions that can be read, oldest first, and whether any cannot."""
    try:
        stored = list(from_json(state)["sessions"]) if state else []
    except _UNREADABLE:
        return [], True
    sessions = []
    for each in stored:
        with suppress(*_UNREADABLE):
            sessions.append(Session.load(each))
    return sessions, len(sessions) < len(stored)


def load_sessions(state: bytes | None) -> list[Session]:
    return load_state(state)[0]


def dump_sessions(sessions: list[Session]) -> bytes | None:
    return to_json({"sessions": [each.dump() for each in sessions]}) if sessions else None
