"""What a connected platform gives to the server."""

import time
from collections.abc import Callable, Coroutine, Sequence
from dataclasses import dataclass

from aiohttp import web

from askwise.engines.logs import log

GRACE = 10.0  # seconds of nothing but failures before they count as an outage


class Contact:
    """How a listener's attempts to hear from its platform are going."""

    def __init__(self, platform: str) -> None:
        self._platform = platform
        self._since = 0.0
        self.failures = 0  # in a row
        self.trouble = ""

    def failed(self, cause: str) -> None:
        """`cause` is shown to the operator, so it holds no token and nobody's text."""
        self._since = self._since if self.failures else time.monotonic()
        self.failures += 1
        log.warning("not_receiving", platform=self._platform, cause=cause, failures=self.failures)
        if time.monotonic() - self._since >= GRACE:
            self.trouble = f"nothing is received from {self._platform}: {cause}"

    def worked(self) -> None:
        if self.failures:
            log.info("receiving_again", platform=self._platform)
        self.failures, self.trouble = 0, ""

    @property
    def pause(self) -> float:
        """The seconds to wait before the next attempt."""
        return min(0.1 * 2.0 ** min(self.failures, 10), 15)


@dataclass(frozen=True)
class Listener:
    run: Callable[[], Coroutine[None, None, None]]  # receives until it is cancelled
    routes: Sequence[web.RouteDef]  # served while it runs
    contact: Contact | None = None

    @property
    def trouble(self) -> str:
        """What keeps it from receiving just now, or nothing."""
        return self.contact.trouble if self.contact else ""
