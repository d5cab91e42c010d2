"""A health check at /health and Prometheus metrics at /metrics. Neither holds anybody's text."""

from collections.abc import Iterator

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, ProcessCollector
from prometheus_client import generate_latest as render
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from askwise.bots.runtime import Runtime
from askwise.bots.runtime.workshop import DOLLARS
from askwise.storage.errors import StorageError
from askwise.storage.meters import DAY

STUCK_SECONDS = 300

_COUNTERS = {
    "turns": "Turns that this process committed.",
    "replies_sent": "Replies that a platform took.",
    "replies_postponed": "Sends that met a rate limit or an error, and will be tried again.",
    "replies_refused": "Replies that a platform refused for good.",
    "jobs_done": "Jobs that ran to their end.",
    "jobs_failed": "Attempts at a job that raised an error.",
}


class _Fixed(Collector):
    def __init__(self, metrics: list[Metric]) -> None:
        self._metrics = metrics

    def collect(self) -> Iterator[Metric]:
        return iter(self._metrics)


async def _measure(runtime: Runtime) -> list[Metric]:
    running = runtime.running
    store = running.store
    rows = GaugeMetricFamily("askwise_queue_rows", "Work that could be done now.", labels=["queue"])
    wait = GaugeMetricFamily("askwise_queue_wait_seconds", "The longest wait.", labels=["queue"])
    for queue, backlog in (await store.backlogs(await running.routes())).items():
        rows.add_metric([queue], backlog.rows)
        wait.add_metric([queue], backlog.seconds)
    gauges = (
        ("events_set_aside", "Events whose turn kept failing.", await store.set_aside.count()),
        (
            "model_dollars_today",
            "What language models have cost this UTC day, in all processes.",
            await store.meters.reading(DOLLARS, DAY),
        ),
        ("model_dollars_cap", "The daily cap.", runtime.settings.daily_budget),
    )
    metrics: list[Metric] = [rows, wait, *ProcessCollector(registry=None).collect()]
    for name, about, value in gauges:
        metrics.append(GaugeMetricFamily(f"askwise_{name}", about, value))
    for name, about in _COUNTERS.items():
        metrics.append(CounterMetricFamily(f"askwise_{name}", about, running.counts[name]))
    return metrics


def routes(runtime: Runtime) -> list[web.RouteDef]:
    async def health(_: web.Request) -> web.Response:
        running = runtime.running
        try:
            backlogs = await running.store.backlogs(await running.routes())
        except StorageError:
            return web.Response(status=503, text="the database cannot be reached\n")
        if backlogs["inbox"].seconds > STUCK_SECONDS:
            return web.Response(status=503, text="messages are waiting and not being handled\n")
        return web.Response(text="ok\n")

    async def metrics(_: web.Request) -> web.Response:
        try:
            page = render(_Fixed(await _measure(runtime)))
        except StorageError:
            return web.Response(status=503, text="the database cannot be reached\n")
        return web.Response(body=page, headers={"Content-Type": CONTENT_TYPE_LATEST})

    return [web.get("/health", health), web.get("/metrics", metrics)]
