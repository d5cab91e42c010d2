"""The records that one batch of turns reads and writes."""

from collections.abc import Coroutine, Mapping
from typing import Any, Protocol, TypeVar

from askwise.dialogue.records import Address, Write
from askwise.storage.documents import NewRecord, Records, Stored

T = TypeVar("T")


class Wait(Protocol):
    """Runs a query on the runtime's loop, from the thread that plays the turns."""

    def __call__(self, query: Coroutine[Any, Any, T]) -> T: ...


class Ledger:
    """Each turn sees what the turns before it wrote, and the commit checks what was read."""

    def __init__(self, records: Records, wait: Wait) -> None:
        self._records = records
        self._wait = wait
        self._read: dict[Address, Stored] = {}
        self._keys: dict[tuple[str, str], set[str]] = {}  # of the kinds that were read whole
        self._written: dict[Address, Write] = {}

    def get(self, scope: str, kind: str, key: str) -> bytes | None:
        address = (scope, kind, key)
        return (self._written.get(address) or self._stored(address)).value

    def of_kind(self, scope: str, kind: str) -> Mapping[str, bytes]:
        if (scope, kind) not in self._keys:
            found = self._wait(self._records.of_kind(scope, kind))
            self._keys[scope, kind] = set(found)
            self._read = {(scope, kind, key): each for key, each in found.items()} | self._read
        written = {key for *where, key in self._written if where == [scope, kind]}
        keys = sorted(self._keys[scope, kind] | written)
        return {key: value for key in keys if (value := self.get(scope, kind, key))}

    def _stored(self, address: Address) -> Stored:
        if address not in self._read:
            absent = address[:2] in self._keys
            self._read[address] = Stored() if absent else self._wait(self._records.get(*address))
        return self._read[address]

    def write(self, writes: Mapping[Address, Write]) -> None:
        self._written |= writes

    def changes(self) -> list[NewRecord]:
        # Sorted, so that two workers cannot each hold a row that the other is waiting for.
        return [
            NewRecord(*address, self._stored(address).version + 1, w.value, w.owner, w.expires_at)
            for address, w in sorted(self._written.items(), key=lambda each: each[0])
        ]
