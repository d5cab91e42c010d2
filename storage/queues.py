"""Works through the inbox, the outbox and the jobs in one way, and keeps the dead letters."""

import time
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import ColumnElement, Connection, Select, Table, bindparam, exists, func, select

from askwise.storage.cipher import Cipher
from askwise.storage.counters import DAY
from askwise.storage.database import AnyRow, Database
from askwise.storage.documents import Stored, stored_value
from askwise.storage.errors import ConflictError, StorageError
from askwise.storage.schema import conversations, inbox, jobs, set_aside

DEAD_LETTER_SECONDS = 7 * DAY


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
    state: Stored  # of its conversation; only the inbox reads it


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
            select(table)
            .where(
                table.c.route.in_(bindparam("routes")),
                table.c.seq.not_in(bindparam("busy")),
                table.c.due_at <= bindparam("now"),
                ready,
            )
            .order_by(table.c.seq)
        )
        if table is inbox:
            states = conversations
            self._candidates = self._candidates.add_columns(
                states.c.value, states.c.version, states.c.expires_at
            ).outerjoin(states, states.c.key == table.c.conversation)
        self._insert = table.insert()
        self._delete = table.delete().where(table.c.seq.in_(bindparam("seqs")))

    async def claim(
        self, routes: Collection[str], limit: int, busy: Collection[int] = ()
    ) -> list[Claimed]:
        """Take rows that are ready, oldest first. Release each one when done with it."""
        values = {"routes": list(routes), "busy": list(busy), "now": time.time(), "most": limit}
        rows = await self._database.claim(self._table, self._candidates, values)
        try:
            return [self._claimed(row) for row in rows]
        except StorageError:
            await self.release([row.seq for row in rows])
            raise

    def _claimed(self, row: AnyRow) -> Claimed:
        payload = self._cipher.open(row.payload)
        has_state = self._table is inbox and row.version is not None
        state = stored_value(row, self._cipher) if has_state else Stored()
        where = row.route, row.scope, row.conversation
        return Claimed(row.seq, *where, payload, row.attempts, row.queued_at, state)

    async def release(self, seqs: Sequence[int]) -> None:
        await self._database.release(self._table, seqs)

    def add(self, connection: Connection, items: Sequence[Item]) -> None:
        if items:
            connection.execute(self._insert, [self._row(item) for item in items])

    def _row(self, item: Item) -> dict[str, Any]:
        return {
            "route": item.route,
            "scope": item.scope,
            "conversation": item.conversation,
            "payload": self._cipher.seal(item.payload),
            "attempts": 0,
            "queued_at": time.time(),
            "due_at": item.due_at,
            **({"awaited": item.awaited} if self._table is jobs else {}),
        }

    def remove(self, connection: Connection, seqs: Sequence[int]) -> int:
        """Delete rows, and return how many were still there."""
        return connection.execute(self._delete, {"seqs": list(seqs)}).rowcount

    def finish(self, connection: Connection, seqs: Sequence[int]) -> None:
        """Remove rows, failing the transaction if somebody else has finished one of them."""
        if self.remove(connection, seqs) != len(seqs):
            raise ConflictError(f"a row of {self._table.name} was finished elsewhere")

    async def drop(self, seq: int) -> None:
        await self._database.execute(self._delete, {"seqs": [seq]})

    async def rewrite(self, seq: int, payload: bytes) -> None:
        change = self._table.update().where(self._table.c.seq == seq)
        await self._database.execute(change.values(payload=self._cipher.seal(payload)))

    async def untried(self, routes: Collection[str]) -> set[int]:
        """Return the rows that are ready, and whose first attempt has left no result."""
        table = self._table
        query = select(table.c.seq).where(table.c.route.in_(routes), table.c.attempts == 0)
        return {row.seq for row in await self._database.read(query.where(self.ready))}

    async def postpone(self, seq: int, seconds: float) -> None:
        table = self._table
        change = {"attempts": table.c.attempts + 1, "due_at": time.time() + seconds}
        await self._database.execute(table.update().where(table.c.seq == seq).values(change))


class DeadLetters:
    """Events whose turn failed every time. They wait for a week, in case a fix comes."""

    def __init__(self, database: Database, cipher: Cipher, inbox: Queue) -> None:
        self._database = database
        self._cipher = cipher
        self._inbox = inbox

    def add(self, connection: Connection, event: Claimed, error: str) -> None:
        row = {
            "route": event.route,
            "scope": event.scope,
            "conversation": event.conversation,
            "payload": self._cipher.seal(event.payload),
            "error": error,
            "expires_at": time.time() + DEAD_LETTER_SECONDS,
        }
        connection.execute(set_aside.insert(), row)

    async def count(self) -> int:
        [row] = await self._database.read(select(func.count()).select_from(set_aside))
        return int(row[0])

    async def retry(self) -> int:
        """Put them all back in the inbox, and return how many."""

        def move(connection: Connection) -> int:
            rows = connection.execute(set_aside.delete().returning(set_aside))
            items = [
                Item(row.route, row.scope, row.conversation, self._cipher.open(row.payload))
                for row in sorted(rows, key=lambda row: row.seq)
            ]
            self._inbox.add(connection, items)
            return len(items)

        return await self._database.write(move)

    async def forget(self, unwanted: Callable[[bytes], bool]) -> None:
        """Delete those whose payload is unwanted."""
        rows = await self._database.read(select(set_aside.c.seq, set_aside.c.payload))
        if seqs := [row.seq for row in rows if unwanted(self._cipher.open(row.payload))]:
            await self._database.execute(set_aside.delete().where(set_aside.c.seq.in_(seqs)))
