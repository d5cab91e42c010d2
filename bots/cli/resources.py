"""Opens the store and the models for a command, and runs its asynchronous work."""

from __future__ import annotations

import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from typing import TYPE_CHECKING, TypeVar

from askwise.engines.errors import AskwiseError

if TYPE_CHECKING:
    from askwise.bots.settings import Settings
    from askwise.engines.models.base import LanguageModel
    from askwise.storage.store import Store

T = TypeVar("T")

RAISE_THE_CAP = "Raise ASKWISE_DAILY_BUDGET, or wait until midnight UTC."


def with_settings(work: Callable[[Settings], Awaitable[T]]) -> T:
    import asyncio

    from askwise.bots.settings import load_settings
    from askwise.storage.errors import StorageError

    async def run() -> T:
        try:
            return await work(load_settings())
        except StorageError as error:
            raise AskwiseError(str(error)) from None

    return asyncio.run(run())


def with_store(work: Callable[[Store, Settings], Awaitable[T]]) -> T:
    async def run(settings: Settings) -> T:
        async with _open_store(settings) as store:
            return await work(store, settings)

    return with_settings(run)


@asynccontextmanager
async def _open_store(settings: Settings) -> AsyncIterator[Store]:
    store = await settings.open_store()
    try:
        yield store
    finally:
        await store.close()


@asynccontextmanager
async def open_models(settings: Settings) -> AsyncIterator[tuple[list[LanguageModel], Store]]:
    """Yield the line-up, which spends from the bot's daily budget, and the store that counts it."""
    from askwise.bots.runtime.services import budget
    from askwise.engines.models.budget import Budgeted
    from askwise.engines.models.line_up import line_up

    logging.getLogger("askwise").setLevel(logging.ERROR)  # Commands report a failure themselves.
    async with _open_store(settings) as store:
        clients = line_up(settings)
        try:
            yield [Budgeted(client, budget(store, settings)) for client in clients], store
        finally:
            await clients.close()
