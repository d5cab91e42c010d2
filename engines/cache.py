"""Keeps what a model wrote, so that it is paid for once."""

from typing import Protocol

from cachetools import LRUCache


class Cache(Protocol):
    """A store of text by key that may forget. A host gives each scope its own."""

    async def get(self, key: str) -> str | None: ...

    async def put(self, key: str, value: str) -> None: ...


class MemoryCache:
    """Keeps the `size` most recently used entries."""

    def __init__(self, size: int = 10_000) -> None:
        self._entries: LRUCache[str, str] = LRUCache(size)

    async def get(self, key: str) -> str | None:
        return self._entries.get(key)

    async def put(self, key: str, value: str) -> None:
        self._entries[key] = value
