"""The labels of watched messages."""

import time
from collections.abc import Callable
from typing import Any

from sqlalchemy import ColumnElement, bindparam, case, delete, func, select

from askwise.storage.database import Database
from askwise.storage.meters import DAY
from askwise.storage.schema import moods

KEEP_SECONDS = 91 * DAY

_WITHIN = (
    moods.c.channel == bindparam("channel"),
    moods.c.at >= bindparam("start"),
    moods.c.at < bindparam("end"),
    moods.c.label.is_not(None),
)
_AUTHORS = select(moods.c.author).where(*_WITHIN).distinct().limit(bindparam("most"))
_COUNTS = select(*(func.count().filter(moods.c.label == each) for each in (-1, 0, 1))).where(
    *_WITHIN
)


class Moods:
    def __init__(self, database: Database, disguise: Callable[[str], str]) -> None:
        self._database = database
        self._disguise = disguise
        insert = database.upsert(moods)
        new, old = insert.excluded, moods.c

        def newer(when: ColumnElement[bool], *names: str) -> dict[str, Any]:
            return {name: case((when, new[name]), else_=old[name]) for name in names}

        # Jobs end in any order. The latest revision gives the label; the message itself gives
        # the time and author, and until it has come the row is in no report.
        self._put = insert.on_conflict_do_update(
            index_elements=list(moods.primary_key),
            set_=newer(new.revised_at > old.revised_at, "label", "revised_at")
            | newer(new.at > old.at, "at", "author"),
        )

    async def note(
        self, scope: str, channel: str, message: str, author: str, label: int | None, at: float
    ) -> None:
        author = self._disguise(author)
        await self._write(scope, channel, message, label, author=author, at=at, revised_at=0)

    async def revise(
        self, scope: str, channel: str, message: str, label: int | None, at: float
    ) -> None:
        await self._write(scope, channel, message, label, author="", at=0, revised_at=at)

    async def _write(
        self, scope: str, channel: str, message: str, label: int | None, **rest: object
    ) -> None:
        row = {"scope": scope, "channel": channel, "message": message, "label": label, **rest}
        await self._database.execute(self._put, row | {"expires_at": time.time() + KEEP_SECONDS})

    async def latest(self, channel: str, since: float, count: int) -> list[tuple[int, str, float]]:
        rows = await self._database.read(
            select(moods.c.label, moods.c.author, moods.c.at)
            .where(moods.c.channel == channel, moods.c.at >= since, moods.c.label.is_not(None))
            .order_by(moods.c.at.desc())
            .limit(count)
        )
        return [(row.label, row.author, row.at) for row in rows]

    async def tally(
        self, channel: str, start: float, end: float, fewest_authors: int
    ) -> tuple[int, int, int] | None:
        values = {"channel": channel, "start": start, "end": end, "most": fewest_authors}
        if len(await self._database.read(_AUTHORS, values)) < fewest_authors:
            return None
        [(negative, neutral, positive)] = await self._database.read(_COUNTS, values)
        return negative, neutral, positive

    async def forget(self, author: str) -> None:
        await self._database.execute(delete(moods).where(moods.c.author == self._disguise(author)))
