"""Closed cases, and the priors that a desk learns from them.

Causes that turn out to be real become likelier. A person has one vote for a cause, however many
cases they open, and holds only a few votes. An agent's finding is a stronger vote, cast in the
name of the person whose case it was.
"""

from collections import Counter
from typing import ClassVar, Literal

from pydantic import Field

from askwise.dialogue.core.events import DAY
from askwise.dialogue.core.jobs import Services
from askwise.dialogue.core.records import Record
from askwise.dialogue.core.turn import Turn
from askwise.dialogue.support.desk.desks import Desk
from askwise.dialogue.support.summary import Cause, Summary
from askwise.engines.negotiation.verdict import Label
from askwise.engines.text import one_line
from askwise.engines.uot.moves import Answer, Move
from askwise.engines.uot.open_set.names import is_from_open_set

# "unreached": it needed a person, and nobody could be told.
Ending = Literal["solved", "handed_over", "unreached", "incident", "abandoned"]

KEPT_DAYS = 90


class Outcome(Record):
    """A closed case, stored per desk and keyed by the case's id."""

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

    def describe(self, summary: Summary, *, ran_out: bool) -> None:
        self.turns = len(summary.answers) + len(summary.fixes)
        self.worked = next((fix.text for fix in summary.fixes if fix.answer is Answer.YES), "")
        self.failed = [fix.text for fix in summary.fixes if fix.answer is Answer.NO]
        self.by_model = [fix.text for fix in summary.fixes if fix.by_model]
        if ran_out or not (summary.covered or self.worked):
            self.uncovered = one_line(summary.problem)
        if self.ending == "handed_over":
            known = (
                x for x in summary.suspects if not is_from_open_set(Move("guess", x.id, x.name))
            )
            self.suspects = [Cause(id=x.id, name=x.name, by_model=x.by_model) for x in known]

    def save(self, turn: Turn) -> None:
        self.desk.put(turn, self, self.id, owner=self.person, until=turn.now + KEPT_DAYS * DAY)


# What each adds to the factor, which starts at 1, by which a cause's prior is multiplied.
CONFIRMED = 0.5
FOUND_BY_AGENT = 1.0

MOST_FACTOR = 4.0
MOST_VOTES = 8  # of one person
MOST_CAUSES = 100  # of one desk
VOTE_DAYS = 180


class Votes(Record):
    """One person's votes at a desk, by the cause's id, oldest first."""

    kind: ClassVar[str] = "confirmed_causes"

    causes: dict[str, float] = Field(default_factory=dict)


def vote(turn: Turn, outcome: Outcome, cause: str, weight: float, *, instead_of: str = "") -> None:
    if not outcome.teaches:
        return
    desk, person = outcome.desk, outcome.person
    causes = (desk.get(turn, Votes, person) or Votes()).causes
    causes.pop(instead_of, None)
    if cause:
        causes[cause] = max(weight, causes.pop(cause, 0))
    votes = Votes(causes=dict(list(causes.items())[-MOST_VOTES:]))
    desk.put(turn, votes, person, owner=person, until=turn.now + VOTE_DAYS * DAY)


async def learned(services: Services, desk: Desk) -> dict[str, float]:
    """Return the factor of each cause that has votes, by its id."""
    totals: Counter[str] = Counter()
    for votes in await desk.read(services, Votes):
        totals.update(votes.causes)
    return {cause: min(1 + total, MOST_FACTOR) for cause, total in totals.most_common(MOST_CAUSES)}
