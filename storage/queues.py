"""The inbox, the outbox and the jobs: three tables that are worked through in the same way."""

import time
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import ColumnElement, Select, Table, bindparam, delete, exists, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from askwise.storage import schema
from askwise.storage.cipher import Cipher
from askwise.storage.database import AnyRow, Database
from askwise.storage.errors import ConflictError


@dataclass(frozen=True, slots=True)
class Item:
    route: str
    scope: str
    conversation: str
    payload: bytes
    due_at: float = 0.0
    awaited: bool = False  # jobs only: somebody is waiting for the result


@dataclass(frozen=True, slots=True)
class Claimed:
    seq: int
    route: str
    scope: str
    conversation: str
    payload: bytes
    attempts: int
    queued_at: float


def ahead_in(other: Table, table: Table) -> ColumnElement[bool]:
    """Whether `other` holds work of the same conversation that has to go first."""
    rows = other.alias()
    same = (rows.c.route == table.c.route) & (rows.c.conversation == table.c.conversation)
    return exists().where(same & (rows.c.seq < table.c.seq) if other is table else same)


def has_room(table: Table, most: int) -> ColumnElement[bool]:
    """Whether fewer than `most` jobs of the same conversation and kind are due before this one."""
    rows = table.alias()
    same = [rows.c[name] == table.c[name] for name in ("route", "conversation", "awaited")]
    earlier = select(rows.c.seq).where(
        *same, rows.c.seq < table.c.seq, rows.c.due_at <= bindparam("now")
    )
    return ~earlier.limit(1).offset(most - 1).exists()


class Queue:
    def __init__(
        self, database: Database, cipher: Cipher, table: Table, ready: ColumnElement[bool]
    ) -> None:
        self._database = database
        self._cipher = cipher
        self._table = table
        self.ready = ready
        self._candidates: Select[Any] = (
            select(table.c.seq)
            .where(
                table.c.route.in_(bindparam("routes")),
                table.c.seq.not_in(bindparam("busy")),
                table.c.due_at <= bindparam("now"),
                ready,
            )
            .order_by(table.c.seq)
        )
        named = table.c.seq.in_(bindparam("seqs"))
        self._load = select(table).where(named, table.c.due_at <= bindparam("now"))
        self._delete = delete(table).where(named)

    async def claim(
        self, routes: Collection[str], limit: int, busy: Collection[int] = ()
    ) -> list[Claimed]:
        """Take rows that are ready, oldest first. Release each one when done with it."""
        now = time.time()
        values = {"routes": list(routes), "busy": list(busy), "now": now}
        seqs = await self._database.claim(self._table, self._candidates, values, limit)
        if not seqs:
            return []
        claimed: list[Claimed] = []
        try:
            # Read only now: another process may have finished a row just before we locked it.
            rows = await self._database.read(self._load, {"seqs": seqs, "now": now})
            claimed = sorted(map(self._claimed, rows), key=lambda row: row.seq)
        finally:
            if gone := set(seqs) - {row.seq for row in claimed}:
                await self.release(list(gone))
        return claimed

    def _claimed(self, row: AnyRow) -> Claimed:
        payload = self._cipher.open(row.payload)
        return Claimed(
            row.seq, row.route, row.scope, row.conversation, payload, row.attempts, row.queued_at
        )

    async def release(self, seqs: Sequence[int]) -> None:
        await self._database.release(self._table, seqs)

    async def add(self, connection: AsyncConnection, items: Sequence[Item]) -> None:
        if items:
            await connection.execute(self._table.insert(), [self._row(item) for item in items])

    def _row(self, item: Item) -> dict[str, Any]:
        return {
            "route": item.route,
            "scope": item.scope,
            "conversation": item.conversation,
            "payload": self._cipher.seal(item.payload),
            "attempts": 0,
            "queued_at": time.time(),
            "due_at": item.due_at,
            **({"awaited": item.awaited} if self._table is schema.jobs else {}),
        }

    async def remove(self, connection: AsyncConnection, seqs: Sequence[int]) -> int:
        """Returns how many of the rows were still there."""
        return (await connection.execute(self._delete, {"seqs": list(seqs)})).rowcount

    async def finish(self, connection: AsyncConnection, seqs: Sequence[int]) -> None:
        """Remove rows, failing the transaction if somebody else has finished one of them."""
        if await self.remove(connection, seqs) != len(seqs):
            raise ConflictError(f"a row of {self._table.name} was finished elsewhere")

    async def drop(self, seq: int) -> None:
        async with self._database.write() as connection:
            await self.remove(connection, [seq])

    async def postpone(self, seq: int, seconds: float) -> None:
        table = self._table
        change = {"attempts": table.c.attempts + 1, "due_at": time.time() + seconds}
        async with self._database.write() as connection:
            await connection.execute(update(table).where(table.c.seq == seq).values(change))
