"""A channel's mood, day by day, on request or as a digest.

Days are whole UTC days, and one with too few authors is left out of every figure. Once a day has
been in a report, its figures move on only when enough people have written since, so that asking
before and after somebody's message does not show its label. That holds after the day has ended too.
"""

import asyncio
import time
from datetime import UTC, date, datetime
from typing import ClassVar

from askwise.dialogue.admins import is_admin
from askwise.dialogue.events import DAY, Frozen
from askwise.dialogue.jobs import Job
from askwise.dialogue.records import Record
from askwise.dialogue.services import Services
from askwise.dialogue.turn import Turn
from askwise.engines.negotiation.verdict import LABELS

MOST_DAYS = 90
DIGEST_DAYS = {"daily": 1, "weekly": 7}

Counts = tuple[int, int, int]  # negative, neutral, positive


class Trend(Frozen):
    now: Counts = (0, 0, 0)
    before: Counts = (0, 0, 0)  # over as many days again
    days_left_out: int = 0
    chart: bytes = b""
    until: float = 0.0
    held: tuple[float, ...] = ()


class Reported(Record):
    """Under `Place.channel`: the time up to which messages have been in a report."""

    kind: ClassVar[str] = "reported"

    until: float = 0.0
    held: tuple[float, ...] = ()  # the same for earlier days, on which too few wrote afterwards


def report(turn: Turn, days: int, *, scheduled: bool = False) -> None:
    if 1 <= days <= MOST_DAYS:
        last = turn.records.get(Reported, turn.place.channel) or Reported()
        turn.start(
            Report(days=days, reported_until=last.until, held=last.held, scheduled=scheduled)
        )
    else:
        turn.note("mood.bad_period", most=MOST_DAYS)


def _midnight_before(at: float) -> float:
    return at // DAY * DAY


async def _tally(services: Services, start: float, end: float) -> Counts | None:
    """Nothing, if too few people wrote in that time."""
    fewest = services.bot.options.mood_fewest_authors
    return await services.moods.tally(services.origin.place.channel, start, end, fewest)


async def _has_messages(services: Services, day: float) -> bool:
    return bool(await services.moods.tally(services.origin.place.channel, day, day + DAY, 1))


def _total(days: list[Counts | None]) -> Counts:
    negative, neutral, positive = (sum(day[at] for day in days if day) for at in range(3))
    return negative, neutral, positive


class Report(Job):
    kind: ClassVar[str] = "mood_report"
    awaited: ClassVar[bool] = True

    days: int
    reported_until: float
    held: tuple[float, ...] = ()
    scheduled: bool = False

    async def run(self, services: Services) -> Trend:
        now = time.time()
        today = _midnight_before(now)
        ends = await self._ends(services, now)
        days = [today - DAY * back for back in reversed(range(2 * self.days))]
        tallies = [await _tally(services, day, ends.get(day, day + DAY)) for day in days]
        before, recent = tallies[: self.days], tallies[self.days :]
        if not any(recent):
            return Trend()
        blank = [day for day, tally in zip(days[self.days :], recent, strict=True) if not tally]
        dates = [datetime.fromtimestamp(day, UTC).date() for day in days[self.days :]]
        chart = await asyncio.to_thread(_draw, services, dict(zip(dates, recent, strict=True)))
        return Trend(
            now=_total(recent),
            before=_total(before),
            days_left_out=sum([await _has_messages(services, day) for day in blank]),
            chart=chart,
            until=ends[today],
            held=tuple(end for day, end in ends.items() if day != today),
        )

    async def _ends(self, services: Services, now: float) -> dict[float, float]:
        """Where the count stops on today and on each day that is held back, by the day's start."""
        today = _midnight_before(now)
        ends = {today: today} | {
            _midnight_before(until): until
            for until in (*self.held, self.reported_until)
            if until >= today - MOST_DAYS * DAY
        }
        for day, until in list(ends.items()):
            if not await _tally(services, until, min(day + DAY, now)):
                continue
            if day == today:
                ends[day] = now
            else:
                del ends[day]
        return ends

    def finished(self, turn: Turn, result: Trend) -> None:
        fewest, total = turn.bot.options.mood_fewest_authors, sum(result.now)
        if not total:
            if not self.scheduled:
                turn.note(
                    "mood.too_few" if turn.chat.watched else "mood.not_watched", fewest=fewest
                )
            return
        reported = Reported(until=result.until, held=result.held)
        turn.records.put(reported, turn.place.channel, until=turn.now + (MOST_DAYS + 1) * DAY)
        lines = [turn.text("mood.total", total=total)] + [
            turn.text("mood.count", label=turn.text(f"sentiment.{label}"), count=n, share=n / total)
            for label, n in reversed(list(zip(LABELS, result.now, strict=True)))
        ]
        if earlier := sum(result.before):
            lines.append(turn.text("mood.before", share=result.before[0] / earlier, days=self.days))
        left_out = turn.text("mood.left_out", days=result.days_left_out, fewest=fewest)
        turn.say(
            "\n".join(lines),
            title=turn.text(
                "mood.report" if self.days > 1 else "mood.report_today", days=self.days
            ),
            footer=left_out if result.days_left_out else "",
            image=result.chart,
        )


def _draw(services: Services, days: dict[date, Counts | None]) -> bytes:
    from askwise.dialogue.sentiment.chart import draw  # matplotlib is slow to import

    return draw(days, services.bot.text)


class Digest(Record):
    """Under `Place.channel`. A timer whose id is not this one has been cancelled."""

    kind: ClassVar[str] = "digest"

    id: str


def schedule(turn: Turn, how_often: str) -> None:
    if not is_admin(turn):
        return
    if how_often in DIGEST_DAYS:
        days = DIGEST_DAYS[how_often]
        timer = DigestDue(id=turn.new_id(), days=days, first_at=turn.now)
        turn.records.put(Digest(id=timer.id), turn.place.channel)
        turn.start(timer, after=days * DAY)
    else:
        turn.records.delete(Digest, turn.place.channel)
    turn.say(turn.text(f"mood.digest_{how_often}"))


class DigestDue(Job):
    kind: ClassVar[str] = "digest_due"

    id: str
    days: int
    first_at: float

    async def run(self, services: Services) -> None:
        """Only its time matters."""

    def finished(self, turn: Turn, result: None) -> None:
        digest = turn.records.get(Digest, turn.place.channel)
        if digest is None or digest.id != self.id:
            return
        if turn.chat.watched:
            report(turn, 7, scheduled=True)
        period = self.days * DAY
        turn.start(self, after=period - (turn.now - self.first_at) % period)
