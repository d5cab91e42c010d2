"""askwise inside a host's app: the runtime on a thread and a loop of its own."""

import asyncio
import contextlib
import logging
import sys
import threading
from collections.abc import Awaitable, Callable, Container, Coroutine
from concurrent.futures import Future
from contextlib import AbstractAsyncContextManager
from typing import Any, TypeVar

from askwise.bots.runtime import Runtime
from askwise.bots.runtime.routing import Routing
from askwise.dialogue.core.events import Edited, Event, Said
from askwise.dialogue.core.stored import load_sessions
from askwise.engines.embedded.hub import waits_for_downloads
from askwise.engines.errors import AskwiseError

T = TypeVar("T")

STORE_WAIT = 2.0  # seconds that the host's own handlers may be held up
_POLL_SECONDS = 0.02

# These versions start no thread once the program has ended, and stopping needs some.
NO_THREADS_AT_EXIT = (3, 12, 0) <= sys.version_info < (3, 12, 3)


class Plugin:
    """A mounted askwise. It stops when the program ends, or earlier with `stop`."""

    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._stopping = asyncio.Event()
        self._stopped = self._halted = False
        self._not_taken: object = None
        self._host_asks = False

    @property
    def not_taken(self) -> Any:
        """A filter, or in a Bolt app a matcher, for the messages that askwise leaves alone."""
        self._host_asks = True
        return self._not_taken

    def offer(self, not_taken: object) -> None:
        """Set `not_taken`. The platform makes it, in its SDK's own form."""
        self._not_taken = not_taken

    async def takes(
        self, store: Callable[[], Awaitable[Event | None]], answered: Container[str]
    ) -> bool:
        """Store an event, and say whether it is ours. Only a host that asks is kept waiting.

        `answered` holds the ids of the events that are being replied to.
        """
        deadline = self._loop.time() + 0.9 * STORE_WAIT
        if (event := await store()) and self._host_asks and isinstance(event.body, Said | Edited):
            with contextlib.suppress(Exception):  # when in doubt, the host gets its message
                async with asyncio.timeout_at(deadline):
                    return await self._is_ours(event, answered)
        return False

    async def answers_us(self, event: Event) -> bool:
        """Whether it is a reply to a message of askwise's own, and not to one of the host's."""
        if not (isinstance(event.body, Said) and event.about):
            return False
        store = self._runtime.running.store
        place = await Routing(store, {}).as_stored(event.place)
        return bool(event.about_button or await store.messages.find(place.channel, event.about))

    async def _is_ours(self, event: Event, answered: Container[str]) -> bool:
        """Whether a stored message is for its writer's game or case, or else gets a reply.

        It waits for the conversation's work, since only a model can tell what opens a case.
        """
        if await self.answers_us(event):
            return True
        store = self._runtime.running.store
        place = await Routing(store, {}).as_stored(event.place)
        busy = True
        while busy and event.id not in answered:
            busy = await store.busy(place.platform, place.conversation)
            state = (await store.conversations.get([place.conversation]))[place.conversation]
            if (event.addressed or event.in_thread or place.private) and any(
                each.person == place.person(event.user) for each in load_sessions(state.value)
            ):
                return True
            await asyncio.sleep(_POLL_SECONDS if busy else 0)
        return event.id in answered

    def start(self, connect: Callable[[Runtime], AbstractAsyncContextManager[T]]) -> T:
        """Attach a platform and start. A fault in the set-up is raised here, in the caller."""
        started: Future[T] = Future()

        async def host() -> None:
            self._loop = asyncio.get_running_loop()
            waits_for_downloads.set(False)
            async with contextlib.AsyncExitStack() as stack:
                try:
                    connected = await stack.enter_async_context(connect(self._runtime))
                    await stack.enter_async_context(self._runtime)
                except Exception as error:
                    started.set_exception(error)
                    return
                started.set_result(connected)
                stack.callback(asyncio.create_task(self._runtime.warm_up()).cancel)
                await self._stopping.wait()

        self._thread = threading.Thread(
            target=lambda: asyncio.run(host()), name="askwise", daemon=True
        )
        self._thread.start()
        connected = started.result()
        # The public `atexit` runs after Python has shut all thread pools, too late to drain.
        at_exit = self._halt if NO_THREADS_AT_EXIT else self.stop
        threading._register_atexit(at_exit)  # type: ignore[attr-defined]
        return connected

    def run(self, work: Coroutine[Any, Any, T]) -> Future[T]:
        """Run a coroutine on askwise's loop, from any thread."""
        if self._stopped:
            work.close()
            raise AskwiseError("askwise has been stopped.")
        return asyncio.run_coroutine_threadsafe(work, self._loop)

    async def run_briefly(self, work: Coroutine[Any, Any, T]) -> T:
        """Run it and wait. After `STORE_WAIT`, raise `TimeoutError` and let it go on."""
        running = asyncio.wrap_future(self.run(work))
        return await asyncio.wait_for(asyncio.shield(running), STORE_WAIT)

    def stop(self) -> None:
        """Finish what is under way, for a few seconds at most. The rest waits in the database."""
        if not self._stopped:
            self._stopped = True
            self._loop.call_soon_threadsafe(self._stopping.set)
        if not self._halted:  # a host may call this from its own `atexit`
            self._thread.join()

    def _halt(self) -> None:
        """Stand still until the process ends. As after a kill, the work waits in the database."""
        if not self._stopped:
            self._stopped = self._halted = True
            logging.getLogger("askwise").disabled = True  # a round under way may still fail
            self._loop.call_soon_threadsafe(threading.Event().wait)
