"""Gets the page for an order: from the cache, from a call under way, or from the model."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from pydantic import BaseModel

from askwise.engines.cache import Cache, MemoryCache
from askwise.engines.embedded.options import EmbeddedOptions
from askwise.engines.models.base import LanguageModel, ModelError, Prompt
from askwise.engines.uot.open_set.brief import digest
from askwise.engines.uot.open_set.pages import Order, Page
from askwise.engines.uot.open_set.request import Request
from askwise.engines.uot.open_set.rewording import twins

Kept = TypeVar("Kept", bound=BaseModel)

_under_way: dict[tuple[asyncio.AbstractEventLoop, str, str], asyncio.Task[BaseModel]] = {}


@dataclass(frozen=True)
class Writer:
    """`cache` is one scope's, and `scope` names it, so that no two scopes share a call."""

    model: LanguageModel
    cache: Cache = field(default_factory=MemoryCache)
    scope: str = ""
    options: EmbeddedOptions = field(default_factory=EmbeddedOptions)

    async def write(self, order: Order) -> Page:
        """Raises `ModelError`, also for a first reply that gives nothing to start from."""
        request = Request(order)

        async def fresh() -> Page:
            sheet = await self.model.ask(request.prompt, request.shape)
            page = request.read(sheet.value)
            can_open = page.rows and (page.questions or order.brief.task == "support")
            if not (order.steps or can_open):
                raise ModelError("its reply held no candidates or no questions", sheet.usage)
            page.twins = await asyncio.to_thread(twins, page, order, self.options)
            return page

        ids = [move.id for move in (*order.leaders, *order.upcoming, *order.others)]
        return await self.once(request.prompt, Page, fresh, ids + [s.move.id for s in order.steps])

    async def once(
        self,
        prompt: Prompt,
        shape: type[Kept],
        make: Callable[[], Awaitable[Kept]],
        ids: Sequence[str] = (),
    ) -> Kept:
        """What `make` gives for this prompt. Callers that overlap share one outcome."""
        key = "questions " + digest(f"{self.model.name} {prompt} {ids}", 16)
        address = (asyncio.get_running_loop(), self.scope, key)
        if shared := _under_way.get(address):
            return shape.model_validate(await asyncio.shield(shared))
        _under_way[address] = own = asyncio.create_task(self._cached(key, shape, make))
        try:
            return await own
        finally:
            del _under_way[address]

    async def _cached(
        self, key: str, shape: type[Kept], make: Callable[[], Awaitable[Kept]]
    ) -> Kept:
        if kept := await self.cache.get(key):
            return shape.model_validate_json(kept)
        made = await make()
        await self.cache.put(key, made.model_dump_json())
        return made
