"""The paper's comparison: the same labelled messages under each way of using the negotiators."""

import asyncio
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field

from askwise.engines.models.base import LanguageModel, ModelError, Usage
from askwise.engines.models.budget import BudgetSpentError, Metered
from askwise.engines.models.options import SEATS
from askwise.engines.negotiation.engine import BATCH, SIDE_BY_SIDE, SentimentEngine, seat
from askwise.engines.negotiation.model_negotiator import ModelNegotiator
from askwise.engines.negotiation.protocol import (
    ClassifierScores,
    Negotiator,
    negotiate,
    one_direction,
    rule,
)
from askwise.engines.negotiation.verdict import Example, Label


@dataclass(frozen=True)
class Attempt:
    """One method's answer for one message. Only a negotiation can call it contested."""

    label: Label
    confidence: float
    contested: bool | None
    usage: Usage
    seconds: float


@dataclass
class Comparison:
    """`attempts` has, for each method, one entry for each of `truth`."""

    labels: tuple[Label, ...]
    truth: list[Label] = field(default_factory=list)
    attempts: dict[str, list[Attempt]] = field(default_factory=dict)
    left_out: Counter[str] = field(default_factory=Counter)
    out_of_budget: bool = False
    reading_seconds: float = 0.0
    usage: Usage = field(default_factory=Usage)


async def compare(
    engine: SentimentEngine,
    models: Sequence[LanguageModel],
    examples: Sequence[Example],
    labels: tuple[Label, ...],
    advance: Callable[[], None],
) -> Comparison:
    """Try every method on every example.

    Nobody stands in here, since that would blur the methods. A message on which a model fails is
    left out of all of them, and a spent budget ends the run.
    """
    comparison = Comparison(labels)
    metered = [Metered(model) for model in models]

    async def add(example: Example, reading: ClassifierScores) -> None:
        try:
            attempts = await _try_all(engine, metered, example.text, labels, reading)
        except BudgetSpentError:
            comparison.out_of_budget = True
        except ModelError as error:
            comparison.left_out[str(error)] += 1
        else:
            comparison.truth.append(example.label)
            for method, attempt in attempts.items():
                comparison.attempts.setdefault(method, []).append(attempt)
        advance()

    await engine.load()
    size = SIDE_BY_SIDE if models else BATCH
    for start in range(0, len(examples), size):
        batch = examples[start : start + size]
        started = time.perf_counter()
        readings = await engine.read([example.text for example in batch], labels)
        comparison.reading_seconds += time.perf_counter() - started
        if models:
            await asyncio.gather(*map(add, batch, readings))
        else:  # Side by side, each would be timed for the others' work too.
            for example, reading in zip(batch, readings, strict=True):
                await add(example, reading)
        if comparison.out_of_budget:
            break
    comparison.usage = sum((model.usage for model in metered), Usage())
    return comparison


Method = Callable[[Sequence[Negotiator]], Awaitable[tuple[Label, float, bool | None]]]


async def _try_all(
    engine: SentimentEngine,
    models: Sequence[LanguageModel],
    text: str,
    labels: tuple[Label, ...],
    reading: ClassifierScores,
) -> dict[str, Attempt]:
    brief = await engine.brief(text, labels) if models else None
    if brief:  # Reasoning is written once and kept, so it is charged to no method.
        await asyncio.gather(*map(brief.study, models))
    names = [model.name for model in models] + [each.speaker.name for each in reading.negotiators]
    attempts = {}
    for name, method in _methods(names[:SEATS], reading, engine.options.turn_limit).items():
        # New negotiators, so that each method makes and pays for its own calls.
        speakers = [ModelNegotiator(model, brief) for model in models] if brief else []
        started = time.perf_counter()
        try:
            answer = await method(speakers)
        except BudgetSpentError:
            raise
        except ModelError as error:
            failed = next(speaker for speaker in speakers if speaker.failure)
            raise ModelError(f"{failed.speaker.name} failed: {failed.failure}") from error
        usage = sum((speaker.model.usage for speaker in speakers), Usage())
        attempts[name] = Attempt(*answer, usage, time.perf_counter() - started)
    return attempts


def _methods(names: Sequence[str], reading: ClassifierScores, turn_limit: int) -> dict[str, Method]:
    """Those that use one negotiator come first, and the whole method last."""

    def alone(position: int) -> Method:
        async def method(models: Sequence[Negotiator]) -> tuple[Label, float, None]:
            said = await [*models, *reading.negotiators][position].speak(())
            return said.label, said.confidence, None

        return method

    def among(count: int, *, flip: bool = True) -> Method:
        async def method(models: Sequence[Negotiator]) -> tuple[Label, float, bool]:
            seated = seat(models, reading)[:count]
            if flip:
                exchange = await negotiate(seated, turn_limit)
            else:
                exchange = (await one_direction(seated[0], seated[-1], turn_limit),)
            verdict = rule(exchange, seated, reading)
            return verdict.label, verdict.confidence, verdict.contested

        return method

    return {
        **{f"{name} alone": alone(position) for position, name in enumerate(names)},
        f"{names[0]} against itself": among(1),
        "one direction": among(2, flip=False),
        "flipped roles": among(2),
        "vote of six": among(3),
    }
