"""Copies, backs up and restores a store. A backup is one SQLite file, under the same key."""

import os
import sqlite3
import time
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager, suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeVar

from sqlalchemy import Connection, LargeBinary, RowMapping, Table, delete, select

from askwise.storage.cipher import Cipher
from askwise.storage.database import Database, Transaction
from askwise.storage.errors import StorageError
from askwise.storage.migrations import migrate, revision
from askwise.storage.opening import check_keys, database_at
from askwise.storage.schema import REVISION, keys, metadata
from askwise.storage.sqlite import SQLite
from askwise.storage.sqlite_file import BACKUP_ID, is_whole, query
from askwise.storage.store import Store

Opened = TypeVar("Opened", Store, Database)

PAGE = 2_000


async def back_up(url: str, secrets: Sequence[str], path: Path) -> str:
    """Write the database as of one moment, and return its name. An earlier backup is replaced."""
    path = path.absolute()
    with _explained(f"The backup {path} cannot be written"):
        if path.exists() and not (path.is_file() and await _is_backup(path)):
            raise StorageError(f"{path} exists, and is no backup. Name another file.")
        async with _closing(database_at(url)) as database, _folder_beside(path) as folder:
            await _snapshot(
                await _as_file(database, url, secrets, folder), draft := folder / "copy"
            )
            await query(draft, "mode=rw", f"PRAGMA application_id={BACKUP_ID}")
            _flush(draft)
            used = {key_id for (key_id,) in await query(draft, "mode=ro", "SELECT id FROM keys")}
            draft.replace(path)
    try:
        check_keys(database, used, Cipher(secrets or [database.default_secret(create=False)]))
    except StorageError as error:
        cause = str(error).removesuffix(" Nothing was changed.")
        raise StorageError(
            f"{path} is written, but needs a key that is not here. {cause}"
        ) from None
    return database.name


async def _as_file(database: Database, url: str, secrets: Sequence[str], folder: Path) -> Path:
    """Return a SQLite file with the database's rows. The database is never migrated."""
    if isinstance(database, SQLite):
        if not database.file.path.exists():
            raise StorageError(f"There is no database at {database.name}.")
        await database.file.inspect()
        return database.file.path
    async with database.snapshot() as run:
        if await run(revision) != REVISION:
            raise StorageError(f"{database.name} is not in format {REVISION}. Use pg_dump for it.")
    async with _closing(await Store.open(url, secrets)) as store:
        await copy_store(store, f"sqlite:///{folder / 'rows'}")
    return folder / "rows"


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
            await (await Store.open(url, secrets)).close()  # which makes or migrates its tables
            await back_up(url, secrets, kept)
            await _copy_rows(store, target, overwrite=True)
            return
    _flush(draft)  # first, since it may find the disk full
    for suffix in ("-shm", "-wal", ""):
        if (old := Path(f"{target.file.path}{suffix}")).exists():
            old.replace(f"{kept}{suffix}")
    draft.replace(target.file.path)


async def _is_backup(path: Path) -> bool:
    try:
        [(application,)] = await query(path, "immutable=1", "PRAGMA application_id")
        return bool(application == BACKUP_ID)
    except sqlite3.DatabaseError:
        return False


async def _snapshot(source: Path, draft: Path) -> None:
    await query(source, "mode=ro", "VACUUM INTO ?", str(draft))
    if not await is_whole(draft):
        raise StorageError(f"{source} is corrupt. Nothing was changed.")


def _flush(draft: Path) -> None:
    draft.chmod(0o600)
    with draft.open("rb+") as file:
        os.fsync(file)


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
        raise StorageError(f"{what}: {str(error).rstrip('.')}.") from None


async def copy_store(source: Store, url: str) -> int:
    """Copy into an empty database, all or nothing, and return the number of rows."""
    async with _closing(database_at(url)) as target:
        if target.name == source.database.name:
            raise StorageError("That is the database that would be copied.")
        return await _copy_rows(source, target)


async def _copy_rows(source: Store, target: Database, *, overwrite: bool = False) -> int:
    """Copy every row, sealed anew, so that the copy needs only the source's first key."""
    async with target.setting_up() as into, source.database.snapshot() as snapshot:
        await migrate(into)
        if not overwrite and await into(_is_in_use):
            raise StorageError(f"{target.name} is in use already. Nothing was copied.")
        await into(_empty)
        tables = metadata.sorted_tables
        return sum([await _copy(table, snapshot, into, source.cipher) for table in tables])


def _empty(connection: Connection) -> None:
    for table in metadata.sorted_tables:
        connection.execute(delete(table))


def _is_in_use(connection: Connection) -> bool:
    tables = (table for table in metadata.sorted_tables if table is not keys)
    return any(connection.scalar(select(1).select_from(table).limit(1)) for table in tables)


async def _copy(table: Table, source: Transaction, into: Transaction, cipher: Cipher) -> int:
    query = select(table).order_by(*table.primary_key).execution_options(yield_per=PAGE)
    if table is keys:
        query = query.where(keys.c.id == cipher.key_ids[0])

    def insert(page: Sequence[RowMapping], connection: Connection) -> None:
        connection.execute(table.insert(), [_resealed(table, row, cipher) for row in page])

    rows = await source(lambda connection: connection.execute(query).mappings())
    copied = 0
    while page := await source(lambda _: rows.fetchmany(PAGE)):
        await into(partial(insert, page))
        copied += len(page)
    return copied


def _resealed(table: Table, row: RowMapping, cipher: Cipher) -> dict[str, Any]:
    """Seal a row's values anew, without `seq`: the target numbers rows in the order given."""
    values = {name: value for name, value in row.items() if name != "seq"}
    for column in table.c:
        if isinstance(column.type, LargeBinary) and values[column.name] is not None:
            # The store opened, so it has every key. A value under another is damaged.
            with suppress(StorageError):
                values[column.name] = cipher.seal(cipher.open(values[column.name]))
    return values
