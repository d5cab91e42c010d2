"""Gets the expansion for a request: from the cache, from a call under way, or from the model."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from pydantic import BaseModel

from askwise.engines.cache import Cache, MemoryCache
from askwise.engines.embedded.options import EmbeddedOptions
from askwise.engines.models.base import LanguageModel, ModelError, Prompt
from askwise.engines.uot.open_set.expansion import Expansion, ExpansionCall, ExpansionRequest
from askwise.engines.uot.open_set.names import digest
from askwise.engines.uot.open_set.rewording import twins

T = TypeVar("T", bound=BaseModel)

_under_way: dict[tuple[asyncio.AbstractEventLoop, str, str], asyncio.Task[BaseModel]] = {}


@dataclass(frozen=True)
class Writer:
    """Gets expansions from a model, through the cache of `scope`. No two scopes share a call."""

    model: LanguageModel
    cache: Cache = field(default_factory=MemoryCache)
    scope: str = ""
    options: EmbeddedOptions = field(default_factory=EmbeddedOptions)

    async def write(self, request: ExpansionRequest) -> Expansion:
        """Return the expansion. Raises `ModelError`, also if the first gives nothing to ask."""
        call = ExpansionCall(request)

        async def fresh() -> Expansion:
            sheet = await self.model.ask(call.prompt, call.shape)
            expansion = call.read(sheet.value)
            can_open = expansion.rows and (expansion.questions or request.brief.task == "support")
            if not (request.steps or can_open):
                raise ModelError("its reply held no candidates or no questions", sheet.usage)
            expansion.twins = await asyncio.to_thread(twins, expansion, request, self.options)
            return expansion

        moves = *request.leaders, *request.upcoming, *request.others
        ids = [move.id for move in moves] + [step.move.id for step in request.steps]
        return await self.once(call.prompt, Expansion, fresh, ids)

    async def once(
        self, prompt: Prompt, shape: type[T], make: Callable[[], Awaitable[T]], ids: Sequence[str]
    ) -> T:
        """Cache what `make` gives for this prompt. Callers that overlap share one call."""
        key = "questions " + digest(f"{self.model.name} {prompt} {ids}", 16)
        address = (asyncio.get_running_loop(), self.scope, key)
        if shared := _under_way.get(address):
            return shape.model_validate(await asyncio.shield(shared))

        async def cached() -> T:
            if kept := await self.cache.get(key):
                return shape.model_validate_json(kept)
            made = await make()
            await self.cache.put(key, made.model_dump_json())
            return made

        _under_way[address] = own = asyncio.create_task(cached())
        try:
            return await own
        finally:
            del _under_way[address]
