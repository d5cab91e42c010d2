"""Runs `askwise sentiment`. Verdicts go to standard output, and all else to standard error."""

import asyncio
import json
import sys
import threading
from collections import Counter
from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Any

import typer
from rich.console import Console
from rich.progress import Progress, SpinnerColumn, TextColumn, TimeElapsedColumn

from askwise.bots.cli.message_files import Csv, JsonLines, MessageRow
from askwise.bots.cli.resources import RAISE_THE_CAP, open_models
from askwise.bots.settings import load_settings
from askwise.dialogue.masking import mask
from askwise.engines.cache import Cache
from askwise.engines.models.base import LanguageModel
from askwise.engines.models.budget import BUDGET_SPENT
from askwise.engines.negotiation.engine import (
    BATCH,
    LONGEST_TEXT,
    SIDE_BY_SIDE,
    SentimentEngine,
    checked,
)
from askwise.engines.negotiation.verdict import Negotiation, Verdict

SCOPE = "command line"
ROWS_REPORTED = 20
_BAD = "not labelled (see `error` in the output)"


@dataclass(frozen=True)
class Labeller:
    engine: SentimentEngine
    models: Sequence[LanguageModel] = ()
    cache: Cache | None = None

    def outgoing(self, text: str) -> str:
        """Mask a text's secrets, if it is about to be sent and stored."""
        return mask(text)[:LONGEST_TEXT] if self.models else text

    async def label(self, texts: Sequence[str]) -> list[Verdict]:
        masked = [self.outgoing(text) for text in texts]
        return await self.engine.label_many(masked, models=self.models, cache=self.cache)


@asynccontextmanager
async def open_labeller(*, wait_for_reasoning: bool = False) -> AsyncIterator[Labeller]:
    """Open the engine. With language models, the bot's database keeps their answers."""
    settings = load_settings()
    settings.wait_for_reasoning |= wait_for_reasoning
    if not settings.language_models:
        yield Labeller(SentimentEngine(settings))
        return

    from askwise.bots.runtime.services import NO_SCOPE

    async with open_models(settings) as (models, store):
        await store.sweep()  # There may be no running bot to delete what has expired.
        engine = SentimentEngine(settings, shared=store.cache(NO_SCOPE))
        try:
            yield Labeller(engine, models, store.cache(SCOPE))
        finally:
            await engine.close()


def _explain_absence(model: str, cause: str) -> str:
    fix = f" {RAISE_THE_CAP}" if cause == BUDGET_SPENT else ""
    return f"Others stand in for {model}: {cause}.{fix}"


async def label_text(text: str, *, as_json: bool, exchange: bool) -> None:
    text = checked(text)
    async with open_labeller() as labeller:
        (verdict,) = await labeller.label([text])
        described = json.dumps(_result(verdict, exchange)) if as_json else _prose(verdict, exchange)
        print(described, flush=True)
    for model, cause in verdict.absent.items():
        print(_explain_absence(model, cause), file=sys.stderr)


async def label_file(messages: JsonLines | Csv, *, exchange: bool) -> None:
    async with open_labeller() as labeller:
        with Tally() as tally:
            async for rows in _batches(messages, 4 * SIDE_BY_SIDE if labeller.models else BATCH):
                verdicts = iter(await labeller.label([row.text for row in rows if not row.error]))
                for row in rows:
                    if row.error:
                        messages.write(row, {"error": row.error, "line": row.line})
                        tally.bad_row(row)
                    else:
                        verdict = next(verdicts)
                        messages.write(row, _result(verdict, exchange))
                        tally.labelled(verdict)
                sys.stdout.flush()
    if tally.all_failed:
        raise typer.Exit(1)


class Tally:
    """Shows progress while a file runs, trouble as it happens, and the totals at the end."""

    def __init__(self) -> None:
        self._counts: Counter[str] = Counter()
        self._absences: set[tuple[str, str]] = set()
        self._dollars = 0.0
        self._console = Console(stderr=True, markup=False, highlight=False, soft_wrap=True)
        self._progress = Progress(
            SpinnerColumn(),
            TextColumn("{task.completed:,.0f} labelled"),
            TimeElapsedColumn(),
            console=self._console,
            transient=True,
            redirect_stdout=False,
            disable=not sys.stderr.isatty() or sys.stdout.isatty(),
        )
        self._task = self._progress.add_task("", total=None)

    def __enter__(self) -> "Tally":
        self._progress.start()
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        self._progress.live.stop()
        if not failure:
            totals = [f"{count:,} {what}" for what, count in self._counts.items() if count]
            cost = [f"${self._dollars:.4f} spent"] if self._dollars else []
            self._console.print(", ".join(totals + cost) or "There were no rows to label.")

    @property
    def all_failed(self) -> bool:
        return self._counts[_BAD] > 0 and not self._counts["labelled"]

    def labelled(self, verdict: Verdict) -> None:
        self._counts["labelled"] += 1
        self._counts["contested"] += verdict.contested
        self._counts["with a stand-in"] += verdict.stood_in
        self._dollars += verdict.usage.dollars
        self._progress.advance(self._task)
        for absence in verdict.absent.items() - self._absences:
            self._absences.add(absence)
            self._console.print(_explain_absence(*absence))

    def bad_row(self, row: MessageRow) -> None:
        self._counts[_BAD] += 1
        if self._counts[_BAD] <= ROWS_REPORTED:
            self._console.print(f"Line {row.line}: {row.error}")


async def _batches(rows: Iterable[MessageRow], size: int) -> AsyncIterator[list[MessageRow]]:
    """Yield the rows that have arrived, up to `size`, so that a slow pipe delays none."""
    loop = asyncio.get_running_loop()
    arrived: asyncio.Queue[MessageRow | Exception | None] = asyncio.Queue()
    room = threading.Semaphore(2 * size)

    def read() -> None:
        end: Exception | None = None
        try:
            for row in rows:
                room.acquire()
                loop.call_soon_threadsafe(arrived.put_nowait, row)
        except Exception as error:
            end = error
        if not loop.is_closed():
            loop.call_soon_threadsafe(arrived.put_nowait, end)

    # A daemon, because nothing can interrupt its wait for standard input.
    threading.Thread(target=read, daemon=True).start()
    while True:
        items = [await arrived.get()]
        items += [arrived.get_nowait() for _ in range(min(size - 1, arrived.qsize()))]
        room.release(len(items))
        yield [item for item in items if isinstance(item, MessageRow)]
        if isinstance(items[-1], Exception):
            raise items[-1]
        if items[-1] is None:
            return


def _result(verdict: Verdict, exchange: bool) -> dict[str, Any]:
    result: dict[str, Any] = {
        "label": verdict.label,
        "confidence": verdict.confidence,
        "contested": verdict.contested,
        "reason": verdict.reason,
        "doubt": verdict.doubt,
        "negotiators": ", ".join(speaker.name for speaker in verdict.speakers),
    }
    if verdict.absent:
        result["absent"] = verdict.absent
    if exchange:
        result |= verdict.transcript()
    return result


def _prose(verdict: Verdict, exchange: bool) -> str:
    lines = [f"{verdict.label} ({verdict.confidence:.0%} sure)", verdict.reason]
    if verdict.contested:
        lines.append(f"Contested: {verdict.doubt}")
    lines += [f"{s.speaker} holds that it is {s.label}: {s.reasoning}" for s in verdict.dissent]
    speakers = ", ".join(f"{speaker.name} ({speaker.kind})" for speaker in verdict.speakers)
    lines.append(f"Negotiated by {speakers}.")
    if exchange:
        for number, negotiation in enumerate(verdict.exchange, 1):
            lines += ["", *_turns(number, negotiation)]
    # A reason can quote the message, whose control characters must not reach a terminal.
    return "\n".join("".join(c if c.isprintable() else " " for c in line) for line in lines)


def _turns(number: int, negotiation: Negotiation) -> list[str]:
    ending = f"consensus on {negotiation.consensus}" if negotiation.consensus else "no consensus"
    return [f"Negotiation {number}: {ending}"] + [
        f"  {said.speaker} as {'discriminator' if turn % 2 else 'generator'}: "
        f"{said.label} ({said.confidence:.0%}). {said.reasoning}"
        for turn, said in enumerate(negotiation.statements)
    ]
