"""What a release stored opens, whole, and its conversations go on."""

import json
import shutil
from itertools import count

import pytest
from sqlalchemy import select

from askwise.dialogue.core.stored import load_state
from askwise.storage.backups import copy_store
from askwise.storage.schema import REVISION, conversations
from tests.storage.released import mid_flight
from tests.storage.released.make import HERE, MADE_AT, PACKS, SETTINGS, set_clock


def test_the_current_format_has_a_database():
    assert (HERE / f"{REVISION}.db").exists()


@pytest.mark.parametrize("stored", sorted(HERE.glob("????.db")), ids=lambda path: path.stem)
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


async def test_what_was_in_mid_flight_carries_on_as_it_did_in_its_release(
    database_url, opened, monkeypatch, tmp_path
):
    """The code of 2d1eacb wrote the database and the expected replies: see `mid_flight`."""
    notes = json.loads(mid_flight.NOTES.read_text(encoding="utf-8"))
    set_clock(monkeypatch, MADE_AT)
    source = f"sqlite:///{shutil.copy(mid_flight.DATABASE, tmp_path)}"
    await copy_store(await opened(source, [SETTINGS["encryption_key"]]), database_url)
    said = await mid_flight.carry_on(tmp_path, monkeypatch, database_url, notes["messages"])
    assert said == notes["said"]


async def test_each_phase_that_its_release_had_is_in_mid_flight(opened, tmp_path):
    source = f"sqlite:///{shutil.copy(mid_flight.DATABASE, tmp_path)}"
    store = await opened(source, [SETTINGS["encryption_key"]])
    phases = {"game": set(), "case": set(), "handover": set()}
    for (value,) in await store.database.read(select(conversations.c.value)):
        sessions, lost = load_state(value and store.cipher.open(value))
        assert not lost
        for session in sessions:
            phases[session.kind].add(session.phase)
    assert phases == {
        "game": {"question", "guess", "thinking", "stalled", "lost"},
        "case": {"reading", "question", "fix", "thinking", "incident", "stepped_back"},
        "handover": {"sending", "with_team"},
    }
