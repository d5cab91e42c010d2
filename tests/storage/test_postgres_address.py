"""Addresses as providers hand them out, and a real PgBouncer in session mode."""

import asyncio
import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path

import pytest
from sqlalchemy import make_url, text

from askwise.storage.errors import StorageError
from askwise.storage.store import Store
from tests.conftest import KEY
from tests.storage.test_store import arrive, ready

PGBOUNCER = shutil.which("pgbouncer", path=f"{os.environ['PATH']}:/usr/sbin")


@pytest.fixture
async def pooled_url(postgres_url):
    if not PGBOUNCER:
        pytest.skip("PgBouncer is not installed")
    url = make_url(postgres_url)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)
        password = f"password={url.password}" if url.password else ""
        (settings := Path(folder, "pgbouncer.ini")).write_text(
            f"[databases]\n* = host={url.host} port={url.port or 5432} user={url.username} "
            f"{password}\n[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\n"
            "unix_socket_dir =\nauth_type = any\npool_mode = session\n"
        )
        user = ["--user", "nobody"] if os.geteuid() == 0 else []  # it refuses to run as root
        with subprocess.Popen([PGBOUNCER, "--quiet", *user, settings]) as pooler:
            try:
                async with asyncio.timeout(30):
                    while not is_listening(port):
                        await asyncio.sleep(0.02)
                yield url.set(host="127.0.0.1", port=port).render_as_string(hide_password=False)
            finally:
                pooler.kill()


def is_listening(port):
    with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
        return True
    return False


async def test_workers_share_their_work_through_pgbouncer(pooled_url, opened):
    one, two = await opened(pooled_url), await opened(pooled_url)
    assert (await one.database.hold("x"), await two.database.hold("x")) == (True, False)
    told = asyncio.Event()
    two.database.listen(told.set)
    await arrive(one, ("a", "one"))
    await asyncio.wait_for(told.wait(), 10)
    await one.close()
    assert list(await ready((await opened(pooled_url)).inbox)) == ["one"]


async def test_the_clients_parameters_stay_with_the_client(postgres_url, opened):
    query = "connect_timeout=10&channel_binding=prefer&keepalives=1&gssencmode=disable"
    store = await opened(f"{postgres_url}?{query}&application_name=desk")
    shown = "SELECT current_setting('application_name'), current_setting('tcp_keepalives_idle')"
    assert [tuple(row) for row in await store.database.read(text(shown))] == [("desk", "10")]


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("channel_binding=require", "channel_binding=require needs TLS"),
        ("connect_timeout=soon", "must be a number"),
        ("gssencmode=require", "cannot honour gssencmode"),
    ],
)
async def test_a_protection_that_is_asked_for_is_never_dropped(postgres_url, query, cause):
    with pytest.raises(StorageError, match=cause):
        await Store.open(f"{postgres_url}?{query}", [KEY])
