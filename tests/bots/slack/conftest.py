import asyncio

import pytest

from tests.bots.hosts import Recorder, serving, settings_for
from tests.standins.slack import Slack


@pytest.fixture
async def slack():
    async with Slack() as slack:
        slack.echo = True
        yield slack


@pytest.fixture
async def bot(slack):
    async with serving(settings_for(slack), Recorder()) as bot:
        await asyncio.wait_for(slack.connected.wait(), slack.patience)
        yield bot


@pytest.fixture
def ann(slack):
    return slack.person("Ann")


@pytest.fixture
def room(slack):
    return slack.group("general")
