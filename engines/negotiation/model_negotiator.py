"""A language model as a negotiator."""

import asyncio
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from askwise.engines.cache import Cache
from askwise.engines.models.base import LanguageModel, ModelError
from askwise.engines.models.budget import Metered
from askwise.engines.negotiation import prompts
from askwise.engines.negotiation.demonstrations import Demonstration
from askwise.engines.negotiation.notebook import Notebook
from askwise.engines.negotiation.verdict import Label, Speaker, Statement
from askwise.engines.text import one_line

STATEMENT_LENGTH = 600


@dataclass
class Brief:
    """What all the language models that discuss one message are given."""

    text: str
    labels: tuple[Label, ...]
    demonstrations: tuple[Demonstration, ...]
    notebook: Notebook
    scope: Cache
    notes: dict[str, prompts.NotesByDemonstration] = field(default_factory=dict)

    async def study(self, model: LanguageModel) -> prompts.NotesByDemonstration:
        if model.name not in self.notes:
            self.notes[model.name] = await self.notebook.notes(
                model, self.demonstrations, self.scope
            )
        return self.notes[model.name]


class ModelNegotiator:
    """Never pays twice for a turn: its opening serves every negotiation that it generates."""

    def __init__(self, model: LanguageModel, brief: Brief) -> None:
        self.speaker = Speaker(name=model.name, kind="language model")
        self.model = Metered(model)
        self.failure: ModelError | None = None
        self._brief = brief
        self._said: dict[tuple[Statement, ...], Statement] = {}
        self._saying: defaultdict[tuple[Statement, ...], asyncio.Lock] = defaultdict(asyncio.Lock)
        self._studying = asyncio.Lock()

    async def speak(self, heard: Sequence[Statement]) -> Statement:
        so_far = tuple(heard)
        async with self._saying[so_far]:
            if so_far in self._said:
                return self._said[so_far]
            if self.failure:
                raise self.failure
            try:
                self._said[so_far] = await self._take_turn(so_far)
            except ModelError as error:
                self.failure = error
                raise
            return self._said[so_far]

    async def _take_turn(self, heard: Sequence[Statement]) -> Statement:
        brief = self._brief
        async with self._studying:
            own = await brief.study(self.model)
        if len(heard) % 2 == 0:
            examples = prompts.generator_examples(brief.demonstrations, own)
            answer = await self._ask(prompts.GENERATOR, prompts.Answer, examples, heard)
            return self._statement(answer.label, answer.confidence, answer.explanation)
        # An embedded generator has no notes, so the model's own reasoning takes their place.
        generators = brief.notes.get(heard[0].speaker, own)
        examples = prompts.discriminator_examples(brief.demonstrations, generators, own)
        review = await self._ask(prompts.DISCRIMINATOR, prompts.Review, examples, heard)
        return self._statement(review.label, review.confidence, review.explanation)

    async def _ask(
        self,
        role: str,
        shape: type[prompts.Turn],
        examples: list[dict[str, str]],
        heard: Sequence[Statement],
    ) -> prompts.Turn:
        labels = self._brief.labels
        prompt = prompts.turn_prompt(role, labels, examples, self._brief.text, heard)
        allowed: type[prompts.Turn] = prompts.limited(shape, labels)
        return (await self.model.ask(prompt, allowed)).value

    def _statement(self, label: Label, confidence: float, reasoning: str) -> Statement:
        return Statement(
            speaker=self.speaker.name,
            label=label,
            confidence=confidence,
            reasoning=one_line(reasoning, STATEMENT_LENGTH),
        )
