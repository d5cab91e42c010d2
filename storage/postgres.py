"""Serves several processes from PostgreSQL. They share the work through advisory locks.

The locks belong to one connection per process, so the server frees them the moment that
process dies. They only spare double work: commits check versions whatever the locks say.
"""

import asyncio
import ssl
from collections.abc import Awaitable, Callable, Sequence
from contextlib import AbstractAsyncContextManager
from functools import cache
from typing import Any
from uuid import uuid4
from zlib import crc32

import asyncpg
from sqlalchemy import (
    URL,
    BigInteger,
    Connection,
    Executable,
    Select,
    Table,
    bindparam,
    cast,
    func,
    select,
)
from sqlalchemy.dialects import postgresql
from sqlalchemy.ext.asyncio import AsyncConnection, create_async_engine

from askwise.storage.cipher import NEW_SECRET
from askwise.storage.database import AnyRow, Database, Transaction, Values
from askwise.storage.errors import StorageError

CONNECT_SECONDS = 5
_CHANNEL = "askwise"

# Parameters that only tune libpq, or another client. Nothing is lost without them.
_TUNING = (
    "fallback_application_name",
    "keepalives",
    "keepalives_count",
    "keepalives_idle",
    "keepalives_interval",
    "load_balance_hosts",
    "pgbouncer",
    "sslcompression",
    "sslsni",
    "tcp_user_timeout",
)
_TRANSLATED = ("channel_binding", "connect_timeout", "gssencmode")
_UNSUPPORTED = ("hostaddr", "require_auth", "requirepeer", "sslcertmode", "sslcrldir")

# Without these the server would keep a vanished machine's locks for two hours. They are set after
# connecting, since PgBouncer refuses them as start-up parameters.
_KEEPALIVE = (
    "SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 5; SET tcp_keepalives_count = 3"
)


def _connector(url: URL) -> Callable[[], Awaitable[Any]]:
    """Return a function that connects to an address written for libpq, as providers give them.

    asyncpg sends every parameter that it does not know to the server as a setting, and the server
    refuses those that were meant for the client.
    """
    given = {name: values[-1] for name, values in url.normalized_query.items()}
    refused = [name for name in _UNSUPPORTED if name in given]
    if refused := refused + ["gssencmode"] * (given.get("gssencmode") == "require"):
        raise StorageError(f"askwise cannot honour {refused[0]} in the database URL. Take it out.")
    seconds = given.get("connect_timeout", str(CONNECT_SECONDS))
    if not seconds.isdecimal():
        raise StorageError("connect_timeout in the database URL must be a number of seconds.")
    options: dict[str, Any] = {"timeout": int(seconds) or None, "command_timeout": 60}
    url = url.set(drivername="postgresql").difference_update_query((*_TUNING, *_TRANSLATED))

    # asyncpg has no channel binding. Checking the certificate keeps out the same impostor.
    binding = given.get("channel_binding") == "require"
    authority = given.get("sslrootcert", "system" if binding else "")
    if authority == "system":
        options["ssl"] = context = ssl.create_default_context()
        if "sslcert" in given:
            try:
                context.load_cert_chain(
                    given["sslcert"], given.get("sslkey"), given.get("sslpassword")
                )
            except OSError as error:
                raise StorageError(f"The URL's sslcert or sslkey is unusable: {error}.") from None
    elif binding:
        options["ssl"] = "verify-full"
    dsn = url.render_as_string(hide_password=False)

    async def connect() -> Any:
        try:
            connection = await asyncpg.connect(dsn, **options)
        except (ssl.SSLError, ConnectionError) as error:
            if binding and "SSL" in str(error):
                raise ConnectionError(
                    "channel_binding=require needs TLS and a certificate that can be checked. "
                    f"Name its authority with sslrootcert=PATH, or take the parameter out. {error}"
                ) from None
            raise
        try:
            await connection.execute(_KEEPALIVE)
        except BaseException:
            connection.terminate()
            raise
        return connection

    return connect


def _lock_id(name: str) -> int:
    """Number a lock, leaving the low 44 bits free for a row's `seq`."""
    return (crc32(f"askwise:{name}".encode()) & 0x7FFFF) << 44


def _claiming(queue: Table, candidates: Select[Any]) -> tuple[Executable, Executable]:
    """Make a query that locks the first free candidates, and one that reads those it locked."""
    # OFFSET keeps the planner from trying the lock on rows that are no candidates.
    rows = candidates.with_only_columns(queue.c.seq).offset(0).subquery()
    free = func.pg_try_advisory_lock(rows.c.seq + _lock_id(queue.name))
    lock = select(rows.c.seq).where(free).limit(bindparam("most"))
    return lock, candidates.where(queue.c.seq.in_(bindparam("seqs")))


class Postgres(Database):
    upsert = staticmethod(postgresql.insert)
    shared = True
    outages = (*Database.outages, asyncpg.PostgresError, asyncpg.InterfaceError)

    def __init__(self, url: URL) -> None:
        engine = create_async_engine(
            "postgresql+asyncpg://",
            async_creator=_connector(url),
            pool_size=8,
            max_overflow=0,
            hide_parameters=True,
        )
        name = url.set(query={}).render_as_string(hide_password=True)
        super().__init__(name, engine.execution_options(isolation_level="AUTOCOMMIT"), engine)
        self._session: AsyncConnection | None = None
        self._in_session = asyncio.Lock()
        self._held: set[str] = set()
        self._callbacks: list[Callable[[], None]] = []
        self._sender = uuid4().hex
        self._claiming = cache(_claiming)

    def snapshot(self) -> AbstractAsyncContextManager[Transaction]:
        return self._transaction(self._writer, "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")

    def setting_up(self) -> AbstractAsyncContextManager[Transaction]:
        return self._transaction(self._writer, f"SELECT pg_advisory_xact_lock({_lock_id('setup')})")

    def default_secret(self, *, create: bool) -> str:
        raise StorageError(
            "PostgreSQL needs ASKWISE_ENCRYPTION_KEY, the same on every machine. "
            + (f"Make one with: {NEW_SECRET}" if create else "Nothing was changed.")
        )

    async def hold(self, name: str) -> bool:
        if name not in self._held:
            [won] = await self._locking(select(func.pg_try_advisory_lock(_lock_id(name))))
            if won:
                self._held.add(name)
        return name in self._held

    async def hold_alone(self) -> bool:
        [won] = await self._locking(select(func.pg_try_advisory_lock(_lock_id("running"))))
        return bool(won)

    async def claim(
        self, queue: Table, candidates: Select[Any], values: Values
    ) -> Sequence[AnyRow]:
        lock, load = self._claiming(queue, candidates)
        seqs = await self._locking(lock, values)
        rows: Sequence[AnyRow] = ()
        try:
            # Read only now: another process may have finished a row just before we locked it.
            rows = await self.read(load, {**values, "seqs": seqs}) if seqs else ()
        finally:
            if gone := set(seqs) - {row.seq for row in rows}:
                await self.release(queue, list(gone))
        return rows

    async def release(self, queue: Table, seqs: Sequence[int]) -> None:
        ids = cast([seq + _lock_id(queue.name) for seq in seqs], postgresql.ARRAY(BigInteger))
        await self._locking(select(func.pg_advisory_unlock(func.unnest(ids).column_valued())))

    def announce(self, connection: Connection) -> None:
        connection.execute(select(func.pg_notify(_CHANNEL, self._sender)))

    def listen(self, callback: Callable[[], None]) -> None:
        self._callbacks.append(callback)

    async def scrub(self) -> None:
        """Do nothing: autovacuum reclaims deleted rows, which stay sealed until then."""

    async def close(self) -> None:
        await self._end_session()
        await super().close()

    async def _locking(self, query: Executable, values: Values | None = None) -> list[Any]:
        async with self._in_session:
            try:
                with self._explained():
                    session = self._session or await self._start_session()
                    return list((await session.execute(query, values)).scalars())
            except BaseException:
                await self._end_session()  # nobody knows which locks it holds now
                raise

    async def _start_session(self) -> AsyncConnection:
        self._session = await self._reader.connect()
        driver: Any = (await self._session.get_raw_connection()).driver_connection
        await driver.add_listener(_CHANNEL, self._notified)
        await self._session.execute(select(func.pg_advisory_lock_shared(_lock_id("running"))))
        return self._session

    async def _end_session(self) -> None:
        session, self._session = self._session, None
        self._held.clear()
        if session is not None:
            await session.invalidate()
            await session.close()

    def _notified(self, _connection: object, _pid: int, _channel: str, sender: str) -> None:
        if sender != self._sender:
            for callback in self._callbacks:
                callback()
