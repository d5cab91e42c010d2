"""The runtime's small machinery: a loop that can be woken, and a pool over a queue."""

import asyncio
from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress
from typing import Generic, TypeVar

from pydantic import ValidationError

from askwise.engines.logs import log
from askwise.storage.batches import Batched
from askwise.storage.errors import StorageError
from askwise.storage.queues import Claimed, Queue

Result = TypeVar("Result")

RETRY_SECONDS = 0.5


def backoff(attempts: int, longest: float) -> float:
    return min(2.0 ** min(attempts, 20), longest)


async def persist(write: Callable[[], Awaitable[None]]) -> None:
    """Outlast an outage of the database, since giving up would mean doing the work again."""
    while True:
        try:
            return await write()
        except StorageError as error:
            log.warning("database_unavailable", cause=str(error))
            await asyncio.sleep(RETRY_SECONDS)


class Loop:
    """Calls `work` when woken, and every `period` seconds for what has come due meanwhile."""

    def __init__(self, work: Callable[[], Awaitable[None]], period: float = 1.0) -> None:
        self._work = work
        self._period = period
        self._woken = asyncio.Event()
        self._working = asyncio.Lock()
        self._task: asyncio.Task[None] | None = None

    def wake(self, after: float = 0.0) -> None:
        if after:
            asyncio.get_running_loop().call_later(after, self._woken.set)
        else:
            self._woken.set()

    def start(self) -> None:
        self._task = asyncio.create_task(self._run())

    async def stop(self) -> None:
        """Lets the round in progress end, if it does so soon."""
        if self._task:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._working.acquire(), 2)
            self._task.cancel()
            await asyncio.gather(self._task, return_exceptions=True)

    async def _run(self) -> None:
        while True:
            self._woken.clear()
            async with self._working:
                try:
                    await self._work()
                except StorageError as error:
                    log.warning("database_unavailable", cause=str(error))
                except Exception:
                    log.exception("loop_failed")
            with suppress(TimeoutError):
                async with asyncio.timeout(self._period):
                    await self._woken.wait()


class Pool(Loop, Generic[Result]):
    """Works on up to `size` rows of a queue side by side, and commits their results."""

    def __init__(
        self,
        queue: Queue,
        routes: Callable[[], Awaitable[Collection[str]]],
        handle: Callable[[Claimed], Awaitable[None]],
        commit: Callable[[list[Result]], Awaitable[None]],
        size: int,
    ) -> None:
        super().__init__(self._fill)
        self._queue = queue
        self._routes = routes
        self._handle = handle
        self._commit = Batched(commit)
        self._size = size
        self._running: dict[int, asyncio.Task[None]] = {}

    async def stop(self) -> None:
        await super().stop()
        tasks = list(self._running.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        await self._commit.idle()

    async def _record(self, result: Result) -> None:
        await persist(lambda: self._commit(result))

    async def _fill(self) -> None:
        ended = [seq for seq, task in self._running.items() if task.done()]
        for seq in ended:
            del self._running[seq]
        if ended:
            await self._queue.release(ended)
        if room := self._size - len(self._running):
            for row in await self._queue.claim(await self._routes(), room, self._running):
                self._running[row.seq] = asyncio.create_task(self._attempt(row))

    async def _attempt(self, row: Claimed) -> None:
        try:
            await self._handle(row)
        except StorageError as error:
            log.warning("database_unavailable", cause=str(error))
            await asyncio.sleep(RETRY_SECONDS)
        except ValidationError:
            log.exception("work_unreadable", conversation=row.conversation)
            await persist(lambda: self._queue.drop(row.seq))
        except Exception:
            log.exception("work_failed", conversation=row.conversation)
            await asyncio.sleep(60)
        self.wake()
