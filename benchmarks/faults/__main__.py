"""Many conversations through `askwise serve`, while everything around it fails.

python -m benchmarks.faults
python -m benchmarks.faults --workers 3 --database postgresql://postgres@127.0.0.1/EMPTY
"""

import argparse
import asyncio
import random
import secrets
import tempfile
import time
from collections import Counter
from contextlib import AsyncExitStack
from pathlib import Path

from benchmarks.faults import outages
from benchmarks.faults.people import MARKER, TALKS, Person
from tests.bots.processes import BotProcess
from tests.standins.chat import Faults
from tests.standins.models import Fault, OpenAIStandIn
from tests.standins.slack import Slack
from tests.standins.telegram import Telegram

FAULTS = {"rate_429": 0.03, "rate_500": 0.03, "twice": 0.1, "reorder": 0.2}
KINDS = {"game": 6, "case": 2, "sentiment": 2}
FAILURES = (
    "never finished",
    "took effect twice",
    "left its path",
    "typed answers refused as too early",
    "exits unasked",
    "text readable",
)


def targets(kind: str) -> list[str]:
    return [line.partition(",")[0] for line in TALKS[kind][1].splitlines()[1:]]


class Trial:
    """The people on both platforms, the bots that serve them, and the tally of what they saw."""

    def __init__(self, slack: Slack, telegram: Telegram, bots: list[BotProcess]) -> None:
        self.services, self.bots = (slack, telegram), bots
        self.tally: Counter[str] = Counter()
        self.random = random.Random(0)
        self.people: list[Person] = []
        self.calm_paths: dict[str, list[str]] = {}

    def person(self) -> Person:
        seat = self.random.choice(self.services).person(f"P{len(self.people)}").dm
        self.people.append(Person(seat, self.tally, len(self.people)))
        return self.people[-1]

    async def rehearse(self) -> None:
        """A game is deterministic, so one played in calm is what every later one must match."""
        names = targets("game")
        paths = await asyncio.gather(*(self.person().talk("game", name) for name in names))
        self.calm_paths = dict(zip(names, paths, strict=True))
        self.tally.clear()

    async def converse(self) -> None:
        person, [kind] = self.person(), self.random.choices(list(KINDS), list(KINDS.values()))
        await asyncio.sleep(self.random.uniform(0, 3))
        try:
            if kind == "sentiment":
                await person.ask_sentiment()
            else:
                target = self.random.choice(targets(kind))
                moves = await person.talk(kind, target)
                expected = self.calm_paths.get(target, [*dict.fromkeys(moves[:-1]), target])
                self.tally["left its path"] += moves != expected
        except TimeoutError:
            self.tally["never finished"] += 1
        else:
            self.tally["finished"] += 1

    async def kill_one(self) -> None:
        """At a random moment of its work."""
        bot = self.random.choice(self.bots)
        starts = bot.log.count("by=socket")
        await asyncio.sleep(self.random.uniform(0.2, 3))
        self.tally["exits unasked"] += bot.process.returncode is not None
        await bot.kill()
        self.tally["kills"] += 1
        await bot.start()
        while bot.log.count("by=socket") == starts:
            await asyncio.sleep(0.2)
            if bot.process.returncode is not None:  # as a supervisor would
                self.tally["starts without a database"] += 1
                await bot.start()


async def storm(trial: Trial, openai: OpenAIStandIn, url: str, talks: int, kills: int) -> None:
    for service in trial.services:
        service.faults = Faults(**FAULTS)
    rubbish = (Fault.RUBBISH, Fault.EMPTY, Fault.CUT_OFF, *[None] * 7)
    openai.script = lambda _: trial.random.choice(rubbish)
    async with asyncio.TaskGroup() as tasks:
        for kill in range(kills):
            for _ in range(talks * (kill + 1) // kills - talks * kill // kills):
                tasks.create_task(trial.converse())
            openai.delay = 600 if kill % 5 == 2 else 0
            if kill in (kills // 3, 2 * kills // 3):
                await asyncio.sleep(2)
                await outages.take_away(url)
            await trial.kill_one()
        openai.delay = 0


async def run(folder: Path, url: str, workers: int, talks: int, kills: int) -> Counter[str]:
    async with AsyncExitStack() as stack:
        slack, telegram, openai = [
            await stack.enter_async_context(each) for each in (Slack(), Telegram(), OpenAIStandIn())
        ]
        slack.patience = telegram.patience = 900
        env = slack.env | telegram.env | openai.environment
        env |= {"ASKWISE_DATABASE_URL": url, "ASKWISE_ENCRYPTION_KEY": secrets.token_urlsafe(32)}
        env |= {"ASKWISE_MODEL_DEADLINE": "2", "ASKWISE_DAILY_BUDGET": "1000"}
        env |= {"ASKWISE_LOG_LEVEL": "DEBUG", "ASKWISE_MONITOR_PORT": "0"}
        bots = [BotProcess(Path(tempfile.mkdtemp(dir=folder)), env) for _ in range(workers)]
        for bot in bots:
            await bot.start()
            stack.push_async_callback(bot.kill)
        trial = Trial(slack, telegram, bots)
        await trial.rehearse()
        await storm(trial, openai, url, talks, kills)
        stored = outages.files_in(folder) + await outages.rows_of(url)
        trial.tally["exits unasked"] += sum([await bot.stop() != 0 for bot in bots])
        for person in trial.people:
            person.count_leftovers()
        stored += outages.files_in(folder)
        private = (MARKER, "Load more paper", "Does it swim", telegram.token, slack.bot_token)
        trial.tally["text readable"] = sum(text.encode() in stored for text in private)
        trial.tally["turns that raised"] = sum(bot.log.count("turn_failed") for bot in bots)
        return trial.tally


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--conversations", type=int, default=1000)
    parser.add_argument("--kills", type=int, default=50)
    parser.add_argument("--workers", type=int, default=1)
    parser.add_argument("--database", help="an empty one on this machine; by default SQLite")
    given, began = parser.parse_args(), time.monotonic()
    folder = Path(tempfile.mkdtemp(prefix="askwise-faults-"))
    url = given.database or f"sqlite:///{folder}/askwise.db"
    tally = asyncio.run(run(folder, url, given.workers, given.conversations, given.kills))
    for name in dict.fromkeys([*FAILURES, *tally]):
        print(f"{tally[name]:7,} {name}")
    print(f"It took {time.monotonic() - began:.0f} s. The logs are in {folder}.")
    raise SystemExit(any(tally[name] for name in FAILURES))


if __name__ == "__main__":
    main()
