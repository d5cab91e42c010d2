"""Copies a whole store to another database."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from sqlalchemy import Connection, LargeBinary, RowMapping, Table, delete, select

from askwise.storage.cipher import Cipher
from askwise.storage.database import Database, Transaction
from askwise.storage.errors import StorageError
from askwise.storage.migrations import migrate
from askwise.storage.opening import database_at
from askwise.storage.schema import keys, metadata
from askwise.storage.store import Store

PAGE = 2_000


async def copy_store(source: Store, url: str) -> int:
    """Copy into an empty database, all or nothing, and return the number of rows."""
    target = database_at(url)
    try:
        if target.name == source.database.name:
            raise StorageError("That is the database that would be copied.")
        return await copy_rows(source, target)
    finally:
        await target.close()


async def copy_rows(source: Store, target: Database, *, overwrite: bool = False) -> int:
    """Every value is sealed anew, so the copy needs only the source's first key."""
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
    """The target numbers a queue's rows itself, in the order that they are given."""
    values = {name: value for name, value in row.items() if name != "seq"}
    for column in table.c:
        if isinstance(column.type, LargeBinary) and values[column.name] is not None:
            # The store opened, so it has every key. A value under another is damaged.
            with suppress(StorageError):
                values[column.name] = cipher.seal(cipher.open(values[column.name]))
    return values
