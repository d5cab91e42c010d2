"""A health check at /health and Prometheus metrics at /metrics. Neither holds anybody's text."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, ProcessCollector, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from askwise.bots.platforms.listener import Listener
from askwise.bots.runtime import Runtime
from askwise.bots.runtime.services import DOLLARS
from askwise.engines.logs import log
from askwise.storage.counters import DAY
from askwise.storage.errors import StorageError

STUCK_SECONDS = 300
PROBE_SECONDS = 4

_COUNTERS = {
    "turns": "Turns that this process committed.",
    "replies_sent": "Replies that a platform took.",
    "replies_postponed": "Sends that met a rate limit or an error, and will be tried again.",
    "replies_refused": "Replies that a platform refused for good.",
    "jobs_done": "Jobs that ran to their end.",
    "jobs_failed": "Attempts at a job that raised an error.",
}


@dataclass
class _Snapshot(Collector):
    metrics: list[Metric]

    def collect(self) -> list[Metric]:
        return self.metrics


async def _measure(runtime: Runtime) -> _Snapshot:
    running = runtime.running
    store = running.store
    rows = GaugeMetricFamily("askwise_queue_rows", "Work that could be done now.", labels=["queue"])
    wait = GaugeMetricFamily("askwise_queue_wait_seconds", "The longest wait.", labels=["queue"])
    for queue, backlog in (await store.backlogs(await running.routes())).items():
        rows.add_metric([queue], backlog.rows)
        wait.add_metric([queue], backlog.seconds)
    gauges = (
        ("events_set_aside", "Events whose turn kept failing.", await store.dead_letters.count()),
        (
            "model_dollars_today",
            "What language models have cost this UTC day, in all processes.",
            await store.counters.reading(DOLLARS, DAY),
        ),
        ("model_dollars_cap", "The daily cap.", runtime.settings.daily_budget),
    )
    metrics: list[Metric] = [rows, wait, *ProcessCollector(registry=None).collect()]
    for name, about, value in gauges:
        metrics.append(GaugeMetricFamily(f"askwise_{name}", about, value))
    for name, about in _COUNTERS.items():
        metrics.append(CounterMetricFamily(f"askwise_{name}", about, running.counts[name]))
    return _Snapshot(metrics)


async def _troubles(runtime: Runtime, listeners: Sequence[Listener]) -> list[str]:
    """List whatever keeps people from being answered."""
    running = runtime.running
    troubles = [listener.trouble for listener in listeners] + running.sending.troubles
    try:
        async with asyncio.timeout(PROBE_SECONDS):
            await asyncio.shield(running.store.probe())
            backlogs = await running.store.backlogs(await running.routes())
    except StorageError as error:
        troubles.append(str(error))
    except TimeoutError:
        troubles.append(f"the database took no change within {PROBE_SECONDS} seconds")
    else:
        troubles.append(running.store.database.trouble)
        if backlogs["inbox"].seconds > STUCK_SECONDS:
            troubles.append("messages are waiting and not being handled")
    return [trouble for trouble in troubles if trouble]


def routes(runtime: Runtime, listeners: Sequence[Listener] = ()) -> list[web.RouteDef]:
    async def health(_: web.Request) -> web.Response:
        if troubles := await _troubles(runtime, listeners):
            log.warning("unhealthy", cause="; ".join(troubles))
            return web.Response(status=503, text="\n".join([*troubles, ""]))
        return web.Response(text="ok\n")

    async def metrics(_: web.Request) -> web.Response:
        try:
            page = generate_latest(await _measure(runtime))
        except StorageError:
            return web.Response(status=503, text="the database cannot be reached\n")
        return web.Response(body=page, headers={"Content-Type": CONTENT_TYPE_LATEST})

    return [web.get("/health", health), web.get("/metrics", metrics)]
