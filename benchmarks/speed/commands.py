"""Each command from start to end, against the least that any such program needs."""

import json
import subprocess
import sys
import time
from pathlib import Path

from benchmarks.speed.players import sentence, write_table

ASKWISE = str(Path(sys.executable).with_name("askwise"))
FLOOR = (sys.executable, "-c", "import numpy, onnxruntime")


def seconds(command: tuple[object, ...], given: str = "", until: str = "", runs: int = 3) -> float:
    """The best of some runs: until the process ends, or until it prints `until`."""
    times = []
    for _ in range(runs):
        began = time.perf_counter()
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        with subprocess.Popen(list(map(str, command)), text=True, **pipes) as process:
            process.stdin.write(given)
            process.stdin.close()
            shown = any(until in line for line in process.stdout) if until else None
            reached = time.perf_counter()
            process.stdout.read()
        if shown is False or process.returncode:
            raise RuntimeError(f"{command} failed")
        times.append((reached if until else time.perf_counter()) - began)
    return min(times)


def main(folder: Path) -> None:
    small, large = (
        write_table(folder / "s.csv", 100, 40),
        write_table(folder / "l.csv", 25_000, 400),
    )
    texts = folder / "texts.jsonl"
    rows = ({"text": sentence(n), "label": ("negative", "positive")[n % 2]} for n in range(3000))
    texts.write_text("\n".join(map(json.dumps, rows)))
    play = '{"user": "u", "text": "/play"}\n'
    cases = {
        "--help": (("--help",),),
        "chat, to the first question": (("chat",), "/play\n/stop\n", "Question 1"),
        "chat --jsonl, to the first question": (("chat", "--jsonl"), play, "question"),
        "chat --jsonl, 25,000 by 400": (("chat", "--jsonl", "--pack", large), play, "question", 2),
        "sentiment, one text": (("sentiment", sentence(0)),),
        "sentiment, 3,000 texts": (("sentiment", "--jsonl", texts), "", "", 1),
        "eval sentiment, 3,000 texts": (("eval", "sentiment", texts), "", "", 1),
        "eval questions, 100 games": (("eval", "questions", small), "", "", 1),
        "pack check, 100 by 40": (("pack", "check", small),),
        "pack check, 25,000 by 400": (("pack", "check", large), "", "", 1),
        "pack audit, 100 by 40": (("pack", "audit", small), "", "", 1),
        "pack draw, 100 by 40": (("pack", "draw", small), "", "", 1),
        "pack import, 100 by 40": (("pack", "import", small, "-o", "-"), "", "", 1),
        "report": (("report",),),
        "doctor": (("doctor",), "", "", 1),
    }
    floor = seconds(FLOOR, runs=5)
    print(f"  {'import numpy, onnxruntime':40} {floor:6.2f} s")
    for name, (arguments, *rest) in cases.items():
        taken = seconds((ASKWISE, *arguments), *rest)
        print(f"  {'askwise ' + name:44.44} {taken:6.2f} s {taken / floor:6.1f} x", flush=True)
