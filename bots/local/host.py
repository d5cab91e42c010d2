"""What the terminal and JSON lines share: an adapter, and a runtime in the background."""

import asyncio
import time
from collections.abc import Callable, Coroutine, Iterator, Sequence
from contextlib import contextmanager
from threading import Thread
from typing import Any
from uuid import uuid4

from askwise.bots.adapter import Delivery
from askwise.bots.runtime import Runtime
from askwise.dialogue.core.events import Body, Event, Place, User


class LocalAdapter:
    """Hands replies to `show`. Each user is a private chat, and a scope, of their own."""

    def __init__(self, platform: str, show: Callable[[Delivery], None]) -> None:
        self.platform = platform
        self._show = show

    def event(self, user: str, body: Body, language: str = "") -> Event:
        place = Place(platform=self.platform, space=user, chat=user, private=True)
        who, now = User(id=user, name=user), time.time()
        return Event(id=uuid4().hex, place=place, user=who, at=now, body=body, language=language)

    async def send(self, delivery: Delivery) -> str:
        self._show(delivery)
        return ""

    def spell(self, command: str) -> str:
        return f"/{command}"

    async def is_admin(self, place: Place, user: str) -> bool:
        return True

    async def can_read(self, place: Place) -> bool:
        return True

    async def title(self, place: Place) -> str:
        return ""

    async def hide_commands(self, place: Place, names: Sequence[str]) -> None:
        """Do nothing: a terminal has no command menu."""

    async def link(self, place: Place, message: str) -> str:
        return ""


@contextmanager
def hosted(runtime: Runtime) -> Iterator[Callable[[Event], None]]:
    """Run on a thread, and give a function that submits an event and waits for its replies."""
    loop = asyncio.new_event_loop()
    thread = Thread(target=loop.run_forever, name="askwise", daemon=True)
    thread.start()

    def wait(work: Coroutine[Any, Any, None]) -> None:
        future = asyncio.run_coroutine_threadsafe(work, loop)
        try:
            future.result()
        finally:
            future.cancel()

    try:
        wait(runtime.start())
        yield lambda event: wait(runtime.running.answer(event))
    finally:
        wait(runtime.stop())
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()
