"""Runs the open set for a program that has no bot and no database."""

import asyncio
from collections.abc import Sequence

from askwise.engines.models.base import ModelError
from askwise.engines.uot.moves import Move, Step
from askwise.engines.uot.open_set.brief import Brief, Table
from askwise.engines.uot.open_set.expansion import ExpansionRequest
from askwise.engines.uot.open_set.state import OpenSetState
from askwise.engines.uot.open_set.writer import Writer


class Asker:
    """Plays one conversation. The model writes in the background between calls of `move`."""

    def __init__(self, writer: Writer, brief: Brief, table: Table | None = None) -> None:
        self._writer = writer
        self._brief = brief
        self._table = table or Table()
        self._state = OpenSetState()
        self._steps: Sequence[Step] = ()  # as of the latest move
        self._writing: list[asyncio.Task[None]] = []
        self._error: ModelError | None = None

    async def move(self, steps: Sequence[Step], turns_left: int) -> Move | None:
        """Return the next move. Raises `ModelError` only if the table has no move either."""
        state, self._steps = self._state, tuple(steps)
        state.try_again(steps)
        while True:
            decision = state.decide(self._table, self._brief, steps, turns_left)
            if decision.ordered:
                writing = self._write(state.orders, decision.ordered)
                self._writing.append(asyncio.create_task(writing))
            if not decision.wait:
                break
            # A caller who stops waiting can ask again, and finds the same call under way.
            await asyncio.shield(self._writing[-1])
        if self._error and decision.plan.move is None and state.failed_at == len(steps):
            raise self._error
        return decision.plan.move

    async def close(self) -> None:
        """Let the calls under way finish, since they are paid for and fill the cache."""
        await asyncio.gather(*self._writing)

    async def _write(self, number: int, request: ExpansionRequest) -> None:
        try:
            expansion = await self._writer.write(request)
        except ModelError as error:
            expansion, self._error = None, error
        self._state.deliver(number, expansion, self._steps)
