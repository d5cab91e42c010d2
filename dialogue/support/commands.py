"""/support."""

from askwise.dialogue.events import Command
from askwise.dialogue.feature import Feature
from askwise.dialogue.support.case import Case, ReadMood, ReadOpening
from askwise.dialogue.turn import Turn


def _open(turn: Turn, problem: str) -> None:
    case = turn.begin(Case(id=turn.new_id(), place=turn.place, owner=turn.user, problem=problem))
    if problem:
        turn.start(ReadMood(session=case.id, text=problem))
        turn.start(ReadOpening(session=case.id, text=problem))
    else:
        case.advance(turn)


def _support(turn: Turn, command: Command) -> None:
    _open(turn, command.text)


SUPPORT = Feature(
    "support", commands={"support": _support}, buttons={"support": lambda turn, _: _open(turn, "")}
)
