"""SQLite: one file, one writing thread, and lock files for what one process must do alone.

It uses the standard driver, and crosses to a thread once for a whole transaction. An asyncio
driver would cross several times for each statement, which takes far longer than the statement.
"""

import asyncio
import os
import secrets
from collections.abc import AsyncIterator, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from functools import cache
from pathlib import Path
from typing import Any

from filelock import AsyncFileLock, FileLock, Timeout
from sqlalchemy import (
    URL,
    Connection,
    Executable,
    Select,
    Table,
    bindparam,
    create_engine,
    event,
    text,
)
from sqlalchemy.dialects import sqlite

from askwise.storage.database import AnyRow, Database, T, Transaction, Upsert, Values
from askwise.storage.errors import StorageError

READERS = 4
_PRAGMAS = ("busy_timeout=10000", "synchronous=FULL", "secure_delete=ON")


def _configure(connection: Any, _: Any) -> None:
    for pragma in _PRAGMAS:
        connection.execute(f"PRAGMA {pragma}")


class SQLite(Database):
    shared = False

    def __init__(self, path: Path) -> None:
        self.name = str(path)
        # The driver begins a transaction only at a change of rows, so a read needs no commit.
        # IMMEDIATE takes the write lock then, and waits for it if another process has it.
        self._engine = create_engine(
            URL.create("sqlite", database=str(path)),
            pool_size=READERS + 1,
            hide_parameters=True,
            connect_args={"isolation_level": "IMMEDIATE"},
        )
        event.listen(self._engine, "connect", _configure)
        self._reading = ThreadPoolExecutor(READERS, "askwise-reads")
        self._writing = ThreadPoolExecutor(1, "askwise-writes")
        self._limited = cache(lambda query: query.limit(bindparam("most")))
        self._path = path
        self._locks = path.with_name(f"{path.name}.locks")
        self._held: dict[str, FileLock] = {}

    def _connect(self) -> Connection:
        # If the file has gone, an open connection would go on writing what nobody can read
        # again, and a new one would make an empty file that everybody may read.
        self._path.stat()
        return self._engine.connect()

    async def read(self, query: Executable, values: Values | None = None) -> Sequence[AnyRow]:
        def fetch() -> Sequence[AnyRow]:
            with self._explained(), self._connect() as connection:
                return connection.execute(query, values).all()

        return await asyncio.get_running_loop().run_in_executor(self._reading, fetch)

    async def write(self, work: Callable[[Connection], T]) -> T:
        def transact() -> T:
            with self._explained(), self._connect() as connection, connection.begin():
                return work(connection)

        return await asyncio.get_running_loop().run_in_executor(self._writing, transact)

    def snapshot(self) -> AbstractAsyncContextManager[Transaction]:
        return self._kept_open("BEGIN")

    @asynccontextmanager
    async def setting_up(self) -> AsyncIterator[Transaction]:
        with self._explained():
            self._locks.mkdir(parents=True, exist_ok=True)
            async with AsyncFileLock(self._locks / "setup"):
                if not self._path.exists():
                    self._path.touch(mode=0o600)
                await self.read(text("PRAGMA journal_mode=WAL"))
                async with self._kept_open("BEGIN IMMEDIATE") as run:
                    yield run

    @asynccontextmanager
    async def _kept_open(self, begin: str) -> AsyncIterator[Transaction]:
        loop = asyncio.get_running_loop()

        async def run(work: Callable[[Connection], T]) -> T:
            with self._explained():
                return await loop.run_in_executor(self._writing, work, connection)

        with self._explained():
            connection = await loop.run_in_executor(self._writing, self._connect)
            try:
                await run(lambda _: connection.exec_driver_sql(begin))
                yield run
                await run(Connection.commit)
            finally:
                await run(Connection.close)

    def upsert(self, table: Table) -> Upsert:
        return sqlite.insert(table)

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
        self, queue: Table, candidates: Select[Any], values: Values
    ) -> Sequence[AnyRow]:
        return await self.read(self._limited(candidates), values)

    async def release(self, queue: Table, seqs: Sequence[int]) -> None:
        """A route has one process, so its rows need no locks."""

    def announce(self, connection: Connection) -> None:
        """A route has one process, so there is nobody to tell."""

    def listen(self, callback: Callable[[], None]) -> None:
        """A route has one process, so there is nobody to hear."""

    async def scrub(self) -> None:
        await self.execute(text("PRAGMA wal_checkpoint(TRUNCATE)"))

    async def close(self) -> None:
        for threads in (self._reading, self._writing):
            await asyncio.to_thread(threads.shutdown, cancel_futures=True)
        self._engine.dispose()
        while self._held:
            self._held.popitem()[1].release()
