"""What is left of a case once the assistant's part is over: enough for reports, and no more."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar, Literal, Self

from pydantic import Field

from askwise.dialogue.events import DAY
from askwise.dialogue.records import Record
from askwise.dialogue.support.desk.chats import Desk
from askwise.dialogue.support.dossier import Cause, Dossier
from askwise.dialogue.turn import Turn
from askwise.engines.negotiation.verdict import Label
from askwise.engines.text import one_line
from askwise.engines.uot.moves import Answer, Move
from askwise.engines.uot.open_set.names import is_models_own

if TYPE_CHECKING:
    from askwise.dialogue.support.mood import OpenCase

# "unreached": it needed a person, and nobody could be told.
Ending = Literal["solved", "handed_over", "unreached", "incident", "abandoned"]

KEPT_DAYS = 90


class Outcome(Record):
    """At its desk, under the case's id."""

    kind: ClassVar[str] = "closed_case"

    id: str
    desk: Desk
    person: str
    at: float
    ending: Ending
    turns: int = 0
    worked: str = ""
    failed: list[str] = Field(default_factory=list)
    by_model: list[str] = Field(default_factory=list)  # those of its fixes that a model wrote
    uncovered: str = ""  # the start of the problem, only if no pack had its answer
    moods: list[Label] = Field(default_factory=list)
    frustrated: bool = False
    teaches: bool = True
    resolved: bool = False  # by an agent
    ticketed: bool = False  # the ticket system has it
    suspects: list[Cause] = Field(default_factory=list)
    cause: Cause | None = None  # as an agent gave it; it has no id if no pack has it

    @classmethod
    def of(cls, case: OpenCase, at: float, ending: Ending, *, teaches: bool = True) -> Self:
        return cls(
            id=case.id,
            desk=case.desk,
            person=case.person,
            at=at,
            ending=ending,
            moods=case.mood.labels,
            frustrated=case.mood.frustrations > 0,
            teaches=teaches,
        )

    def describe(self, dossier: Dossier, *, ran_out: bool) -> None:
        self.turns = len(dossier.answers) + len(dossier.fixes)
        self.worked = next((fix.text for fix in dossier.fixes if fix.answer is Answer.YES), "")
        self.failed = [fix.text for fix in dossier.fixes if fix.answer is Answer.NO]
        self.by_model = [fix.text for fix in dossier.fixes if fix.by_model]
        if ran_out or not (dossier.covered or self.worked):
            self.uncovered = one_line(dossier.problem)
        if self.ending == "handed_over":
            known = (x for x in dossier.suspects if not is_models_own(Move("guess", x.id, x.name)))
            self.suspects = [Cause(id=x.id, name=x.name, by_model=x.by_model) for x in known]

    def save(self, turn: Turn) -> None:
        self.desk.put(turn, self, self.id, owner=self.person, until=turn.now + KEPT_DAYS * DAY)
