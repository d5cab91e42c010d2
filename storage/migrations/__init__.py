"""Alembic migrations, which run on start."""

from pathlib import Path

from sqlalchemy import Connection, inspect, text

from askwise.storage.errors import StorageError
from askwise.storage.schema import REVISION


def migrate(connection: Connection) -> None:
    """Bring the schema up to date, inside the caller's transaction."""
    found = None
    if inspect(connection).has_table("alembic_version"):
        found = connection.scalar(text("SELECT version_num FROM alembic_version"))
    if found == REVISION:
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
