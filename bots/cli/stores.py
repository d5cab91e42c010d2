"""Runs a command that works on the store."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, TypeVar

from askwise.engines.errors import AskwiseError

if TYPE_CHECKING:
    from askwise.bots.settings import Settings
    from askwise.storage.store import Store

T = TypeVar("T")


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
        store = await settings.open_store()
        try:
            return await work(store, settings)
        finally:
            await store.close()

    return with_settings(run)
