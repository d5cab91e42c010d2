"""The paper's comparison: the same labelled messages under each way of using the negotiators."""

import asyncio
import random
import time
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import Literal

import numpy as np
from pydantic import BaseModel

from askwise.engines.evaluation import label_scores as scores
from askwise.engines.models.base import ModelError, Usage
from askwise.engines.models.budget import BudgetSpentError, Metered
from askwise.engines.models.options import SEATS
from askwise.engines.negotiation.engine import BATCH, SIDE_BY_SIDE, SentimentEngine, seat
from askwise.engines.negotiation.model_negotiator import ModelNegotiator
from askwise.engines.negotiation.protocol import ClassifierScores, negotiate, one_direction, rule
from askwise.engines.negotiation.verdict import LABELS, Example, Label

Way = Literal["alone", "one way", "both ways"]


@dataclass(frozen=True)
class Attempt:
    """One method's answer for one message. Only a negotiation can call it contested."""

    label: Label
    confidence: float
    contested: bool | None
    usage: Usage
    seconds: float


class MethodScores(BaseModel):
    """One method's results. Calls, dollars and seconds are means per message."""

    method: str
    accuracy: float
    macro_f1: float
    macro_f1_interval: tuple[float, float]
    calibration_error: float
    contested: float | None
    accuracy_when_contested: float | None
    confusion: list[list[int]]
    calls: float
    dollars: float
    seconds: float


class Gain(BaseModel):
    """The macro-F1 that the whole method adds to the best negotiator alone."""

    over: str
    macro_f1: float
    interval: tuple[float, float]


class SentimentScores(BaseModel):
    """A comparison in figures. Shares run from 0 to 1."""

    messages: int
    labels: tuple[Label, ...]
    methods: list[MethodScores]
    gain: Gain
    left_out: dict[str, int]
    out_of_budget: bool
    reading_seconds: float
    usage: Usage


@dataclass
class Comparison:
    """Tries every method on every example.

    Nobody stands in here, since that would blur the methods. A message on which a model fails is
    left out of all of them, and a spent budget ends the run.
    """

    engine: SentimentEngine
    models: Sequence[Metered]
    labels: tuple[Label, ...]
    # For each message, its true label and each method's attempt.
    results: list[tuple[Label, dict[str, Attempt]]] = field(default_factory=list)
    left_out: Counter[str] = field(default_factory=Counter)
    out_of_budget: bool = False
    reading_seconds: float = 0.0

    async def run(self, examples: Sequence[Example], advance: Callable[[], None]) -> None:
        async def add(example: Example, reading: ClassifierScores) -> None:
            try:
                self.results.append((example.label, await self._try_all(example.text, reading)))
            except BudgetSpentError:
                self.out_of_budget = True
            except ModelError as error:
                self.left_out[str(error)] += 1
            advance()

        await self.engine.load()
        size = SIDE_BY_SIDE if self.models else BATCH
        for start in range(0, len(examples), size):
            batch = examples[start : start + size]
            started = time.perf_counter()
            readings = await self.engine.read([example.text for example in batch], self.labels)
            self.reading_seconds += time.perf_counter() - started
            if self.models:
                await asyncio.gather(*map(add, batch, readings))
            else:  # Side by side, each would be timed for the others' work too.
                for example, reading in zip(batch, readings, strict=True):
                    await add(example, reading)
            if self.out_of_budget:
                break

    async def _try_all(self, text: str, reading: ClassifierScores) -> dict[str, Attempt]:
        brief = await self.engine.brief(text, self.labels) if self.models else None
        if brief:  # Reasoning is written once and kept, so it is charged to no method.
            await asyncio.gather(*map(brief.study, self.models))
        names = [x.name for x in self.models] + [x.speaker.name for x in reading.negotiators]
        attempts = {}
        for name, (way, number) in _methods(names[:SEATS]).items():
            # New negotiators, so that each method makes and pays for its own calls.
            speakers = [ModelNegotiator(model, brief) for model in self.models] if brief else []
            started = time.perf_counter()
            try:
                answer = await self._try(way, number, speakers, reading)
            except BudgetSpentError:
                raise
            except ModelError as error:
                failed = next(speaker for speaker in speakers if speaker.failure)
                raise ModelError(f"{failed.speaker.name} failed: {failed.failure}") from error
            usage = sum((speaker.model.usage for speaker in speakers), Usage())
            attempts[name] = Attempt(*answer, usage, time.perf_counter() - started)
        return attempts

    async def _try(
        self, way: Way, number: int, speakers: Sequence[ModelNegotiator], reading: ClassifierScores
    ) -> tuple[Label, float, bool | None]:
        if way == "alone":
            said = await [*speakers, *reading.negotiators][number].speak(())
            return said.label, said.confidence, None
        seated, turn_limit = seat(speakers, reading)[:number], self.engine.options.turn_limit
        if way == "both ways":
            exchange = await negotiate(seated, turn_limit)
        else:
            exchange = (await one_direction(seated[0], seated[-1], turn_limit),)
        verdict = rule(exchange, seated, reading)
        return verdict.label, verdict.confidence, verdict.contested

    def report(self) -> SentimentScores:
        """Sum the results up. There must be at least one."""
        scored = [self._score(method) for method in self.results[0][1]]
        whole, whole_f1 = scored[-1]
        alone = (pair for pair in scored if pair[0].contested is None)
        best, best_f1 = max(alone, key=lambda pair: pair[0].macro_f1)
        gain, interval = whole.macro_f1 - best.macro_f1, scores.interval(whole_f1 - best_f1)
        return SentimentScores(
            messages=len(self.results),
            labels=self.labels,
            methods=[figures for figures, _ in scored],
            gain=Gain(over=best.method, macro_f1=gain, interval=interval),
            left_out=self.left_out,
            out_of_budget=self.out_of_budget,
            reading_seconds=self.reading_seconds / (len(self.results) + self.left_out.total()),
            usage=sum((model.usage for model in self.models), Usage()),
        )

    def _score(self, method: str) -> tuple[MethodScores, scores.Floats]:
        """Return a method's figures, and its macro-F1 over bootstrap samples."""
        attempts = [by_method[method] for _, by_method in self.results]
        truth = np.array([self.labels.index(label) for label, _ in self.results])
        given = np.array([self.labels.index(attempt.label) for attempt in attempts])
        right = truth == given
        matrix = scores.confusion(truth, given, len(self.labels))
        resampled = scores.resampled_f1(truth, given, len(self.labels))
        doubted = [hit for hit, attempt in zip(right, attempts, strict=True) if attempt.contested]
        confidence = np.array([attempt.confidence for attempt in attempts])
        return MethodScores(
            method=method,
            accuracy=fmean(right),
            macro_f1=scores.macro_f1(matrix),
            macro_f1_interval=scores.interval(resampled),
            calibration_error=scores.calibration_error(right, confidence),
            contested=None if attempts[0].contested is None else len(doubted) / len(attempts),
            accuracy_when_contested=fmean(doubted) if doubted else None,
            confusion=matrix.tolist(),
            calls=fmean(attempt.usage.calls for attempt in attempts),
            dollars=fmean(attempt.usage.dollars for attempt in attempts),
            seconds=fmean(attempt.seconds for attempt in attempts),
        ), resampled


def _methods(names: Sequence[str]) -> dict[str, tuple[Way, int]]:
    """The methods, the whole one last, each with a lone negotiator's seat or a number of seats."""
    return {
        **{f"{name} alone": ("alone", position) for position, name in enumerate(names)},
        f"{names[0]} against itself": ("both ways", 1),
        "one direction": ("one way", 2),
        "flipped roles": ("both ways", 2),
        "vote of six": ("both ways", 3),
    }


def labels_in(examples: Sequence[Example]) -> tuple[Label, ...]:
    """The labels that negotiators may give: in a file with just two, only those."""
    present = {example.label for example in examples}
    return tuple(label for label in LABELS if label in present or len(present) < 2)


def sample(examples: Sequence[Example], limit: int | None) -> list[Example]:
    """Shuffle, always alike, so that a run which the budget cuts short is still a fair sample."""
    return random.Random(0).sample(examples, len(examples))[:limit]
