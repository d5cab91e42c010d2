"""Starting up, and the HTTP ways in."""

import asyncio
import logging
import traceback

import aiohttp
import pytest

from askwise.bots.hosting.registry import with_tokens
from askwise.bots.hosting.server import serve
from askwise.dialogue.core.events import Command, Pressed, Said
from askwise.dialogue.core.replies import Button
from askwise.engines.errors import AskwiseError
from tests.bots.hosts import Recorder, free_port, serving, settings_for, until
from tests.standins.chat import NotAcknowledgedError
from tests.standins.slack import Slack
from tests.standins.telegram import Telegram

YES = ((Button(label="Yes", data="yes"),),)


async def test_without_a_token_it_says_how_to_get_one():
    with pytest.raises(AskwiseError, match=r"(?s)api\.slack\.com/apps.*@BotFather.*askwise chat"):
        await serve(settings := settings_for(), Recorder(settings))


@pytest.mark.parametrize(
    ("service", "setting", "value", "fault"),
    [
        (Slack, "slack_bot_token", "xoxb-mistyped", "was refused"),
        (Slack, "slack_bot_token", "xapp-mistyped", ".* goes in ASKWISE_SLACK_APP_TOKEN"),
        (Slack, "slack_bot_token", Slack.user_token, "holds a person's token"),
        (Slack, "slack_app_token", "xapp-mistyped", "was refused"),
        (Slack, "slack_bot_token", None, "is not set"),
        (Slack, "slack_app_token", None, "is not set"),
        (Telegram, "telegram_token", "1:mistyped", "was refused"),
        (Telegram, "telegram_token", "mistyped", "does not look like"),
    ],
)
async def test_serve_and_doctor_name_a_wrong_token_but_do_not_show_it(
    service, setting, value, fault
):
    async with service() as stand_in:
        settings = settings_for(stand_in, **{setting: value})
        with pytest.raises(AskwiseError, match=f"ASKWISE_{setting.upper()} {fault}") as served:
            await serve(settings, Recorder(settings))
        [platform] = with_tokens(settings)
        with pytest.raises(AskwiseError) as examined:
            _ = [finding async for finding in platform.examine()]
    assert str(examined.value) == str(served.value)
    assert "mistyped" not in "".join(traceback.format_exception(served.value))


async def test_no_log_level_shows_the_telegram_token(caplog):
    caplog.set_level(logging.DEBUG)
    async with Telegram() as telegram, serving(settings_for(telegram)) as bot:
        telegram.fail("getUpdates", 500)
        await telegram.person("Ann").dm.say("hello")
        await bot.reply("Hi")
    assert "sendMessage" in caplog.text
    assert telegram.token.partition(":")[2] not in caplog.text


async def test_bolt_leaves_our_log_level_alone(caplog):
    caplog.set_level(logging.INFO, "askwise")
    async with Slack() as slack, serving(settings_for(slack)):
        await slack.person("Ann").dm.say("hello")
    assert logging.getLogger("askwise").level == logging.INFO


async def test_a_short_outage_does_not_stop_the_start():
    async with Slack() as slack, Telegram() as telegram:
        slack.fail("auth.test", 500)
        telegram.fail("getMe", 500)
        async with serving(settings_for(slack, telegram)) as bot:
            await slack.person("Ann").dm.say("one")
            await telegram.person("Bob").dm.say("two")
    assert bot.bodies == [Said(text="one"), Said(text="two")]


async def test_a_second_poller_is_reported():
    async with Telegram() as telegram:
        telegram.fail("getUpdates", 409, times=3)
        with pytest.raises(AskwiseError, match="Another program"):
            await serve(settings := settings_for(telegram), Recorder(settings))


async def test_signed_requests_and_a_webhook_share_one_port():
    port = free_port()
    async with Slack() as slack, Telegram() as telegram:
        slack.request_url = f"http://127.0.0.1:{port}/slack/events"
        settings = settings_for(
            slack,
            telegram,
            slack_app_token=None,
            slack_signing_secret=slack.signing_secret,
            telegram_webhook_url=f"http://127.0.0.1:{port}/telegram",
            listen_port=port,
        )
        async with serving(settings) as bot:
            await until(telegram.connected.is_set)
            for service in slack, telegram:
                bot.failures, service.faults.twice = 1, 1
                seat = service.person("Ann").dm
                await seat.say("hello")
                await seat.command("/play")
                await bot.reply("Is it?", buttons=YES)
                await seat.press("Yes")
            slack.signing_secret = "someone else's"
            with pytest.raises(NotAcknowledgedError):
                await slack.person("Eve").dm.command("/play")
            async with aiohttp.request("POST", telegram.webhook["url"], json={}) as unsigned:
                assert unsigned.status == 403
            with pytest.raises(AskwiseError, match="ASKWISE_LISTEN_PORT"):
                await serve(settings, Recorder(settings))
    assert bot.bodies == [Said(text="hello"), Command(name="play"), Pressed(data="yes")] * 2


@pytest.mark.parametrize("service", [Slack, Telegram])
async def test_many_people_at_once_with_repeats_and_overtaking(service):
    async with (
        service(twice=0.3, reorder=0.3) as platform,
        serving(settings_for(platform)) as bot,
    ):
        people = [platform.person(f"P{n}") for n in range(100)]
        await asyncio.gather(*(person.dm.say(person.name) for person in people))
        await asyncio.gather(*(bot.reply(e.body.text, event=e) for e in bot.events.values()))
    assert all([m.text for m in person.dm.unread()] == [person.name] for person in people)
