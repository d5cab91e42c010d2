import asyncio
import sqlite3
import stat
import subprocess
import sys
from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st

from askwise.storage import backups
from askwise.storage.backups import copy_store
from askwise.storage.cipher import Cipher
from askwise.storage.errors import StorageError
from askwise.storage.opening import database_at
from askwise.storage.store import Store
from tests.conftest import KEY
from tests.storage.test_store import arrive, counts, fill, ready

OTHER = "another key that is just as long as the first one"


@given(st.binary())
def test_a_sealed_value_opens_under_a_later_key_ring_and_never_looks_the_same(plain):
    old = Cipher([KEY])
    assert old.seal(plain) != old.seal(plain)
    assert Cipher([OTHER, KEY]).open(old.seal(plain)) == plain


async def test_sqlite_makes_its_own_key_and_will_not_start_without_it(tmp_path, opened):
    url, key = f"sqlite:///{tmp_path}/new/folder/a.db", tmp_path / "new/folder/a.db.key"
    await (await opened(url, ())).cache("s").put("k", "v")
    assert stat.S_IMODE(key.stat().st_mode) == 0o600
    key.rename(tmp_path / "away")
    with pytest.raises(StorageError, match=r"a\.db\.key is missing"):
        await Store.open(url)
    assert not key.exists()
    (tmp_path / "away").rename(key)
    assert await (await opened(url, ())).cache("s").get("k") == "v"


async def test_a_wrong_key_stops_the_start_and_a_key_can_be_replaced(store, database_url, opened):
    await store.cache("s").put("k", "v")
    with pytest.raises(StorageError, match="another key"):
        await Store.open(database_url, [OTHER])
    assert await (await opened(database_url)).cache("s").get("k") == "v"
    assert await (await opened(database_url, [OTHER, KEY])).cache("s").get("k") == "v"


async def test_postgres_needs_a_key(postgres_url):
    with pytest.raises(StorageError, match="needs ASKWISE_ENCRYPTION_KEY"):
        await Store.open(postgres_url)


def test_sqlite_needs_no_part_of_the_postgres_extra_and_postgres_names_it():
    program = "import sys; sys.modules['asyncpg'] = None; import askwise.bots.cli as c; c.main()"
    command = [sys.executable, "-c", program, "database", "copy", "postgresql://127.0.0.1:1/a"]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.stderr == "askwise: PostgreSQL needs askwise installed with its `postgres` extra.\n"


@pytest.mark.parametrize(
    ("url", "secrets", "cause"),
    [
        ("askwise.db", [KEY], "must be sqlite:///PATH"),
        ("sqlite://askwise.db", [KEY], "must be sqlite:///PATH"),
        ("mysql://localhost/a", [KEY], "must be sqlite:///PATH"),
        ("sqlite:///a.db", ["short"], "at least 32"),
        ("postgresql://127.0.0.1:1/a?sslrootcert=system&sslcert=gone", [KEY], "sslcert or sslkey"),
        ("postgresql://ann:hunter22@127.0.0.1:1/a", [KEY], r"ann:\*\*\*@127.0.0.1:1/a cannot be"),
    ],
)
async def test_a_bad_setting_is_named(url, secrets, cause):
    with pytest.raises(StorageError, match=cause) as error:
        await Store.open(url, secrets)
    assert "hunter22" not in str(error.value)


async def test_a_file_that_is_something_else_or_from_a_newer_askwise_is_left_alone(tmp_path):
    notes, newer = tmp_path / "notes.txt", tmp_path / "newer.db"
    notes.write_text("my notes " * 100)
    with pytest.raises(StorageError, match="not a database"):
        await Store.open(f"sqlite:///{notes}")
    assert notes.read_text() == "my notes " * 100
    with closing(sqlite3.connect(newer)) as connection:
        connection.executescript("CREATE TABLE alembic_version AS SELECT '9999' AS version_num")
    with pytest.raises(StorageError, match="format 9999"):
        await Store.open(f"sqlite:///{newer}")


async def test_a_copy_is_whole_keeps_its_order_and_needs_only_the_newest_key(
    tmp_path, database_url, opened
):
    source = f"sqlite:///{tmp_path}/source.db"
    await fill(await opened(source), "s")
    store = await opened(source, [OTHER, KEY])
    await arrive(store, ("a", "first"), ("a", "second"))
    await copy_store(store, database_url)
    copy = await opened(database_url, [OTHER])
    assert await counts(copy) == await counts(store) | {"keys": 1}
    assert await copy.cache("s").get("key") == "text"
    await arrive(copy, ("a", "third"), ("a", "first"))
    assert list(await ready(copy.inbox)) == ["text", "first"]
    with pytest.raises(StorageError, match="in use already"):
        await copy_store(store, database_url)


async def test_a_copy_leaves_either_database_page_by_page(store, tmp_path, opened, monkeypatch):
    monkeypatch.setattr(backups, "PAGE", 2)
    await arrive(store, *((letter, letter) for letter in "edcba"))
    await copy_store(store, url := f"sqlite:///{tmp_path}/copy.db")
    assert list(await ready((await opened(url)).inbox)) == list("edcba")


async def test_a_copy_that_its_target_refuses_blames_the_target(tmp_path, database_url, opened):
    target = database_at(database_url)
    async with target.setting_up() as run:
        await run(lambda connection: connection.exec_driver_sql("CREATE TABLE inbox (a int)"))
    await target.close()
    with pytest.raises(StorageError, match="already exists") as error:
        await copy_store(await opened(f"sqlite:///{tmp_path}/source.db"), database_url)
    assert target.name in str(error.value)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows does not let an open file go")
async def test_a_file_that_has_gone_takes_no_events_and_is_not_made_again(tmp_path, opened):
    path = tmp_path / "a.db"
    store = await opened(f"sqlite:///{path}")
    path.unlink()
    attempts = arrive(store, ("a", "one")), *(counts(store) for _ in range(8))
    outcomes = await asyncio.gather(*attempts, return_exceptions=True)
    assert {type(outcome) for outcome in outcomes} == {StorageError}
    assert not path.exists()


async def test_stores_can_be_made_side_by_side(tmp_path, opened):
    stores = await asyncio.gather(*(opened(f"sqlite:///{tmp_path}/{n % 3}.db") for n in range(6)))
    assert [await counts(store) for store in stores] == [{"keys": 1}] * 6
