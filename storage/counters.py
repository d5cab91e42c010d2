"""Counts amounts per period, for rate limits and budgets that hold across processes."""

import time
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import count

from sqlalchemy import Connection, select

from askwise.storage.database import Database
from askwise.storage.schema import meters

DAY = 86_400

CounterKey = tuple[str, float]  # an account, and the end of the period


def period_end(seconds: int, at: float) -> float:
    """Return when the period ends. They count from the epoch, so a day ends at midnight UTC."""
    return float((at // seconds + 1) * seconds)


class Counters:
    def __init__(self, database: Database) -> None:
        self._database = database
        insert = database.upsert(meters)
        self._add = insert.on_conflict_do_update(
            index_elements=list(meters.primary_key),
            set_={"amount": meters.c.amount + insert.excluded.amount},
        ).returning(meters.c.account, meters.c.expires_at, meters.c.amount)

    def count(self, connection: Connection, ticks: Sequence[CounterKey]) -> Iterator[int]:
        """Add one to each counter, and give its value after each tick."""
        added = Counter(ticks)
        rows = [{"account": a, "expires_at": t, "amount": n} for (a, t), n in sorted(added.items())]
        totals = connection.execute(self._add, rows).all() if rows else ()
        readings = {(a, t): count(int(total) - added[a, t] + 1) for a, t, total in totals}
        return (next(readings[key]) for key in ticks)

    async def reading(self, account: str, period: int) -> float:
        this = meters.c.account == account, meters.c.expires_at == period_end(period, time.time())
        rows = await self._database.read(select(meters.c.amount).where(*this))
        return float(rows[0].amount if rows else 0)

    async def charge(self, caps: Mapping[str, float], amount: float, until: float) -> bool:
        """Add to every account, or to none if that would take one past its cap."""
        rows = [{"account": name, "expires_at": until, "amount": amount} for name in sorted(caps)]

        def charge(connection: Connection) -> bool:
            totals = connection.execute(self._add, rows).all()
            within = all(total <= caps[account] for account, _, total in totals)
            if not within:
                connection.rollback()
            return within

        return await self._database.write(charge)


class StoredBudget:
    """A daily budget for one job. `caps` names the accounts that its calls are charged to."""

    def __init__(self, counters: Counters, caps: Mapping[str, float]) -> None:
        self._counters = counters
        self._caps = caps
        self._day = period_end(DAY, time.time())

    async def reserve(self, dollars: float) -> bool:
        return await self._counters.charge(self._caps, dollars, self._day)

    async def settle(self, reserved: float, spent: float) -> None:
        uncapped = dict.fromkeys(self._caps, float("inf"))
        await self._counters.charge(uncapped, spent - reserved, self._day)
