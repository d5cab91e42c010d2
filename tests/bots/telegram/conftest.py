import asyncio

import pytest

from tests.bots.hosts import Recorder, serving, settings_for
from tests.standins.telegram import Telegram


@pytest.fixture
async def telegram():
    async with Telegram() as telegram:
        yield telegram


@pytest.fixture
async def bot(telegram):
    async with serving(settings_for(telegram), Recorder()) as bot:
        await asyncio.wait_for(telegram.connected.wait(), telegram.patience)
        yield bot


@pytest.fixture
def ann(telegram):
    return telegram.person("Ann")


@pytest.fixture
def room(telegram):
    return telegram.group("Friends")
