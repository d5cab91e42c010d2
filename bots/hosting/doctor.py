"""Checks a set-up, and names the fix for each fault. It posts nothing and takes no updates."""

import asyncio
import difflib
import os
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, suppress

from askwise.bots.adapter import TryLaterError
from askwise.bots.hosting.registry import with_tokens
from askwise.bots.platforms import Finding, Findings
from askwise.bots.runtime import Runtime
from askwise.bots.runtime.library import PackLibrary
from askwise.bots.runtime.services import DOLLARS, budget
from askwise.bots.settings import Settings, read_dotenv
from askwise.engines.cache import MemoryCache
from askwise.engines.errors import AskwiseError
from askwise.engines.models.base import Budget, LanguageModel, ModelError
from askwise.engines.models.budget import Budgeted, BudgetSpentError, MemoryBudget
from askwise.engines.models.line_up import line_up
from askwise.engines.negotiation.engine import SentimentEngine
from askwise.engines.negotiation.model_negotiator import ModelNegotiator, PromptContext
from askwise.engines.negotiation.protocol import one_direction
from askwise.engines.negotiation.rationales import RationaleCache
from askwise.engines.negotiation.verdict import LABELS
from askwise.storage.counters import DAY


async def _settings(settings: Settings) -> Findings:
    known = [f"ASKWISE_{name.upper()}" for name in Settings.model_fields]
    given = {name.upper() for name in (*os.environ, *read_dotenv())}
    for name in sorted(name for name in given - set(known) if name.startswith("ASKWISE_")):
        [nearest] = difflib.get_close_matches(name, known, n=1, cutoff=0)
        yield Finding("fault", f"{name} is not a setting. The nearest is {nearest}.")
    Runtime(settings)  # reads ASKWISE_TEXTS, with every conversation's own texts
    if not with_tokens(settings):
        yield Finding("note", "No platform has a token. `askwise serve` says how to get one.")


async def _database(settings: Settings) -> Findings:
    store = await settings.open_store()
    try:
        yield Finding("ok", f"{store.database.name} opens with its key.")
        if count := await store.dead_letters.count():
            fix = "Their cause is in the log; `askwise database retry` tries them again."
            yield Finding("note", f"Events set aside because they kept failing: {count}. {fix}")
        if settings.language_models:
            spent = await store.counters.reading(DOLLARS, DAY)
            cap = f"${settings.daily_budget:.2f} (ASKWISE_DAILY_BUDGET)"
            yield Finding("ok", f"Models have cost ${spent:.2f} today, of {cap}.")
    finally:
        await store.close()


async def _packs(library: PackLibrary) -> Findings:
    for pack in await asyncio.to_thread(lambda: [*library.games().values(), library.support()]):
        size = f"{len(pack.possibilities):,} possibilities, {len(pack.questions):,} questions"
        yield Finding("ok", f"{pack.name}: {size}.")


async def _embedded(settings: Settings, library: PackLibrary) -> Findings:
    await SentimentEngine(settings).load()
    await asyncio.to_thread(library.judge().load)
    yield Finding("ok", "They are downloaded, and they run.")


async def _language_models(settings: Settings) -> Findings:
    if not settings.language_models:
        if settings.question_method == "paper":
            yield Finding("fault", "ASKWISE_QUESTION_METHOD=paper needs one, and no key is set.")
        return
    async with AsyncExitStack() as stack:
        allowance: Budget = MemoryBudget(settings.daily_budget)
        with suppress(AskwiseError):  # The database's own check reports it.
            store = await settings.open_store()
            stack.push_async_callback(store.close)
            allowance = budget(store, settings)
        models = line_up(settings)
        stack.push_async_callback(models.close)
        for model in models:
            yield await _negotiate(Budgeted(model, allowance))


async def _negotiate(model: LanguageModel) -> Finding:
    """Try the model in each role: one that returns a greeting may still refuse a real prompt."""
    text = "Third time today that the printer has jammed."
    brief = PromptContext(
        text, LABELS, (), RationaleCache(MemoryCache(), always_wait=True), MemoryCache()
    )
    negotiator = ModelNegotiator(model, brief)
    try:
        await one_direction(negotiator, negotiator, turn_limit=2)
    except BudgetSpentError as error:
        return Finding("note", f"{model.name} was not tried: {error} (ASKWISE_DAILY_BUDGET).")
    except ModelError as error:
        return Finding("fault", f"{model.name} did not answer: {error}.")
    return Finding("ok", f"{model.name} answers as generator and as discriminator.")


async def examine(settings: Settings) -> AsyncIterator[tuple[str, Finding]]:
    """Run every check, and give each finding with the name of its part."""
    library = PackLibrary.for_server(settings)
    parts = {
        "Settings": _settings(settings),
        "Database": _database(settings),
        "Packs": _packs(library),
        "Embedded models": _embedded(settings, library),
        "Language models": _language_models(settings),
    }
    parts |= {platform.name.title(): platform.examine() for platform in with_tokens(settings)}
    for part, findings in parts.items():
        try:
            async for finding in findings:
                yield part, finding
        except AskwiseError as error:
            yield part, Finding("fault", str(error))
        except TryLaterError:
            fix = "Check the network and the address, then retry."
            yield part, Finding("fault", f"It cannot be reached. {fix}")
