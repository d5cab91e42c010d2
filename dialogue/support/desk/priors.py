"""What a desk learns: causes that turn out to be real become likelier.

A person has one vote for a cause, however many cases they open, and holds only a few votes. An
agent's finding is a stronger vote, cast in the name of the person whose case it was.
"""

from collections import Counter
from typing import ClassVar

from pydantic import Field

from askwise.dialogue.events import DAY
from askwise.dialogue.records import Record
from askwise.dialogue.services import Services
from askwise.dialogue.support.desk.chats import Desk
from askwise.dialogue.support.desk.outcomes import Outcome
from askwise.dialogue.turn import Turn

# What each adds to the factor, which starts at 1, by which a cause's prior is multiplied.
CONFIRMED = 0.5
FOUND_BY_AGENT = 1.0

MOST_FACTOR = 4.0
MOST_VOTES = 8  # of one person
MOST_CAUSES = 100  # of one desk
KEPT_DAYS = 180


class Votes(Record):
    """At a desk, under the person. By the cause's id, oldest first."""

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
    desk.put(turn, votes, person, owner=person, until=turn.now + KEPT_DAYS * DAY)


async def learned(services: Services, desk: Desk) -> dict[str, float]:
    """The factor of each cause that has votes, by its id."""
    totals: Counter[str] = Counter()
    for votes in await desk.read(services, Votes):
        totals.update(votes.causes)
    return {cause: min(1 + total, MOST_FACTOR) for cause, total in totals.most_common(MOST_CAUSES)}
