"""Backups of either database. A backup is one SQLite file, encrypted as the database is."""

import os
import sqlite3
import time
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

from askwise.storage.copying import copy_rows, copy_store
from askwise.storage.database import Database
from askwise.storage.errors import StorageError
from askwise.storage.opening import database_at
from askwise.storage.sqlite import SQLite
from askwise.storage.sqlite_file import BACKUP_ID, query
from askwise.storage.store import Store

Opened = TypeVar("Opened", Store, Database)


async def back_up(url: str, secrets: Sequence[str], path: Path) -> str:
    """Write the database as of one moment, and return its name. An earlier backup is replaced."""
    path = path.absolute()
    with _explained(f"The backup {path} cannot be written"):
        if path.exists() and not await _is_backup(path):
            raise StorageError(f"{path} exists, and is no backup. Name another file.")
        database = database_at(url)
        if isinstance(database, SQLite) and not database.file.path.exists():
            raise StorageError(f"There is no database at {database.name}.")
        async with (
            _closing(await Store.open(url, secrets)) as store,
            _folder_beside(path) as folder,
        ):
            if isinstance(database, SQLite):
                source = database.file.path
            else:
                await copy_store(store, f"sqlite:///{(source := folder / 'rows.db')}")
            await _snapshot(source, draft := folder / "backup.db")
            await query(draft, "mode=rw", f"PRAGMA application_id={BACKUP_ID}")
            _put_in_place(draft, path)
    return database.name


async def restore(url: str, secrets: Sequence[str], path: Path) -> Path | None:
    """Replace the database, even a corrupt one. Returns the file that holds what was there."""
    path, stamp = path.absolute(), time.strftime("replaced-%Y%m%d-%H%M%S")
    if not path.is_file():
        raise StorageError(f"There is no file {path}.")
    async with _closing(database_at(url)) as target:
        home = target.file.path if isinstance(target, SQLite) else path
        kept = home.with_name(f"{home.name}.{stamp}-{os.getpid()}")
        with _explained(f"{path} cannot be restored"):
            if not await target.hold_alone():
                raise StorageError(f"Stop every askwise that uses {target.name} first.")
            async with _folder_beside(home) as folder:
                await _restore(path, folder / "restored.db", target, url, secrets, kept)
    return kept if kept.exists() else None


async def _restore(
    path: Path, draft: Path, target: Database, url: str, secrets: Sequence[str], kept: Path
) -> None:
    if not await query(path, "mode=ro", "SELECT 1 FROM sqlite_master WHERE name = 'inbox'"):
        raise StorageError(f"{path} holds no askwise database. Nothing was changed.")
    secrets = secrets or [target.default_secret(create=False)]
    await _snapshot(path, draft)
    try:
        store = await Store.open(f"sqlite:///{draft}", secrets)
    except StorageError as error:
        raise StorageError(str(error).replace(str(draft), str(path))) from None
    async with _closing(store):
        if not isinstance(target, SQLite):
            await back_up(url, secrets, kept)
            await copy_rows(store, target, overwrite=True)
            return
    for suffix in ("-shm", "-wal", ""):
        if (old := Path(target.name + suffix)).exists():
            old.replace(f"{kept}{suffix}")
    _put_in_place(draft, target.file.path)


async def _is_backup(path: Path) -> bool:
    try:
        return (await query(path, "immutable=1", "PRAGMA application_id"))[0][0] == BACKUP_ID
    except sqlite3.DatabaseError:
        return False


async def _snapshot(source: Path, draft: Path) -> None:
    await query(source, "mode=ro", "VACUUM INTO ?", str(draft))


def _put_in_place(draft: Path, path: Path) -> None:
    draft.chmod(0o600)
    with draft.open("rb+") as file:
        os.fsync(file)
    draft.replace(path)


@asynccontextmanager
async def _folder_beside(path: Path) -> AsyncIterator[Path]:
    """Make a private folder for drafts, from which a file can be renamed to `path`."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".askwise-", dir=path.parent) as folder:
        yield Path(folder)


@asynccontextmanager
async def _closing(opened: Opened) -> AsyncIterator[Opened]:
    try:
        yield opened
    finally:
        await opened.close()


@contextmanager
def _explained(what: str) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        raise StorageError(f"{what}: {error}.") from None
