"""Real processes on a machine that has no model yet, or damaged ones."""

import asyncio
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.bots.hosts import until
from tests.bots.processes import SERVE, ZOO, BotProcess, answer_until, answers_for
from tests.standins.hub import Hub
from tests.standins.slack import Slack
from tests.standins.telegram import Telegram

ASKWISE = SERVE[0]
HOST = """
import os, askwise
from telegram.ext import Application
url, token = os.environ["ASKWISE_TELEGRAM_API_URL"], os.environ["ASKWISE_TELEGRAM_TOKEN"]
app = Application.builder().token(token).base_url(f"{url}/bot").build()
askwise.mount(app)
app.run_polling()
"""
# Python 3.12.0 to 3.12.2, as any version can play them.
NO_THREADS_AT_EXIT = """
import os, threading, askwise, askwise.bots.platforms.plugin, slack_bolt, slack_sdk

def refuse(thread):
    raise RuntimeError("can't create new thread at interpreter shutdown")

askwise.bots.platforms.plugin.NO_THREADS_AT_EXIT = True
token, url = os.environ["ASKWISE_SLACK_BOT_TOKEN"], os.environ["ASKWISE_SLACK_API_URL"]
client = slack_sdk.WebClient(token, base_url=url)
askwise.mount(slack_bolt.App(client=client, signing_secret="unused"), features=["game"])
threading._register_atexit(setattr, threading.Thread, "start", refuse)
"""

both_hosts = pytest.mark.parametrize(
    "command", [SERVE, (sys.executable, "-c", HOST)], ids=["serve", "mounted"]
)


@both_hosts
async def test_nobody_waits_for_a_hanging_hub_and_the_bot_recovers(tmp_path, command):
    async with Hub() as hub, Telegram() as telegram:
        hub.answering.clear()
        telegram.patience = 180
        env = telegram.env | hub.environment(tmp_path) | {"ASKWISE_GENERAL_ADVICE": "true"}
        async with BotProcess(tmp_path, env, command) as bot:
            await until(lambda: hub.requests)  # before anybody has written
            ann, bob, cy, di = (telegram.person(name).dm for name in ("Ann", "Bob", "Cy", "Di"))
            await ann.command("/sentiment I love the new build")
            await ann.next("not ready")
            await bob.command("/support my laptop battery is swollen and smoking")
            await bob.next("call the emergency services")
            await bob.next("needs a person at once")
            await cy.command("/support my wifi keeps dropping")
            await cy.next("not ready", button="Get a person")
            await di.command("/help")
            await di.next("20 Questions")
            await di.command("/play zoo")
            assert (await answer_until(di, answers_for(ZOO, "duck")))[-1] == "duck"
            assert hub.sent == []

            hub.failures = 3
            hub.answering.set()
            await until(lambda: hub.sent.count("model.safetensors") == 3)
            assert "Wi-Fi" in (await cy.next(button="Yes")).text
            await ann.command("/sentiment I love the new build")
            await ann.next("positive")
            assert await bot.stop() == 0
    assert "Traceback" not in bot.log
    assert ("download_progress" in bot.log) == (command == SERVE)


@both_hosts
async def test_stopping_does_not_wait_for_a_download(tmp_path, command):
    async with Hub() as hub, Telegram() as telegram:
        hub.answering.clear()
        async with BotProcess(tmp_path, telegram.env | hub.environment(tmp_path), command) as bot:
            await asyncio.wait_for(telegram.connected.wait(), 120)
            await until(lambda: hub.requests)
            assert await bot.stop() == 0
    assert "model_download_failed" not in bot.log
    assert "Traceback" not in bot.log


async def test_a_mounted_plugin_ends_quietly_where_no_thread_starts_at_exit(tmp_path):
    command = sys.executable, "-c", NO_THREADS_AT_EXIT
    async with Slack() as slack, BotProcess(tmp_path, slack.env, command) as bot:
        assert await asyncio.wait_for(bot.process.wait(), 120) == 0
    assert bot.log == ""


async def run(*command, env, lines=()):
    text = "".join(f"{json.dumps({'user': 'ann', 'text': line})}\n" for line in lines)
    return await asyncio.to_thread(
        subprocess.run, command, input=text, env=env, capture_output=True, text=True
    )


async def test_a_script_waits_for_the_models_and_gets_real_answers(tmp_path):
    async with Hub() as hub:
        lines = "/sentiment I love the new build", "/support my wifi keeps dropping"
        env = os.environ | hub.environment(tmp_path)
        done = await run(ASKWISE, "chat", "--jsonl", env=env, lines=lines)
    [verdict], [question] = (json.loads(line)["replies"] for line in done.stdout.splitlines())
    assert (verdict["subject"], question["kind"]) == ("positive", "question")
    assert "not ready" not in done.stdout


async def test_doctor_converts_damaged_models_again(tmp_path):
    assert (await run(ASKWISE, "doctor", env=os.environ)).returncode == 0
    cache = Path(os.environ["ASKWISE_EMBEDDED_CACHE_DIR"])
    copy = shutil.copytree(cache, tmp_path / "copy")
    for graph in copy.glob("*/model.onnx"):
        os.truncate(graph, 1000)
    done = await run(ASKWISE, "doctor", env=os.environ | {"ASKWISE_EMBEDDED_CACHE_DIR": str(copy)})
    assert (done.returncode, done.stderr.count("Traceback")) == (0, 0)
    assert "they run" in done.stdout
