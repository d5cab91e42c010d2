"""Serves from SQLite: one writing connection, and lock files for what one process does alone.

Each statement crosses to aiosqlite's thread and back several times, which takes longer than
the statement. So a turn is quick if it sends few.
"""

import asyncio
import os
import secrets
import sqlite3
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from functools import cache
from pathlib import Path
from typing import Any

from filelock import AsyncFileLock, FileLock, Timeout
from sqlalchemy import URL, Connection, Executable, Select, Table, bindparam, event, text
from sqlalchemy.dialects import sqlite
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from askwise.storage.database import AnyRow, Database, T, Transaction, Values
from askwise.storage.errors import StorageError
from askwise.storage.sqlite_file import RESTORE, FileFaultError, SQLiteFile

READERS = 4
_PRAGMAS = ("synchronous=FULL", "secure_delete=ON")
_SETUP = "setup"


def _engine(path: Path, mode: str, connections: int, **options: Any) -> AsyncEngine:
    # The driver begins a transaction only at a change of rows. IMMEDIATE takes the write lock
    # then, and waits for it if another process has it.
    return create_async_engine(
        URL.create("sqlite+aiosqlite", database=path.as_uri(), query={"mode": mode, "uri": "true"}),
        connect_args={"isolation_level": "IMMEDIATE", "timeout": 10},
        pool_size=connections,
        max_overflow=0,
        pool_use_lifo=True,
        pool_reset_on_return=None,  # closing a connection has ended its transaction already
        hide_parameters=True,
        **options,
    )


def _configure(connection: Any, _: Any) -> None:
    for pragma in _PRAGMAS:
        connection.cursor().execute(f"PRAGMA {pragma}")


class SQLite(Database):
    upsert = staticmethod(sqlite.insert)
    shared = False
    outages = (*Database.outages, sqlite3.Error)

    def __init__(self, path: Path) -> None:
        reader = _engine(
            path, "ro", READERS, isolation_level="AUTOCOMMIT", skip_autocommit_rollback=True
        )
        super().__init__(str(path), reader, _engine(path, "rw", 1))
        event.listen(self._writer.sync_engine, "connect", _configure)
        self.file = SQLiteFile(path)
        self._writing = asyncio.Lock()
        self._limited = cache(lambda query: query.limit(bindparam("most")))
        self._locks = path.with_name(f"{path.name}.locks")
        self._held: dict[str, FileLock] = {}

    async def read(self, query: Executable, values: Values | None = None) -> Sequence[AnyRow]:
        with self._explained():
            self.file.check()
        return await super().read(query, values)

    async def write(self, work: Callable[[Connection], T]) -> T:
        async with self._writing:
            with self._explained():
                await self.file.check_others_writes()
                result = await super().write(work)
                await self.file.note_own_write()
        return result

    @asynccontextmanager
    async def snapshot(self) -> AsyncIterator[Transaction]:
        engine = _engine(self.file.path, "ro", 1)
        try:
            async with self._transaction(engine, "BEGIN") as run:
                yield run
        finally:
            await engine.dispose()

    @asynccontextmanager
    async def setting_up(self) -> AsyncIterator[Transaction]:
        with self._explained():
            self._locks.mkdir(parents=True, exist_ok=True)
            async with AsyncFileLock(self._locks / _SETUP):
                await self.file.prepare()
                async with self._transaction(self._writer, "BEGIN IMMEDIATE") as run:
                    yield run
                await self.execute(text("PRAGMA wal_checkpoint(PASSIVE)"))

    def default_secret(self, *, create: bool) -> str:
        path = Path(f"{self.name}.key")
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

    async def hold_alone(self) -> bool:
        self._locks.mkdir(parents=True, exist_ok=True)
        names = {_SETUP, *(lock.name for lock in self._locks.glob("*"))}
        return all([await self.hold(name) for name in names])

    async def claim(
        self, queue: Table, candidates: Select[Any], values: Values
    ) -> Sequence[AnyRow]:
        return await self.read(self._limited(candidates), values)

    async def release(self, queue: Table, seqs: Sequence[int]) -> None:
        """Do nothing: a route has one process, so its rows need no locks."""

    def announce(self, connection: Connection) -> None:
        """Do nothing: a route has one process, so there is nobody to tell."""

    def listen(self, callback: Callable[[], None]) -> None:
        """Do nothing: a route has one process, so there is nobody to hear."""

    async def scrub(self) -> None:
        await self.execute(text("PRAGMA wal_checkpoint(TRUNCATE)"))

    async def close(self) -> None:
        async with self._writing:
            try:
                if self.file.is_open:
                    await self.file.check_others_writes()
            except (OSError, sqlite3.Error):
                async with self.file.kept_from_log():
                    await self._writer.dispose()
            await super().close()
        while self._held:
            self._held.popitem()[1].release()

    def _describe(self, cause: BaseException | None) -> str:
        if getattr(cause, "sqlite_errorname", "").startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
            self.file.fault = f"It is corrupt ({cause}). {RESTORE}"
            return self.file.fault
        return str(cause) if isinstance(cause, FileFaultError) else repr(cause)
