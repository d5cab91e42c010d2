"""One conversation under the paper's method: Ω, and what each answer eliminates for good.

The paper leaves some things open. Here "probably" counts as yes, and "don't know" eliminates
nothing. An open set is renewed after each answer in the first half of the turns, and later when
it is empty. Guessing starts at two possibilities, or in the last three turns.
"""

from collections.abc import Sequence
from dataclasses import replace

from pydantic import BaseModel

from askwise.engines.uot.belief import LEANING
from askwise.engines.uot.moves import Answer, Move, Step
from askwise.engines.uot.open_set.brief import Brief, Table
from askwise.engines.uot.open_set.writer import Writer
from askwise.engines.uot.paper.search import FEW, LARGEST_CLOSED_SET, Errand, Fork, Outcome, run

LAST_TURNS = 3


class Trail(BaseModel):
    forks: dict[str, Fork] = {}  # by the move's id

    def decide(
        self, table: Table, brief: Brief, steps: Sequence[Step], turns_left: int
    ) -> Move | Errand | None:
        """The move, or the errand whose outcome `follow` makes into one."""
        if turns_left < 1:
            return None
        given = closed_set(table, brief)
        omega = self._remaining(given, steps)
        renew = not given and (not omega or len(steps) < turns_left)
        may_ask = turns_left > LAST_TURNS
        if not renew and not (may_ask and len(omega) > FEW):
            return self._guess(omega, table, steps, turns_left)
        return Errand(
            brief=brief,
            steps=[_hardened(step) for step in steps],
            omega=omega,
            renew=renew,
            may_ask=may_ask,
        )

    def follow(
        self, outcome: Outcome, table: Table, steps: Sequence[Step], turns_left: int
    ) -> Move | None:
        if outcome.fork is None:
            return self._guess(outcome.omega, table, steps, turns_left)
        self.forks[outcome.fork.move.id] = outcome.fork
        return outcome.fork.move

    def _remaining(self, omega: list[Move], steps: Sequence[Step]) -> list[Move]:
        for step in steps:
            leaning = LEANING[step.answer]
            if fork := self.forks.get(step.move.id):
                sides = [
                    *(fork.yes if leaning >= 0.5 else ()),
                    *(fork.no if leaning <= 0.5 else ()),
                ]
                omega = list(dict.fromkeys(sides))
        guessed = {step.move.id for step in steps if step.move.kind == "guess"}
        return [each for each in omega if each.id not in guessed]

    def _guess(
        self, omega: list[Move], table: Table, steps: Sequence[Step], turns_left: int
    ) -> Move | None:
        """A fix of the pack's goes through the planner, which asks its safety steps first."""
        for guess in omega:
            move: Move | None = guess
            if guess.id in table.pack.rows:
                alone = [float(each.id == guess.id) for each in table.pack.possibilities]
                planner = replace(table, overlay=None, weights=alone).planner()
                move = planner.plan(steps, turns_left).move
            if move:
                self.forks[move.id] = Fork(move=move, yes=omega, no=omega)
                return move
        return None


def closed_set(table: Table, brief: Brief) -> list[Move]:
    """Ω as given, likeliest first. A game with too many possibilities has none: it is open."""
    leaders = table.planner().belief([]).leaders(LARGEST_CLOSED_SET + 1)
    if len(leaders) > LARGEST_CLOSED_SET and brief.task == "game":
        return []
    things = (leader.possibility for leader in leaders[:LARGEST_CLOSED_SET])
    return [Move("guess", thing.id, thing.name, thing.by_model) for thing in things]


def _hardened(step: Step) -> Step:
    firm = {Answer.PROBABLY: Answer.YES, Answer.PROBABLY_NOT: Answer.NO}
    return Step(step.move, firm.get(step.answer, step.answer))


class PaperAsker:
    """The paper's method for a program."""

    def __init__(self, writer: Writer, brief: Brief, table: Table) -> None:
        self._writer = writer
        self._brief = brief
        self._table = table
        self._trail = Trail()

    async def move(self, steps: Sequence[Step], turns_left: int) -> Move | None:
        decided = self._trail.decide(self._table, self._brief, steps, turns_left)
        if not isinstance(decided, Errand):
            return decided
        outcome = await run(decided, self._writer)
        return self._trail.follow(outcome, self._table, steps, turns_left)

    async def close(self) -> None:
        """It leaves no call under way."""
