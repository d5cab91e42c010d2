"""What a release stored opens, whole, and its conversations go on."""

import shutil
from itertools import count

import pytest

from askwise.storage.backups import copy_store
from askwise.storage.schema import REVISION
from tests.storage.released.make import HERE, MADE_AT, PACKS, SETTINGS, set_clock


def test_the_current_format_has_a_database():
    assert (HERE / f"{REVISION}.db").exists()


@pytest.mark.parametrize("stored", sorted(HERE.glob("*.db")), ids=lambda path: path.stem)
async def test_everything_in_it_goes_on(stored, database_url, world, opened, monkeypatch, tmp_path):
    set_clock(monkeypatch, MADE_AT + 30)
    source = f"sqlite:///{shutil.copy(stored, tmp_path)}"
    await copy_store(await opened(source, [SETTINGS["encryption_key"]]), database_url)
    here = await world(PACKS, database_url=database_url, **SETTINGS)
    here.platform.ids = count(10_000)
    player, teacher, agent = here.person("player"), here.person("teacher"), here.person("a", "desk")

    unsent, unhandled = await here.skip(120)
    assert (unsent.title, unhandled.title) == ("What I can do", "Question 1 of 20")
    assert (await player.say("no"))[0].title == "Question 3 of 20"
    assert (await teacher.say("/sentiment The meeting is at 3"))[0].subject == "negative"
    assert "Teacher: 30 points" in (await teacher.say("/play scores"))[0].text
    [reply] = await teacher.say("/play")
    while reply.kind in ("question", "guess"):
        [reply] = await teacher.say("yes" if reply.subject == "axolotl" else "no")
    assert reply.subject == "axolotl"
    assert (await here.person("asker").say("no"))[-1].kind in ("question", "guess")
    assert "Waiter" in (await agent.say("/support queue"))[0].text
    assert (await here.person("waiter").say("hello again"))[0].to.chat == "desk"
    [digest] = [reply for reply in await here.skip(86_400) if reply.image]
    assert digest.text.startswith("3 messages")
    assert await here.store.dead_letters.count() == 0
