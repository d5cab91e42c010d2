"""Events whose turn failed every time. They wait here for a week, in case a fix comes."""

import time
from collections.abc import Callable

from sqlalchemy import Connection, delete, func, select

from askwise.storage.cipher import Cipher
from askwise.storage.database import Database
from askwise.storage.meters import DAY
from askwise.storage.queues import Claimed, Item, Queue
from askwise.storage.schema import set_aside

KEEP_SECONDS = 7 * DAY


class SetAside:
    def __init__(self, database: Database, cipher: Cipher, inbox: Queue) -> None:
        self._database = database
        self._cipher = cipher
        self._inbox = inbox

    def add(self, connection: Connection, event: Claimed, error: str) -> None:
        row = {
            "route": event.route,
            "scope": event.scope,
            "conversation": event.conversation,
            "payload": self._cipher.seal(event.payload),
            "error": error,
            "expires_at": time.time() + KEEP_SECONDS,
        }
        connection.execute(set_aside.insert(), row)

    async def count(self) -> int:
        [row] = await self._database.read(select(func.count()).select_from(set_aside))
        return int(row[0])

    async def retry(self) -> int:
        """Put them all back in the inbox, and return how many."""

        def move(connection: Connection) -> int:
            rows = connection.execute(delete(set_aside).returning(set_aside))
            items = [
                Item(row.route, row.scope, row.conversation, self._cipher.open(row.payload))
                for row in sorted(rows, key=lambda row: row.seq)
            ]
            self._inbox.add(connection, items)
            return len(items)

        return await self._database.write(move)

    async def forget(self, unwanted: Callable[[bytes], bool]) -> None:
        """Delete those whose payload is unwanted."""
        rows = await self._database.read(select(set_aside.c.seq, set_aside.c.payload))
        if seqs := [row.seq for row in rows if unwanted(self._cipher.open(row.payload))]:
            await self._database.execute(delete(set_aside).where(set_aside.c.seq.in_(seqs)))
