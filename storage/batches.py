"""Lets callers who come at the same time share one query or one transaction.

A round trip costs far more than a row, so this is what lets throughput grow with the load.
"""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Generic, TypeVar

T = TypeVar("T")
R = TypeVar("R")


class Batched(Generic[T, R]):
    """Whoever calls while one batch is running joins the next, in order, and gets its result."""

    def __init__(self, run: Callable[[list[T]], Awaitable[R]]) -> None:
        self._run = run
        self._items: list[T] = []
        self._next: asyncio.Task[R] | None = None
        self._turn = asyncio.Lock()

    async def __call__(self, *items: T) -> R:
        self._items += items
        if self._next is None:
            self._next = asyncio.create_task(self._flush())
        return await asyncio.shield(self._next)

    async def idle(self) -> None:
        await asyncio.sleep(0)
        async with self._turn:
            pass

    async def _flush(self) -> R:
        async with self._turn:
            items, self._items, self._next = self._items, [], None
            return await self._run(items)
