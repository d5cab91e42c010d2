"""Runs queries and transactions over SQLAlchemy's engines, for SQLite and PostgreSQL alike.

A transaction is a plain function of a connection, so it cannot wait for anything but the database
while it holds locks.
"""

from __future__ import annotations

import math
import time
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Mapping, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager, contextmanager
from functools import partial
from typing import TYPE_CHECKING, Any, Protocol, TypeVar

from sqlalchemy import Connection, Executable, Row, Select, Table
from sqlalchemy.exc import DBAPIError, SQLAlchemyError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from askwise.storage.errors import StorageError

if TYPE_CHECKING:
    from sqlalchemy.dialects import postgresql, sqlite

    Upsert = sqlite.Insert | postgresql.Insert

T = TypeVar("T")

AnyRow = Row[*tuple[Any, ...]]
Values = Mapping[str, Any]

TROUBLE_SECONDS = 5  # for which a failure counts, since one that lasts is met again sooner


class Transaction(Protocol):
    """A transaction that stays open over several pieces of work.

    Each piece raises its own `StorageError`, so with two open the right database is named.
    """

    def __call__(self, work: Callable[[Connection], T], /) -> Awaitable[T]: ...


class Database(ABC):
    upsert: Callable[[Table], Upsert]  # makes an INSERT that can take an ON CONFLICT clause
    shared: bool  # whether several processes may serve one platform from it
    outages: tuple[type[Exception], ...] = (SQLAlchemyError, OSError)

    def __init__(self, name: str, reader: AsyncEngine, writer: AsyncEngine) -> None:
        self.name = name  # safe to show: it has no password
        self._reader = reader  # its connections are in no transaction
        self._writer = writer
        self._failure = (-math.inf, "")

    async def read(self, query: Executable, values: Values | None = None) -> Sequence[AnyRow]:
        """Run one query, outside any transaction."""
        with self._explained():
            async with self._reader.connect() as connection:
                return (await connection.execute(query, values)).all()

    async def write(self, work: Callable[[Connection], T]) -> T:
        """Run one transaction, which is on disk when this returns."""
        async with self._transaction(self._writer) as run:
            return await run(work)

    async def execute(
        self, statement: Executable, values: Values | Sequence[Values] | None = None
    ) -> None:
        """Run one statement as a transaction."""
        await self.write(lambda connection: connection.execute(statement, values).close())

    def overwriting(self, table: Table, *columns: str) -> Upsert:
        """Make an INSERT that sets these columns of a row that is there already."""
        insert = self.upsert(table)
        changes = {name: insert.excluded[name] for name in columns}
        return insert.on_conflict_do_update(index_elements=table.primary_key, set_=changes)

    @property
    def trouble(self) -> str:
        """Why the database failed in the last few seconds, or "" if it did not."""
        at, cause = self._failure
        return cause if time.monotonic() - at < TROUBLE_SECONDS else ""

    async def close(self) -> None:
        await self._reader.dispose()
        await self._writer.dispose()

    @abstractmethod
    def snapshot(self) -> AbstractAsyncContextManager[Transaction]:
        """Open a transaction that sees the database as it was at one moment."""

    @abstractmethod
    def setting_up(self) -> AbstractAsyncContextManager[Transaction]:
        """Open a transaction that no other starting process runs at the same time."""

    @abstractmethod
    def default_secret(self, *, create: bool) -> str:
        """Return the encryption key to use when the settings name none."""

    @abstractmethod
    async def hold(self, name: str) -> bool:
        """Try to be the one process that holds this name, until it closes or dies."""

    @abstractmethod
    async def hold_alone(self) -> bool:
        """Try to keep out every bot, until this closes. It fails while one is running."""

    @abstractmethod
    async def claim(
        self, queue: Table, candidates: Select[Any], values: Values
    ) -> Sequence[AnyRow]:
        """Take the first `values["most"]` candidates that no other process is working on."""

    @abstractmethod
    async def release(self, queue: Table, seqs: Sequence[int]) -> None:
        """Let others have rows that were claimed."""

    @abstractmethod
    def announce(self, connection: Connection) -> None:
        """Tell the other processes, on commit, that there is work."""

    @abstractmethod
    def listen(self, callback: Callable[[], None]) -> None:
        """Call back when another process announces work."""

    @abstractmethod
    async def scrub(self) -> None:
        """Remove what deleted rows left behind in the files, as far as the database allows."""

    @asynccontextmanager
    async def _transaction(
        self, engine: AsyncEngine, begin: str = ""
    ) -> AsyncIterator[Transaction]:
        with self._explained():
            async with engine.connect() as connection:
                if begin:
                    await connection.exec_driver_sql(begin)
                yield partial(self._run, connection)
                await connection.commit()

    async def _run(self, connection: AsyncConnection, work: Callable[[Connection], T]) -> T:
        with self._explained():
            return await connection.run_sync(work)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except self.outages as error:
            # The driver's own error leaves out the statement and its values.
            cause = error.orig if isinstance(error, DBAPIError) else error
            message = f"The database {self.name} cannot be used: {self._describe(cause)}"
            self._failure = (time.monotonic(), message)
            raise StorageError(message) from None

    def _describe(self, cause: BaseException | None) -> str:
        return repr(cause)
