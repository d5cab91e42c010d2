"""Cases beside a slow model, and across a restart."""

import asyncio
import json

from askwise.dialogue.core.events import Said
from askwise.dialogue.core.stored import load_sessions
from tests.dialogue.support.cases import PROBLEM, move_in, play
from tests.standins.models import OpenAIStandIn


async def test_every_message_is_labelled_and_no_reply_waits_for_it(desk):
    async with OpenAIStandIn() as openai:
        world = await desk(**openai.settings, open_set=False)
        ann = world.person()
        await ann.say(PROBLEM)
        openai.delay, before = 4, len(ann.seen)
        event = ann.event(Said(text="no"))
        async with asyncio.timeout(60):
            await world.answer(event)
        assert len(ann.seen) > before
        states = await world.store.conversations.get([ann.place.conversation])
        [case] = load_sessions(states[ann.place.conversation].value)
        assert len(case.mood.labels) == 1  # the second is still being negotiated
        openai.delay = 0
        await ann.say("/stop")
    [closed] = await world.stored("closed_case")
    assert len(json.loads(closed)["moods"]) == 2


async def test_a_case_goes_on_after_a_restart_and_an_edit(desk, office):
    world = await desk()
    ann = world.person()
    replies = await play(ann, "The driver is broken", until="The driver is broken")
    path = office / "printers.yaml"
    path.write_text(path.read_text().replace("The driver is broken", "Reinstall"))
    await world.restart()
    assert move_in(await ann.say("hmm")).subject == replies[-1].subject
    assert (await ann.say("yes"))[-1].kind == "solved"
