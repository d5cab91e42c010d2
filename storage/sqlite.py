"""SQLite: one file, one writing connection, and lock files for what one process must do alone."""

import asyncio
import os
import secrets
from collections.abc import AsyncIterator, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

from filelock import AsyncFileLock, FileLock, Timeout
from sqlalchemy import URL, Executable, Select, Table, create_engine, event, text
from sqlalchemy.dialects import sqlite
from sqlalchemy.ext.asyncio import AsyncConnection, create_async_engine

from askwise.storage.database import AnyRow, Database, Upsert, Values
from askwise.storage.errors import StorageError

_PRAGMAS = ("busy_timeout=10000", "synchronous=FULL", "secure_delete=ON")


READERS = 4


def _configure(connection: Any, _: Any) -> None:
    cursor = connection.cursor()
    for pragma in _PRAGMAS:
        cursor.execute(f"PRAGMA {pragma}")


class SQLite(Database):
    begin_snapshot = "BEGIN"
    shared = False

    def __init__(self, path: Path) -> None:
        url = URL.create("sqlite", database=str(path))
        # A transaction that read before it wrote would fail at once if another process wrote
        # in between, so each takes the write lock with its first statement.
        writer = create_async_engine(
            url.set(drivername="sqlite+aiosqlite"),
            pool_size=1,
            max_overflow=0,
            hide_parameters=True,
            connect_args={"isolation_level": "IMMEDIATE"},
        )
        super().__init__(str(path), writer)
        # Through aiosqlite a query crosses between threads eight times, which takes far longer
        # than the query. Most of a turn's statements are reads, so those cross once each way.
        self._reader = create_engine(url, pool_size=READERS, isolation_level="AUTOCOMMIT")
        self._reading = ThreadPoolExecutor(READERS, "askwise-reads")
        for engine in (writer.sync_engine, self._reader):
            event.listen(engine, "connect", _configure)
        self._path = path
        self._locks = path.with_name(f"{path.name}.locks")
        self._held: dict[str, FileLock] = {}

    async def read(self, query: Executable, values: Values | None = None) -> Sequence[AnyRow]:
        def fetch() -> Sequence[AnyRow]:
            with self._explained(), self._reader.connect() as connection:
                return connection.execute(query, values).all()

        return await asyncio.get_running_loop().run_in_executor(self._reading, fetch)

    def upsert(self, table: Table) -> Upsert:
        return sqlite.insert(table)

    @asynccontextmanager
    async def setting_up(self) -> AsyncIterator[AsyncConnection]:
        with self._explained():
            self._locks.mkdir(parents=True, exist_ok=True)
            async with AsyncFileLock(self._locks / "setup"):
                if not self._path.exists():
                    self._path.touch(mode=0o600)
                await self.read(text("PRAGMA journal_mode=WAL"))
                async with self.write() as connection:
                    # The driver begins a transaction for rows, but not for changes of schema.
                    await connection.exec_driver_sql("BEGIN IMMEDIATE")
                    yield connection

    def default_secret(self, *, create: bool) -> str:
        path = self._path.with_name(f"{self._path.name}.key")
        if not path.exists():
            if not create:
                raise StorageError(
                    f"The database {self.name} is encrypted, and its key {path} is missing. "
                    "Put that file back, or set ASKWISE_ENCRYPTION_KEY. Nothing was changed."
                )
            draft = path.with_suffix(".draft")
            draft.touch(mode=0o600)
            with draft.open("w") as file:
                print(secrets.token_urlsafe(32), file=file, flush=True)
                os.fsync(file.fileno())
            draft.replace(path)
        return path.read_text().strip()

    async def hold(self, name: str) -> bool:
        if name not in self._held:
            lock = FileLock(self._locks / name, thread_local=False)
            try:
                lock.acquire(blocking=False)
            except Timeout:
                return False
            self._held[name] = lock
        return True

    async def claim(
        self, queue: Table, candidates: Select[Any], values: Values, limit: int
    ) -> list[int]:
        return [row.seq for row in await self.read(candidates.limit(limit), values)]

    async def release(self, queue: Table, seqs: Sequence[int]) -> None:
        """A route has one process, so its rows need no locks."""

    async def announce(self, connection: AsyncConnection) -> None:
        """A route has one process, so there is nobody to tell."""

    def listen(self, callback: Callable[[], None]) -> None:
        """A route has one process, so there is nobody to hear."""

    async def scrub(self) -> None:
        async with self.write() as connection:
            await connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    async def close(self) -> None:
        await asyncio.to_thread(self._reading.shutdown)
        self._reader.dispose()
        await super().close()
        while self._held:
            self._held.popitem()[1].release()
