"""The sentiment engine as the command line uses it."""

import logging
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass

from askwise.bots.settings import load_settings
from askwise.dialogue.masking import mask
from askwise.engines.cache import Cache
from askwise.engines.models.base import LanguageModel
from askwise.engines.models.budget import BUDGET_SPENT, Budgeted
from askwise.engines.models.line_up import line_up
from askwise.engines.negotiation.engine import LONGEST_TEXT, SentimentEngine
from askwise.engines.negotiation.verdict import Verdict

SCOPE = "command line"
RAISE_THE_CAP = "Raise ASKWISE_DAILY_BUDGET, or wait until midnight UTC."


@dataclass(frozen=True)
class Labeller:
    engine: SentimentEngine
    models: Sequence[LanguageModel] = ()
    cache: Cache | None = None

    def outgoing(self, text: str) -> str:
        """The text with its secrets hidden, if it is about to be sent and stored."""
        return mask(text)[:LONGEST_TEXT] if self.models else text

    async def label(self, texts: Sequence[str]) -> list[Verdict]:
        masked = [self.outgoing(text) for text in texts]
        return await self.engine.label_many(masked, models=self.models, cache=self.cache)


@asynccontextmanager
async def open_labeller(*, wait_for_reasoning: bool = False) -> AsyncIterator[Labeller]:
    """With language models, the bot's database keeps their answers and counts what they cost."""
    settings = load_settings()
    settings.wait_for_reasoning |= wait_for_reasoning
    if not settings.language_models:
        yield Labeller(SentimentEngine(settings))
        return

    from askwise.bots.runtime.services import NO_SCOPE, budget

    # The commands report a model's failure once, in plain words.
    logging.getLogger("askwise").setLevel(logging.ERROR)
    async with AsyncExitStack() as stack:
        store = await settings.open_store()
        stack.push_async_callback(store.close)
        await store.sweep()  # There may be no running bot to delete what has expired.
        clients = line_up(settings)
        stack.push_async_callback(clients.close)
        engine = SentimentEngine(settings, shared=store.cache(NO_SCOPE))
        stack.push_async_callback(engine.close)
        models = [Budgeted(client, budget(store, settings)) for client in clients]
        yield Labeller(engine, models, store.cache(SCOPE))


def explain_absence(model: str, cause: str) -> str:
    fix = f" {RAISE_THE_CAP}" if cause == BUDGET_SPENT else ""
    return f"Others stand in for {model}: {cause}.{fix}"
