"""Makes a negotiator of a language model."""

import asyncio
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from askwise.engines.cache import Cache
from askwise.engines.models.base import LanguageModel, ModelError
from askwise.engines.models.budget import Metered
from askwise.engines.negotiation import prompts
from askwise.engines.negotiation.demonstrations import Demonstration, Rationales
from askwise.engines.negotiation.rationales import RationaleCache
from askwise.engines.negotiation.verdict import Label, Speaker, Statement
from askwise.engines.text import one_line

STATEMENT_LENGTH = 600


@dataclass
class PromptContext:
    """A message and its demonstrations, shared by all the language models that discuss it."""

    text: str
    labels: tuple[Label, ...]
    demonstrations: tuple[Demonstration, ...]
    rationales: RationaleCache
    scope: Cache
    notes: dict[str, Rationales] = field(default_factory=dict)

    async def study(self, model: LanguageModel) -> Rationales:
        if model.name not in self.notes:
            self.notes[model.name] = await self.rationales.notes(
                model, self.demonstrations, self.scope
            )
        return self.notes[model.name]


class ModelNegotiator:
    """Takes a language model's turns. Each is paid for once, in however many negotiations."""

    def __init__(self, model: LanguageModel, context: PromptContext) -> None:
        self.speaker = Speaker(name=model.name, kind="language model")
        self.model = Metered(model)
        self.failure: ModelError | None = None
        self._context = context
        self._said: dict[tuple[Statement, ...], Statement] = {}
        self._saying: defaultdict[tuple[Statement, ...], asyncio.Lock] = defaultdict(asyncio.Lock)
        self._studying = asyncio.Lock()

    async def speak(self, heard: Sequence[Statement]) -> Statement:
        so_far = tuple(heard)
        async with self._saying[so_far]:
            if so_far not in self._said:
                if self.failure:
                    raise self.failure
                try:
                    self._said[so_far] = await self._take_turn(so_far)
                except ModelError as error:
                    self.failure = error
                    raise
            return self._said[so_far]

    async def _take_turn(self, heard: Sequence[Statement]) -> Statement:
        context, labels = self._context, self._context.labels
        async with self._studying:
            own = await context.study(self.model)
        if len(heard) % 2 == 0:
            role, shape = prompts.GENERATOR, prompts.limited(prompts.Proposal, labels)
            examples = prompts.generator_examples(context.demonstrations, own)
        else:
            role, shape = prompts.DISCRIMINATOR, prompts.limited(prompts.Review, labels)
            # An embedded generator has no notes, so the model's own reasoning takes their place.
            generators = context.notes.get(heard[0].speaker, own)
            examples = prompts.discriminator_examples(context.demonstrations, generators, own)
        prompt = prompts.turn_prompt(role, labels, examples, context.text, heard)
        said = (await self.model.ask(prompt, shape)).value
        return Statement(
            speaker=self.speaker.name,
            label=said.label,
            confidence=said.confidence,
            reasoning=one_line(said.explanation, STATEMENT_LENGTH),
        )
