"""The runtime, which every host shares: it runs turns, jobs and the outbox over one store.

A message comes in through `submit` (inbox.py), gets its turn (turns.py), perhaps starts jobs
(job_worker.py), and its replies leave through an adapter (outbox.py).
"""

import asyncio
from collections.abc import Awaitable, Callable, Collection, Coroutine
from contextlib import AsyncExitStack, suppress
from typing import Any, Self

from askwise.bots.adapter import Adapter
from askwise.bots.runtime.library import PackLibrary
from askwise.bots.runtime.loops import backoff
from askwise.bots.runtime.supervisor import Supervisor
from askwise.bots.settings import Settings
from askwise.dialogue import masking
from askwise.dialogue.core.events import Event, Place
from askwise.dialogue.core.turn import Bot, ChatRules
from askwise.dialogue.language import Languages
from askwise.dialogue.registry import COMMANDS, FEATURES, TEXT_FOLDERS, mounted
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
        self.languages = Languages(settings.texts, TEXT_FOLDERS)
        self._adapters: dict[str, Adapter] = {}
        self._bots: dict[str, Bot] = {}
        self._running: Supervisor | None = None
        self._cleanup = AsyncExitStack()

    def attach(
        self, adapter: Adapter, *, rules: ChatRules | None = None, local: bool = False
    ) -> None:
        """Add a platform, before `start`. A local one is the operator's terminal or program."""
        self._adapters[adapter.platform] = adapter
        self._bots[adapter.platform] = Bot(
            options=self.settings,
            languages=self.languages,
            library=self.library,
            features=self._features,
            machines=dict(machine for each in FEATURES for machine in each.machines),
            spelling={name: adapter.spell(name) for name in COMMANDS},
            rules=rules or ChatRules(team_chats=() if local else self.settings.support_teams),
            models=tuple(self.settings.language_models),
            has_tickets=self.settings.support_webhook_url is not None,
            local=local,
        )

    def menu(self, platform: str) -> dict[str, str]:
        """Return the commands for an attached platform's menu, each with its description."""
        listed = [f for f in self._features if f.name not in self._bots[platform].rules.unlisted]
        names = [name for feature in listed for name in feature.commands]
        return {name: self.languages.choose().text(f"menu.{name}") for name in names}

    async def start(self) -> None:
        async with AsyncExitStack() as cleanup:
            await asyncio.to_thread(self.library.check)
            store = await self.settings.open_store()
            cleanup.push_async_callback(store.close)
            models = await asyncio.to_thread(line_up, self.settings)  # it imports SDKs
            running = Supervisor(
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
        words = self.languages.choose().words
        await asyncio.to_thread(masking.finders)
        try:
            if "game" in names:
                await asyncio.to_thread(lambda: list(map(prepare, library.games().values())))
            if "support" in names:
                await _insist(lambda: asyncio.to_thread(library.openings, words))
            if names & {"sentiment", "support"}:
                await _insist(self.running.services.sentiment.load)
            if names & {"game", "support"} and words.has_models:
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
    def running(self) -> Supervisor:
        if self._running is None:
            raise AskwiseError("askwise is not running.")
        return self._running

    async def submit(self, *events: Event) -> None:
        """Store events, from any loop. Acknowledge them only if this returns."""
        await self._from_any_loop(self.running.submit(*events))

    async def move(self, place: Place, chat: str) -> None:
        """Record that a chat has a new id. Doing so twice is harmless."""
        await self._from_any_loop(self.running.chats.move(place, chat))

    async def forget(self, place: Place) -> None:
        """Delete all that a place's scope has stored, since the bot was removed from it."""
        await self._from_any_loop(self.running.chats.forget(place))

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
