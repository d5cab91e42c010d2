"""Takes the database away, and reads all that it holds."""

import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path

import asyncpg
from sqlalchemy import make_url

from askwise.storage.schema import metadata

SECONDS = 15


async def take_away(url: str) -> None:
    """SQLite is locked by another program; PostgreSQL drops and refuses every connection."""
    address = make_url(url)
    if address.get_backend_name() == "sqlite":
        with closing(sqlite3.connect(address.database, timeout=60, check_same_thread=False)) as db:
            await asyncio.to_thread(db.execute, "BEGIN EXCLUSIVE")
            await asyncio.sleep(SECONDS)
        return
    server = await asyncpg.connect(url, database="postgres")
    await server.execute(f'ALTER DATABASE "{address.database}" ALLOW_CONNECTIONS false')
    try:
        query = "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = $1"
        await server.execute(query, address.database)
        await asyncio.sleep(SECONDS)
    finally:
        await server.execute(f'ALTER DATABASE "{address.database}" ALLOW_CONNECTIONS true')
        await server.close()


def files_in(folder: Path) -> bytes:
    return b"".join(
        path.read_bytes()
        for path in folder.glob("**/*")
        if path.suffix in (".db", ".db-wal", ".log")
    )


async def rows_of(url: str) -> bytes:
    """For PostgreSQL, whose files belong to its server."""
    if make_url(url).get_backend_name() == "sqlite":
        return b""
    server = await asyncpg.connect(url)
    rows = [await server.fetch(f"SELECT * FROM {table}") for table in metadata.tables]
    await server.close()
    return repr([[tuple(row) for row in table] for table in rows]).encode()
