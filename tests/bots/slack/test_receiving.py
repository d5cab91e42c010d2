"""Slack's requests become the right events, stored before they are acknowledged."""

import json

import pytest

from askwise.bots.slack import payloads
from askwise.bots.slack.content import decode
from askwise.dialogue.core.events import Command, Deleted, Edited, Pressed, Said
from askwise.dialogue.core.replies import Button
from tests.standins.chat import SPECS, NotAcknowledgedError

YES = ((Button(label="Yes", data="yes"),),)


async def test_a_direct_message(bot, ann):
    await ann.dm.say("a < b & c :tada:")
    assert bot.bodies == [Said(text="a < b & c 🎉")]
    assert (bot.last.place.private, bot.last.place.thread) == (True, "")
    assert (bot.last.user.id, bot.last.user.name) == (ann.id, "Ann")


async def test_a_channel_message_heads_its_own_thread(bot, ann, room):
    head = await ann.at(room).say("morning")
    first = bot.last
    await ann.at(room, head.id).mention("still there?")
    assert bot.bodies == [Said(text="morning", addressed=False), Said(text="still there?")]
    assert (first.place, first.user.name) == (bot.last.place, "Ann")
    assert (first.about, bot.last.about, first.place.thread) == ("", head.id, head.id)


async def test_a_mention_its_twin_its_repeats_and_its_preview_are_one_event(slack, bot, ann, room):
    slack.faults.twice = 1
    message = await ann.at(room).mention("see <https://example.com/a?b=1&c=2>")
    await slack.unfurl(ann.at(room), message)
    assert bot.bodies == [Said(text="see https://example.com/a?b=1&c=2")]


async def test_edits_and_deletions_keep_the_messages_place(bot, ann, room):
    seat = ann.at(room)
    message = await seat.edit(await seat.say("good"), "bad")
    await seat.delete(message)
    assert bot.bodies[1:] == [Edited(text="bad"), Deleted()]
    assert len({(event.place, event.message) for event in bot.events.values()}) == 1


async def test_bots_are_not_heard(slack, bot, ann, room):
    await slack.person("Alerts", is_bot=True).at(room).mention("disk full")
    await ann.dm.say("hello")
    posted = await bot.reply("See this", link="https://example.com")
    await bot.reply("See that", replaces=posted)
    await slack.unfurl(ann.dm, await ann.dm.next())
    assert bot.bodies == [Said(text="hello")]


@pytest.mark.parametrize(
    ("line", "command"),
    [
        ("/sentiment a < b\nand more", Command(name="sentiment", text="a < b\nand more")),
        ("/play", Command(name="play")),
        ("/askwise", Command(name="help")),
        ("/askwise STOP", Command(name="stop")),
        ("/askwise /support my  printer", Command(name="support", text="my  printer")),
    ],
)
async def test_commands(bot, ann, room, line, command):
    await ann.at(room).command(line)
    assert (bot.bodies, bot.last.place.thread) == ([command], "")


async def test_the_message_shortcut_labels_an_existing_message(slack, bot, ann, room):
    message = await slack.person("Bob").at(room).say("R&D is late")
    await slack.shortcut(ann.at(room), message)
    assert bot.last.body == Command(name="sentiment", quoted="R&D is late")
    assert bot.last.user.id == ann.id


@pytest.mark.parametrize("private", [False, True])
@pytest.mark.parametrize("in_thread", [False, True])
async def test_a_press_names_its_message_and_place(bot, ann, room, private, in_thread):
    seat = ann.at(room)
    if in_thread:
        seat = ann.at(room, (await seat.say("morning")).id)
        await seat.mention("help")
    else:
        await seat.command("/play")
    asked = bot.last
    posted = await bot.reply("Is it?", buttons=YES, private=private)
    await seat.press("Yes")
    assert (bot.last.body, bot.last.about) == (Pressed(data="yes"), posted)
    assert bot.last.place == asked.place


async def test_a_direct_button_is_pressed_in_the_private_chat(bot, ann, room):
    await ann.at(room).command("/play")
    await bot.reply("Alone?", buttons=((Button(label="Solo", data="solo", direct=True),),))
    await ann.at(room).press("Solo")
    await bot.reply("Here we go")
    assert (await ann.dm.next()).text == "Here we go"


async def test_what_could_not_be_stored_is_not_acknowledged(slack, bot, ann):
    slack.ack_seconds, bot.failures = 0.5, 1
    await ann.dm.say("retried by Slack")
    assert bot.bodies == [Said(text="retried by Slack")]
    bot.failures = 1
    with pytest.raises(NotAcknowledgedError):
        await ann.dm.command("/play")


async def test_a_slow_name_does_not_hold_a_message_up(slack, bot, ann):
    slack.faults.delay = 10
    await ann.dm.say("hello")
    assert (bot.last.body, bot.last.user.name) == (Said(text="hello"), "")


async def test_removing_the_app_purges_its_workspace(slack, bot):
    await slack.uninstall()
    assert bot.forgotten == ["slack:T111"]


@pytest.mark.parametrize(
    ("wire", "text"),
    [
        ("<@U2> in <#C2|help>, <!here>", "@U2 in #help, @here"),
        ("<http://example.com|example.com> <mailto:a@b.c|a@b.c>", "example.com a@b.c"),
        ("<https://example.com|notes>", "notes (https://example.com)"),
        ("&amp;lt; &lt;@U2&gt;", "&lt; <@U2>"),
        (":+1::skin-tone-3: at 10:30:00 :our_logo:", "👍 at 10:30:00 :our_logo:"),
        ("<https://example.com/:x:/r/a> :x:", "https://example.com/:x:/r/a ❌"),
        ("00:1a:ab:cd:ef:01, 2001:db8:100::1", "00:1a:ab:cd:ef:01, 2001:db8:100::1"),
        ("`a:b:key:` thanks:100::100::100:", "`a:b:key:` thanks💯💯💯"),
    ],
)
def test_wire_text_is_decoded(wire, text):
    assert decode(wire) == text


@pytest.mark.skipif(not SPECS.exists(), reason="needs the public data")
def test_the_published_samples():
    kinds, me = {}, payloads.BotIdentity("T111", "UBOT")
    for path in (SPECS / "slack-payloads").glob("*.json"):
        if event := payloads.read(json.loads(path.read_bytes()), me, {"/sentiment": "s"}):
            kinds[path.stem.removeprefix("message_")] = event.body.kind
    said = "app_mention channel file_share im markup thread_broadcast thread_reply with_mention"
    others = {"changed_edit": "edited", "deleted": "deleted", "slash_command": "command"}
    assert kinds == dict.fromkeys(said.split(), "said") | others


def table(*rows):
    return {"blocks": [{"type": "table", "rows": rows}], "fallback": "[no preview available]"}


def rich(*elements):
    return {"type": "rich_text", "elements": [{"type": "rich_text_section", "elements": elements}]}


FORWARD = {"is_share": True, "is_msg_unfurl": True, "text": "R&amp;D cannot print"}
PREVIEW = {"title": "A page", "text": "All about it", "from_url": "https://example.com"}
BOLD = rich({"type": "text", "text": "a <"}, {"type": "text", "text": "b> &amp;", "style": {}})
TABLE = table(
    [{"type": "raw_text", "text": "Host"}, BOLD, None],
    [rich({"type": "link", "url": "https://a.example"}), {"type": "raw_number", "value": 0}],
)
TABLE_TEXT = "Host | a <b> &amp; | \nhttps://a.example | 0"


@pytest.mark.parametrize(
    ("fields", "text"),
    [
        ({"attachments": [FORWARD]}, "R&D cannot print"),
        ({"text": "see", "attachments": [PREVIEW, FORWARD]}, "see\nR&D cannot print"),
        ({"text": "see", "attachments": [PREVIEW | {"is_msg_unfurl": True}]}, "see"),
        ({"text": "see", "attachments": [TABLE]}, f"see\n{TABLE_TEXT}"),
        ({"blocks": TABLE["blocks"]}, TABLE_TEXT),
        ({"attachments": [{"is_share": True, "attachments": [TABLE]}]}, TABLE_TEXT),
    ],
)
async def test_forwards_and_tables_are_read_and_previews_are_not(slack, bot, ann, fields, text):
    await slack.shortcut(ann.dm, await ann.dm.send(**fields))
    said = Said(text=text, forwarded=fields.keys() == {"attachments"})
    assert bot.bodies == [said, Command(name="sentiment", quoted=text)]


async def test_an_edit_keeps_what_was_forwarded_which_cannot_call_the_bot(slack, bot, ann, room):
    forward = FORWARD | {"text": f"{slack.bot_mention} hi"}
    await ann.at(room).edit(await ann.at(room).send(attachments=[forward]), "see")
    said = Said(text="@UBOT hi", addressed=False, forwarded=True)
    assert bot.bodies == [said, Edited(text="see\n@UBOT hi")]


@pytest.mark.parametrize(
    ("file", "audio"),
    [
        ({"subtype": "slack_audio", "mimetype": "video/mp4"}, True),
        ({"subtype": "slack_video", "mimetype": "video/webm"}, True),
        ({"mimetype": "audio/mpeg"}, True),
        ({"mimetype": "image/png"}, False),
        ({"file_access": "check_file_info"}, False),
    ],
)
async def test_recordings_are_told_from_other_files(bot, ann, file, audio):
    await ann.dm.send(subtype="file_share", files=[file])
    await ann.dm.send(attachments=[{"is_share": True, "files": [file]}])
    sent = [Said(text="", attached=True, audio=audio, forwarded=each) for each in (False, True)]
    assert bot.bodies == sent


@pytest.mark.parametrize("user", ["USLACK", "USLACKBOT"])
async def test_slacks_own_notices_are_not_heard(bot, ann, user):
    await ann.dm.send(text="You have been removed from #general", user=user)
    assert not bot.events


async def test_a_workflows_post_is_from_the_person_that_it_names(slack, bot, ann, room):
    await slack.workflow(room, "Stand-up in five minutes")
    await slack.workflow(room, f"<@{ann.id}> is on it", thread_ts="1.000001")
    await slack.workflow(room, f"<@{ann.id}> broke the build", workflow_id=None)
    post = await slack.workflow(room, f"{slack.bot_mention} <@{ann.id}>\n*Fault*\nno sound, <@U2>")
    assert bot.bodies == [Said(text="Fault\nno sound, @U2", addressed=False, by_form=True)]
    assert (bot.last.user.name, bot.last.place.thread) == ("Ann", post.id)
