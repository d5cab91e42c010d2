"""A game's state, its phases, and the inputs that are its own."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import ClassVar

from pydantic import Field

from askwise.dialogue.asking.planning import Planning
from askwise.dialogue.asking.state import Questioner
from askwise.dialogue.core.events import User
from askwise.dialogue.core.turn import Turn
from askwise.dialogue.game.lessons import EVERYWHERE, Lesson, Lessons, overlay
from askwise.dialogue.game.scores import Invitation
from askwise.dialogue.game.themes import Theme, only
from askwise.engines.packs.pack import Pack
from askwise.engines.uot.moves import Move
from askwise.engines.uot.open_set.brief import NO_PACK, Brief, Table

TURNS = 20
EXTRA_TURNS = 10
MOST_TURNS = 50


class Phase(StrEnum):
    NEW = auto()
    QUESTION = auto()  # waits for the answer to a question
    GUESS = auto()  # waits to hear whether its guess is right
    THINKING = auto()  # waits for a language model
    STALLED = auto()  # the model failed, and there is no pack to go on from
    LOST = auto()  # waits to be told the thing, or to play on


class Game(Questioner):
    kind: ClassVar[str] = "game"

    phase: Phase
    theme: Theme
    limit: int = TURNS
    players: list[User] = Field(default_factory=list)
    invited_by: Invitation | None = None  # from the group that this solo game was started in
    has_lessons: bool = False
    interrupted: Move | None = None  # what was waiting when the player named the thing

    # Its one message, which is edited in place.
    posted_at: float = 0.0
    shown: str = ""
    placeholder: bool = False  # it only says that the bot is thinking

    @property
    def people(self) -> set[str]:
        return super().people | {self.place.person(player) for player in self.players}

    @property
    def last_move(self) -> Move | None:
        return None if self.phase in (Phase.LOST, Phase.STALLED) else super().last_move

    @property
    def can_be_extended(self) -> bool:
        return len(self.inquiry.steps) >= self.limit and self.limit < MOST_TURNS

    def set_move(self, move: Move | None, now: float) -> None:
        super().set_move(move, now)
        self.interrupted = None

    def pack(self, turn: Turn) -> Pack:
        if self.theme.open:
            return NO_PACK
        packs = turn.bot.library.games()
        return packs.get(self.theme.pack) or next(iter(packs.values()))

    def lessons(self, turn: Turn) -> list[Lesson]:
        found = (
            turn.records.of(EVERYWHERE).get(Lessons, EVERYWHERE),
            turn.records.get(Lessons, self.place.channel),
        )
        things = (lesson for lessons in found if lessons for lesson in lessons.things)
        return [each for each in things if each.approved and each.pack == self.theme.pack]

    def planning(self, turn: Turn) -> Planning:
        pack, theme = self.pack(turn), self.theme
        taught = overlay(pack, self.lessons(turn)) if self.has_lessons else None
        table = Table(pack, turn.bot.options, taught, only(pack, theme.topic))
        about = theme.title.casefold() if theme.open else theme.title if theme.topic else pack.title
        return Planning(turn, self, table, Brief("game", about), self.limit)


@dataclass(frozen=True)
class GivenAway:
    """The player named the thing in mid-game."""

    guess: Move


@dataclass(frozen=True)
class Revealed:
    """The player named the thing after the bot gave up."""

    name: str
    row: int | None = None  # in the pack, if it is there


class KeepGoing: ...


class ModelFailed: ...


class TryAgain: ...


class Stopped:
    """A `Stop` from somebody who may end the game."""
