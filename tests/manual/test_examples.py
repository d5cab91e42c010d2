"""Every fenced block of the manual, run as it stands. `reader.py` says how to write one."""

import asyncio
import json
import re
import sys
from pathlib import Path
from subprocess import PIPE

import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer

from tests.manual.pages import ROOT, Block, blocks, each_page, read
from tests.manual.reader import Reader, knowing_model
from tests.standins.models import OpenAIStandIn
from tests.standins.slack import Slack
from tests.standins.telegram import Telegram


@pytest.fixture
async def reader(page, monkeypatch, tmp_path):
    models = (*OpenAIStandIn.known_models, "local")
    async with (
        Slack() as slack,
        Telegram() as telegram,
        OpenAIStandIn(knowing_model(tmp_path), models=models, key=None) as openai,
    ):
        slack.patience = telegram.patience = 180
        yield Reader(page, monkeypatch, slack, telegram, openai)
    assert slack.refused == openai.rejected == []


@each_page
async def test_the_page_can_be_followed(page, reader):
    for block in blocks(page):
        await reader.follow(block)


@pytest.mark.parametrize("page", [ROOT / "README.md"], ids=["README.md"])
@pytest.mark.parametrize(
    ("block", "complaint"),
    [
        (Block("toml", "x = 1\n"), "No test knows"),
        (Block("sh", "make install\n"), "Cannot run"),
        (Block("sh", "askwise pack check missing.yaml\n"), "does not load"),
        (Block("console", "$ echo yes\nno\n"), "The page shows"),
        (Block("console", "$ echo yes; echo more\nyes\n"), "The page shows"),
    ],
)
async def test_a_block_that_is_wrong_or_unknown_fails(reader, block, complaint):
    with pytest.raises(AssertionError, match=complaint):
        await reader.follow(block)


async def test_the_webhook_has_the_fields_and_the_signature_that_the_page_gives(monkeypatch):
    page, secret, received = ROOT / "docs/support.md", "sixteen letters or more", asyncio.Queue()

    async def take(request):
        received.put_nowait((request.headers, await request.read()))
        return web.Response()

    async with RawTestServer(take) as tickets:
        monkeypatch.setenv("ASKWISE_SUPPORT_WEBHOOK_URL", str(tickets.make_url("/")))
        monkeypatch.setenv("ASKWISE_SUPPORT_WEBHOOK_SECRET", secret)
        bot = await asyncio.create_subprocess_exec(
            Path(sys.executable).with_name("askwise"), "chat", "--jsonl", stdin=PIPE
        )
        try:
            for text in "/support", "person":
                bot.stdin.write(json.dumps({"user": "u1", "text": text}).encode() + b"\n")
            headers, body = await asyncio.wait_for(received.get(), 180)
        finally:
            bot.stdin.close()
            await bot.wait()

    [example] = [block.text for block in blocks(page) if "is_genuine" in block.text]
    exec(example, defined := {})
    assert defined["is_genuine"](headers, body, secret)
    assert not defined["is_genuine"](headers, body + b" ", secret)
    table = re.search(r"\| Fields \| Hold \|\n(.*?)\n\n", read(page), re.DOTALL)[1]
    assert set(re.findall(r"`(\w+)`", table)) == set(json.loads(body))
