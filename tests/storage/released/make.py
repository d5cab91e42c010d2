"""Writes the database that stands for the current format: python -m tests.storage.released.make

Run it once for each new format, and never for one that has been released.
"""

import asyncio
import sqlite3
import tempfile
import time
from contextlib import closing
from pathlib import Path

import pytest

from askwise.bots.adapter import TryLaterError
from askwise.bots.settings import load_settings
from askwise.dialogue.core.events import Said
from askwise.storage.schema import REVISION
from tests.chat import World

HERE = Path(__file__).parent
PACKS = [HERE / "pets.csv"]
SETTINGS = {"encryption_key": "the key of the databases kept for tests", "support_teams": "desk"}
MADE_AT = 1_800_000_000.0


def set_clock(monkeypatch, to):
    clock, offset = time.time, to - time.time()
    monkeypatch.setattr(time, "time", lambda: clock() + offset)


async def use(here):
    player, teacher = here.person("player"), here.person("teacher")
    await player.say("/play")
    await player.say("no")
    [reply] = await teacher.say("/play")
    while reply.kind != "gave_up":
        [reply] = await teacher.say("no")
    await teacher.say("axolotl")
    await teacher.say("/sentiment The meeting is at 3")
    for label in ("Wrong?", "🙁 Negative", "Keep it"):
        await teacher.press(label)

    admin = here.person("admin", "team")
    for command in ("/sentiment watch", "/sentiment digest daily"):
        await admin.say(command)
    for name in ("ann", "bob", "cy"):
        await here.person(name, "team").say("I love it, thank you!", addressed=False)

    await here.person("asker").say("/support my pet is missing")
    await here.person("waiter").say("/support I want to talk to a person")

    late = here.person("late")
    here.platform.failures.append(TryLaterError(60))
    await here.submit(late.event(Said(text="/help")), late.event(Said(text="/play")))


async def main(folder):
    with pytest.MonkeyPatch.context() as monkeypatch:
        set_clock(monkeypatch, MADE_AT)
        url = f"sqlite:///{folder}/askwise.db"
        here = World(load_settings(database_url=url, **SETTINGS), monkeypatch, PACKS)
        await here.start()
        await use(here)
        await here.runtime.stop()
    with closing(sqlite3.connect(f"{folder}/askwise.db")) as database:
        database.execute("VACUUM INTO ?", [str(HERE / f"{REVISION}.db")])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        asyncio.run(main(temporary))
