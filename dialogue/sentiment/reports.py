"""Reports a channel's mood, day by day, on request or as a digest."""

import asyncio
import time
from datetime import UTC, date, datetime
from typing import ClassVar

from askwise.dialogue.core.admins import is_admin
from askwise.dialogue.core.events import DAY, Frozen
from askwise.dialogue.core.jobs import Job, Services
from askwise.dialogue.core.records import Record
from askwise.dialogue.core.turn import Turn
from askwise.dialogue.sentiment.totals import MOST_DAYS, Counts, Day, added, count, fix
from askwise.engines.negotiation.verdict import LABELS

DIGEST_DAYS = {"daily": 1, "weekly": 7}


class Trend(Frozen):
    now: Counts = (0, 0, 0)
    before: Counts = (0, 0, 0)  # over as many days again
    days_left_out: int = 0
    held_back: bool = False  # some of the other days' messages
    chart: bytes = b""
    counted: tuple[Day, ...] = ()


class Reported(Record):
    """Format 0001's record of how far a channel's mood was reported. It is only read."""

    kind: ClassVar[str] = "reported"

    until: float = 0.0
    held: tuple[float, ...] = ()  # the same for earlier days


def report(turn: Turn, days: int, *, scheduled: bool = False) -> None:
    if 1 <= days <= MOST_DAYS:
        last = turn.records.get(Reported, turn.place.channel) or Reported()
        turn.start(
            MoodReport(days=days, reported_until=last.until, held=last.held, scheduled=scheduled)
        )
    else:
        turn.note("mood.bad_period", most=MOST_DAYS)


class MoodReport(Job):
    kind: ClassVar[str] = "mood_report"
    awaited: ClassVar[bool] = True

    days: int
    reported_until: float
    held: tuple[float, ...] = ()
    scheduled: bool = False

    async def run(self, services: Services) -> Trend:
        today, shown_until = time.time() // DAY * DAY, (*self.held, self.reported_until)
        starts = [today - DAY * back for back in reversed(range(min(2 * self.days, MOST_DAYS)))]
        days = [await count(services, start, shown_until) for start in starts]
        before, recent = days[: -self.days], days[-self.days :]
        shown = [day for day in recent if any(day.total.counts)]
        if not shown:
            return Trend()
        bars = {datetime.fromtimestamp(day.start, UTC).date(): day.total.counts for day in recent}
        return Trend(
            now=added(day.total.counts for day in recent),
            before=added(day.total.counts for day in before),
            days_left_out=sum(day.held_back and not any(day.total.counts) for day in recent),
            held_back=any(day.held_back for day in shown),
            chart=await asyncio.to_thread(_draw, services, bars),
            counted=tuple(days),
        )

    def finished(self, turn: Turn, result: Trend) -> None:
        fewest, total = turn.bot.options.mood_fewest_authors, sum(result.now)
        if not total:
            if not self.scheduled:
                turn.note(
                    "mood.too_few" if turn.chat.watched else "mood.not_watched", fewest=fewest
                )
            return
        if not fix(turn, result.counted):
            turn.start(self)
            return
        lines = [turn.text("mood.total", total=total)] + [
            turn.text("mood.count", label=turn.text(f"sentiment.{label}"), count=n, share=n / total)
            for label, n in reversed(list(zip(LABELS, result.now, strict=True)))
        ]
        if earlier := sum(result.before):
            lines.append(turn.text("mood.before", share=result.before[0] / earlier, days=self.days))
        notes = [turn.text("mood.held_back", fewest=fewest)] if result.held_back else []
        if result.days_left_out:
            notes.append(turn.text("mood.left_out", days=result.days_left_out, fewest=fewest))
        turn.say(
            "\n".join(lines),
            title=turn.text(
                "mood.report" if self.days > 1 else "mood.report_today", days=self.days
            ),
            footer=" ".join(notes),
            image=result.chart,
        )


def _draw(services: Services, days: dict[date, Counts]) -> bytes:
    from askwise.dialogue.sentiment.chart import draw  # matplotlib is slow to import

    return draw(days, services.text)


class Digest(Record):
    """A chat's live digest timer, keyed by `Place.channel`. Any other has been cancelled."""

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

    def finished(self, turn: Turn, result: None) -> None:
        digest = turn.records.get(Digest, turn.place.channel)
        if digest is None or digest.id != self.id:
            return
        if turn.chat.watched:
            report(turn, 7, scheduled=True)
        period = self.days * DAY
        turn.start(self, after=period - (turn.now - self.first_at) % period)
