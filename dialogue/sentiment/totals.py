"""Each day's total of labels, from which every figure about a channel's mood comes.

A total only grows, and only by the labels of enough people at once. What is in it stays, whatever
becomes of the messages. So any two reports differ by whole groups, and never by one person.
"""

import math
from collections.abc import Iterable, Sequence
from typing import ClassVar

from askwise.dialogue.core.events import DAY, Frozen, Place
from askwise.dialogue.core.jobs import Services
from askwise.dialogue.core.records import Record
from askwise.dialogue.core.turn import Turn

MOST_DAYS = 90

Counts = tuple[int, int, int]  # negative, neutral, positive


class Total(Record):
    """The counts that reports have shown of one day, keyed by `Place.channel` and the UTC day."""

    kind: ClassVar[str] = "mood_total"

    counts: Counts = (0, 0, 0)
    until: float = 0.0  # earlier labels are never counted again


class Day(Frozen):
    start: float
    stored: Total
    total: Total  # may be shown only once `fix` has stored it
    held_back: bool  # whether it has further labels, from too few people


def added(counts: Iterable[Counts]) -> Counts:
    negative, neutral, positive = map(sum, zip((0, 0, 0), *counts, strict=True))
    return negative, neutral, positive


def _key(place: Place, start: float) -> str:
    return f"{place.channel} {start // DAY:.0f}"


async def count(services: Services, start: float, shown_until: Sequence[float]) -> Day:
    """Add any new labels to a day's total. No group reaches across a time in `shown_until`."""
    place, fewest = services.origin.place, services.bot.options.mood_fewest_authors
    total = stored = (
        await services.archive.record(Total, place.scope, _key(place, start)) or Total()
    )
    for end in sorted({start + DAY, *(at for at in shown_until if start < at < start + DAY)}):
        since, held_back = max(start, total.until), False
        if newest := await services.moods.newest(place.channel, since, end):
            until = math.nextafter(newest, math.inf)
            if group := await services.moods.tally(place.channel, since, until, fewest):
                total = Total(counts=added([total.counts, group]), until=until)
            held_back = not group
    return Day(start=start, stored=stored, total=total, held_back=held_back)


def fix(turn: Turn, days: Sequence[Day]) -> bool:
    """Store the new totals, unless one has expired or another report has counted it otherwise."""
    records = turn.records.of(turn.place.scope)
    grown = {_key(turn.place, day.start): day for day in days if day.total != day.stored}
    for key, day in grown.items():
        expired = day.start + MOST_DAYS * DAY <= turn.now
        if expired or (records.get(Total, key) or Total()) not in (day.stored, day.total):
            return False
    for key, day in grown.items():
        records.put(day.total, key, until=day.start + MOST_DAYS * DAY)
    return True
