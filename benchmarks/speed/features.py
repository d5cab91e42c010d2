"""One user's wait for each feature through each interface, against the same work as a library.

Each interface starts afresh, once with the built-in packs and short texts, and once with a game
of 25,000 by 400, a hundred flowcharts and texts of 600 words.
"""

import asyncio
import json
import os
import tempfile
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import numpy as np

import askwise
from benchmarks.chat import ASKWISE
from benchmarks.speed.players import Player, problem, sentence, write_charts, write_table
from benchmarks.speed.serving import bot_on
from tests.standins.slack import Slack
from tests.standins.telegram import Telegram

GAMES = 10
REPEATS = 30
PAUSE = 0.02  # between messages, so that the next is not timed for what this one left to do

Say = Callable[[str], Awaitable[str]]


@dataclass(frozen=True)
class Inputs:
    folder: Path
    game: Path
    words: int
    problems: list[str]
    env: dict[str, str]


class Times(defaultdict[str, list[float]]):
    def __init__(self) -> None:
        super().__init__(list)

    @contextmanager
    def of(self, feature: str) -> Iterator[None]:
        began = time.perf_counter()
        yield
        self[feature].append(time.perf_counter() - began)


async def exercise(say: Say, inputs: Inputs) -> Times:
    times = Times()

    async def timed(feature: str, text: str) -> str:
        await asyncio.sleep(PAUSE)
        with times.of(feature):
            return await say(text)

    for n in range(GAMES):
        player, shown = Player(n, inputs.game), await timed("game turn", "/play")
        while "Question" in shown:
            shown = await timed("game turn", player.answer(shown))
    for n in range(REPEATS):
        await timed("label", f"/sentiment {sentence(n, inputs.words)}")
        await timed("support opening", f"/support {inputs.problems[n]}")
        await timed("support turn", "Don't know")
        await timed("undo", "/undo")
        await timed("stop", "/stop")
        await timed("help", "/help")
        await timed("privacy", "/privacy")
    return times


async def as_library(inputs: Inputs) -> Times:
    times = Times()
    planner, engine = askwise.Planner(askwise.load_pack(inputs.game)), askwise.SentimentEngine()
    for n in range(GAMES):
        player, steps, move = Player(n, inputs.game), [], True
        while move:
            with times.of("game turn"):
                move = planner.plan(steps, 20 - len(steps)).move
            if move:
                said = player.answer(move.text if move.kind == "question" else f": {move.text}.")
                steps.append(askwise.Step(move, askwise.Answer(said.lower())))
    for n in range(REPEATS):
        with times.of("label"):
            await engine.label(sentence(n, inputs.words))
    return times


async def in_process(inputs: Inputs, *options: str) -> Times:
    pipe = asyncio.subprocess.PIPE
    database = f"sqlite:///{tempfile.mkdtemp(dir=inputs.folder)}/askwise.db"
    env = os.environ | inputs.env | {"ASKWISE_DATABASE_URL": database}
    process = await asyncio.create_subprocess_exec(
        ASKWISE, "chat", *options, stdin=pipe, stdout=pipe, env=env
    )

    async def in_json(text: str) -> str:
        process.stdin.write(json.dumps({"user": "u", "text": text}).encode() + b"\n")
        return json.loads(await process.stdout.readline())["replies"][-1]["text"]

    async def on_screen(text: str) -> str:
        process.stdin.write(f"{text}\n".encode())
        screen = (await process.stdout.readuntil(b"\n> ")).decode()
        return "\n".join(line.strip("│ ") for line in screen.splitlines())

    if not options:
        await process.stdout.readuntil(b"\n> ")
    times = await exercise(in_json if options else on_screen, inputs)
    await process.communicate(b"")
    return times


async def on_platform(inputs: Inputs, service: Slack | Telegram) -> Times:
    async with service, bot_on(inputs.folder, service, **inputs.env), asyncio.TaskGroup() as tasks:
        seat, prompt = service.person("Ann").dm, None

        async def act(text: str) -> None:
            if text in ("/undo", "/stop", "/help", "/privacy") and isinstance(service, Slack):
                await seat.command(f"/askwise {text[1:]}")
            elif text.startswith("/"):
                await seat.command(text)
            elif text in prompt.buttons:
                await seat.press(text, on=prompt)
            else:
                await seat.say(text)

        async def say(text: str) -> str:
            nonlocal prompt
            seat.unread()
            tasks.create_task(act(text))  # the reply can come before the acknowledgement
            # An edit that only takes the buttons off an earlier message is not the answer.
            prompt = await seat.next(where=lambda message: message.buttons or not message.edits)
            return prompt.text

        return await exercise(say, inputs)


INTERFACES: dict[str, Callable[[Inputs], Awaitable[Times]]] = {
    "library": as_library,
    "JSON lines": lambda inputs: in_process(inputs, "--jsonl"),
    "terminal": in_process,
    "Slack": lambda inputs: on_platform(inputs, Slack()),
    "Telegram": lambda inputs: on_platform(inputs, Telegram()),
}


def compare(title: str, inputs: Inputs) -> None:
    results = {name: asyncio.run(run(inputs)) for name, run in INTERFACES.items()}
    print(f"  {title:16}" + "".join(f"{name:>20}" for name in results))
    for feature in results["JSON lines"]:
        cells = (_cell(times[feature], results["library"][feature]) for times in results.values())
        print(f"  {feature:16}" + "".join(f"{cell:>20}" for cell in cells), flush=True)


def _cell(times: list[float], library: list[float]) -> str:
    if not times:
        return ""
    median, high = np.percentile(times[1:], (50, 95))  # the first one loads
    ratio = f" {median / np.median(library[1:]):.1f}x" if library else ""
    return f"{median * 1e3:.1f}, {high * 1e3:.1f}{ratio}"


def main(folder: Path) -> None:
    print("  median and 95th percentile in ms, and the median over the library's")
    troubles = ("my laptop cannot join the wifi", "the printer jams", "nobody hears me in calls")
    usual = [f"{troubles[n % 3]} on floor {n}" for n in range(REPEATS)]
    compare("small inputs", Inputs(folder, askwise.GAME_PACK, 12, usual, {}))
    game, charts = write_table(folder / "large.csv", 25_000, 400), write_charts(folder / "it", 100)
    env = {"ASKWISE_GAME_PACKS": str(game), "ASKWISE_SUPPORT_PACKS": str(charts)}
    compare("large inputs", Inputs(folder, game, 600, list(map(problem, range(REPEATS))), env))
