import asyncio
import contextlib

import pytest

from askwise.bots.runtime import Runtime
from tests.bots.hosts import serving, settings_for
from tests.bots.processes import write_packs
from tests.standins.models import AnthropicStandIn, OpenAIStandIn
from tests.standins.slack import Slack
from tests.standins.telegram import Telegram


class ColdRuntime(Runtime):
    async def warm_up(self):
        """Most cases need no embedded model, and loading them all is slow."""


@pytest.fixture
async def models():
    async with OpenAIStandIn() as openai, AnthropicStandIn() as anthropic:
        yield openai, anthropic


@pytest.fixture
def running(tmp_path, models):
    """Runs the bot on a service. Leaving the block drains it, so that silence can be checked."""

    @contextlib.asynccontextmanager
    async def run(service, **overrides):
        env = write_packs(tmp_path) | models[0].environment | models[1].environment
        settings = settings_for(service, env=env, **overrides)
        async with serving(settings, ColdRuntime(settings)) as runtime:
            yield runtime

    return run


@pytest.fixture
async def slack():
    async with Slack() as slack:
        slack.echo, slack.patience = True, 120
        yield slack


@pytest.fixture
async def telegram():
    async with Telegram() as telegram:
        telegram.patience = 120
        yield telegram


@pytest.fixture
async def bot(service):
    """An adapter without the runtime. A platform's folder says which stand-in `service` is."""
    async with serving(settings_for(service)) as bot:
        await asyncio.wait_for(service.connected.wait(), service.patience)
        yield bot


@pytest.fixture
def ann(service):
    return service.person("Ann")


@pytest.fixture
def room(service):
    return service.group("general")
