"""The calls and the wait of a label, by askwise and by the paper's own procedure.

Both use the same prompts, turn limit and stand-in models, which take a fixed time plus some for
each token that they write. So this says nothing about accuracy, or how often real models disagree.

The paper's side runs each negotiation from the start, one after the other. One row runs them side
by side, as askwise does, to show how much of the gain is only that. The paper is spared one cost:
a model writes up all of a text's demonstrations in one call, not in a call for each.
"""

import asyncio
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from statistics import fmean

from askwise.engines.cache import MemoryCache
from askwise.engines.models.base import LanguageModel, Usage
from askwise.engines.models.budget import Metered
from askwise.engines.models.line_up import line_up
from askwise.engines.negotiation.engine import SentimentEngine
from askwise.engines.negotiation.model_negotiator import ModelNegotiator, PromptContext
from askwise.engines.negotiation.options import NegotiationOptions
from askwise.engines.negotiation.protocol import one_direction, settle
from askwise.engines.negotiation.rationales import RationaleCache
from askwise.engines.negotiation.verdict import Negotiation
from benchmarks.speed.players import sentence
from tests.standins.model_scripts import Call, default_script, take_turn
from tests.standins.models import AnthropicStandIn, OpenAIStandIn

TEXTS = [sentence(seed) for seed in range(20)]
FIRST_TEXT = sentence(len(TEXTS))
DELAY, TOKEN_DELAY = 0.3, 0.005

# Labels overlap, or the run would take minutes. They start this far apart, so that none of them
# is timed for another's computing.
STAGGER = 0.1


def some_disputes(call: Call) -> dict:
    """Of ten texts, the first model is talked round on two, and on one it never gives in."""
    if call.shape == "Notes":
        return default_script(call)
    place = [*TEXTS, FIRST_TEXT].index(call.material["message"]) % 10
    has_argued = len(call.material.get("exchange", [])) >= 2
    objects = "luna" in call.model and (place == 1 or (place in (4, 7) and not has_argued))
    return take_turn(call, "neutral" if objects else "negative")


class Askwise:
    """It has labelled one text before, and writes any other reasoning as it goes."""

    def __init__(self, options: NegotiationOptions) -> None:
        self.engine = SentimentEngine(options)

    async def prepare(self, models: Sequence[LanguageModel]) -> None:
        await self.engine.label(FIRST_TEXT, models=models)

    async def label(self, text: str, models: Sequence[LanguageModel]) -> tuple[Negotiation, ...]:
        return (await self.engine.label(text, models=models)).exchange


class Paper:
    """With `stored`, every model has written up every demonstration before the clock starts."""

    def __init__(self, options: NegotiationOptions, *, stored: bool, at_once: bool = False) -> None:
        self.engine = SentimentEngine(options)
        self._stored = MemoryCache() if stored else None
        self._at_once = at_once

    async def prepare(self, models: Sequence[LanguageModel]) -> None:
        await self.engine.load()
        if self._stored:
            briefs = [await self._brief(text) for text in TEXTS]
            await asyncio.gather(*(brief.study(model) for brief in briefs for model in models))

    async def label(self, text: str, models: Sequence[LanguageModel]) -> tuple[Negotiation, ...]:
        brief = await self._brief(text)
        first, second, third = models
        exchange = await self._both_ways([(first, second)], brief)
        if settle(exchange).outcome == "undecided":
            exchange += await self._both_ways([(third, first), (third, second)], brief)
        return exchange

    async def _both_ways(
        self, pairs: Sequence[tuple[LanguageModel, LanguageModel]], brief: PromptContext
    ) -> tuple[Negotiation, ...]:
        turn_limit = self.engine.options.turn_limit
        negotiations = (
            one_direction(ModelNegotiator(first, brief), ModelNegotiator(second, brief), turn_limit)
            for pair in pairs
            for first, second in (pair, pair[::-1])
        )
        if self._at_once:
            return tuple(await asyncio.gather(*negotiations))
        return tuple([await negotiation for negotiation in negotiations])

    async def _brief(self, text: str) -> PromptContext:
        """The nearest demonstrations only, without askwise's standing ones."""
        brief = await self.engine.brief(text)
        return replace(
            brief,
            demonstrations=tuple(each for each in brief.demonstrations if each.source == "bank"),
            rationales=RationaleCache(self._stored or MemoryCache(), always_wait=True),
        )


class Timed:
    """One procedure's run. Its calls include those made in the background."""

    def __init__(self, procedure: Askwise | Paper, models: Sequence[LanguageModel]) -> None:
        self.procedure = procedure
        self.waits: list[float] = []
        self.exchanges: dict[str, tuple[Negotiation, ...]] = {}
        self._models = [Metered(model) for model in models]

    async def label(self, text: str) -> None:
        began = time.perf_counter()
        self.exchanges[text] = await self.procedure.label(text, self._models)
        self.waits.append(time.perf_counter() - began)

    @property
    def usage(self) -> Usage:
        return sum((model.usage for model in self._models), Usage())


async def compare(script: Callable[[Call], dict]) -> dict[str, Timed]:
    async with (
        OpenAIStandIn(script, delay=DELAY, token_delay=TOKEN_DELAY) as openai,
        AnthropicStandIn(script, delay=DELAY, token_delay=TOKEN_DELAY) as anthropic,
    ):
        settings = openai.settings | anthropic.settings
        options = NegotiationOptions(**settings)
        procedures = {
            "askwise": Askwise(options),
            "askwise, waiting for reasoning": Askwise(
                NegotiationOptions(**settings, wait_for_reasoning=True)
            ),
            "the paper, stored and side by side": Paper(options, stored=True, at_once=True),
            "the paper, its reasoning stored": Paper(options, stored=True),
            "the paper, reasoning for each text": Paper(options, stored=False),
        }
        models = line_up(options)
        await asyncio.gather(*(procedure.prepare(models) for procedure in procedures.values()))
        runs = {name: Timed(procedure, models) for name, procedure in procedures.items()}
        async with asyncio.TaskGroup() as labels:
            for text in TEXTS:
                for run in runs.values():
                    labels.create_task(run.label(text))
                    await asyncio.sleep(STAGGER)
        for procedure in procedures.values():
            await procedure.engine.close()
        await models.close()
    return runs


def main(folder: Path) -> None:
    for title, script in (("models agree", default_script), ("some disputes", some_disputes)):
        runs = asyncio.run(compare(script))
        ours = runs["askwise"]
        print(f"  {title}, means of {len(TEXTS)} labels")
        for name, run in runs.items():
            if run.exchanges != ours.exchanges:
                raise RuntimeError(f"{name} negotiated differently, so the times do not compare")
            calls, wait = run.usage.calls, fmean(run.waits)
            line = (
                f"    {name}: {calls / len(TEXTS):.1f} calls, {wait:.2f} s, "
                f"${1000 * run.usage.dollars / len(TEXTS):.2f} per 1,000"
            )
            if isinstance(run.procedure, Paper):
                line += (
                    f"; askwise takes {ours.usage.calls / calls:.2f} of the calls "
                    f"and {fmean(ours.waits) / wait:.2f} of the wait"
                )
            print(line, flush=True)
