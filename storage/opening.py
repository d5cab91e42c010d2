"""Opens the database at a URL, migrates it, and checks its key."""

import os
from collections.abc import Sequence, Set
from functools import partial
from pathlib import Path

from sqlalchemy import Connection, make_url, select
from sqlalchemy.exc import ArgumentError

from askwise.storage.cipher import Cipher
from askwise.storage.database import Database
from askwise.storage.errors import StorageError
from askwise.storage.migrations import migrate
from askwise.storage.schema import keys
from askwise.storage.sqlite import SQLite

_FORMS = "The database URL must be sqlite:///PATH or postgresql://USER:PASSWORD@HOST/NAME."


def database_at(address: str) -> Database:
    try:
        url = make_url(address)
    except (ArgumentError, ValueError):
        raise StorageError(_FORMS) from None
    backend = url.get_backend_name()
    if backend == "sqlite" and url.database and url.database != ":memory:" and not url.host:
        return SQLite(Path(url.database).expanduser().absolute())
    if backend not in ("postgresql", "postgres"):
        raise StorageError(_FORMS)
    try:
        from askwise.storage.postgres import Postgres
    except ImportError:
        raise StorageError(
            "PostgreSQL needs askwise installed with its `postgres` extra."
        ) from None
    return Postgres(url)


async def set_up(database: Database, secrets: Sequence[str]) -> Cipher:
    """Migrate the database, and return the cipher for its values."""
    async with database.setting_up() as run:
        await migrate(run)
        return await run(partial(_unlock, database, secrets))


def check_keys(database: Database, used: Set[str], cipher: Cipher) -> None:
    """Raise `StorageError` unless the cipher has each key whose id is in `used`."""
    if missing := sorted(used - set(cipher.key_ids)):
        raise StorageError(
            f"The database {database.name} was encrypted with another key (id {missing[0]}). "
            "Set ASKWISE_ENCRYPTION_KEY to it; to change keys, list the new one first and "
            "the old one after a comma. Nothing was changed."
        )


def _unlock(database: Database, secrets: Sequence[str], connection: Connection) -> Cipher:
    used = {row.id: row.pepper for row in connection.execute(select(keys))}
    cipher = Cipher(secrets or [database.default_secret(create=not used)])
    check_keys(database, used.keys(), cipher)
    cipher.pepper = cipher.open(next(iter(used.values()))) if used else os.urandom(32)
    if (current := cipher.key_ids[0]) not in used:
        connection.execute(keys.insert(), {"id": current, "pepper": cipher.seal(cipher.pepper)})
    return cipher
