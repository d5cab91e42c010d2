"""Rows of a handover's table that whole cases seldom take."""

import pytest

from askwise.dialogue.core.events import Edited, Said
from tests.dialogue.support.cases import case_id, hand_over, remove_team, text_of


@pytest.fixture
async def handed_over(desk):
    """Ann, an agent, and the card of her case."""
    ann = (await desk()).person()
    return ann, *await hand_over(ann)


async def test_frustration_raises_the_priority_on_the_card_and_in_the_queue(handed_over):
    ann, _, card = handed_over
    assert "high priority" not in card.reply.title
    await ann.say("this is useless, I am so fed up with waiting")
    assert "high priority" in card.reply.title
    assert '"high"' in (await ann.world.stored("ticket"))[0]


async def test_undo_takes_nothing_back_from_the_team(handed_over):
    ann, _, card = handed_over
    [note] = await ann.say("/undo")
    assert (note.private, card.labels) == (True, ["Claim", "Resolve"])
    assert "team" in note.text


async def test_the_users_button_withdraws_the_case(handed_over):
    ann, _, card = handed_over
    await ann.press(ann.seen[-1].labels[0])
    assert "withdrew" in card.reply.footer
    assert await ann.world.stored("ticket") == []


async def test_a_card_that_is_shown_again_takes_the_buttons_of_the_old_one(handed_over):
    _, bob, card = handed_over
    await bob.say(f"/support show {case_id(card)}")
    assert [message.labels for message in bob.seen] == [[], ["Claim", "Resolve"]]


async def test_an_agents_edit_changes_the_users_copy(handed_over):
    ann, bob, card = handed_over
    await bob.press("Claim")
    written = bob.event(Said(text="Which floor?"), about=card.id)
    await bob.world.submit(written)
    edit = bob.event(Edited(text="Which room?"), about=card.id, message=written.message)
    copy = ann.seen[-1]
    await bob.world.submit(edit)
    assert (ann.seen[-1].id, copy.reply.text) == (copy.id, "Which room?")


async def test_the_user_hears_once_that_the_bot_has_left_the_teams_chat(handed_over):
    ann, *_ = handed_over
    assert "can't reach the support team's chat" in text_of(await remove_team(ann))
    assert await remove_team(ann) == []
