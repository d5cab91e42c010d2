"""Every way of choosing moves, behind one interface."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Protocol

from askwise.engines.uot.moves import Move, Step
from askwise.engines.uot.open_set.asker import Asker
from askwise.engines.uot.open_set.brief import Brief, Table
from askwise.engines.uot.open_set.writer import Writer
from askwise.engines.uot.paper import baselines
from askwise.engines.uot.paper.trail import PaperAsker


class Strategy(Protocol):
    """Plays one game."""

    async def move(self, steps: Sequence[Step], turns_left: int) -> Move | None:
        """The next move, or None to give up. Raises `ModelError`."""

    async def close(self) -> None:
        """Wait for any calls that are under way."""


class TableAlone:
    """askwise's planner, with no language model."""

    def __init__(self, table: Table) -> None:
        self._planner = table.planner()

    async def move(self, steps: Sequence[Step], turns_left: int) -> Move | None:
        return self._planner.plan(steps, turns_left).move

    async def close(self) -> None:
        """It makes no calls."""


def _askwise(writer: Writer, brief: Brief, table: Table) -> Strategy:
    """A bare list of possibilities is no table to plan from, so the model is told it instead."""
    if table.pack.possibilities and not table.pack.questions:
        names = ", ".join(each.name for each in table.pack.possibilities)
        brief = replace(brief, subject=f"{brief.subject} (one of: {names})")
        table = Table(options=table.options)
    return Asker(writer, brief, table)


TABLE = "table"
ASKWISE = "askwise"

WITH_A_MODEL: dict[str, Callable[[Writer, Brief, Table], Strategy]] = {
    ASKWISE: _askwise,
    "paper": PaperAsker,
    "direct": baselines.Direct,
    "planning": baselines.Planning,
    "chain-of-thought": baselines.ChainOfThought,
    "self-consistency": baselines.SelfConsistency,
    "reflexion": baselines.Reflexion,
    "tree-of-thoughts": baselines.TreeOfThoughts,
}
