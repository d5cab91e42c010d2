import time

import pytest
from aiohttp import web
from aiohttp.test_utils import TestClient, TestServer
from prometheus_client.parser import text_string_to_metric_families
from sqlalchemy import text

from askwise.bots.adapter import TryLaterError
from askwise.bots.hosting import monitoring
from askwise.bots.runtime.loops import Loop
from askwise.bots.settings import load_settings
from askwise.dialogue.core.events import Said
from askwise.storage.errors import StorageError
from tests.standins.models import OpenAIStandIn
from tests.storage.test_backups import scramble


def client(here, *listeners):
    app = web.Application()
    app.add_routes(monitoring.routes(here.runtime, listeners))
    return TestClient(TestServer(app))


async def test_metrics_count_the_work_and_the_spending_on_loopback_by_default(world):
    assert load_settings().monitor_host == "127.0.0.1"
    async with OpenAIStandIn() as openai:
        here = await world(**openai.settings)
        await here.person().say("/sentiment what a day")
    async with client(here) as http:
        assert (await http.get("/health")).status == 200
        page = await (await http.get("/metrics")).text()
    values = {s.name: s.value for m in text_string_to_metric_families(page) for s in m.samples}
    assert (values["askwise_turns_total"], values["askwise_jobs_done_total"]) == (2, 1)
    assert 0 < values["askwise_model_dollars_today"] < values["askwise_model_dollars_cap"]


async def test_a_bot_that_stopped_handling_messages_is_unhealthy(world, monkeypatch):
    monkeypatch.setattr("askwise.bots.runtime.DRAIN_SECONDS", 0.01)
    monkeypatch.setattr(Loop, "start", lambda _: None)
    here = await world()
    await here.runtime.submit(here.person().event(Said(text="/help")))
    later = time.time() + monitoring.STUCK_SECONDS + 1
    monkeypatch.setattr(time, "time", lambda: later)
    async with client(here) as http:
        assert (await http.get("/health")).status == 503


async def health(here, *listeners):
    async with client(here, *listeners) as http:
        response = await http.get("/health")
        return response.status, await response.text()


async def test_a_full_disk_is_unhealthy_until_there_is_room(world, monkeypatch, caplog):
    monkeypatch.setattr("askwise.storage.database.TROUBLE_SECONDS", 60)
    here = await world()
    await here.store.database.execute(text("PRAGMA max_page_count=1"))
    with pytest.raises(StorageError):
        await here.runtime.submit(here.person().event(Said(text="a b " * 9000)))
    status, cause = await health(here)
    assert (status, "disk is full" in cause, "disk is full" in caplog.text) == (503, True, True)
    await here.store.database.execute(text("PRAGMA max_page_count=100000"))
    monkeypatch.setattr("askwise.storage.database.TROUBLE_SECONDS", 0)
    assert await health(here) == (200, "ok\n")


async def test_a_file_that_is_damaged_under_an_idle_bot_is_unhealthy(world):
    here = await world()
    await here.store.database.scrub()
    scramble(here.store.database.file.path)
    status, cause = await health(here)
    assert (status, "corrupt" in cause) == (503, True)


async def test_a_platform_that_takes_no_reply_is_unhealthy_but_a_rate_limit_is_not(world):
    here = await world()
    outage = TryLaterError(cause="no route")
    here.platform.failures += [TryLaterError(20), TryLaterError(20), outage, outage]
    await here.person().say("/help")
    statuses = []
    for _ in range(4):
        await here.skip(21)
        statuses.append((await health(here))[0])
    assert statuses == [200, 200, 503, 200]
