"""Whether a full database slows a turn, and a mood report over a million labels."""

import asyncio
import os
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
import pytest
from sqlalchemy import Table

from askwise.bots.settings import load_settings
from askwise.storage import schema
from askwise.storage.counters import DAY
from benchmarks.speed.players import Player
from tests.chat import World

LABELS = 1_000_000


async def fill(world: World, table: Table, count: int, row: Callable[[int], dict]) -> None:
    for start in range(0, count, 20_000):
        rows = list(map(row, range(start, count)[:20_000]))
        await world.store.database.execute(table.insert(), rows)


async def add_users(world: World, count: int) -> None:
    """Each has an open game, a score, a message of ours, and twenty events behind them."""
    value, later = world.store.cipher.seal(os.urandom(1000)), time.time() + DAY
    common = {"version": 1, "value": value, "people": "", "owner": "", "kind": "k", "tag": ""}

    def row(_: int) -> dict:
        ids = dict.fromkeys(("key", "id", "scope", "channel", "conversation"), os.urandom(8).hex())
        return common | ids | {"expires_at": later, "sent_at": later, "wake_at": later}

    for table in (schema.conversations, schema.records, schema.messages):
        await fill(world, table, count, row)
    await fill(world, schema.seen, 20 * count, row)


async def median_turn(world: World) -> float:
    times, ann = [], world.person("ann")
    for n in range(15):
        player, [reply] = Player(n), await ann.say("/play")
        while reply.kind in ("question", "guess"):
            began = time.perf_counter()
            [reply] = await ann.press(player.answer(reply.text))
            times.append(time.perf_counter() - began)
    return float(np.median(times))


async def run() -> None:
    world = World(load_settings(messages_per_minute=0), pytest.MonkeyPatch())
    await world.start()
    await add_users(world, 5_000)
    before = await median_turn(world)
    await add_users(world, 45_000)
    after = await median_turn(world)
    print(f"  a turn with 50,000 users takes {after / before:.2f} times as long as with 5,000")

    ann, now = world.person("ann", "team"), time.time()
    same = {"channel": ann.place.channel, "scope": "", "revised_at": 0, "expires_at": now + DAY}

    def label(n: int) -> dict:
        at = now - 89 * DAY * (1 - n / LABELS)
        return same | {"message": f"{n:07}", "author": str(n % 500), "label": n % 3 - 1, "at": at}

    await fill(world, schema.moods, LABELS, label)
    for which in ("the first", "a later"):
        began = time.perf_counter()
        [report] = await ann.say("/sentiment report 90d")
        taken = time.perf_counter() - began
        print(f"  {which} report with its chart, on {report.text.splitlines()[0]}: {taken:.2f} s")
    await world.runtime.stop()


def main(_: Path) -> None:
    asyncio.run(run())
