"""Seats the negotiators for each message, and returns their verdict."""

import asyncio
from collections.abc import Sequence
from dataclasses import astuple
from functools import cached_property
from typing import TYPE_CHECKING

from askwise.engines.cache import Cache, MemoryCache
from askwise.engines.embedded.worker import in_worker
from askwise.engines.errors import AskwiseError
from askwise.engines.models.base import LanguageModel, ModelError, Usage
from askwise.engines.models.budget import Budgeted, MemoryBudget
from askwise.engines.models.line_up import LineUp, line_up
from askwise.engines.models.options import SEATS
from askwise.engines.negotiation.demonstrations import Bank, choose, same_text
from askwise.engines.negotiation.model_negotiator import ModelNegotiator, PromptContext
from askwise.engines.negotiation.options import NegotiationOptions
from askwise.engines.negotiation.protocol import ClassifierScores, Negotiator, negotiate, rule
from askwise.engines.negotiation.rationales import RationaleCache, cache_key
from askwise.engines.negotiation.sentences import Sentence, in_english
from askwise.engines.negotiation.verdict import LABELS, Example, Label, Verdict
from askwise.engines.text import encodable

if TYPE_CHECKING:
    from askwise.engines.negotiation.panel import EmbeddedPanel

LONGEST_TEXT = 100_000
BATCH = 256
SIDE_BY_SIDE = 8


def checked(text: str) -> str:
    """Return the text as negotiators get it. Raises `AskwiseError` if it cannot be labelled."""
    if not text.strip():
        raise AskwiseError("There is no text to label.")
    if len(text) > LONGEST_TEXT:
        raise AskwiseError(f"The text has {len(text):,} characters; the limit is {LONGEST_TEXT:,}.")
    return encodable(text).strip()


def seat(models: Sequence[Negotiator], scores: ClassifierScores) -> list[Negotiator]:
    """Give the free seats to the classifiers, unless only the models can read the message."""
    if models and scores.doubt:
        return list(models[:SEATS])
    return [*models, *scores.negotiators][:SEATS]


class SentimentEngine:
    """Labels messages. Build one per process, and use it from one event loop.

    `shared` keeps the reasoning for the bank's demonstrations. It never holds a user's words.
    """

    def __init__(
        self, options: NegotiationOptions | None = None, *, shared: Cache | None = None
    ) -> None:
        self.options = options or NegotiationOptions()
        self._rationales = RationaleCache(
            shared or MemoryCache(), always_wait=self.options.wait_for_reasoning
        )
        self._own_cache = MemoryCache()
        self._own_clients: LineUp | None = None
        self._own_budget = MemoryBudget(self.options.daily_budget)

    async def label(
        self,
        text: str,
        *,
        models: Sequence[LanguageModel] | None = None,
        cache: Cache | None = None,
        corrections: Sequence[Example] = (),
        remember: bool = True,
    ) -> Verdict:
        """Label one message. A model that fails is stood in for, and the verdict says so.

        A host with several scopes passes each one's `cache` and `corrections`, of which the latest
        wins. Left out, `models` are those that the options name, under their daily budget.
        A verdict may quote its text, so without `remember` it is not cached.
        """
        verdicts = await self.label_many(
            [text], models=models, cache=cache, corrections=corrections, remember=remember
        )
        return verdicts[0]

    async def label_many(
        self,
        texts: Sequence[str],
        *,
        models: Sequence[LanguageModel] | None = None,
        cache: Cache | None = None,
        corrections: Sequence[Example] = (),
        remember: bool = True,
    ) -> list[Verdict]:
        """Label messages as `label` does, in order and much faster than one by one."""
        texts = [checked(text) for text in texts]
        seated = await self._own_models() if models is None else models
        taught = (Example(encodable(text), label) for text, label in corrections)
        latest = {same_text(example.text): example for example in taught}
        verdicts = {
            text: _corrected(example.label)
            for text in texts
            if (example := latest.get(same_text(text)))
        }
        room = asyncio.Semaphore(SIDE_BY_SIDE)

        async def decide(text: str, scores: ClassifierScores) -> None:
            if not seated:
                verdicts[text] = await self._hear([], scores)
                return
            async with room:
                context = await self.brief(text, cache=cache, corrections=list(latest.values()))
                verdicts[text] = await self._recall_or_hear(seated, context, scores, remember)

        unread = [text for text in dict.fromkeys(texts) if text not in verdicts]
        for start in range(0, len(unread), BATCH):
            batch = unread[start : start + BATCH]
            await asyncio.gather(*map(decide, batch, await self.read(batch)))
        # A text that came twice was paid for once.
        firsts = dict(verdicts)
        return [firsts.pop(text) if text in firsts else _free(verdicts[text]) for text in texts]

    async def load(self) -> None:
        """Load the embedded models now, so that the first label need not wait for them."""
        await self.read(["hello"])
        if self.options.language_models:
            await self.brief("hello")

    async def close(self) -> None:
        await self._rationales.close()
        if self._own_clients:
            await self._own_clients.close()

    async def read(
        self, texts: Sequence[str], labels: Sequence[Label] = LABELS
    ) -> Sequence[ClassifierScores]:
        """Score the texts with the embedded classifiers."""
        return await in_worker(lambda: self._panel.read(texts, labels))

    async def brief(
        self,
        text: str,
        labels: Sequence[Label] = LABELS,
        *,
        cache: Cache | None = None,
        corrections: Sequence[Example] = (),
    ) -> PromptContext:
        """Gather what language models need in order to negotiate over the text."""
        demonstrations = await in_worker(
            lambda: choose(
                text,
                bank=self._bank,
                corrections=corrections,
                labels=labels,
                count=self.options.demonstration_count,
                encode=self._panel.encode,
            )
        )
        return PromptContext(
            text, tuple(labels), demonstrations, self._rationales, cache or self._own_cache
        )

    async def _recall_or_hear(
        self,
        models: Sequence[LanguageModel],
        context: PromptContext,
        scores: ClassifierScores,
        remember: bool,
    ) -> Verdict:
        key = cache_key(
            "verdict",
            context.text,
            [model.name for model in models],
            [astuple(shown) for shown in context.demonstrations],
            self.options.turn_limit,
        )
        if kept := await context.scope.get(key):
            return _free(Verdict.model_validate_json(kept))
        verdict = await self._hear([ModelNegotiator(model, context) for model in models], scores)
        if not verdict.stood_in:  # Otherwise the models get another chance next time.
            if remember:
                await context.scope.put(key, verdict.model_dump_json())
            for model in models:
                self._rationales.catch_up(model)
        return verdict

    async def _hear(self, models: Sequence[ModelNegotiator], scores: ClassifierScores) -> Verdict:
        """Negotiate. When a model fails, the rest move up and keep the turns already paid for."""
        while True:
            present = [each for each in models if not each.failure]
            negotiators = seat(present, scores)
            try:
                exchange = await negotiate(negotiators, self.options.turn_limit)
            except ModelError:
                if any(each.failure for each in present):
                    continue
                raise
            return rule(exchange, negotiators, scores).model_copy(
                update={
                    "absent": {
                        each.speaker.name: str(each.failure) for each in models if each.failure
                    },
                    "usage": sum((each.model.usage for each in models), Usage()),
                }
            )

    async def _own_models(self) -> list[LanguageModel]:
        clients = self._own_clients
        if clients is None:
            clients = await in_worker(self._connect)
        return [Budgeted(client, self._own_budget) for client in clients]

    # These three are slow at first, for their imports and files, so only the worker calls them.

    def _connect(self) -> LineUp:
        if self._own_clients is None:
            self._own_clients = line_up(self.options)
        return self._own_clients

    @cached_property
    def _panel(self) -> "EmbeddedPanel":
        from askwise.engines.negotiation.panel import load_panel

        return load_panel(self.options)

    @cached_property
    def _bank(self) -> Bank:
        return Bank.load(self.options.demonstration_file)


def _corrected(label: Label) -> Verdict:
    said = (Sentence(key="corrected"),)
    return Verdict(
        label=label,
        confidence=1,
        reason=in_english(said),
        reason_sentences=said,
        outcome="corrected",
    )


def _free(verdict: Verdict) -> Verdict:
    return verdict.model_copy(update={"usage": Usage()})
