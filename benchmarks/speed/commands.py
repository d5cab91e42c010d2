"""Each command from start to end, against the least that any such program needs."""

import asyncio
import json
import os
import sys
import time
from dataclasses import dataclass
from pathlib import Path

from benchmarks.chat import ASKWISE
from benchmarks.speed.players import problem, sentence, write_charts, write_table
from tests.engines.authoring.test_build import reader
from tests.standins.model_scripts import Call, default_script
from tests.standins.models import OpenAIStandIn
from tests.standins.slack import Slack
from tests.standins.telegram import Telegram

PLAY = '{"user": "u", "text": "/play"}\n'


@dataclass(frozen=True)
class Case:
    """It is timed until it ends, or until it prints `until`. The best of its runs counts."""

    command: str
    given: str = ""
    until: str = ""
    runs: int = 3
    services: bool = False  # whether it has tokens for the stand-ins


CASES = (
    Case("--help"),
    Case("chat", "/play\n/stop\n", "Question 1"),
    Case("chat --jsonl", PLAY, "question"),
    Case("chat --jsonl --pack large.csv", PLAY, "question"),
    Case("serve", until="listening", services=True),
    Case("doctor", services=True),
    Case("manifest"),
    Case("sentiment great"),
    Case("sentiment --jsonl 3000-texts.jsonl", runs=1),
    Case("eval sentiment 30-texts.jsonl"),
    Case("eval sentiment 3000-texts.jsonl", runs=1),
    Case("eval questions small.csv"),
    Case("eval questions large.csv --limit 100", runs=1),
    *(
        Case(f"pack {action} {pack}", runs=runs)
        for action in ("check", "audit", "draw")
        for pack, runs in (("small.csv", 3), ("100-charts", 1), ("large.csv", 1))
    ),
    Case("pack import small.csv -o -"),
    Case("pack import 100-charts -o charts", runs=1),
    Case("pack import large.csv -o large.yaml", runs=1),
    Case("pack build causes.txt", runs=1, services=True),
    Case("pack schema"),
    Case("pack taught"),
    Case("report"),
    Case("database retry"),
    Case("database copy sqlite:///copy.db", runs=1),
)


def model(call: Call) -> object:
    """Answer `pack build` as a reader of prose would, and `doctor` as a negotiator."""
    return default_script(call) if "printer has jammed" in call.user else reader(call)


async def seconds(command: list[str], case: Case, folder: Path, env: dict[str, str]) -> float:
    pipe, began = asyncio.subprocess.PIPE, time.perf_counter()
    process = await asyncio.create_subprocess_exec(
        *command, cwd=folder, env=env, stdin=pipe, stdout=pipe, stderr=asyncio.subprocess.STDOUT
    )
    if case.until:
        process.stdin.write(case.given.encode())
        await asyncio.wait_for(process.stdout.readuntil(case.until.encode()), 60)
        taken = time.perf_counter() - began
        if case.services:
            process.terminate()
        await process.communicate(b"")
        return taken
    printed, _ = await process.communicate(b"")
    if process.returncode:
        raise RuntimeError(f"{case.command} failed: {printed.decode()[-2000:]}")
    return time.perf_counter() - began


def write_inputs(folder: Path) -> None:
    write_table(folder / "small.csv", 100, 40)
    write_table(folder / "large.csv", 25_000, 400)
    write_charts(folder / "100-charts", 100)
    (folder / "causes.txt").write_text("\n".join(f"{problem(n)}: restart it." for n in range(20)))
    for count in (30, 3000):
        rows = (
            {"text": sentence(n), "label": ("negative", "positive")[n % 2]} for n in range(count)
        )
        (folder / f"{count}-texts.jsonl").write_text("\n".join(map(json.dumps, rows)))


async def run(folder: Path) -> None:
    async def best(command: list[str], case: Case) -> float:
        quiet = {"ASKWISE_MONITOR_PORT": "0", "ORT_DISABLE_TELEMETRY": "1"}
        env = os.environ | (tokens if case.services else {}) | quiet
        return min([await seconds(command, case, folder, env) for _ in range(case.runs)])

    async with Slack() as slack, Telegram() as telegram, OpenAIStandIn(model) as openai:
        tokens = slack.env | telegram.env | openai.environment
        imports = "import numpy, onnxruntime"
        floor = await best([sys.executable, "-c", imports], Case(imports, runs=9))
        print(f"  {imports:46} {floor:6.2f} s")
        for case in CASES:
            taken = await best([ASKWISE, *case.command.split()], case)
            print(f"  askwise {case.command:38} {taken:6.2f} s {taken / floor:6.1f}x", flush=True)


def main(folder: Path) -> None:
    write_inputs(folder)
    print("  small.csv is 100 by 40, large.csv 25,000 by 400; chat is timed to its first question")
    asyncio.run(run(folder))
