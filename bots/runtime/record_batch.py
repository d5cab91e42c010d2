"""What one batch of turns reads and writes, held in memory so that no turn waits for a query."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable, Iterable, Mapping
from typing import Any, TypeVar

from askwise.dialogue.core.records import Address, Write
from askwise.storage.documents import NewRecord, Records, Stored

T = TypeVar("T")
Query = tuple[Callable[..., Awaitable[Any]], tuple[Hashable, ...]]


class NotLoadedError(Exception):
    """A turn needs the result of a query. Load that, and play the turn again."""

    def __init__(self, query: Query) -> None:
        self.query = query


class RecordBatch:
    """Each turn sees what the turns before it wrote, and the commit checks what was read."""

    def __init__(self, records: Records) -> None:
        self._records = records
        self._results: dict[Query, Any] = {}
        self._written: dict[Address, Write] = {}

    def result(self, query: Callable[..., Awaitable[T]], *arguments: Hashable) -> T:
        if (query, arguments) not in self._results:
            raise NotLoadedError((query, arguments))
        found: T = self._results[query, arguments]
        return found

    async def load(self, queries: Iterable[Query]) -> None:
        wanted = list(set(queries) - self._results.keys())
        found = await asyncio.gather(*(query(*arguments) for query, arguments in wanted))
        self._results |= dict(zip(wanted, found, strict=True))

    def get(self, scope: str, kind: str, key: str) -> bytes | None:
        return (self._written.get((scope, kind, key)) or self._stored(scope, kind, key)).value

    def of_kind(self, scope: str, kind: str) -> Mapping[str, bytes]:
        stored = self.result(self._records.of_kind, scope, kind)
        for key, each in stored.items():
            self._results.setdefault((self._records.get, (scope, kind, key)), each)
        written = {key for *where, key in self._written if where == [scope, kind]}
        keys = sorted(stored.keys() | written)
        return {key: value for key in keys if (value := self.get(scope, kind, key))}

    def _stored(self, *address: str) -> Stored:
        return self.result(self._records.get, *address)

    def write(self, writes: Mapping[Address, Write]) -> None:
        self._written |= writes

    async def changes(self) -> list[NewRecord]:
        await self.load((self._records.get, address) for address in self._written)
        # Sorted, so that two workers cannot each hold a row that the other is waiting for.
        return [
            NewRecord(*address, self._stored(*address).version + 1, w.value, w.owner, w.expires_at)
            for address, w in sorted(self._written.items(), key=lambda each: each[0])
        ]
