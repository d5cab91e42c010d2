"""What SQLite and PostgreSQL have in common, and the few things that each does its own way."""

from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Callable, Iterator, Mapping, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager, contextmanager
from typing import Any

from sqlalchemy import Executable, Row, Select, Table
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import DBAPIError, SQLAlchemyError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from askwise.storage.errors import StorageError

Upsert = sqlite.Insert | postgresql.Insert
AnyRow = Row[*tuple[Any, ...]]
Values = Mapping[str, Any]


class Database(ABC):
    begin_snapshot: str  # the statement that starts a transaction which sees one moment
    shared: bool  # whether several processes may serve one platform from it
    outages: tuple[type[Exception], ...] = (SQLAlchemyError, OSError)

    def __init__(self, name: str, writer: AsyncEngine) -> None:
        self.name = name
        self._writer = writer

    @abstractmethod
    async def read(self, query: Executable, values: Values | None = None) -> Sequence[AnyRow]:
        """One query, outside any transaction."""

    @asynccontextmanager
    async def write(self) -> AsyncIterator[AsyncConnection]:
        """One transaction, on disk when the block ends. Never wait for anything else inside it."""
        with self._explained():
            async with self._writer.begin() as connection:
                yield connection

    @asynccontextmanager
    async def snapshot(self) -> AsyncIterator[AsyncConnection]:
        async with self.write() as connection:
            await connection.exec_driver_sql(self.begin_snapshot)
            yield connection

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except self.outages as error:
            # The driver's own error leaves out the statement and its values.
            cause = error.orig if isinstance(error, DBAPIError) else error
            raise StorageError(f"The database {self.name} cannot be used: {cause!r}") from None

    async def close(self) -> None:
        await self._writer.dispose()

    @abstractmethod
    def upsert(self, table: Table) -> Upsert:
        """An INSERT that can take an ON CONFLICT clause."""

    @abstractmethod
    def setting_up(self) -> AbstractAsyncContextManager[AsyncConnection]:
        """A transaction that no other starting process runs at the same time."""

    @abstractmethod
    def default_secret(self, *, create: bool) -> str:
        """The encryption key to use when the settings name none."""

    @abstractmethod
    async def hold(self, name: str) -> bool:
        """Try to be the one process that holds this name, until it closes or dies."""

    @abstractmethod
    async def claim(
        self, queue: Table, candidates: Select[Any], values: Values, limit: int
    ) -> list[int]:
        """Take the first rows, by `seq`, that no other process is working on."""

    @abstractmethod
    async def release(self, queue: Table, seqs: Sequence[int]) -> None:
        """Let others have rows that were claimed."""

    @abstractmethod
    async def announce(self, connection: AsyncConnection) -> None:
        """Tell the other processes, on commit, that there is work."""

    @abstractmethod
    def listen(self, callback: Callable[[], None]) -> None:
        """Call back when another process announces work."""

    @abstractmethod
    async def scrub(self) -> None:
        """Remove what deleted rows left behind in the files, as far as the database allows."""
