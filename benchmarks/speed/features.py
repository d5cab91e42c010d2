"""One user's wait for each feature through each interface, against the same work as a library."""

import asyncio
import json
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable
from pathlib import Path

import numpy as np

import askwise
from benchmarks.speed.commands import ASKWISE
from benchmarks.speed.players import Player, sentence
from benchmarks.speed.serving import bot_on
from tests.standins.chat import Seat
from tests.standins.slack import Slack
from tests.standins.telegram import Telegram

GAMES = 15
TEXTS = 30
PROBLEMS = ("my laptop cannot join the office wifi", "the printer jams", "nobody hears me in calls")

Say = Callable[[str], Awaitable[str]]
Times = dict[str, list[float]]


async def exercise(say: Say) -> Times:
    times: Times = defaultdict(list)

    async def timed(feature: str, text: str) -> str:
        began = time.perf_counter()
        shown = await say(text)
        times[feature].append(time.perf_counter() - began)
        return shown

    for n in range(GAMES):
        player, shown = Player(n), await timed("game turn", "/play")
        while "Question" in shown:
            shown = await timed("game turn", player.answer(shown))
    await say("/stop")
    for n in range(TEXTS):
        await timed("label, 12 words", f"/sentiment {sentence(n)}")
        await timed("label, 600 words", f"/sentiment {sentence(n, 600)}")
    for n in range(TEXTS):
        await timed("support opening", f"/support {PROBLEMS[n % 3]} {n}")
        await timed("support turn", "Don't know")
    return {feature: each[1:] for feature, each in times.items()}  # the first one loads


async def as_library(_: Path) -> Times:
    times: Times = defaultdict(list)
    planner, engine = (
        askwise.Planner(askwise.load_pack(askwise.GAME_PACK)),
        askwise.SentimentEngine(),
    )
    for n in range(GAMES):
        player, steps, move = Player(n), [], True
        while move:
            began = time.perf_counter()
            move = planner.plan(steps, 20 - len(steps)).move
            times["game turn"].append(time.perf_counter() - began)
            if move:
                said = player.answer(move.text if move.kind == "question" else f": {move.text}.")
                steps.append(askwise.Step(move, askwise.Answer(said.lower())))
    await engine.load()
    for n, words in ((n, words) for n in range(TEXTS) for words in (12, 600)):
        began = time.perf_counter()
        await engine.label(sentence(n, words))
        times[f"label, {words} words"].append(time.perf_counter() - began)
    return times


async def in_process(*options: str) -> Times:
    pipe = asyncio.subprocess.PIPE
    process = await asyncio.create_subprocess_exec(
        ASKWISE, "chat", *options, stdin=pipe, stdout=pipe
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
    times = await exercise(in_json if options else on_screen)
    await process.communicate(b"")
    return times


async def on_platform(service: Slack | Telegram, folder: Path) -> Times:
    async with service, bot_on(folder, service):
        seat: Seat = service.person("Ann").dm
        prompt = None

        async def say(text: str) -> str:
            nonlocal prompt
            seat.unread()
            if text.startswith("/"):
                await seat.command(text)
            elif text in prompt.buttons:
                await seat.press(text, on=prompt)
            else:
                await seat.say(text)
            prompt = await seat.next(where=lambda message: message.buttons or text == "/stop")
            return prompt.text

        return await exercise(say)


def main(folder: Path) -> None:
    interfaces = {
        "library": lambda: as_library(folder),
        "JSON lines": lambda: in_process("--jsonl"),
        "terminal": in_process,
        "Slack": lambda: on_platform(Slack(), folder),
        "Telegram": lambda: on_platform(Telegram(), folder),
    }
    library: Times = {}
    print(f"  {'':30} median  95th percentile, and the median over the library's")
    for name, run in interfaces.items():
        times = asyncio.run(run())
        library = library or times
        for feature, each in times.items():
            median, high = np.percentile(each, (50, 95))
            ratio = f"{median / np.median(library[feature]):5.1f} x" if feature in library else ""
            print(
                f"  {name + ', ' + feature:30} {median * 1e3:6.1f} ms {high * 1e3:6.1f} ms {ratio}"
            )
