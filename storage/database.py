"""What the store needs of SQLite or PostgreSQL.

A transaction is a plain function of a connection. Each database runs it in its own way, away from
the event loop or between its waits, and it cannot wait for anything else while it holds locks.
"""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Iterator, Mapping, Sequence
from contextlib import AbstractAsyncContextManager, contextmanager
from typing import Any, Protocol, TypeVar

from sqlalchemy import Connection, Executable, Row, Select, Table
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import DBAPIError, SQLAlchemyError

from askwise.storage.errors import StorageError

T = TypeVar("T")

Upsert = sqlite.Insert | postgresql.Insert
AnyRow = Row[*tuple[Any, ...]]
Values = Mapping[str, Any]


class Transaction(Protocol):
    """One that stays open over several pieces of work.

    Each piece raises its own `StorageError`, so with two open the right database is named.
    """

    def __call__(self, work: Callable[[Connection], T], /) -> Awaitable[T]: ...


class Database(ABC):
    name: str  # safe to show: it has no password
    shared: bool  # whether several processes may serve one platform from it
    outages: tuple[type[Exception], ...] = (SQLAlchemyError, OSError)

    @abstractmethod
    async def read(self, query: Executable, values: Values | None = None) -> Sequence[AnyRow]:
        """One query, outside any transaction."""

    @abstractmethod
    async def write(self, work: Callable[[Connection], T]) -> T:
        """One transaction, which is on disk when this returns."""

    async def execute(
        self, statement: Executable, values: Values | Sequence[Values] | None = None
    ) -> None:
        """A transaction of one statement."""
        await self.write(lambda connection: connection.execute(statement, values).close())

    @abstractmethod
    def snapshot(self) -> AbstractAsyncContextManager[Transaction]:
        """A transaction that sees the database as it was at one moment."""

    @abstractmethod
    def setting_up(self) -> AbstractAsyncContextManager[Transaction]:
        """A transaction that no other starting process runs at the same time."""

    @abstractmethod
    def upsert(self, table: Table) -> Upsert:
        """An INSERT that can take an ON CONFLICT clause."""

    @abstractmethod
    def default_secret(self, *, create: bool) -> str:
        """The encryption key to use when the settings name none."""

    @abstractmethod
    async def hold(self, name: str) -> bool:
        """Try to be the one process that holds this name, until it closes or dies."""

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

    @abstractmethod
    async def close(self) -> None: ...

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except self.outages as error:
            # The driver's own error leaves out the statement and its values.
            cause = error.orig if isinstance(error, DBAPIError) else error
            raise StorageError(f"The database {self.name} cannot be used: {cause!r}") from None
