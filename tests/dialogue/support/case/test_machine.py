"""Rows of a case's table that whole cases seldom take."""

import json
from dataclasses import replace

import pytest

from askwise.dialogue.core.events import DAY
from tests.dialogue.support.cases import PROBLEM, move_in, remove_team, text_of


@pytest.fixture
async def waiting(desk):
    """Ann, whose case waits for the end of an incident."""
    world = await desk()
    await world.person("bob", "team").say("/support incident Printing is down on all floors.")
    assert move_in(await world.person().say(PROBLEM)) is None
    return world.person()


async def test_undo_ends_a_pause(waiting):
    assert move_in(await waiting.say("/undo"))
    assert await waiting.world.stored("ticket") == []


async def test_a_pause_that_nobody_ends_closes_without_a_word(waiting):
    assert await waiting.world.skip(14 * DAY + 1) == []
    [closed] = await waiting.world.stored("closed_case")
    assert json.loads(closed)["ending"] == "incident"
    assert waiting.seen[-1].labels == []


async def test_questions_begin_when_an_incident_goes_with_its_team(waiting):
    replies = await remove_team(waiting)
    assert "lost touch" in text_of(replies)
    assert move_in(replies)


async def test_a_terminal_that_is_opened_again_shows_the_waiting_question(desk):
    world = await desk()
    ann, world.bot = world.person(), replace(world.bot, local=True)
    first = move_in(await ann.say(PROBLEM))
    notice, again = await ann.say("/start")
    assert (notice.kind, again.subject) == ("notice", first.subject)
