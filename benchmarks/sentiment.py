"""Accuracy, calibration, speed and memory of sentiment with no key.

Run as `python -m benchmarks.sentiment DATA_FOLDER`. The folder holds `SET/dev.jsonl` for each
set, with a `text` and a `label` on each line.
"""

import asyncio
import json
import resource
import sys
import time
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from askwise.engines.embedded.classifiers import NAMES
from askwise.engines.evaluation.label_scores import calibration_error, confusion, macro_f1
from askwise.engines.negotiation.engine import SentimentEngine
from askwise.engines.negotiation.sentences import NOT_ENGLISH
from askwise.engines.negotiation.verdict import LABELS, Example, Label

ENGLISH = ("tweeteval", "sst3", "dynasent", "goemotions", "tweet_extraction")
TIMED = "tweeteval"
UNSURE = 0.6

# The multilingual set has an equal run of lines for each, in this order.
LANGUAGES = ("Arabic", "English", "French", "German", "Hindi", "Italian", "Portuguese", "Spanish")


def read(folder: Path, name: str) -> list[Example]:
    with (folder / name / "dev.jsonl").open(encoding="utf-8") as lines:
        return [Example(row["text"], row["label"]) for row in map(json.loads, lines)]


def f1(examples: Sequence[Example], given: Sequence[Label]) -> str:
    truth = np.array([LABELS.index(example.label) for example in examples])
    matrix = confusion(truth, np.array([LABELS.index(label) for label in given]), len(LABELS))
    return f"{100 * macro_f1(matrix):.1f}"


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|")


async def accuracy(engine: SentimentEngine, name: str, examples: Sequence[Example]) -> None:
    texts = [example.text for example in examples]
    verdicts = await engine.label_many(texts)
    openings = [
        [(await negotiator.speak(())).label for negotiator in reading.negotiators]
        for reading in await engine.read(texts)
    ]
    right = np.array([v.label == e.label for v, e in zip(verdicts, examples, strict=True)])
    confidence = np.array([verdict.confidence for verdict in verdicts])
    unsure = confidence < UNSURE
    row(
        name,
        *(f1(examples, alone) for alone in zip(*openings, strict=True)),
        f1(examples, [verdict.label for verdict in verdicts]),
        f"{calibration_error(right, confidence):.3f}",
        f"{unsure.mean():.0%}",
        f"{right[unsure].mean():.0%} / {right[~unsure].mean():.0%}",
        f"{np.mean([verdict.contested for verdict in verdicts]):.1%}",
        f"{np.mean([verdict.doubt == NOT_ENGLISH for verdict in verdicts]):.1%}",
    )


async def languages(engine: SentimentEngine, examples: Sequence[Example]) -> None:
    verdicts = await engine.label_many([example.text for example in examples])
    unread = np.array([verdict.doubt == NOT_ENGLISH for verdict in verdicts])
    runs = np.array_split(unread, len(LANGUAGES))
    shares = (f"{name} {run.mean():.1%}" for name, run in zip(LANGUAGES, runs, strict=True))
    print("Called not English:", ", ".join(shares))


async def speed(engine: SentimentEngine, texts: Sequence[str]) -> None:
    waits = []
    for text in texts[:500]:
        started = time.perf_counter()
        await engine.label(text)
        waits.append(1000 * (time.perf_counter() - started))
    median, slow = np.quantile(waits, [0.5, 0.95])
    print(f"One at a time: median {median:.1f} ms, 95th percentile {slow:.1f} ms")

    started, used = time.perf_counter(), time.process_time()
    await engine.label_many(texts)
    seconds, busy = time.perf_counter() - started, time.process_time() - used
    print(
        f"All at once: {len(texts) / seconds:.0f} a second, {1000 * busy / len(texts):.1f} ms of "
        f"processor time each, on {busy / seconds:.1f} cores"
    )
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    print(f"Peak memory: {peak / (2**20 if sys.platform == 'darwin' else 2**10):.0f} MB")


async def main(folder: Path) -> None:
    engine = SentimentEngine()
    await engine.load()
    await speed(engine, [example.text for example in read(folder, TIMED)])
    row("set", *NAMES, "negotiated", "ECE", "unsure", "right if so / not", "contested", "unread")
    for name in ENGLISH:
        await accuracy(engine, name, read(folder, name))
    await languages(engine, read(folder, "xlmt"))


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1])))
