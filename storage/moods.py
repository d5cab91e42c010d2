"""Stores the labels of watched messages. The authors are keyed hashes."""

import time
from typing import Any

from sqlalchemy import ColumnElement, Double, bindparam, case, delete, func, select

from askwise.storage.cipher import Cipher
from askwise.storage.counters import DAY
from askwise.storage.database import Database
from askwise.storage.schema import moods, seen

KEEP_SECONDS = 90 * DAY
FORGOTTEN_SECONDS = 3 * DAY  # for which a deletion still catches labels that were on their way
_TICK = 1e-5

_WITHIN = (
    moods.c.channel == bindparam("within"),
    moods.c.at >= bindparam("start"),
    moods.c.at < bindparam("end"),
)
_LABELLED = (*_WITHIN, moods.c.label.is_not(None))
_NEWEST = select(moods.c.at).where(*_LABELLED).order_by(moods.c.at.desc()).limit(1)
_AUTHORS = select(moods.c.author).where(*_LABELLED).distinct().limit(bindparam("most")).subquery()
# One statement, so that nobody's labels can go between counting the people and the labels.
_TALLY = select(
    select(func.count()).select_from(_AUTHORS).scalar_subquery(),
    *(func.count().filter(moods.c.label == each) for each in (-1, 0, 1)),
).where(*_LABELLED)

# A label that comes late is timed just after its day's newest, so it never lands in a stretch
# of time that has been counted.
_WRITTEN = bindparam("written", type_=Double)
_AFTER_THE_REST = func.coalesce(
    select(func.max(moods.c.at) + _TICK).where(*_WITHIN).scalar_subquery(), _WRITTEN
)


class MoodStore:
    def __init__(self, database: Database, cipher: Cipher) -> None:
        self._database = database
        self._hash = cipher.keyed_hash
        insert = database.upsert(moods).values(at=_AFTER_THE_REST)
        new, old = insert.excluded, moods.c

        def taken(when: ColumnElement[bool], *names: str) -> dict[str, Any]:
            return {name: case((when, new[name]), else_=old[name]) for name in names}

        # Jobs end in any order, and may run twice. The latest revision gives the label; the
        # message itself gives the time, once, and until it has come the row is in no report.
        self._put = insert.on_conflict_do_update(
            index_elements=list(moods.primary_key),
            set_=taken(new.revised_at > old.revised_at, "label", "revised_at")
            | taken(old.at == 0, "at", "author"),
        )

    async def note(
        self, scope: str, channel: str, message: str, author: str, label: int | None, at: float
    ) -> bool:
        times = {"written": at, "start": at, "end": at // DAY * DAY + DAY, "revised_at": 0}
        return await self._write(scope, channel, message, author, at, label=label, **times)

    async def revise(
        self, scope: str, channel: str, message: str, label: int | None, at: float, author: str = ""
    ) -> None:
        times = {"written": 0, "start": 0, "end": 0, "revised_at": at}
        await self._write(scope, channel, message, author, at, label=label, **times)

    async def _write(
        self, scope: str, channel: str, message: str, author: str, at: float, **rest: object
    ) -> bool:
        row = {"scope": scope, "channel": channel, "within": channel, "message": message, **rest}
        row["author"] = author and self._hash(author)
        row["expires_at"] = time.time() // DAY * DAY + KEEP_SECONDS
        await self._database.execute(self._put, row)
        # Checked afterwards: either this sees the deletion, or the deletion sees this row.
        since = seen.c.id == self._mark(author), seen.c.expires_at >= at + FORGOTTEN_SECONDS
        if forgotten := await self._database.read(select(seen.c.id).where(*since)):
            this = moods.c.channel == channel, moods.c.message == message
            await self._database.execute(delete(moods).where(*this))
        return not forgotten

    async def latest(self, channel: str, since: float, count: int) -> list[tuple[int, str, float]]:
        rows = await self._database.read(
            select(moods.c.label, moods.c.author, moods.c.at)
            .where(moods.c.channel == channel, moods.c.at >= since, moods.c.label.is_not(None))
            .order_by(moods.c.at.desc())
            .limit(count)
        )
        return [(row.label, row.author, row.at) for row in rows]

    async def newest(self, channel: str, start: float, end: float) -> float | None:
        rows = await self._database.read(_NEWEST, {"within": channel, "start": start, "end": end})
        return rows[0].at if rows else None

    async def tally(
        self, channel: str, start: float, end: float, fewest_authors: int
    ) -> tuple[int, int, int] | None:
        values = {"within": channel, "start": start, "end": end, "most": fewest_authors}
        [(authors, negative, neutral, positive)] = await self._database.read(_TALLY, values)
        return (negative, neutral, positive) if authors >= fewest_authors else None

    async def forget(self, author: str) -> None:
        mark = {"id": self._mark(author), "expires_at": time.time() + FORGOTTEN_SECONDS}
        await self._database.execute(self._database.overwriting(seen, "expires_at"), mark)
        await self._database.execute(delete(moods).where(moods.c.author == self._hash(author)))
        await self._database.scrub()

    def _mark(self, author: str) -> str:
        """Return the id that marks somebody as forgotten. It matches none of their rows."""
        return self._hash(f"forgotten {author}")
