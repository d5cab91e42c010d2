"""Rests a model or a server that is down, so that callers fail at once instead of each waiting."""

import time

REST_SECONDS = 30

# Long enough for the calls that one label makes side by side.
TRIAL_SECONDS = 1


class Breaker:
    def __init__(self) -> None:
        self._cause = ""
        self._rest_from = self._rest_until = 0.0

    @property
    def outage(self) -> str:
        """Why no call is to be made now, or nothing if one may."""
        return self._cause if self._rest_from <= time.monotonic() < self._rest_until else ""

    def trip(self, cause: str) -> None:
        self._cause = cause
        self._rest_from = time.monotonic()
        self._rest_until = self._rest_from + REST_SECONDS

    def calling(self) -> None:
        """The first calls after a rest are a trial. Unless one is answered, a rest follows."""
        now = time.monotonic()
        if self._cause and now >= self._rest_until:
            self._rest_from, self._rest_until = now + TRIAL_SECONDS, now + REST_SECONDS

    def answered(self) -> None:
        self._cause = ""
