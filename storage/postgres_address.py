"""Connects to a PostgreSQL address that was written for libpq, as providers hand them out.

asyncpg sends every parameter that it does not know to the server as a setting, and the server
refuses those that were meant for the client.
"""

import ssl
from collections.abc import Awaitable, Callable
from typing import Any

import asyncpg
from sqlalchemy import URL

from askwise.storage.errors import StorageError

CONNECT_SECONDS = 5

# They only tune libpq, or another client, so nothing is lost without them.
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


def connector(url: URL) -> Callable[[], Awaitable[Any]]:
    """Return a function that opens a connection. Raises `StorageError` for a bad parameter."""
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
            context.load_cert_chain(given["sslcert"], given.get("sslkey"), given.get("sslpassword"))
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
        await connection.execute(_KEEPALIVE)
        return connection

    return connect
