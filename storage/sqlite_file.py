"""Checks that a SQLite file is still there, is whole, and is the one that was opened.

SQLite itself notices none of this. It goes on writing to a file that was deleted, and it applies
a write-ahead log to whatever file lies beside it, which corrupts one that was copied there.
"""

import sqlite3
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from pathlib import Path

import aiosqlite

BACKUP_ID = 0x61736B62  # the `application_id` of a backup, until it is first used
RESTORE = "Stop askwise, and put a backup in its place with `askwise database restore PATH`."

_EMPTY, _BACKUP = -1, -2  # stages that come before that of any file in use


class FileFaultError(OSError):
    """The file is gone, replaced or corrupt. The message says which, and what to do."""


def _connect(path: Path, mode: str) -> aiosqlite.Connection:
    return aiosqlite.connect(f"{path.as_uri()}?{mode}", uri=True, timeout=10)


async def query(path: Path, mode: str, statement: str, *values: str) -> list[sqlite3.Row]:
    """Run a statement on a connection of its own, which has no pages cached."""
    async with _connect(path, mode) as connection:
        return list(await connection.execute_fetchall(statement, values))


def _size(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0


async def is_whole(path: Path, *, thorough: bool = True) -> bool:
    """Check a file's pages. The thorough check also holds each index against its table."""
    check = "integrity_check" if thorough else "quick_check"
    [(finding,)] = await query(path, "mode=ro", f"PRAGMA {check}(1)")
    return bool(finding == "ok")


class SQLiteFile:
    def __init__(self, path: Path) -> None:
        self.path = path = path.resolve()  # as SQLite does, so its log lies beside a link's target
        self.wal = path.with_name(f"{path.name}-wal")
        self._stage_file = path.with_name(f"{path.name}.stage")  # `_stage`, for the next start
        self.fault = ""  # once it is replaced or corrupt, nothing more is written to it
        self._inode = 0
        self._changed = 0
        self._stage = _EMPTY

    async def inspect(self) -> None:
        """Check the file as it lies, without changing it."""
        has_log = _size(self.wal) > 0
        if has_log and await self._is_behind_its_log():
            raise FileFaultError(
                f"{self.wal.name} beside it belongs to a file that was deleted or replaced. "
                f"{RESTORE} Or delete {self.wal.name}, to go on without what it holds. "
                f"If you put the two back together, delete {self._stage_file.name}."
            )
        if self.path.exists():
            await self._check_pages(thorough=has_log)

    async def _is_behind_its_log(self) -> bool:
        """Whether the file is missing, a backup, or older than the one that was last in use."""
        if not _size(self.path):
            return True
        reached = 0
        with suppress(OSError, ValueError):  # read first, since a running bot moves both on
            reached = int(self._stage_file.read_bytes())
        stage = await self._read_stage()
        return stage == _BACKUP or _EMPTY < stage < reached

    async def prepare(self) -> None:
        """Inspect or create the file, and turn on its write-ahead log."""
        await self.inspect()
        if not self.path.exists():
            self.path.touch(mode=0o600)
        if await self._read_stage() == _BACKUP:
            await query(self.path, "mode=rw", "PRAGMA application_id=0")
        await query(self.path, "mode=rw", "PRAGMA journal_mode=WAL")
        self._inode = self.path.stat().st_ino
        await self.note_own_write()

    @property
    def is_open(self) -> bool:
        return bool(self._inode)

    def check(self) -> None:
        """Raise `FileFaultError` unless the path still leads to the open file."""
        if self.fault:
            raise FileFaultError(self.fault)
        try:
            inode = self.path.stat().st_ino
        except FileNotFoundError:
            raise FileFaultError(f"It was deleted or moved. Put it back. Or: {RESTORE}") from None
        if self.is_open and inode != self._inode:
            raise FileFaultError(f"Another file has taken its place. {RESTORE}")

    async def check_others_writes(self) -> None:
        """Look closely if another program changed the file. Another askwise does so rarely."""
        self.check()
        if self.path.stat().st_mtime_ns != self._changed:
            await self.note_own_write()
            await self._check_pages()

    @asynccontextmanager
    async def kept_from_log(self) -> AsyncIterator[None]:
        """Keep a connection that closes meanwhile from copying the log into the file.

        Only the last connection does so, and one that may only read cannot.
        """
        async with AsyncExitStack() as stack:
            with suppress(sqlite3.Error):
                reader = await stack.enter_async_context(_connect(self.path, "mode=ro"))
                await reader.execute_fetchall("PRAGMA user_version")
            yield

    async def note_own_write(self) -> None:
        """Remember how far the file has come. Only a checkpoint changes it."""
        changed = self.path.stat().st_mtime_ns
        if changed != self._changed:
            if (stage := await self._read_stage()) < self._stage:
                raise FileFaultError(f"Another file was copied over it. {RESTORE}")
            self._changed, self._stage = changed, stage
            with suppress(OSError):  # the commit stands, even on a full disk
                self._stage_file.write_text(str(stage))

    async def _check_pages(self, *, thorough: bool = False) -> None:
        if not await is_whole(self.path, thorough=thorough):
            self.fault = f"It is corrupt. {RESTORE}"
            raise FileFaultError(self.fault)

    async def _read_stage(self) -> int:
        """Count the rows that were ever queued, by the file alone, without its log."""
        try:
            [(application, queued)] = await query(
                self.path,
                "immutable=1",
                "SELECT application_id, (SELECT total(seq) FROM sqlite_sequence) "
                "FROM pragma_application_id",
            )
        except sqlite3.DatabaseError as error:
            # A checkpoint that is under way, or that a reader held up, leaves a file that is whole
            # only with its log. That says nothing of its stage, and `_check_pages` finds damage.
            foreign = error.sqlite_errorname in ("SQLITE_NOTADB", "SQLITE_ERROR")
            return _EMPTY if foreign else self._stage
        return _BACKUP if application == BACKUP_ID else int(queued)
