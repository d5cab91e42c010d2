"""A listener knows when it hears nothing, says why, and finds its way back."""

import asyncio
import contextlib

import pytest
from aiohttp import test_utils, web

from askwise.bots.hosting.registry import with_tokens
from askwise.bots.platforms import listener as listeners
from askwise.bots.platforms.listener import Listener
from askwise.bots.slack import server as slack_server
from askwise.bots.telegram import server as telegram_server
from tests.bots.hosts import Recorder, free_port, settings_for, until


@pytest.fixture
def hurried(monkeypatch):
    monkeypatch.setattr(listeners, "GRACE", 0.3)
    monkeypatch.setattr(slack_server, "OPEN_SECONDS", 0.5)
    monkeypatch.setattr(slack_server, "CHECK_SECONDS", 0.02)
    monkeypatch.setattr(telegram_server, "CHECK_SECONDS", 0.05)


@contextlib.asynccontextmanager
async def listening(service, **overrides):
    [platform] = with_tokens(settings := settings_for(service, **overrides))
    async with platform.connect(Recorder(settings)) as listener:
        running = asyncio.create_task(listener.run())
        await until(service.connected.is_set)
        yield listener
        running.cancel()
        with contextlib.suppress(asyncio.CancelledError):
            await running


def test_only_failures_that_go_on_are_trouble(monkeypatch):
    listener, now = Listener("parrot"), 0
    monkeypatch.setattr(listeners.time, "monotonic", lambda: now)
    for now in 100, 200:  # noqa: B007
        listener.failed("HTTP 502")
        assert listener.trouble == ""
        listener.worked()
    for now in 300, 311:  # noqa: B007
        listener.failed("HTTP 502")
    assert listener.trouble == "nothing is received from parrot: HTTP 502"


def test_one_attempt_that_hung_for_long_is_trouble():
    listener = Listener("parrot")
    listener.failed("TimeoutError", overdue=15)
    assert listener.trouble == "nothing is received from parrot: TimeoutError"


def test_a_listener_need_not_keep_track():
    assert Listener("parrot").trouble == ""


@pytest.mark.parametrize("way", ["socket", "polling", "webhook"])
async def test_an_outage_is_named_and_ends(slack, telegram, hurried, caplog, way):
    service = slack if way == "socket" else telegram
    url = f"http://127.0.0.1:{free_port()}/telegram"
    webhook = {"telegram_webhook_url": url} if way == "webhook" else {}
    async with listening(service, **webhook) as listener:
        assert listener.trouble == ""
        async with service.unreachable():
            await until(lambda: "ClientConnectorError" in listener.trouble)
        await until(lambda: not listener.trouble)
        if not webhook:
            await service.person("Ann").dm.say("acknowledged again")
    assert "ClientConnectorError" in caplog.text
    assert telegram.token not in caplog.text


async def test_a_routine_refresh_is_no_failure(slack, caplog):
    async with listening(slack):
        await slack.refresh()
        await until(lambda: len(slack.called("apps.connections.open")) == 2 and not slack.tickets)
        await slack.person("Ann").dm.say("acknowledged")
    assert "not_receiving" not in caplog.text


async def test_a_void_socket_address_gives_way_to_a_fresh_one(slack, hurried):
    async with listening(slack) as listener:
        slack.fail("socket", 403, times=1000)
        await slack.refresh()
        await until(lambda: "does not open" in listener.trouble)
        slack.recover()
        await slack.person("Ann").dm.say("acknowledged")
        await until(lambda: not listener.trouble)


async def test_a_revoked_app_token_is_named(slack, hurried):
    async with listening(slack) as listener:
        slack.app_token = "xapp-another"
        async with slack.unreachable():
            pass
        await until(lambda: "ASKWISE_SLACK_APP_TOKEN was refused" in listener.trouble)


async def test_a_webhook_that_telegram_cannot_reach_or_has_lost(telegram, hurried):
    port = free_port()
    async with listening(
        telegram, telegram_webhook_url=f"http://127.0.0.1:{port}/telegram"
    ) as listener:
        saying = asyncio.create_task(telegram.person("Ann").dm.say("hello"))
        await until(lambda: "Connection refused" in listener.trouble)
        app = web.Application()
        app.add_routes(listener.routes)
        async with test_utils.TestServer(app, port=port):
            await saying
        await until(lambda: not listener.trouble)
        telegram.webhook = None
        await until(lambda: "removed or changed" in listener.trouble)
