"""Runs a command that works on the store."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, TypeVar

from askwise.engines.errors import AskwiseError

if TYPE_CHECKING:
    from askwise.bots.settings import Settings
    from askwise.storage.store import Store

T = TypeVar("T")


def with_store(work: Callable[[Store, Settings], Awaitable[T]]) -> T:
    import asyncio

    from askwise.bots.settings import load_settings
    from askwise.storage.errors import StorageError

    async def run() -> T:
        settings = load_settings()
        store = await settings.open_store()
        try:
            return await work(store, settings)
        except StorageError as error:
            raise AskwiseError(str(error)) from None
        finally:
            await store.close()

    return asyncio.run(run())
