"""The same desk on Slack, on Telegram and in JSON lines."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from askwise.bots.runtime import Runtime
from tests.bots.hosts import serving, settings_for
from tests.standins.slack import Slack
from tests.standins.telegram import Telegram


async def reply(person, chat, message, text):
    """Slack has threads, and Telegram replies."""
    if not str(chat.id).lstrip("-").isdigit():
        return await person.at(chat, thread=message.id).say(text)
    return await person.at(chat).say(text, reply_to=message)


@pytest.mark.parametrize("platform", [Slack, Telegram])
async def test_a_handover_from_start_to_end(platform, office):
    async with platform() as service:
        service.patience = 120
        ann, bob, team = service.person("Ann"), service.person("Bob"), service.group("team")
        settings = settings_for(
            service,
            support_packs=[office],
            general_advice=False,
            support_teams=[str(team.id)],
            telegram_support=[str(ann.id)],
        )
        async with serving(settings, Runtime(settings)):
            await ann.dm.say("my printer is not working <!channel>")
            await ann.dm.next(button="Get a person", within=120)
            await ann.dm.press("Get a person")
            card = await bob.at(team).next(button="Claim")
            assert not card.pings
            await ann.dm.next("The support team now has")
            await bob.at(team).press("Claim", on=card)
            await ann.dm.next("has taken your case")
            await reply(bob, team, card, "Which floor?")
            await ann.dm.next("Which floor?")
            await ann.dm.say("The third")
            await bob.at(team, thread=card.id if platform is Slack else None).next("The third")
            await bob.at(team).press("Resolve", on=card)
            await ann.dm.next("resolved")
            if platform is Telegram:
                await bob.dm.command("/support I can't print")
                await bob.dm.next("isn't set up here")
        assert service.refused == []


async def test_in_a_telegram_topic_the_user_is_told_to_reply(office):
    async with Telegram() as telegram:
        telegram.patience = 120
        ann, team = telegram.person("Ann"), telegram.group("team")
        topic = ann.at(telegram.group("Forum", topics=[17]), 17)
        settings = settings_for(
            telegram,
            support_packs=[office],
            general_advice=False,
            support_teams=[str(team.id)],
            telegram_support=["*"],
            telegram_pacing=False,
        )
        async with serving(settings, Runtime(settings)):
            await topic.command("/support my printer is not working")
            await topic.next(button="Get a person")
            await topic.press("Get a person")
            told = await topic.next("The support team now has")
            assert "Reply to this message" in told.text
            await topic.say("The third floor", reply_to=told)
            await ann.at(team).next("The third floor")


async def test_a_slack_help_channel_answers_in_the_thread(office):
    async with Slack() as slack:
        slack.patience = 120
        ann, bob, room = slack.person("Ann"), slack.person("Bob", admin=True), slack.group("help")
        settings = settings_for(slack, support_packs=[office], general_advice=False)
        async with serving(settings, Runtime(settings)):
            await bob.at(room).command("/support channel on")
            await bob.at(room).next("now a help channel")
            request = await ann.at(room).say("I can't print")
            thread = ann.at(room, thread=request.id)
            first = await thread.next(button="Yes", within=120)
            await thread.say("yes")
            await thread.next(button="Yes", where=lambda message: message.id != first.id)
            await reply(bob, room, request, "I'll come over")
            await thread.next("leave it with you")
        assert slack.refused == []


def askwise(*arguments, lines=()):
    given = "".join(json.dumps({"user": user, "text": text}) + "\n" for user, text in lines)
    command = [Path(sys.executable).with_name("askwise"), *arguments]
    return subprocess.run(command, input=given, capture_output=True, text=True, check=True).stdout


def test_json_lines_repeat_themselves_and_feed_the_report(office):
    script = ["/support I can't print, this is useless and I am fed up", "yes", "no", "person"]
    lines = [(f"u{number}", text) for number in range(5) for text in script]
    output = askwise("chat", "--jsonl", "--pack", office, lines=lines).splitlines()
    replies = [json.loads(line)["replies"] for line in output]
    assert replies == replies[:4] * 5
    offer, move = replies[1]
    assert "keep it short" in offer["text"]
    assert move["kind"] in ("question", "guess")
    assert "Nobody has been notified" in replies[3][-1]["text"]

    report = json.loads(askwise("report", "--json"))["jsonl"]
    assert (report["endings"]["unreached"], report["frustrated"]) == (5, 5)
    assert "nobody was notified: 5 (100%)" in askwise("report")


@pytest.mark.parametrize(
    ("chats", "allowed"), [("", [False, False]), ("ann", [True, False]), ("*", [True, True])]
)
async def test_strangers_on_telegram_get_no_support_by_default(chats, allowed, office):
    async with Telegram() as telegram:
        telegram.patience = 120
        ann, bob = telegram.person("Ann"), telegram.person("Bob")
        named = {"telegram_support": [chats.replace("ann", str(ann.id))]} if chats else {}
        settings = settings_for(telegram, support_packs=[office], general_advice=False, **named)
        async with serving(settings, Runtime(settings, ["support"])):
            for person, is_allowed in zip((ann, bob), allowed, strict=True):
                await person.dm.command("/support")
                await person.dm.next("What's the problem?" if is_allowed else "isn't set up here")
