"""Calls and wait of a label by language models, starting from an empty cache.

    python -m benchmarks.negotiation_cost DATA_FOLDER

The folder holds tweeteval/dev.jsonl. The models are the tests' stand-ins, which always agree and
take a fixed time plus some for each token they write. So this measures the engine's overhead when
nothing is disputed, and says nothing about accuracy or about how often real models disagree.
"""

import asyncio
import json
import sys
import time
from pathlib import Path
from statistics import fmean, median

from askwise.engines.negotiation.engine import SentimentEngine
from askwise.engines.negotiation.options import NegotiationOptions
from tests.standins.model_scripts import default_script
from tests.standins.models import AnthropicStandIn, OpenAIStandIn, tokens

MESSAGES = 50
DELAY = 0.4
TOKEN_DELAY = 0.01


async def measure(texts: list[str], *, wait_for_reasoning: bool) -> str:
    async with (
        OpenAIStandIn(delay=DELAY, token_delay=TOKEN_DELAY) as openai,
        AnthropicStandIn(delay=DELAY, token_delay=TOKEN_DELAY) as anthropic,
    ):
        options = NegotiationOptions(
            **openai.settings, **anthropic.settings, wait_for_reasoning=wait_for_reasoning
        )
        engine = SentimentEngine(options)
        await engine.load()
        usages, waits = [], []
        for text in texts:
            started = time.perf_counter()
            usages.append((await engine.label(text)).usage)
            waits.append(time.perf_counter() - started)
        again = await engine.label(texts[0])
        await engine.close()

    calls = [*openai.calls, *anthropic.calls]
    turns = [call for call in calls if call.shape != "Notes"]
    one_call = DELAY + TOKEN_DELAY * fmean(tokens(json.dumps(default_script(c))) for c in turns)
    return (
        f"calls: first {usages[0].calls}, median {median(usage.calls for usage in usages):g}, "
        f"mean with those in the background {len(calls) / len(texts):.2f}, "
        f"repeated {again.usage.calls}; median wait {median(waits) / one_call:.1f} calls; "
        f"${1000 * fmean(usage.dollars for usage in usages):.2f} per 1,000"
    )


async def main(folder: Path) -> None:
    lines = (folder / "tweeteval" / "dev.jsonl").read_text(encoding="utf-8").split("\n")
    texts = [json.loads(line)["text"] for line in lines[:MESSAGES]]
    for wait in (False, True):
        print(f"wait_for_reasoning={wait}:", await measure(texts, wait_for_reasoning=wait))


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1])))
