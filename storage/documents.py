"""Stores conversations and records: sealed values with a version that every commit checks."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, Executable, Table, bindparam, select

from askwise.storage.cipher import Cipher
from askwise.storage.database import AnyRow, Database, Values
from askwise.storage.errors import ConflictError
from askwise.storage.schema import conversations, records


@dataclass(frozen=True, slots=True)
class Stored:
    """A value as read. What was never written has version 0; what was deleted has no value."""

    value: bytes | None = None
    version: int = 0


@dataclass(frozen=True)
class NewState:
    key: str
    scope: str
    version: int  # one more than was read
    value: bytes | None
    people: str = ""
    wake_at: float | None = None


@dataclass(frozen=True)
class NewRecord:
    scope: str
    kind: str
    key: str
    version: int  # one more than was read
    value: bytes | None
    owner: str = ""
    expires_at: float | None = None


# An emptied row stays for a while, so that its version still catches a commit in flight.
_TOMBSTONE_SECONDS = 600


def stored_value(row: AnyRow, cipher: Cipher) -> Stored:
    live = row.value is not None and (row.expires_at is None or row.expires_at > time.time())
    return Stored(cipher.open(row.value) if live else None, row.version)


class _Documents:
    table: Table

    def __init__(self, database: Database, cipher: Cipher) -> None:
        self._database = database
        self._cipher = cipher
        insert, keys = database.upsert(self.table), self.table.primary_key
        self._put = insert.on_conflict_do_update(
            index_elements=list(keys),
            set_={c.name: insert.excluded[c.name] for c in self.table.c if not c.primary_key},
            where=self.table.c.version == insert.excluded.version - 1,
        ).returning(self.table.c.version)

    async def _read(self, query: Executable, values: Values | None = None) -> dict[str, Stored]:
        rows = await self._database.read(query, values)
        return {row.key: stored_value(row, self._cipher) for row in rows}

    def _row(self, change: NewState | NewRecord) -> dict[str, Any]:
        if change.value is None:
            return {**vars(change), "expires_at": time.time() + _TOMBSTONE_SECONDS}
        return {"expires_at": None, **vars(change), "value": self._cipher.seal(change.value)}

    def put(
        self, connection: Connection, changes: Sequence[NewState] | Sequence[NewRecord]
    ) -> None:
        if changes:
            written = connection.execute(self._put, [self._row(each) for each in changes])
            if len(written.all()) != len(changes):
                raise ConflictError(f"a row of {self.table.name} was changed elsewhere")


class ConversationStore(_Documents):
    table = conversations
    _by_key = select(conversations).where(conversations.c.key.in_(bindparam("keys")))

    async def get(self, keys: Sequence[str]) -> dict[str, Stored]:
        return dict.fromkeys(keys, Stored()) | await self._read(self._by_key, {"keys": list(keys)})

    async def due(self, prefix: str, limit: int) -> dict[str, Stored]:
        """Find conversations whose key starts with `prefix` and whose time to wake has come."""
        return await self._read(
            select(conversations)
            .where(conversations.c.wake_at <= time.time(), conversations.c.key.startswith(prefix))
            .order_by(conversations.c.wake_at)
            .limit(limit)
        )

    async def holding(self, person: str) -> dict[str, Stored]:
        """Find the conversations that hold something of this person's."""
        theirs = conversations.c.people.contains(f" {person} ", autoescape=True)
        return await self._read(select(conversations).where(theirs))


class RecordStore(_Documents):
    table = records
    _of_kind = select(records).where(
        records.c.scope == bindparam("scope"), records.c.kind == bindparam("kind")
    )
    _by_key = _of_kind.where(records.c.key == bindparam("key"))

    async def get(self, scope: str, kind: str, key: str) -> Stored:
        found = await self._read(self._by_key, {"scope": scope, "kind": kind, "key": key})
        return found.get(key, Stored())

    async def of_kind(self, scope: str, kind: str) -> dict[str, Stored]:
        return await self._read(self._of_kind, {"scope": scope, "kind": kind})

    async def scopes_with(self, kind: str) -> list[str]:
        query = select(records.c.scope).where(records.c.kind == kind).distinct()
        return [row.scope for row in await self._database.read(query)]

    async def owned_by(self, owner: str) -> dict[tuple[str, str, str], Stored]:
        """Find one person's records, by scope, kind and key."""
        rows = await self._database.read(select(records).where(records.c.owner == owner))
        return {(row.scope, row.kind, row.key): stored_value(row, self._cipher) for row in rows}
