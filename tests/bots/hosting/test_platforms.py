"""A platform in another package is found by its entry point, and loads nobody else's SDK."""

import sys
from pathlib import Path

import aiohttp
import pytest

from tests.bots.hosts import free_port, until
from tests.bots.processes import ZOO, BotProcess

PROGRAM = """
import sys

sys.path.append({folder!r})
try:
    {statement}
finally:
    print("SDKs:", sorted({{"slack_bolt", "slack_sdk", "telegram"}} & sys.modules.keys()))
"""
COMMAND = "from askwise.bots.cli import main; main()"
TOKEN = {"ASKWISE_PARROT_TOKEN": "cracker"}


def with_parrot(folder, env, statement, *arguments):
    program = PROGRAM.format(folder=str(Path(__file__).with_name("site")), statement=statement)
    return BotProcess(folder, env, (sys.executable, "-c", program, *arguments))


async def output(program):
    async with program:
        await program.process.wait()
    assert "SDKs: []" in program.log
    return program.log


async def test_it_is_served(tmp_path):
    port = free_port()
    env = TOKEN | {"ASKWISE_LISTEN_PORT": str(port)}
    async with with_parrot(tmp_path, env, COMMAND, "serve") as bot:
        await until(lambda: "/parrot" in bot.log)
        url = f"http://127.0.0.1:{port}/parrot"
        async with aiohttp.request("POST", url, data="/play zoo") as response:
            reply = await response.text()
        assert await bot.stop() == 0
    assert any(question in reply for question in ZOO.splitlines()[0].split(",")[1:])
    assert "SDKs: []" in bot.log


async def test_it_is_in_the_help_for_no_token(tmp_path):
    assert "Parrot: set ASKWISE_PARROT" in await output(with_parrot(tmp_path, {}, COMMAND, "serve"))


async def test_it_is_examined_and_its_setting_is_known(tmp_path):
    findings = await output(with_parrot(tmp_path, TOKEN, COMMAND, "doctor"))
    assert "Parrot: It talks." in findings
    assert "FAULT" not in findings


async def test_it_is_mounted(tmp_path):
    mount = "import argparse, askwise; askwise.mount(app := argparse.Namespace()); print(app)"
    assert "/parrot" in await output(with_parrot(tmp_path, {}, mount))


@pytest.mark.parametrize("first", ["askwise", "askwise_parrot"])
async def test_its_setting_is_read_without_the_runtime_whichever_is_imported_first(tmp_path, first):
    read = (
        f"import {first}; from askwise import Settings; "
        "print(Settings().parrot_token.get_secret_value(), 'askwise.bots.runtime' in sys.modules)"
    )
    assert "cracker False" in await output(with_parrot(tmp_path, TOKEN, read))
