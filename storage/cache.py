"""What models wrote, kept per scope."""

import time
from collections.abc import Callable

from sqlalchemy import bindparam, select

from askwise.storage.cipher import Cipher
from askwise.storage.database import Database
from askwise.storage.meters import DAY
from askwise.storage.schema import cache

KEEP_SECONDS = 30 * DAY

_GET = select(cache.c.value).where(
    cache.c.scope == bindparam("scope"), cache.c.key == bindparam("key")
)


class StoredCache:
    """Keys are stored as keyed hashes, since a plain hash of a short message can be guessed."""

    def __init__(
        self,
        database: Database,
        cipher: Cipher,
        disguise: Callable[[str], str],
        scope: str,
        owner: str,
    ) -> None:
        self._database = database
        self._cipher = cipher
        self._disguise = disguise
        self._scope = scope
        self._owner = owner

    def _address(self, key: str) -> dict[str, str]:
        return {"scope": self._scope, "key": self._disguise(f"{self._scope} {key}")}

    async def get(self, key: str) -> str | None:
        rows = await self._database.read(_GET, self._address(key))
        return self._cipher.open(rows[0].value).decode() if rows else None

    async def put(self, key: str, value: str) -> None:
        entry = {
            "owner": self._owner,
            "value": self._cipher.seal(value.encode()),
            "expires_at": time.time() + KEEP_SECONDS,
        }
        insert = self._database.upsert(cache).values(self._address(key) | entry)
        await self._database.execute(
            insert.on_conflict_do_update(index_elements=list(cache.primary_key), set_=entry)
        )
