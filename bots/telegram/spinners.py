"""Answering button presses.

A pressed button spins until it is answered, and that one answer is also the only way to tell a
member of a group something in private. So the answer waits a little for the turn's replies.
"""

import asyncio
import contextlib

from telegram import Bot

from askwise.bots.adapter import TryLaterError, UndeliverableError
from askwise.bots.telegram.api import answer

NOTE_LIMIT = 200
_TOAST_LIMIT = 60  # a longer note stays up until it is dismissed
_WAIT_FOR_REPLY = 3.0
_WAIT_AFTER_REPLY = 0.3


class Spinners:
    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._timers: dict[str, asyncio.TimerHandle] = {}
        self._answers: set[asyncio.Task[None]] = set()

    def expect(self, press: str, seconds: float = _WAIT_FOR_REPLY) -> None:
        """See that a press is answered soon, if no note does it first."""
        self._cancel(press)
        self._timers[press] = asyncio.get_running_loop().call_later(seconds, self._end, press)

    def hurry(self, press: str) -> None:
        """A reply has gone out, so a note would be right behind it."""
        if press in self._timers:
            self.expect(press, _WAIT_AFTER_REPLY)

    async def note(self, press: str, text: str) -> None:
        """Show a note to the presser alone. Undeliverable once the press has been answered."""
        self._cancel(press)
        alert = len(text) > _TOAST_LIMIT
        await answer(self._bot.answer_callback_query(press, text, show_alert=alert))

    async def aclose(self) -> None:
        for press in list(self._timers):
            self._end(press)
        if self._answers:
            await asyncio.wait(self._answers, timeout=2)

    def _cancel(self, press: str) -> None:
        if timer := self._timers.pop(press, None):
            timer.cancel()

    def _end(self, press: str) -> None:
        async def answer_blank() -> None:
            # The person's app gives up spinning by itself, so a failure needs nothing more.
            with contextlib.suppress(TryLaterError, UndeliverableError):
                await answer(self._bot.answer_callback_query(press))

        self._cancel(press)
        task = asyncio.create_task(answer_blank())
        self._answers.add(task)
        task.add_done_callback(self._answers.discard)
