"""The runtime, which every host shares: it runs turns, jobs and the outbox over one store.

A message comes in through `submit` (arrivals.py), gets its turn (turns.py), perhaps starts jobs
(working.py), and its replies leave through an adapter (sending.py).
"""

import asyncio
from collections.abc import Awaitable, Callable, Collection, Coroutine
from contextlib import AsyncExitStack, suppress
from typing import Any, Self

from askwise.bots.adapter import Adapter
from askwise.bots.library import PackLibrary
from askwise.bots.runtime.loops import backoff
from askwise.bots.runtime.running import Running
from askwise.bots.settings import Settings
from askwise.dialogue.events import Event, Place
from askwise.dialogue.features import COMMANDS, mounted
from askwise.dialogue.texts import Texts
from askwise.dialogue.turn import Bot
from askwise.engines.embedded.hub import ModelComingError, ModelUnavailableError
from askwise.engines.errors import AskwiseError
from askwise.engines.logs import log
from askwise.engines.models.line_up import line_up
from askwise.engines.uot.knowledge import prepare
from askwise.storage.errors import StorageError

DRAIN_SECONDS = 8  # Docker kills a container ten seconds after asking it to stop
LONGEST_RETRY_SECONDS = 60


class Runtime:
    def __init__(
        self,
        settings: Settings,
        features: Collection[str] | None = None,
        library: PackLibrary | None = None,
    ) -> None:
        self.settings = settings
        self.library = library or PackLibrary.for_server(settings)
        self._features = mounted(features)
        self.texts = Texts(settings.texts)
        self._adapters: dict[str, Adapter] = {}
        self._bots: dict[str, Bot] = {}
        self._running: Running | None = None
        self._cleanup = AsyncExitStack()

    def attach(self, adapter: Adapter, *, local: bool = False) -> None:
        """Call before `start`. A local adapter serves the operator's own terminal or program."""
        self._adapters[adapter.platform] = adapter
        self._bots[adapter.platform] = Bot(
            self.settings,
            self.texts,
            self.library,
            self._features,
            {command: adapter.spell(command) for command in COMMANDS},
            tuple(self.settings.language_models),
            local,
        )

    def menu(self, platform: str) -> dict[str, str]:
        """The commands that some chat on this platform may use, each with its description."""
        offered = [f for f in self._features if self.settings.offers(f.name, platform)]
        names = [name for feature in offered for name in feature.commands]
        return {name: self.texts.fill(f"menu.{name}", {}) for name in names}

    async def start(self) -> None:
        async with AsyncExitStack() as cleanup:
            await asyncio.to_thread(self.library.check)
            store = await self.settings.open_store()
            cleanup.push_async_callback(store.close)
            models = await asyncio.to_thread(line_up, self.settings)  # it imports SDKs
            running = Running(
                store, self.settings, self._adapters, self._bots, self.library, models
            )
            cleanup.push_async_callback(running.stop)
            await running.start()
            self._running, self._cleanup = running, cleanup.pop_all()

    async def stop(self) -> None:
        """Work on for a few seconds. Whatever is left then is stored, for the next start."""
        if self._running:
            with suppress(TimeoutError, StorageError):
                await asyncio.wait_for(self._running.drain(), DRAIN_SECONDS)
            self._running = None
            await self._cleanup.aclose()

    async def warm_up(self) -> None:
        """Load the packs and embedded models now, so that the first message need not wait.

        It keeps trying until it has every model, so run it as a task.
        """
        names, library = {feature.name for feature in self._features}, self.library
        try:
            if "game" in names:
                await asyncio.to_thread(lambda: list(map(prepare, library.games().values())))
            if "support" in names:
                await _insist(lambda: asyncio.to_thread(library.openings, self.texts.words))
            if names & {"sentiment", "support"}:
                await _insist(self.running.workshop.sentiment.load)
            if names & {"game", "support"} and self.texts.words.language == "en":
                await _insist(lambda: asyncio.to_thread(lambda: library.judge().load()))
        except AskwiseError as error:
            log.warning("warm_up_failed", cause=str(error))
        else:
            log.info("warmed_up")

    async def __aenter__(self) -> Self:
        await self.start()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.stop()

    @property
    def running(self) -> Running:
        if self._running is None:
            raise AskwiseError("askwise is not running.")
        return self._running

    async def submit(self, *events: Event) -> None:
        """Store events, from any loop. Acknowledge them only if this returns."""
        await self._from_any_loop(self.running.submit(*events))

    async def move(self, place: Place, chat: str) -> None:
        """A chat has a new id. Saying so twice is harmless."""
        await self._from_any_loop(self.running.move(place, chat))

    async def forget(self, place: Place) -> None:
        """The bot was removed: delete all that this place's scope has stored."""
        await self._from_any_loop(self.running.forget(place))

    async def lead(self, platform: str) -> None:
        """Return once this is the one process that polls and sends for the platform."""
        while True:
            with suppress(StorageError):
                if await self.running.store.database.hold(platform):
                    return
            await asyncio.sleep(1)

    async def _from_any_loop(self, work: Coroutine[Any, Any, None]) -> None:
        loop = self.running.loop
        if asyncio.get_running_loop() is loop:
            await work
        else:
            await asyncio.wrap_future(asyncio.run_coroutine_threadsafe(work, loop))


async def _insist(load: Callable[[], Awaitable[object]]) -> None:
    """Load models, waiting for their downloads without a thread, and trying failed ones again."""
    failures = 0
    while True:
        try:
            try:
                await load()
                return
            except ModelComingError as coming:
                await asyncio.wrap_future(coming.download)
        except ModelUnavailableError as error:
            failures += 1
            wait = backoff(failures, LONGEST_RETRY_SECONDS)
            log.warning("model_unavailable", cause=str(error), retry_seconds=wait)
            await asyncio.sleep(wait)
