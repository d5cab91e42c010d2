"""Rate limits and retries for calls to a platform."""

import asyncio
import time
from collections import OrderedDict, deque
from collections.abc import Awaitable, Callable
from typing import TypeVar

import aiohttp

from askwise.bots.adapter import TryLaterError
from askwise.engines.errors import AskwiseError
from askwise.engines.logs import log

T = TypeVar("T")


class RateLimiter:
    """Lets at most `calls` through in any `seconds`, for each key, in order of arrival.

    A leaky bucket would not do: it allows twice that many in its first period.
    """

    def __init__(self, calls: int, seconds: float, *, on: bool = True) -> None:
        self._calls, self._seconds, self._on = calls, seconds, on
        self._slots: OrderedDict[str, deque[float]] = OrderedDict()

    async def wait(self, key: str = "") -> None:
        if self._on and (delay := self.reserve(key, time.monotonic())):
            await asyncio.sleep(delay)

    def reserve(self, key: str, now: float) -> float:
        """Take the key's next free slot, and give the seconds until it."""
        while self._slots and next(iter(self._slots.values()))[-1] + self._seconds <= now:
            self._slots.popitem(last=False)
        slots = self._slots.setdefault(key, deque(maxlen=self._calls))
        self._slots.move_to_end(key)
        slots.append(max(now, slots[0] + self._seconds) if len(slots) == self._calls else now)
        return slots[-1] - now


def outage(failure: BaseException) -> TryLaterError:
    """Wrap a failed request, by its class alone: its text can hold an address with a token."""
    unsent = isinstance(failure, aiohttp.ClientConnectorError | aiohttp.ConnectionTimeoutError)
    return TryLaterError(cause=type(failure).__name__, maybe_sent=not unsent)


def bad_status(status: int, seconds: float | None = None) -> TryLaterError:
    """Wrap a rate limit, a server's error, or an error page from something on the way."""
    return TryLaterError(seconds, cause=f"HTTP {status}", maybe_sent=not 400 <= status < 500)


async def with_retries(call: Callable[[], Awaitable[T]], service: str) -> T:
    """Make a call that the start depends on, sitting out a short outage."""
    for pause in (0.25, 0.5, 1, 2, 4, 8):
        try:
            return await call()
        except TryLaterError as error:
            log.warning("platform_unreachable", service=service, cause=str(error))
            await asyncio.sleep(error.seconds or pause)
    raise AskwiseError(f"Cannot reach {service}. Check the network and the address, then retry.")
