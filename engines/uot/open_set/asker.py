"""The open set for a program: no bot, no database."""

import asyncio
from collections.abc import Sequence

from askwise.engines.models.base import ModelError
from askwise.engines.uot.moves import Move, Step
from askwise.engines.uot.open_set.brief import Brief, Table
from askwise.engines.uot.open_set.notebook import Notebook
from askwise.engines.uot.open_set.pages import Order
from askwise.engines.uot.open_set.writer import Writer


class Asker:
    """One conversation. The model writes in the background between two calls of `move`."""

    def __init__(self, writer: Writer, brief: Brief, table: Table | None = None) -> None:
        self._writer = writer
        self._brief = brief
        self._table = table or Table()
        self._notebook = Notebook()
        self._steps: Sequence[Step] = ()  # as of the latest move
        self._writing: list[asyncio.Task[None]] = []
        self._error: ModelError | None = None

    async def move(self, steps: Sequence[Step], turns_left: int) -> Move | None:
        """As `Planner.plan` gives it. Raises `ModelError` only if the table has no move either."""
        notebook, self._steps = self._notebook, tuple(steps)
        notebook.try_again(steps)
        while True:
            decision = notebook.decide(self._table, self._brief, steps, turns_left)
            if decision.ordered:
                writing = self._write(notebook.orders, decision.ordered)
                self._writing.append(asyncio.create_task(writing))
            if not decision.wait:
                break
            # A caller who stops waiting can ask again, and finds the same call under way.
            await asyncio.shield(self._writing[-1])
        if self._error and decision.plan.move is None and notebook.failed_at == len(steps):
            raise self._error
        return decision.plan.move

    async def close(self) -> None:
        """Let the calls under way finish, since they are paid for and fill the cache."""
        await asyncio.gather(*self._writing)

    async def _write(self, number: int, order: Order) -> None:
        try:
            page = await self._writer.write(order)
        except ModelError as error:
            page, self._error = None, error
        self._notebook.deliver(number, page, self._steps)
