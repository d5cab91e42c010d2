"""Backups, and SQLite files that people copied, replaced or damaged."""

import asyncio
import shutil
import sqlite3
import stat
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from askwise.storage.backups import back_up, restore
from askwise.storage.errors import StorageError
from askwise.storage.store import Store
from tests.conftest import KEY
from tests.storage.released.make import SETTINGS
from tests.storage.test_opening import OTHER
from tests.storage.test_store import arrive, counts, fill, ready


@pytest.fixture
def path(tmp_path):
    return tmp_path / "a b#.db"


@pytest.fixture
def url(path):
    return f"sqlite:///{path}"


def askwise(*arguments):
    command = [Path(sys.executable).with_name("askwise"), *arguments]
    return subprocess.run(command, input="", capture_output=True, text=True, check=False)


def scramble(path):
    with path.open("r+b") as file:
        file.seek(8192)
        file.write(b"\x07" * 40_000)


async def test_a_backup_of_a_busy_database_comes_back_whole(store, database_url, tmp_path, opened):
    await fill(store, "s")
    before = await counts(store)
    arriving = asyncio.gather(*(arrive(store, (f"c{n}", f"late {n}")) for n in range(40)))
    await back_up(database_url, [KEY], backup := tmp_path / "backups" / "monday.db")
    await arriving
    assert [file.name for file in backup.parent.iterdir()] == ["monday.db"]
    assert stat.S_IMODE(backup.stat().st_mode) == 0o600
    await store.forget_scope("s")
    await arrive(store, ("z", "newest"))
    await store.close()

    kept = await restore(database_url, [KEY], backup)
    restored = await opened(database_url)
    after = await counts(restored)
    assert after["inbox"] - before["inbox"] == after["seen"] - before["seen"]
    assert after | {"inbox": 0, "seen": 0} == before | {"inbox": 0, "seen": 0}
    assert await restored.cache("s").get("key") == "text"
    await restored.close()
    await restore(database_url, [KEY], kept)
    assert "newest" in await ready((await opened(database_url)).inbox)


async def test_nothing_is_restored_under_a_running_bot(store, database_url, tmp_path):
    await back_up(database_url, [KEY], tmp_path / "backup")
    await store.database.hold("telegram")
    with pytest.raises(StorageError, match="Stop every askwise"):
        await restore(database_url, [KEY], tmp_path / "backup")


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda backup: backup.unlink(), "no file"),
        (lambda backup: backup.write_bytes(b""), "no askwise database"),
        (lambda backup: backup.write_text("notes " * 999), "not a database"),
        (lambda backup: backup.write_bytes(backup.read_bytes()[:30_000]), "malformed"),
        (scramble, "malformed|corrupt"),
        (lambda _: [OTHER], "backup was encrypted with another key"),
    ],
)
async def test_a_bad_backup_changes_nothing(url, tmp_path, opened, spoil, cause):
    store = await opened(url)
    await back_up(url, [KEY], backup := tmp_path / "backup")
    await arrive(store, ("a", "since"))
    await store.close()
    secrets = spoiled if isinstance(spoiled := spoil(backup), list) else [KEY]
    with pytest.raises(StorageError, match=cause):
        await restore(url, secrets, backup)
    assert list(await ready((await opened(url)).inbox)) == ["since"]


async def test_a_backup_replaces_only_a_backup_and_needs_a_database(url, path, tmp_path, opened):
    with pytest.raises(StorageError, match="There is no database"):
        await back_up(url, [KEY], tmp_path / "backup")
    await opened(url)
    for _ in range(2):
        await back_up(url, [KEY], tmp_path / "backup")
    (notes := tmp_path / "notes").write_text("mine")
    for other in (notes, path):
        with pytest.raises(StorageError, match="is no backup"):
            await back_up(url, [KEY], other)
    assert notes.read_text() == "mine"


def test_the_commands_bring_back_a_corrupt_database():
    askwise("database", "retry")
    assert "askwise.db.key" in askwise("database", "backup", "saved.db").stdout
    scramble(Path("askwise.db"))
    refused = askwise("database", "retry")
    assert (refused.returncode, "askwise database restore" in refused.stderr) == (2, True)
    assert "What it replaced is in" in askwise("database", "restore", "saved.db").stdout
    assert askwise("database", "retry").returncode == 0


@pytest.mark.skipif(sys.platform == "win32", reason="Windows does not let an open file go")
@pytest.mark.parametrize("copy", ["backup", "plain"])
@pytest.mark.parametrize("put", ["cp", "mv"])
async def test_a_file_replaced_while_in_use_takes_nothing_and_is_left_as_it_is(
    url, path, tmp_path, opened, copy, put
):
    store = await opened(url)
    await back_up(url, [KEY], tmp_path / "backup")
    subprocess.run(["cp", path, tmp_path / "plain"], check=True)
    await arrive(store, ("a", "one"))
    await store.database.scrub()
    await arrive(store, ("b", "two"))
    content = (tmp_path / copy).read_bytes()
    subprocess.run([put, tmp_path / copy, path], check=True)
    with pytest.raises(StorageError, match="Another file"):
        await arrive(store, ("c", "three"))
    await store.close()
    assert path.read_bytes() == content


async def test_a_file_damaged_while_in_use_takes_nothing(url, path, opened):
    store = await opened(url)
    await arrive(store, ("a", "one"))
    await store.database.scrub()
    scramble(path)
    with pytest.raises(StorageError, match="corrupt"):
        await arrive(store, ("b", "two"))


async def test_another_askwise_or_a_readers_checkpoint_is_no_fault(url, path, opened):
    one, two = await opened(url), await opened(url)
    for n in range(6):
        await arrive((one, two)[n % 2], (str(n), str(n)))
        await (one, two)[n % 3 % 2].database.scrub()
        with closing(sqlite3.connect(path)) as reader:
            reader.execute("PRAGMA wal_checkpoint")
    assert len(await ready(one.inbox)) == 6


async def test_a_checkpoint_that_a_reader_holds_up_is_no_fault(url, path, opened):
    store = await opened(url)
    await arrive(store, *((str(n), str(n).ljust(1500)) for n in range(30)))
    with closing(sqlite3.connect(path)) as reader, closing(sqlite3.connect(path)) as other:
        reader.execute("BEGIN")
        reader.execute("SELECT count(*) FROM inbox").fetchall()
        await arrive(store, ("a", "changes the last page, which the checkpoint then leaves out"))
        other.execute("PRAGMA wal_checkpoint")
        await arrive(store, ("b", "during"))
    await arrive(store, ("c", "after"))
    assert (await counts(store))["inbox"] == 33


async def test_a_restore_onto_a_full_disk_changes_nothing(url, tmp_path, opened, monkeypatch):
    def full(_):
        raise OSError("No space left on device")

    store = await opened(url)
    await back_up(url, [KEY], backup := tmp_path / "backup")
    await arrive(store, ("a", "since"))
    await store.close()
    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(StorageError, match="No space"):
        await restore(url, [KEY], backup)
    assert list(await ready((await opened(url)).inbox)) == ["since"]


async def test_a_backup_beside_a_stale_log_is_refused_and_can_be_restored(url, tmp_path, opened):
    store = await opened(url)
    await arrive(store, ("a", "saved"))
    await back_up(url, [KEY], backup := tmp_path / "backup")
    await fill(store, "s")
    shutil.copy(store.database.file.wal, tmp_path / "b.db-wal")
    copy = shutil.copy(backup, tmp_path / "b.db")
    with pytest.raises(StorageError, match=r"b\.db-wal beside it belongs to a file that was"):
        await Store.open(f"sqlite:///{copy}", [KEY])
    assert copy.read_bytes() == backup.read_bytes()
    await restore(f"sqlite:///{copy}", [KEY], backup)
    assert list(await ready((await opened(f"sqlite:///{copy}")).inbox)) == ["saved"]


async def test_an_older_copy_beside_a_newer_log_is_refused(url, path, tmp_path, opened):
    await arrive(store := await opened(url), ("a", "early"))
    await store.close()
    early = path.read_bytes()
    await arrive(store := await opened(url), ("b", "later"))
    await store.close()
    await arrive(store := await opened(url), ("c", "latest"))
    crashed = shutil.copytree(tmp_path, tmp_path / "crashed") / path.name
    whole = crashed.read_bytes()
    crashed.write_bytes(early)
    with pytest.raises(StorageError, match="-wal beside it belongs to a file that was"):
        await Store.open(f"sqlite:///{crashed}", [KEY])
    crashed.write_bytes(whole)
    assert len(await ready((await opened(f"sqlite:///{crashed}")).inbox)) == 3


async def test_a_damaged_index_is_neither_backed_up_nor_restored(url, path, tmp_path, opened):
    await arrive(store := await opened(url), ("a", "saved"))
    await back_up(url, [KEY], backup := tmp_path / "backup")
    await store.close()
    good = backup.read_bytes()
    with closing(sqlite3.connect(path)) as database:
        database.executescript(
            "PRAGMA writable_schema=ON; UPDATE sqlite_master "
            "SET sql = replace(sql, 'expires_at)', 'id)') WHERE name = 'ix_seen_expires_at'"
        )
    with pytest.raises(StorageError, match="is corrupt"):
        await back_up(url, [KEY], backup)
    assert backup.read_bytes() == good
    with pytest.raises(StorageError, match="is corrupt"):
        await restore(f"sqlite:///{tmp_path / 'other.db'}", [KEY], path)


async def test_a_backup_under_another_key_is_written_and_says_so(url, tmp_path, opened):
    await opened(url)
    with pytest.raises(StorageError, match="is written, but needs a key that is not here"):
        await back_up(url, [OTHER], tmp_path / "backup")
    assert (tmp_path / "backup").exists()


def test_a_folder_is_refused_as_a_backup_in_one_line(tmp_path):
    refused = askwise("database", "backup", tmp_path)
    assert (refused.returncode, len(refused.stderr.splitlines())) == (2, 1)
    assert "is no backup" in refused.stderr


async def test_a_backup_before_an_upgrade_is_in_the_old_format_and_leaves_it_so(
    url, path, tmp_path
):
    shutil.copy(Path(__file__).with_name("released") / "0001.db", path)
    before = path.read_bytes()
    await back_up(url, [SETTINGS["encryption_key"]], tmp_path / "backup")
    assert path.read_bytes() == before
    with closing(sqlite3.connect(tmp_path / "backup")) as backup:
        assert backup.execute("SELECT * FROM alembic_version").fetchall() == [("0001",)]
