import time

from aiohttp import web
from aiohttp.test_utils import TestClient, TestServer
from prometheus_client.parser import text_string_to_metric_families

from askwise.bots import monitoring
from askwise.bots.runtime.loops import Loop
from askwise.bots.settings import load_settings
from askwise.dialogue.events import Said
from tests.standins.models import OpenAIStandIn


def client(here):
    app = web.Application()
    app.add_routes(monitoring.routes(here.runtime))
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
