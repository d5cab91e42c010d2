"""askwise inside other people's apps: the examples as programs, and the rules of a good guest."""

import asyncio
import contextlib
import logging
import re
import sys
import threading
from pathlib import Path

import pytest
from slack_bolt.adapter.socket_mode.aiohttp import AsyncSocketModeHandler
from slack_bolt.async_app import AsyncApp, AsyncBoltRequest
from slack_sdk.web.async_client import AsyncWebClient
from telegram import Bot
from telegram.ext import Application, CallbackQueryHandler, CommandHandler, MessageHandler

import askwise
from askwise.engines.errors import AskwiseError
from tests.bots.hosts import settings_for, texts, until
from tests.bots.processes import OFFICE, ZOO, BotProcess, answer_until, answers_for, write_packs
from tests.standins.slack import Slack
from tests.standins.telegram import Telegram

EXAMPLES = Path(__file__).parents[3] / "examples"
DUCK = answers_for(ZOO, "duck")


def example(name, folder, service, **env):
    service.patience = 120
    return BotProcess(folder, service.env | env, (sys.executable, str(EXAMPLES / name)))


@pytest.mark.parametrize(
    ("name", "command", "table", "target"),
    [
        ("slack_app.py", "/play zoo", ZOO, "duck"),
        ("slack_async_app.py", "/helpdesk printer trouble", OFFICE, "Load more paper"),
    ],
    ids=["App", "AsyncApp"],
)
async def test_the_slack_examples(tmp_path, name, command, table, target):
    async with Slack() as slack:
        slack.manifest["features"]["slash_commands"].append({"command": "/helpdesk"})
        env = {name.removeprefix("ASKWISE_"): value for name, value in slack.env.items()}
        async with example(name, tmp_path, slack, **env) as host:
            seat = slack.person("Ann").dm
            await seat.say("ping")
            await seat.next("pong")
            await seat.say("hello")
            await seat.next("I don't understand")
            await seat.command(command)
            await seat.next(button="Yes")
            await seat.say("don't know")
            assert (await answer_until(seat, answers_for(table, target)))[-1] == target
            await seat.command("/help")
            await seat.next(f"{command.split()[0]} ")
    assert texts(seat).count("I don't understand.") == 1
    assert "Traceback" not in host.log
    assert "Unhandled" not in host.log


async def test_the_telegram_example(tmp_path):
    async with Telegram() as telegram:
        env = {name.removeprefix("ASKWISE_"): value for name, value in telegram.env.items()}
        async with example("telegram_app.py", tmp_path, telegram, **env) as host:
            seat = telegram.person("Ann").dm
            for line in "/play", "/sentiment fine", "hello", "/ping":
                await seat.say(line)
            assert [(await seat.next()).text for _ in range(2)] == ["I don't understand.", "pong"]
            await seat.command("/guess zoo")
            await seat.next(button="Yes")
            await seat.say("don't know")
            assert (await answer_until(seat, DUCK))[-1] == "duck"
            assert await host.stop() == 0
    assert texts(seat).count("I don't understand.") == 1
    assert host.log == ""


@contextlib.asynccontextmanager
async def mounted(app, service, folder, add_handlers, askwise_first):
    settings = settings_for(service, env=write_packs(folder))
    logging_before = logging.root.level, list(logging.root.handlers)
    if not askwise_first:
        add_handlers()
    plugin = askwise.mount(app, settings=settings)
    if askwise_first:
        add_handlers()
    assert (logging.root.level, logging.root.handlers) == logging_before
    try:
        yield plugin
    finally:
        await asyncio.to_thread(plugin.stop)


@pytest.mark.parametrize("askwise_first", [True, False])
async def test_a_bolt_apps_catch_alls_and_commands_keep_working(tmp_path, askwise_first):
    heard = []

    async def hear(ack, body):
        heard.append(body.get("command") or body.get("event", {}).get("text") or "a press")
        await ack()

    def add_handlers():
        app.event("message")(hear)
        app.command("/support")(hear)
        app.action({"type": "block_actions", "action_id": re.compile("")})(hear)

    async with Slack() as slack:
        app = AsyncApp(client=AsyncWebClient(slack.bot_token, base_url=f"{slack.url}/api/"))
        async with mounted(app, slack, tmp_path, add_handlers, askwise_first) as plugin:
            socket = AsyncSocketModeHandler(app, slack.app_token)
            await socket.connect_async()
            seat = slack.person("Ann").dm
            await seat.command("/support")
            await seat.command("/play zoo")
            await seat.next(button="Yes")
            await seat.say("don't know")
            assert (await answer_until(seat, DUCK))[-1] == "duck"
            await asyncio.to_thread(plugin.stop)
            await seat.say("askwise is gone")
            await until(lambda: len(heard) == 3)
            await socket.close_async()
    assert heard == ["/support", "don't know", "askwise is gone"]


@pytest.mark.parametrize("askwise_first", [True, False])
async def test_an_applications_catch_alls_and_commands_keep_working(tmp_path, askwise_first):
    heard = []

    async def hear(update, _):
        heard.append(update.message.text if update.message else "a press")

    def add_handlers():
        app.add_handler(CommandHandler("help", hear))
        app.add_handlers([MessageHandler(None, hear), CallbackQueryHandler(hear)])

    async with Telegram() as telegram:
        app = Application.builder().token(telegram.token).base_url(f"{telegram.url}/bot").build()
        async with mounted(app, telegram, tmp_path, add_handlers, askwise_first), app:
            await app.start()
            await app.updater.start_polling()
            seat = telegram.person("Ann").dm
            await seat.command("/help")
            await seat.command("/play zoo")
            assert "Yes" in (await seat.next()).buttons
            await seat.say("don't know")
            assert (await answer_until(seat, DUCK))[-1] == "duck"
            await app.updater.stop()
            await app.stop()
    assert heard == ["/help", "don't know"]


@contextlib.asynccontextmanager
async def host_with_a_fallback(service, folder, missed):
    """Either kind of host. Its fallback handler puts what it gets in `missed`."""
    if isinstance(service, Slack):

        async def on_event(event):
            missed.append(event["text"])

        app = AsyncApp(client=AsyncWebClient(service.bot_token, base_url=f"{service.url}/api/"))
        async with mounted(app, service, folder, lambda: None, True) as plugin:
            app.event(re.compile("message|app_mention"), matchers=[plugin.not_taken])(on_event)
            socket = AsyncSocketModeHandler(app, service.app_token)
            await socket.connect_async()
            yield
            await socket.close_async()
        return

    async def on_update(update, _):
        missed.append(update.message.text or "")

    app = Application.builder().token(service.token).base_url(f"{service.url}/bot").build()
    async with mounted(app, service, folder, lambda: None, True) as plugin, app:
        app.add_handler(MessageHandler(plugin.not_taken, on_update))
        await app.start()
        await app.updater.start_polling()
        yield
        await app.updater.stop()
        await app.stop()


@pytest.mark.parametrize("platform", [Slack, lambda: Telegram(privacy_mode=False)])
async def test_a_fallback_gets_just_what_askwise_leaves(tmp_path, monkeypatch, platform):
    monkeypatch.setattr("askwise.bots.platforms.plugin.STORE_WAIT", 60)  # for a slow machine
    missed = []
    async with platform() as service, host_with_a_fallback(service, tmp_path, missed):
        service.ack_seconds = service.patience = 120
        ann, bob, room = service.person("Ann"), service.person("Bob"), service.group("general")
        await ann.dm.say("let's play")
        for typed in "don't know", "hmm, what a strange day this is":
            await ann.dm.next(button="Yes")
            await ann.dm.say(typed)
        await ann.dm.speak()
        await ann.dm.next("can't listen")
        await ann.dm.say("stop")
        await ann.dm.next("stopped")
        await ann.dm.say("hello")
        await bob.dm.say("Plug the printer in")
        await bob.dm.next(button="Yes")
        await ann.dm.speak()
        await ann.dm.say("bananas")
        await bob.at(room).say("lunch, anyone?")
        await bob.at(room).mention("let's play")
        await ann.dm.say("bye")
        await until(lambda: "bye" in missed)
    assert missed == ["hello", "", "bananas", "lunch, anyone?", "bye"]
    assert "can't listen" not in texts(ann.dm)[-1]


async def test_a_team_game_leaves_the_host_what_is_not_for_it(tmp_path, monkeypatch):
    monkeypatch.setattr("askwise.bots.platforms.plugin.STORE_WAIT", 60)
    missed = []
    async with (
        Telegram(privacy_mode=False) as telegram,
        host_with_a_fallback(telegram, tmp_path, missed),
    ):
        seat = telegram.person("Ann").at(room := telegram.group("general"))
        async with Bot(telegram.token, base_url=f"{telegram.url}/bot") as host:
            await host.send_message(room.id, "pong")
        pong = await seat.next("pong")
        await seat.mention("let's play")
        question = await seat.next(button="Yes")
        await seat.say("yes", reply_to=pong)
        await seat.mention("what is the weather in Paris")
        await until(lambda: len(missed) == 2)
        await seat.say("no", reply_to=question)
        assert "? No" in (await seat.next("Question 2")).text
    assert missed == ["yes", "@askwise_bot what is the weather in Paris"]


async def test_a_bolt_apps_own_buttons_do_not_depend_on_askwise(tmp_path):
    async def pressed(ack):
        await ack("heard")

    press = {"type": "block_actions", "team": {"id": "T111"}, "actions": [{"action_id": "theirs"}]}
    async with Slack() as slack:
        app = AsyncApp(client=AsyncWebClient(slack.bot_token, base_url=f"{slack.url}/api/"))
        async with mounted(app, slack, tmp_path, lambda: app.action("theirs")(pressed), True):
            pass
        response = await app.async_dispatch(AsyncBoltRequest(body=press, mode="socket_mode"))
    assert response.body == "heard"


async def test_a_stalled_askwise_does_not_stall_an_application(tmp_path):
    heard = threading.Event()

    async def hear(*_):
        heard.set()

    async def stall():
        return heard.wait(20)

    async with Telegram() as telegram:
        app = Application.builder().token(telegram.token).base_url(f"{telegram.url}/bot").build()
        app.add_handler(MessageHandler(None, hear))
        async with mounted(app, telegram, tmp_path, lambda: None, True) as plugin, app:
            await app.start()
            await app.updater.start_polling()
            stalled = asyncio.wrap_future(plugin.run(stall()))
            await telegram.person("Ann").dm.say("hello")
            heard_meanwhile = await stalled
            await app.updater.stop()
            await app.stop()
    assert heard_meanwhile


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ({"features": ["chess"]}, "chess"),
        ({"commands": {"chess": "c"}}, "no /chess"),
        ({"commands": {"play": "twenty-questions"}}, "not a valid command"),
        ({"commands": {"play": "stop"}}, "two commands"),
    ],
)
def test_a_mistake_in_the_call_is_explained(tmp_path, arguments, complaint):
    app = Application.builder().token("1:unused").base_url("http://127.0.0.1:9/bot").build()
    with pytest.raises(AskwiseError, match=complaint):
        askwise.mount(app, settings=settings_for(env=write_packs(tmp_path)), **arguments)


def test_only_known_apps_can_be_hosts():
    with pytest.raises(AskwiseError, match="not in dict"):
        askwise.mount({}, settings=settings_for())
