"""State machines. A session is plain state with a phase, and a table says what each input does.

A row reads: in these phases, on this kind of input, run this action and go to that phase. The
first row that fits is taken, and an input that no row fits is ignored. An action may return a
further input, which is looked up in the new phase. Nothing but the table changes a phase.

These inputs come from `step` and the general commands, to any session:

    Message, Bystander     typed text, from its owner or from somebody else
    Press                  one of its buttons
    Undo, Stop, Resume     /undo, /stop, and /start in a terminal that has just been opened
    Woken                  its `due` has come
    Delivered, Bounced     the platform took, or refused for good, one of its tagged messages
    Forgotten              one of its `people` asked for their data to be deleted
"""

from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from askwise.dialogue.core.stored import Session
from askwise.dialogue.core.turn import Machine, Turn
from askwise.engines.reading.message import Message

S = TypeVar("S", bound=Session)

SAME = "same"  # as a next phase: it stays as it is
END = "end"  # as a next phase: the session is over, and is deleted

Input = object
Transition = tuple[Container[str], type, Callable[[Turn, S, Any], Input | None], str]


@dataclass(frozen=True)
class Bystander:
    message: Message


class Undo: ...


class Stop: ...


class Resume: ...


class Replaced:
    """Its owner has begun another of its kind."""


def machine(state: type[S], transitions: Sequence[Transition[S]]) -> Machine:
    """Pair a session's class with its table, for a `Feature` to list."""
    return state, transitions


def send(turn: Turn, session: Session | None, event: Input | None) -> None:
    """Give a session an input, and each that follows from it. One that has ended takes none."""
    while session is not None and event is not None:
        rows = turn.bot.machines[type(session)]
        row = next((r for r in rows if isinstance(event, r[1]) and session.phase in r[0]), None)
        if row is None:
            return
        _, _, action, phase = row
        event = action(turn, session, event)
        if phase == END:
            turn.end(session)
            return
        if phase != SAME:
            session.phase = phase


def pass_message(turn: Turn, session: Session, message: Message) -> None:
    send(turn, session, message if session.belongs_to(turn.event) else Bystander(message))


def nothing(turn: Turn, session: Session, _: Input) -> None:
    """The action of a transition that only changes the phase."""
