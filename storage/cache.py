"""Caches what models wrote, per scope."""

import time

from sqlalchemy import bindparam, select

from askwise.storage.cipher import Cipher
from askwise.storage.counters import DAY
from askwise.storage.database import Database
from askwise.storage.schema import cache

KEEP_SECONDS = 30 * DAY

_GET = select(cache.c.value).where(
    cache.c.scope == bindparam("scope"), cache.c.key == bindparam("key")
)


class StoredCache:
    """One scope's cache. Keys are keyed hashes: a plain hash of a short text can be guessed."""

    def __init__(self, database: Database, cipher: Cipher, scope: str, owner: str) -> None:
        self._database = database
        self._cipher = cipher
        self._scope = scope
        self._owner = owner

    def _address(self, key: str) -> dict[str, str]:
        return {"scope": self._scope, "key": self._cipher.keyed_hash(f"{self._scope} {key}")}

    async def get(self, key: str) -> str | None:
        rows = await self._database.read(_GET, self._address(key))
        return self._cipher.open(rows[0].value).decode() if rows else None

    async def put(self, key: str, value: str) -> None:
        entry = {
            "owner": self._owner,
            "value": self._cipher.seal(value.encode()),
            "expires_at": time.time() + KEEP_SECONDS,
        }
        await self._database.execute(
            self._database.overwriting(cache, *entry), self._address(key) | entry
        )
