"""How a connected platform receives under `askwise serve`."""

from __future__ import annotations

import time
from collections.abc import Sequence
from typing import TYPE_CHECKING

from askwise.engines.logs import log

if TYPE_CHECKING:
    from aiohttp import web

GRACE = 10.0  # seconds of nothing but failures before they count as an outage


class Listener:
    """Receives by its `routes`, or by a subclass's `run`, and keeps track of failed attempts."""

    def __init__(self, platform: str, routes: Sequence[web.RouteDef] = ()) -> None:
        self.platform, self.routes = platform, routes
        self.failures = 0  # in a row
        self.trouble = ""  # what keeps it from receiving just now, for /health
        self._since = 0.0

    async def run(self) -> None:
        """Receive until cancelled, if the routes are not enough."""

    def failed(self, cause: str, *, overdue: float = 0.0) -> None:
        """Note a failed attempt, which hung for `overdue` seconds.

        The operator sees `cause`: no token, and nobody's text.
        """
        self._since = self._since if self.failures else time.monotonic() - overdue
        self.failures += 1
        log.warning("not_receiving", platform=self.platform, cause=cause, failures=self.failures)
        if time.monotonic() - self._since >= GRACE:
            self.trouble = f"nothing is received from {self.platform}: {cause}"

    def worked(self) -> None:
        if self.failures:
            log.info("receiving_again", platform=self.platform)
        self.failures, self.trouble = 0, ""

    @property
    def pause(self) -> float:
        """The seconds to wait before the next attempt."""
        return min(0.1 * 2.0 ** min(self.failures, 10), 15)
