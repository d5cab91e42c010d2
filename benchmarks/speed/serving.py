"""`askwise serve` under load, with the stand-ins in this process and no rate limits."""

import asyncio
import contextlib
import gc
import itertools
import random
import re
import sys
import tempfile
import time
from collections.abc import AsyncIterator
from pathlib import Path

import numpy as np

from benchmarks.speed.players import Player, sentence
from tests.bots.processes import SERVE, BotProcess
from tests.standins.chat import Message, Service
from tests.standins.models import OpenAIStandIn
from tests.standins.slack import Slack
from tests.standins.telegram import Telegram

ECHOES = (sys.executable, str(Path(__file__).with_name("echoes.py")))
PLAYERS = 200
ROUNDS = 3  # the bots take turns, and each one's median counts
CROWD, RATE, CROWD_SECONDS = 10_000, 100, 30
TURNS = 100_000


@contextlib.asynccontextmanager
async def bot_on(
    folder: Path, *services: Service, command: tuple[str, ...] = SERVE, **more: str
) -> AsyncIterator[BotProcess]:
    env = {"ASKWISE_GAME_PACKS": "", "ASKWISE_SUPPORT_PACKS": "", "ASKWISE_MONITOR_PORT": "0"}
    env |= {"ASKWISE_MESSAGES_PER_MINUTE": "1000000", "ASKWISE_GENERAL_ADVICE": "1", **more}
    for service in services:
        env |= service.env
        service.patience = service.ack_seconds = 20
    bot = BotProcess(Path(tempfile.mkdtemp(dir=folder)), env, command)
    await bot.start()
    try:
        for service in services:
            await service.connected.wait()
        await asyncio.sleep(3)  # for the models to load
        yield bot
    except TimeoutError:
        print(bot.log[-2000:])
        raise
    finally:
        await bot.kill()


class Seated:
    """A player in a private chat, who starts another game when one ends."""

    numbers = itertools.count()

    def __init__(self, service: Service) -> None:
        number = next(self.numbers)
        self.seat, self._player = service.person(f"P{number}").dm, Player(number)
        self._prompt: Message | None = None

    async def turn(self) -> tuple[float, float]:
        """The seconds until the acknowledgement, and until the reply."""
        began = time.perf_counter()
        if self._prompt and "Yes" in self._prompt.buttons:
            await self.seat.press(self._player.answer(self._prompt.text), on=self._prompt)
        else:
            self._player.think()
            await self.seat.command("/play")
        acknowledged = time.perf_counter()
        self._prompt = await self.seat.next(where=lambda message: message.buttons)
        return acknowledged - began, time.perf_counter() - began


async def play(players: list[Seated], turns: int) -> float:
    """Turns a second, with every player answering at once."""

    async def keep_on(player: Seated) -> None:
        for _ in range(turns // len(players)):
            await player.turn()

    began = time.perf_counter()
    await asyncio.gather(*map(keep_on, players))
    return turns / (time.perf_counter() - began)


def throughput(folder: Path) -> None:
    async def rate(service: Service, command: tuple[str, ...]) -> float:
        async with service, bot_on(folder, service, command=command):
            return await play([Seated(service) for _ in range(PLAYERS)], 25 * PLAYERS)

    for kind in (Slack, Telegram):
        bots = {
            "an echo through the inbox and outbox": (*ECHOES, "askwise"),
            "the game": SERVE,
            "the game with no planning": (*ECHOES, "unplanned"),
            "an echo on the bare SDK": (*ECHOES, kind.__name__.lower()),
        }
        rounds = [[asyncio.run(rate(kind(), bot)) for bot in bots.values()] for _ in range(ROUNDS)]
        rates = np.median(rounds, axis=0)
        for name, each in zip(bots, rates, strict=True):
            print(f"  {kind.__name__ + ', ' + name:48} {each:5.0f} a second {each / rates[0]:5.0%}")


def crowd(folder: Path) -> None:
    async def label_on(service: Service) -> None:
        seat = service.person("Wordy").dm
        for n in itertools.count():
            await seat.command(f"/sentiment {sentence(n)}")
            await asyncio.sleep(0.05)

    async def measure(players: list[Seated], name: str) -> None:
        turns, began = [], time.perf_counter()
        for player in random.Random(name).sample(players, RATE * CROWD_SECONDS):
            turns.append(asyncio.create_task(player.turn()))
            await asyncio.sleep(max(0, began + len(turns) / RATE - time.perf_counter()))
        acknowledged, replied = np.array(await asyncio.gather(*turns)).T * 1e3
        print(
            f"  {name}: replies take {np.median(replied):.0f} ms, and 99% at most "
            f"{np.percentile(replied, 99):.0f} ms; "
            f"the slowest acknowledgement {acknowledged.max():.0f} ms"
        )

    async def run() -> None:
        async with Slack() as slack, OpenAIStandIn() as openai:
            openai.delay = 600
            async with bot_on(folder, slack, **openai.environment, ASKWISE_MODEL_DEADLINE="10"):
                players = [Seated(slack) for _ in range(CROWD)]
                for start in range(0, CROWD, PLAYERS):
                    await play(players[start : start + PLAYERS], PLAYERS)
                gc.disable()  # a pause in this process would be counted against the bot
                await measure(players, f"{CROWD:,} games on Slack, {RATE} turns a second")
                labelling = asyncio.create_task(label_on(slack))
                await measure(players, "with 20 labels a second, and a model that hangs")
                labelling.cancel()
                gc.enable()

    asyncio.run(run())


def memory(folder: Path) -> None:
    async def run() -> None:
        async with Slack() as slack, Telegram() as telegram, bot_on(folder, slack, telegram) as bot:
            seat = slack.person("Ann").dm
            for text in (
                "/sentiment not bad",
                "/support the printer jams",
                "I saw a sheet in there",
            ):
                await (seat.command(text) if text.startswith("/") else seat.say(text))
                await seat.next(where=lambda message: message.buttons)
            players = [Seated(service) for service in (slack, telegram) * (PLAYERS // 2)]
            for done in range(0, TURNS + 1, TURNS // 5):
                status = Path(f"/proc/{bot.process.pid}/status").read_text()
                resident = int(re.search(r"VmRSS:\s+(\d+)", status)[1]) / 1024
                print(f"  after {done:7,} turns: {resident:.0f} MB", flush=True)
                if done < TURNS:
                    await play(players, TURNS // 5)
                    slack.calls.clear()
                    telegram.calls.clear()

    asyncio.run(run())
