"""Telegram's updates become the right events, stored before the offset moves."""

import asyncio
import time

import pytest

from askwise.dialogue.core.events import Command, Edited, Pressed, Said, User
from askwise.dialogue.core.replies import Button, Press
from tests.bots.hosts import until

YES = ((Button(label="Yes", data="y" * 45),),)


async def test_a_private_message(bot, ann):
    before = time.time()
    await ann.dm.say("hello")
    assert (bot.bodies, bot.last.user.name) == ([Said(text="hello")], "Ann")
    assert bot.last.place.private
    assert bot.last.at >= int(before)


@pytest.mark.parametrize(
    ("typed", "bodies"),
    [
        ("/sentiment 😀 one\ntwo", [Command(name="sentiment", text="😀 one\ntwo")]),
        ("/PLAY@Askwise_Bot", [Command(name="play")]),
        ("/play@other_bot", []),
        ("/weather", []),
        ("/weather@askwise_bot", [Command(name="weather")]),
        ("try /play", [Said(text="try /play", addressed=False)]),
        ("@askwise_bot, help me", [Said(text="help me")]),
        ("ask @askwise_bot2", [Said(text="ask @askwise_bot2", addressed=False)]),
    ],
)
async def test_what_is_typed_in_a_group(telegram, bot, ann, room, typed, bodies):
    telegram.privacy_mode = False
    await ann.at(room).say(typed)
    assert bot.bodies == bodies


async def test_a_command_quotes_the_message_it_replies_to(telegram, bot, ann):
    seat = ann.at(telegram.group("Forum", topics=[17]), 17)
    await seat.command("/sentiment", reply_to=await seat.say("This is awful"))
    await seat.command("/sentiment")
    assert [body.quoted for body in bot.bodies] == ["This is awful", ""]
    assert bot.last.about == ""


async def test_a_reply_to_the_bot_may_begin_with_an_unknown_command(bot, ann, room):
    await ann.at(room).command("/play")
    await bot.reply("Card")
    await ann.at(room).say("/flushdns is the switch", reply_to=room.from_bot[-1])
    assert bot.bodies[-1] == Said(text="/flushdns is the switch")


async def test_a_reply_to_the_bot_is_addressed_to_it(bot, ann, room):
    seat = ann.at(room)
    await seat.command("/play")
    asked = await bot.reply("Is it?")
    await seat.say("yes", reply_to=await seat.next())
    assert (bot.last.body, bot.last.about, bot.last.place.thread) == (Said(text="yes"), asked, "")


async def test_an_edit_is_never_a_new_message_or_command(bot, ann):
    said, command = await ann.dm.say("yes"), await ann.dm.command("/sentiment god")
    await ann.dm.edit(said, "no")
    await ann.dm.edit(command, "/sentiment good")
    assert (bot.bodies[2:], bot.last.message) == ([Edited(text="no")], said.id)


async def test_an_anonymous_admin_is_the_group_whether_they_write_or_press(
    telegram, bot, ann, room
):
    admin = telegram.person("Ada", anonymous=True).at(room)
    await admin.command("/support")
    await bot.reply("Claim it?", buttons=YES)
    for seat in admin, admin, ann.at(room):
        await seat.press("Yes")
    group = User(id=str(room.id), name=room.name, anonymous=True, admin=True)
    users = [event.user for event in bot.events.values()]
    assert users == [group, group, group, User(id=str(ann.id), name="Ann")]


async def test_a_press_arrives_though_its_presser_cannot_be_looked_up(telegram, bot, ann, room):
    await ann.at(room).command("/play")
    await bot.reply("Is it?", buttons=YES)
    telegram.fail("getChatMember", 500)
    await ann.at(room).press("Yes")
    assert (bot.last.body.kind, bot.last.user.name) == ("pressed", "Ann")


async def test_one_failed_look_up_does_not_unmask_an_admin_for_later_presses(telegram, bot, room):
    admin = telegram.person("Ada", anonymous=True).at(room)
    await admin.command("/support")
    await bot.reply("Claim it?", buttons=YES)
    telegram.fail("getChatMember", 500)
    for _ in range(2):
        await admin.press("Yes")
    assert bot.last.user.anonymous


async def test_other_bots_are_not_heard(telegram, bot, room):
    other = {"id": 7, "is_bot": True, "first_name": "Alerts"}
    message = {"message_id": 5, "date": 1, "chat": {"id": room.id, "type": room.kind}}
    await telegram.deliver(message=message | {"from": other, "text": "beep"})
    assert not bot.events


async def test_a_press_counts_once_despite_a_failure_and_repeats(telegram, bot, ann):
    await ann.dm.say("hello")
    asked = await bot.reply("Is it?", buttons=YES)
    bot.failures, telegram.faults.twice = 1, 1
    telegram.fail("getUpdates", 500)
    await ann.dm.press("Yes")
    await ann.dm.say("done")
    assert bot.bodies[1:] == [Pressed(data="y" * 45), Said(text="done")]
    assert list(bot.events.values())[1].about == asked


async def test_an_unreadable_update_blocks_nothing(telegram, bot, ann, caplog):
    await telegram.offer({"update_id": 1, "message": {"text": "private words"}})
    await ann.dm.say("hello")
    assert bot.bodies == [Said(text="hello")]
    assert "update_set_aside" in caplog.text
    assert "private words" not in caplog.text


async def test_an_update_that_can_never_be_stored_blocks_nothing(bot, ann, monkeypatch):
    store = bot.submit

    async def choke(*events):
        if any(event.body.text == "poison" for event in events):
            raise ValueError
        await store(*events)

    monkeypatch.setattr(bot, "submit", choke)
    await asyncio.gather(*(ann.dm.say(text) for text in ("before", "poison", "after")))
    assert bot.bodies == [Said(text="before"), Said(text="after")]


async def test_a_direct_button_is_pressed_in_the_private_chat(bot, ann, room):
    await ann.at(room).command("/play")
    solo = Press("solo", "é" * 18 + "!").button("Solo", direct=True)
    await bot.reply("Alone?", buttons=((solo,),))
    await ann.at(room).press("Solo")
    pressed = Pressed(data=solo.data, by_link=True)
    assert (bot.last.body, bot.last.place.private) == (pressed, True)
    await ann.dm.command("/start aw-_")
    assert bot.last.body == Command(name="start", text="aw-_")


async def test_a_button_that_is_not_ours_stops_spinning(telegram, bot, ann):
    await telegram.press(ann.dm, await ann.dm.say("hello"), {"callback_data": "old"})
    await until(lambda: not telegram.spinning)
    assert len(bot.events) == 1


async def test_both_notices_of_a_new_id_move_the_group(telegram, bot):
    group = telegram.group("Small", basic=True)
    old = str(group.id)
    await telegram.upgrade(group)
    assert bot.moves == [(old, str(group.id))] * 2


async def test_removal_from_a_group_purges_it(telegram, bot, ann, room):
    await telegram.remove_bot(ann.dm)
    await telegram.remove_bot(ann.at(room))
    assert bot.forgotten == [f"telegram:{room.id}"]


async def test_the_command_menu(telegram, bot):
    assert list(telegram.menus["default", None]) == list(bot.menu("telegram"))


FILE = {"file_id": "1", "file_unique_id": "1", "duration": 3}


def paragraph(*text):
    return {"type": "paragraph", "text": list(text)}


def cells(*texts):
    return [{"text": text, "align": "left", "valign": "top"} for text in texts]


@pytest.mark.parametrize(
    ("block", "body"),
    [
        (paragraph("no ", {"type": "bold", "text": ["so", "und"]}), Said(text="no sound")),
        (
            paragraph(
                {"type": "url", "text": "this", "url": "https://a.example"},
                {"type": "custom_emoji", "custom_emoji_id": "1", "alternative_text": "😡"},
            ),
            Said(text="this (https://a.example)😡"),
        ),
        (
            {"type": "list", "items": [{"label": n, "blocks": [paragraph("x")]} for n in "12"]},
            Said(text="1 x\n2 x"),
        ),
        ({"type": "table", "cells": [cells("a", "b"), cells("c", "d")]}, Said(text="a | b\nc | d")),
        (
            {"type": "details", "summary": "Log", "blocks": [paragraph("a"), paragraph("b")]},
            Said(text="Log\na\nb"),
        ),
        (
            {"type": "voice_note", "voice_note": FILE, "caption": {"text": "listen"}},
            Said(text="listen", attached=True, audio=True),
        ),
        (paragraph("/support@askwise_bot no sound"), Command(name="support", text="no sound")),
        (paragraph("/var/log is full"), Said(text="/var/log is full")),
    ],
)
async def test_a_rich_message_is_read(bot, ann, block, body):
    await ann.dm.send(rich_message={"blocks": [block]})
    assert bot.bodies == [body]


async def test_a_rich_message_can_call_the_bot_and_be_quoted(telegram, bot, ann, room):
    telegram.privacy_mode = False
    message = await ann.at(room).send(rich_message={"blocks": [paragraph("@askwise_bot awful")]})
    await ann.at(room).command("/sentiment", reply_to=message)
    assert bot.bodies == [
        Said(text="awful"),
        Command(name="sentiment", quoted="@askwise_bot awful"),
    ]


@pytest.mark.parametrize(
    "fields",
    [
        {"voice": FILE},
        {"audio": FILE},
        {"video_note": FILE | {"length": 240}},
        {"document": {"file_id": "a", "file_unique_id": "a", "mime_type": "audio/ogg"}},
    ],
)
async def test_recordings_are_known_as_that(bot, ann, fields):
    await ann.dm.send(**fields)
    assert bot.bodies == [Said(text="", attached=True, audio=True)]


async def test_a_links_address_and_struck_text_are_written_in(bot, ann):
    link = {"type": "text_link", "offset": 15, "length": 4, "url": "https://example.com/r"}
    struck = {"type": "strikethrough", "offset": 3, "length": 5}
    await ann.dm.send(text="😀 erase reset here now", entities=[struck, link])
    rich = ["do ", {"type": "strikethrough", "text": "not"}]
    await ann.dm.send(rich_message={"blocks": [{"type": "paragraph", "text": rich}]})
    texts = [body.text for body in bot.bodies]
    assert texts == ["😀 ~erase~ reset here (https://example.com/r) now", "do ~not~"]


async def test_a_linked_channels_posts_are_not_speech(telegram, bot, ann, room):
    telegram.privacy_mode = False
    channel = {"id": -(10**12) - 7, "type": "channel", "title": "News"}
    for text in "The VPN is down", "/play":
        await ann.at(room).send(text=text, sender_chat=channel, is_automatic_forward=True)
    await ann.at(room).send(text="Written as a channel", sender_chat=channel)
    assert bot.bodies == [Said(text="Written as a channel", addressed=False)]


async def test_an_update_that_fails_once_is_not_set_aside(bot, ann, monkeypatch):
    store = bot.submit

    async def stumble(*_):
        monkeypatch.setattr(bot, "submit", store)
        raise ValueError

    monkeypatch.setattr(bot, "submit", stumble)
    await ann.dm.say("hello")
    assert bot.bodies == [Said(text="hello")]
