"""Replies reach the right people on Telegram, within its limits."""

import asyncio

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from askwise.bots.adapter import TryLaterError, UndeliverableError
from askwise.bots.telegram.layout import pages
from askwise.dialogue.core.replies import Button, Reply
from tests.bots.hosts import PNG, serving, settings_for, texts, until
from tests.standins.telegram_rules import read_text

pytestmark = pytest.mark.filterwarnings("ignore:.*retry_after")

YES = ((Button(label="Yes", data="yes"),),)
ODD = "my_file_name * <b> & 😀 "


async def test_a_long_reply_is_split_and_no_page_repeats(telegram, bot, ann):
    await ann.dm.say("hello")
    telegram.fail("sendMessage", None)
    telegram.fail("sendMessage", 429)
    with pytest.raises(TryLaterError):
        await bot.reply(ODD * 250, buttons=YES)
    last = await bot.reply(ODD * 250, buttons=YES)
    assert " ".join(texts(ann.dm)) == (ODD * 250).strip()
    assert [message.id for message in ann.dm.visible if message.buttons] == [last]


async def test_a_long_card_stays_one_message_with_every_section(bot, ann, room):
    await ann.at(room).command("/support")
    text = f"Problem: {ODD * 250}\n\nNotes: {ODD * 150}\n\nLikeliest cause: a jam"
    card = await bot.reply(text, title="Case 1", footer="Unclaimed", buttons=YES, tag="card")
    assert await bot.reply(text, footer="Claimed", tag="card", replaces=card) == card
    [shown] = texts(ann.at(room))
    assert all(part in shown for part in ("Problem: ", "Notes: ", "a jam", "Claimed"))


@settings(max_examples=40, derandomize=True, deadline=None)
@given(
    st.builds(str.__mul__, st.text("@abcde<* \n😀", max_size=9), st.sampled_from([1, 3000])),
    st.sampled_from(["", "card"]),
)
def test_any_reply_fits(text, tag):
    link = f"https://a.b/{'c' * len(text)}"
    reply = Reply(text=f"x {text}", title=text, footer=text, link=link, tag=tag)
    for page in pages(reply, in_group=True):
        arguments = {"text": page.text, "entities": [e.to_dict() for e in page.entities]}
        assert not read_text(arguments, "text", 4096)["pings"]


async def test_names_in_foreign_text_ring_nobody_in_a_group(bot, ann, room):
    await ann.at(room).command("/sentiment hi")
    await bot.reply("@everyone ask a@example.com")
    message = await ann.at(room).next("everyone ask a@example.com")
    assert not message.pings


async def test_a_message_is_edited_in_place_or_posted_again_if_gone(bot, ann):
    await ann.dm.say("hello")
    first = await bot.reply("One?", title="Turn 1", buttons=YES)
    assert await bot.reply("Done", replaces=first) == first
    assert await bot.reply("Done", replaces=first) == first
    assert (texts(ann.dm), ann.dm.visible[1].buttons) == (["Done"], {})
    del ann.dm.chat.messages[first]
    await bot.reply("Tidied", replaces=first, minor=True)
    assert await bot.reply("Again", replaces=first) != first
    assert texts(ann.dm) == ["Again"]


async def test_a_presser_gets_a_private_note_that_never_goes_to_the_group(telegram, bot, ann, room):
    await ann.at(room).command("/play")
    await bot.reply("Is it?", buttons=YES)
    bob = telegram.person("Bob").at(room)
    await bob.press("Yes")
    await bot.reply("Not your game", private=True)
    assert (await bob.next("Not your game")).only_for is bob.person
    await bot.reply("Too late", private=True, minor=True)
    await bot.reply("Working", private=True, minor=True, tag="verdict")
    assert texts(ann.at(room)) == ["Is it?", "Working"]


async def test_a_button_stops_spinning_without_a_note(telegram, bot, ann):
    await ann.dm.say("hello")
    asked = await bot.reply("One?", buttons=YES)
    await ann.dm.press("Yes")
    await bot.reply("Two?", replaces=asked)
    await until(lambda: not telegram.spinning)
    await bot.reply("A late note", private=True)
    assert texts(ann.dm) == ["Two?", "A late note"]


async def test_replies_keep_their_topic_and_quote(telegram, bot, ann):
    forum = telegram.group("Forum", topics=[17])
    asked = await ann.at(forum, 17).command("/sentiment fine")
    verdict = await bot.reply("Neutral", private=True)
    await bot.reply("More", under=verdict)
    assert [m.reply_to for m in ann.at(forum, 17).unread()] == [asked.id, verdict]
    link = await bot.adapter.link(bot.last.place, verdict)
    assert link == f"https://t.me/c/{-forum.id - 10**12}/17/{verdict}"


async def test_images(bot, ann):
    await ann.dm.say("hello")
    chart = await bot.reply("Short", image=PNG)
    await bot.reply("long " * 300, image=PNG, buttons=YES)
    await bot.reply("In words", replaces=chart)
    shapes = [(m.image, len(m.text), bool(m.buttons)) for m in ann.dm.unread()]
    assert shapes == [(PNG, 5, False), (PNG, 0, False), (None, 1499, True), (None, 8, False)]


async def test_a_send_to_an_upgraded_group_moves_it(telegram, bot, ann):
    group = telegram.group("Small", basic=True)
    await ann.at(group).command("/play")
    notices = telegram.upgrade(group)
    with pytest.raises(TryLaterError):
        await bot.reply("Is it?")
    assert bot.moves == [(bot.last.place.chat, str(group.id))]
    await notices


async def test_failures_are_told_apart(telegram, bot, ann):
    await ann.dm.say("hello")
    for status, seconds in (429, 1), (500, None):
        telegram.fail("sendMessage", status)
        with pytest.raises(TryLaterError) as failure:
            await bot.reply("Hi")
        assert failure.value.seconds == seconds
    await telegram.remove_bot(ann.dm)
    with pytest.raises(UndeliverableError):
        await bot.reply("Hi")


async def test_admins_and_privacy_mode(telegram, bot, ann, room):
    await ann.at(room).command("/help")
    place = bot.last.place
    assert await bot.adapter.is_admin(place, str(telegram.person("Ada", admin=True).id))
    assert not await bot.adapter.is_admin(place, str(ann.id))
    assert not await bot.adapter.is_admin(place, "1")
    assert await bot.adapter.title(place) == "general"
    assert not await bot.adapter.can_read(place)
    await ann.at(telegram.group("Run by the bot", bot_admin=True)).say("overheard")
    assert await bot.adapter.can_read(bot.last.place)
    telegram.privacy_mode = False
    assert await bot.adapter.can_read(place)


async def test_a_burst_to_many_chats_is_paced(telegram):
    telegram.faults.flood_limits = True
    async with serving(settings_for(telegram)) as bot:
        await asyncio.gather(*(telegram.person(f"P{n}").dm.say("hello") for n in range(40)))
        await asyncio.gather(*(bot.reply("Hi", event=event) for event in bot.events.values()))
    assert (len(telegram.called("sendMessage")), telegram.refused) == (40, [])
