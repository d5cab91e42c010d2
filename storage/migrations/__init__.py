"""Runs the Alembic migrations on start."""

import asyncio
from pathlib import Path
from threading import Lock

from sqlalchemy import Connection, inspect, text

from askwise.storage.database import Transaction
from askwise.storage.errors import StorageError
from askwise.storage.schema import REVISION

# Alembic keeps its connection in globals, and two stores may start at once, on any loops.
_ONE_AT_A_TIME = Lock()


async def migrate(run: Transaction) -> None:
    """Bring the schema up to date, inside the caller's transaction."""
    while not _ONE_AT_A_TIME.acquire(blocking=False):  # noqa: ASYNC110
        await asyncio.sleep(0.01)
    try:
        await run(_upgrade)
    finally:
        _ONE_AT_A_TIME.release()


def revision(connection: Connection) -> str | None:
    """Return the database's format, or None if it has no tables yet."""
    if not inspect(connection).has_table("alembic_version"):
        return None
    return str(connection.scalar(text("SELECT version_num FROM alembic_version")))


def _upgrade(connection: Connection) -> None:
    if (found := revision(connection)) == REVISION:
        return

    # Alembic is slow to import, and most starts do not need it.
    from alembic.command import upgrade
    from alembic.config import Config
    from alembic.util import CommandError

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).parent).replace("%", "%%"))
    try:
        upgrade(config, REVISION)
    except CommandError:
        raise StorageError(
            f"The database has format {found}, which this askwise does not know: a newer "
            "askwise or another program wrote it. Upgrade askwise, or give it its own database."
        ) from None
