"""Runs the runtime in the background, so that the main thread can block on its input."""

import asyncio
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager
from threading import Thread
from typing import Any

from askwise.bots.runtime import Runtime
from askwise.dialogue.core.events import Event


@contextmanager
def hosted(runtime: Runtime) -> Iterator[Callable[[Event], None]]:
    """Gives a function that submits an event and returns once it has been answered."""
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
