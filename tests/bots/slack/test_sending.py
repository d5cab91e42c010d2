"""Replies reach the right people on Slack, within its limits."""

import asyncio
import json

import jsonschema
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from askwise.bots.adapter import TryLaterError, UndeliverableError
from askwise.bots.slack import layout
from askwise.bots.slack.manifest import manifest
from askwise.dialogue.core.replies import Button, Reply
from askwise.engines.errors import AskwiseError
from tests.bots.hosts import PNG, serving, settings_for, texts
from tests.standins.chat import SPECS
from tests.standins.slack_rules import read_content

YES = ((Button(label="Yes", data="yes", style="primary"),),)
LOUD = "<!channel> <@U1> @here *retry* if a < b & c <https://evil.example|bank>"


async def test_foreign_text_is_shown_as_it_is_and_rings_nobody(slack, bot, ann, room):
    await ann.at(room).command("/sentiment hi")
    await bot.reply(LOUD, title=LOUD, footer=LOUD, link="https://example.com/?a=1&b=<!here>")
    message = await ann.at(room).next()
    assert message.text.count(LOUD) == 3
    assert not message.pings
    assert len(message.links) == 1
    assert not slack.called("chat.postMessage")[0]["unfurl_links"]


@settings(max_examples=40, derandomize=True, deadline=None)
@given(
    text=st.builds(str.__mul__, st.text("<!@&>|a \n😀", max_size=8), st.sampled_from([1, 4000])),
    rows=st.sampled_from([0, 1, 60]),
    width=st.sampled_from([1, 2]),
)
def test_any_reply_fits(text, rows, width):
    row = (Button(label=f"x{text}", data="d"),) * (width if rows > 1 else 30)
    reply = Reply(text=f"x{text}", title=text, footer=text, buttons=(row,) * rows)
    assert not read_content(layout.message(reply))["pings"]


async def test_a_message_is_edited_in_place_or_posted_again_if_gone(slack, bot, ann):
    await ann.dm.say("hello")
    first = await bot.reply("One?", buttons=YES)
    await ann.dm.press("Yes")
    assert await bot.reply("Two?", buttons=YES, replaces=first) == first
    assert not slack.called("chat.update")
    await ann.dm.say("yes")
    assert await bot.reply("Done", replaces=first) == first
    assert (texts(ann.dm), ann.dm.visible[1].buttons) == (["Done"], {})
    del ann.dm.chat.messages[first]
    await bot.reply("Tidied", replaces=first, minor=True)
    assert await bot.reply("Again", replaces=first) != first
    assert texts(ann.dm) == ["Again"]


async def test_a_private_reply_is_for_one_person_and_only_a_press_replaces_it(
    slack, bot, ann, room
):
    seat = ann.at(room)
    await seat.command("/sentiment fine")
    working = await bot.reply("Working", private=True, tag="verdict")
    await bot.reply("Tidied", private=True, tag="verdict", replaces=working, minor=True)
    verdict = await bot.reply("Neutral", private=True, tag="verdict", replaces=working, buttons=YES)
    assert texts(seat) == ["Working", "Neutral"]
    await seat.press("Yes")
    await bot.reply("Thanks", private=True, tag="verdict", replaces=verdict)
    assert (texts(seat), texts(slack.person("Bob").at(room))) == (["Working", "Thanks"], [])


async def test_a_private_answer_to_a_mention_does_not_vanish_in_an_empty_thread(bot, ann, room):
    await ann.at(room).mention("/help")
    await bot.reply("Just for you", private=True)
    assert (await ann.at(room).next()).only_for is ann


async def test_a_private_note_leaves_the_pressed_message_alone(slack, bot, ann, room):
    await ann.at(room).command("/play")
    await bot.reply("Is it?", buttons=YES)
    bob = slack.person("Bob").at(room)
    await bob.press("Yes")
    working = await bot.reply("One moment", private=True)
    await bot.reply("Not your game", private=True, replaces=working)
    assert texts(ann.at(room)) == ["Is it?"]
    assert texts(bob)[-1] == "Not your game"


async def test_a_spent_response_url_gives_way_to_an_ephemeral_message(bot, ann, room):
    await ann.at(room).command("/help")
    for page in range(7):
        await bot.reply(f"Page {page}", private=True)
    assert [message.only_for for message in room.messages.values()] == [ann] * 7


async def test_a_long_game_works_in_a_channel_that_the_bot_is_not_in(slack, bot, ann):
    seat = ann.at(slack.group("elsewhere", has_bot=False))
    await seat.command("/play")
    board = await bot.reply("Question 0", buttons=YES, tag="board")
    for turn in range(1, 9):
        await seat.press("Yes")
        assert bot.last.about == board
        board = await bot.reply(f"Question {turn}", buttons=YES, tag="board", replaces=board)
    assert texts(slack.person("Bob").at(seat.chat)) == ["Question 8"]
    await bot.reply("A chart", image=PNG)
    assert texts(seat)[-1] == "A chart"


async def test_an_edit_that_is_posted_anew_is_shared_as_the_first_was(slack, bot, ann):
    seat = ann.at(slack.group("elsewhere", has_bot=False))
    await seat.command("/play")
    board = await bot.reply("Thinking", tag="board", minor=True)
    await bot.reply("Question 1", buttons=YES, tag="board", replaces=board)
    assert texts(slack.person("Bob").at(seat.chat)) == ["Thinking", "Question 1"]


async def test_a_command_in_two_peoples_chat_is_answered_to_its_author(slack, bot, ann):
    ann.dm.chat.has_bot = False
    await ann.dm.command("/sentiment are they cross?")
    await bot.reply("Negative", private=True)
    assert (await ann.dm.next()).only_for is ann


async def test_a_reply_goes_to_another_chat_and_under_a_message(slack, bot, ann, room):
    await ann.at(room).command("/support")
    desk = bot.last.place
    await ann.dm.command("/support help")
    card = await bot.reply("New case", place=desk)
    await bot.reply("Ann writes", place=desk, under=card)
    assert (texts(ann.at(room)), texts(ann.at(room, card))) == (["New case"], ["Ann writes"])
    assert card.replace(".", "") in await bot.adapter.link(desk, card)
    assert await bot.adapter.link(desk, "1.2") == ""


async def test_images(slack, bot, ann, room):
    seat = ann.at(room)
    await seat.command("/sentiment report")
    await bot.reply(LOUD, image=PNG)
    chart = await seat.next()
    assert (chart.image, chart.text, chart.pings) == (PNG, LOUD, ())
    await bot.reply("Yours", image=PNG, private=True, buttons=YES)
    assert (await ann.dm.next()).image == PNG
    assert (await seat.next(button="Yes")).only_for is ann
    assert not slack.refused


async def test_failures_are_told_apart(slack, bot, ann, room):
    await ann.at(room).mention("hello")
    for status, seconds in (429, 1), (500, None):
        slack.fail("chat.postMessage", status)
        with pytest.raises(TryLaterError) as failure:
            await bot.reply("Hi")
        assert failure.value.seconds == seconds
    room.has_bot = False
    with pytest.raises(UndeliverableError, match="not_in_channel"):
        await bot.reply("Hi")


async def test_admins_and_membership(slack, bot, ann, room):
    await ann.at(room).command("/help")
    place = bot.last.place
    assert await bot.adapter.is_admin(place, slack.person("Ada", admin=True).id)
    assert not await bot.adapter.is_admin(place, ann.id)
    assert not await bot.adapter.is_admin(place, "U0")
    assert await bot.adapter.can_read(place)
    assert await bot.adapter.title(place) == "#general"
    room.has_bot = False
    assert not await bot.adapter.can_read(place)
    room.kind = "group"
    assert not await bot.adapter.can_read(place)
    assert await bot.adapter.title(place) == ""


async def test_a_burst_is_paced(slack, ann):
    slack.faults.flood_limits = True
    async with serving(settings_for(slack)) as bot:
        await ann.dm.say("hello")
        await asyncio.gather(*(bot.reply(f"Line {n}") for n in range(7)))
    assert (len(texts(ann.dm)), slack.refused) == (7, [])


@pytest.mark.skipif(not SPECS.exists(), reason="needs the public data")
@pytest.mark.parametrize("url", ["", "https://bot.example.com/slack/events"])
def test_the_manifest_fits_slacks_schema(url):
    schema = json.loads((SPECS / "slack-manifest/manifest.schema.1.0.0.json").read_bytes())
    jsonschema.validate(manifest(url), schema)


def test_a_bare_address_gets_the_path_and_plain_http_is_refused():
    assert manifest("https://bot.example.com/") == manifest("https://bot.example.com/slack/events")
    with pytest.raises(AskwiseError, match="https://"):
        manifest("http://localhost:3000")


async def test_the_last_of_many_steps_is_not_folded_away(bot, ann):
    await ann.dm.say("hello")
    await bot.reply("A step\n" * 9 + "Unplug it first")
    assert (await ann.dm.next()).text.endswith("Unplug it first")


async def test_a_private_answer_to_a_press_stays_in_its_thread(bot, ann, room):
    thread = ann.at(room, (await ann.at(room).mention("/play")).id)
    await bot.reply("Is it?", buttons=YES)
    await thread.press("Yes")
    await bot.reply("Just for you", private=True)
    assert (texts(thread), texts(ann.at(room))) == (["Is it?", "Just for you"], [])
    room.has_bot = False
    await bot.reply("From outside", private=True)
    assert (await ann.at(room).next("From outside")).only_for is ann
