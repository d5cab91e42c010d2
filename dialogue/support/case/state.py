"""A case's state, its phases, and the inputs that are its own."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import ClassVar, Literal

from pydantic import Field, JsonValue

from askwise.dialogue.asking.planning import Planning, models_help
from askwise.dialogue.asking.state import Questioner
from askwise.dialogue.core.events import Origin, User
from askwise.dialogue.core.turn import Turn
from askwise.dialogue.support.desk.incidents import Incident
from askwise.dialogue.support.desk.opening import Start
from askwise.dialogue.support.open_case import OpenCase
from askwise.dialogue.support.summary import as_note
from askwise.engines.packs.pack import Possibility
from askwise.engines.reading.message import Message
from askwise.engines.text import shortened
from askwise.engines.uot.moves import Answer, Move
from askwise.engines.uot.open_set.brief import Brief, Table

TURNS = 20
LONGEST_PROBLEM = 4000


class Phase(StrEnum):
    """What a case is waiting for. The values are stored."""

    READING = auto()  # a job, which reads the problem or compares it with known incidents
    QUESTION = auto()  # the answer to a question
    FIX = auto()  # whether a fix worked, or whether an emergency is what happened
    THINKING = auto()  # a language model
    NOT_READY = auto()  # the embedded models, and it has offered a person meanwhile
    INCIDENT = auto()  # the end of a known incident
    STEPPED_BACK = auto()  # nothing, since somebody else has joined in


class Case(Questioner, OpenCase):
    kind: ClassVar[str] = "case"

    phase: Phase
    owner: User
    message: str = ""  # the platform's id of the one that opened it
    problem: str = ""
    notes: list[str] = Field(default_factory=list)  # what else the user wrote
    start: Start = Start()
    limit: int = TURNS
    heeded: int = 0  # how many of the user's frustrations `limit` allows for
    teaches: bool = True  # its cause counts towards the desk's priors

    compared: list[str] = Field(default_factory=list)  # incidents that the problem was held against
    incident: Incident | None = None  # the one that it is waiting for

    offer_due: str = ""  # the key of a reason to offer a person beside the next move
    offer: Literal["", "made", "declined"] = ""  # beside the live prompt
    doubted: bool = False  # it has said that only long shots are left
    introduced: bool = False  # it has said what a handover shares
    shown: str = ""  # the live prompt, as it is to read once its buttons are gone

    @property
    def is_blank(self) -> bool:
        return not (self.problem or self.inquiry.steps)

    @property
    def last_move(self) -> Move | None:
        is_asking = self.phase in (Phase.READING, Phase.QUESTION, Phase.FIX, Phase.THINKING)
        return super().last_move if is_asking else None

    def attends_to(self, event: Origin) -> bool:
        return self.belongs_to(event) and self.phase is not Phase.STEPPED_BACK

    def personal(self) -> dict[str, JsonValue]:
        said: dict[str, JsonValue] = {"problem": self.problem, "notes": list(self.notes)}
        return said | {"answers": super().personal(), "moods": list(self.mood.labels)}

    def set_move(self, move: Move | None, now: float) -> None:
        super().set_move(move, now)
        self.offer = ""

    def describe(self, text: str) -> None:
        """Add to the problem. If the text was kept as a note, it is one no longer."""
        self.notes = [note for note in self.notes if note != as_note(text)]
        self.problem = shortened(f"{self.problem}\n{text}".strip(), LONGEST_PROBLEM)
        self.compared = []

    def is_adrift(self, turn: Turn) -> bool:
        """Whether no pack seems to cover it, no answer has said otherwise, and no model helps."""
        agreed = any(step.answer in (Answer.YES, Answer.PROBABLY) for step in self.inquiry.steps)
        return not (self.start.opening.covered or agreed or models_help(turn))

    def planning(self, turn: Turn) -> Planning:
        pack = turn.bot.library.support()
        weights = self.start.weights(pack, turn.bot.library.general_topics())
        table = Table(pack, turn.bot.options, weights=weights, settled=self.start.opening.settled)
        return Planning(turn, self, table, Brief("support", self.problem), self.limit)


@dataclass(frozen=True)
class Opened:
    problem: Message
    start: Start | None = None  # if the problem has been read against the packs already


@dataclass(frozen=True)
class ProblemRead:
    start: Start


@dataclass(frozen=True)
class Heard:
    """A message of the user's that is no reply to the offer of a person."""

    message: Message


@dataclass(frozen=True)
class AsideRead:
    """A message in mid-case has been read against the packs, as a description."""

    message: Message
    start: Start


@dataclass(frozen=True)
class Solved:
    fix: Move


@dataclass(frozen=True)
class Emergency:
    cause: Possibility
    with_steps: bool = True


@dataclass(frozen=True)
class IncidentMatched:
    incident: Incident


class Comparing:
    """A job is holding the problem against the open incidents."""


class ModelsMissing:
    """No embedded model could read the problem."""


class Rereading:
    """A job is trying again to read it."""


class CheckIncident: ...


class IncidentOver: ...


class HelpWanted:
    """The user asked how to check it, or how to do it."""


class PersonWanted: ...


class PersonJoined:
    """Somebody else answered the user, in a help channel."""


class CarryOn: ...
