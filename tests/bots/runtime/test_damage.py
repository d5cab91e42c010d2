"""What is stored and cannot be read blocks nobody."""

import json

import pytest
from sqlalchemy import update

from askwise.dialogue.core.events import Said
from askwise.storage import schema
from tests.bots.runtime.test_runtime import until

DAMAGES = {
    "not JSON": lambda seal: seal(b"{"),
    "no sessions": lambda seal: seal(b"[]"),
    "an unknown kind": lambda seal: seal(b'{"sessions": [{"kind": "chess"}]}'),
    "missing fields": lambda seal: seal(b'{"sessions": [{"kind": "game"}]}'),
    "cut short": lambda seal: seal(b"{}")[:6],
    "overwritten": lambda _: b"\xff" * 60,
}


async def damage(here, table, value):
    await here.store.database.execute(update(table).values(value=value))


async def said(person, text):
    await person.world.runtime.running.answer(person.event(Said(text=text)))
    return person.seen[-1].reply


@pytest.mark.parametrize("how", DAMAGES)
@pytest.mark.parametrize("command", ["/stop", "/privacy"])
async def test_an_unreadable_game_ends_and_its_player_is_told(world, how, command):
    here = await world()
    ann = here.person()
    await ann.say("/play")
    await damage(here, schema.conversations, DAMAGES[how](here.store.cipher.seal))
    last = await said(ann, command)
    assert "could not read" in ann.seen[-2].reply.text
    assert "Nothing is going on" in last.text if command == "/stop" else last.buttons
    assert [reply.title for reply in await ann.say("/play")] == ["Question 1 of 20"]


async def test_a_readable_session_beside_it_goes_on(world):
    here = await world()
    ann = here.person()
    await ann.say("/play")
    [stored] = (await here.store.conversations.get([ann.place.conversation])).values()
    state = {"sessions": [*json.loads(stored.value)["sessions"], {"kind": "chess"}]}
    await damage(here, schema.conversations, here.store.cipher.seal(json.dumps(state).encode()))
    assert (await ann.say("no"))[-1].title == "Question 2 of 20"


async def test_an_unreadable_game_that_nobody_returns_to_is_deleted(world):
    here = await world()
    ann = here.person()
    await ann.say("/play")
    await damage(here, schema.conversations, here.store.cipher.seal(b"{"))
    await here.skip(2 * 86_400)
    assert await here.store.conversations.holding("test:ann") == {}


async def test_unreadable_settings_block_no_command_and_an_opt_out_still_holds(world):
    here = await world()
    admin, ann = here.person("admin", "team"), here.person("ann", "team")
    await admin.say("/sentiment watch")
    await ann.press("Leave me out")
    await damage(here, schema.records, here.store.cipher.seal(b"{"))
    await ann.say("hello all", addressed=False)
    await admin.say("/sentiment watch")
    await until(lambda: len(admin.seen) == 2)
    await ann.say("I love it", addressed=False)
    assert await here.store.moods.latest(ann.place.channel, 0, 10) == []
