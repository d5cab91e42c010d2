"""The loops of a started runtime, and who wakes whom."""

import asyncio
import math
import time
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from uuid import uuid4

from askwise.bots.adapter import Adapter
from askwise.bots.runtime.inbox import Arrivals
from askwise.bots.runtime.job_worker import JobLoop
from askwise.bots.runtime.library import PackLibrary
from askwise.bots.runtime.loops import Loop
from askwise.bots.runtime.outbox import SendLoop
from askwise.bots.runtime.routing import Routing
from askwise.bots.runtime.services import ServiceProvider
from askwise.bots.runtime.turns import TurnLoop
from askwise.bots.settings import Settings
from askwise.dialogue.core.events import Event, Place, Woken
from askwise.dialogue.core.stored import load_sessions
from askwise.dialogue.core.turn import Bot
from askwise.dialogue.support.chat_changes import Change, ChatChanged
from askwise.dialogue.support.desk.desks import Desk, Ticket
from askwise.engines.models.line_up import LineUp
from askwise.storage.batches import Batched
from askwise.storage.documents import Stored
from askwise.storage.store import Arrival, Store, Turns

WOKEN_AT_ONCE = 500


class Supervisor:
    def __init__(
        self,
        store: Store,
        settings: Settings,
        adapters: dict[str, Adapter],
        bots: dict[str, Bot],
        library: PackLibrary,
        models: LineUp,
    ) -> None:
        self.store = store
        self.loop = asyncio.get_running_loop()
        self.counts = Counter[str]()
        self._bots = bots
        self._rules = {platform: bot.rules for platform, bot in bots.items()}
        self._progress = asyncio.Event()
        self._routing = routing = Routing(store, adapters)
        self.workshop = ServiceProvider(store, settings, routing, bots, models)
        self._accept = Batched(Arrivals(store, routing, settings, bots).accept)
        self._turns = TurnLoop(store, routing, bots, self._committed)
        self.sending = SendLoop(store, routing, self._advanced)
        self._jobs = [
            JobLoop(store, queue, routing, self.workshop.services, self._advanced)
            for queue in (store.awaited_jobs, store.background_jobs)
        ]
        self._workers = [self._turns, self.sending, *self._jobs]
        self._chores = [
            Loop(self.wake_sessions, period=5),
            Loop(lambda: asyncio.to_thread(library.refresh), period=2),
            Loop(self._follow_moves, period=60),  # those that another process was told of
            Loop(store.sweep, period=600),
        ]

    async def start(self) -> None:
        for platform, bot in self._bots.items():
            await self._routing.take_route(platform, local=bot.local)
        await self._follow_moves()
        self.store.database.listen(self.wake)
        for loop in (*self._workers, *self._chores):
            loop.start()

    async def stop(self) -> None:
        await asyncio.gather(*(loop.stop() for loop in (*self._workers, *self._chores)))
        await self._accept.idle()
        await self.workshop.close()

    def wake(self) -> None:
        for loop in self._workers:
            loop.wake()

    def _committed(self, turns: Turns) -> None:
        self.counts["turns"] += len(turns.handled)
        if turns.replies:
            self.sending.wake()
        if turns.jobs:
            for loop in self._jobs:
                loop.wake()
        if not turns.replies:
            self._progressed()

    def _advanced(self, outcome: str) -> None:
        self.counts[outcome] += 1
        self._turns.wake()
        self._progressed()

    def _progressed(self) -> None:
        self._progress.set()
        self._progress = asyncio.Event()

    async def submit(self, *events: Event) -> None:
        await self._accept(*events)
        self._turns.wake()

    async def forget(self, place: Place) -> None:
        """Open cases with one side in this scope are told, since their other side lives on."""
        scope = (await self._routing.as_stored(place)).scope
        cases = [(d, t) for d, t in await self._open_cases() if d.scope != t.place.scope]
        served = [(desk, ticket) for desk, ticket in cases if desk.scope == scope]
        await self._tell("team_removed", served)  # now, since a crash would leave no list of them
        await self.store.forget_scope(scope)
        await self._tell("team_removed", served)  # and again, so that they rejoin the queue
        await self._tell("user_removed", [(d, t) for d, t in cases if t.place.scope == scope])

    async def move(self, place: Place, chat: str) -> None:
        is_news = await self._routing.as_sent(place) == place
        await self.store.messages.move(place.platform, place.chat, chat, place.channel)
        await self._follow_moves()
        if is_news:
            cases = await self._open_cases()
            await self._tell("team_moved", [(d, t) for d, t in cases if d.scope == place.scope])

    async def _follow_moves(self) -> None:
        """Translate the chats that the operator names, since turns know only a chat's first id."""

        async def first_ids(platform: str, chats: tuple[str, ...]) -> tuple[str, ...]:
            return tuple([(await self.store.messages.ids_of(platform, chat))[0] for chat in chats])

        for platform, named in self._rules.items():
            limited = {name: await first_ids(platform, ids) for name, ids in named.limited.items()}
            teams = await first_ids(platform, named.team_chats)
            rules = replace(named, team_chats=teams, limited=limited)
            self._bots[platform] = replace(self._bots[platform], rules=rules)

    async def _open_cases(self) -> list[tuple[Desk, Ticket]]:
        records = self.store.records
        return [
            (Desk.holding(scope, key), ticket)
            for scope in await records.scopes_with(Ticket.kind)
            for key, stored in (await records.of_kind(scope, Ticket.kind)).items()
            if (ticket := Ticket.load(stored.value))
        ]

    async def _tell(self, change: Change, cases: list[tuple[Desk, Ticket]]) -> None:
        arrivals = []
        for desk, ticket in cases:
            news = ChatChanged(change=change, desk=desk, ticket=ticket.id).report(None)
            event = Event(id=uuid4().hex, place=ticket.place, at=time.time(), body=news)
            item = self._routing.for_inbox(event, ticket.place.conversation)
            arrivals.append(Arrival(event.id, item))
        if arrivals:
            await self.store.accept(arrivals)
            self._turns.wake()

    async def answer(self, event: Event) -> None:
        """Submit an event, and return once every reply that its user is waiting for was sent."""
        route = self._routing.route(event.place.platform)
        progress = self._progress
        await self.submit(event)
        await _briefly(progress)
        await self._while(lambda: self.store.busy(route, event.place.conversation))

    async def drain(self) -> None:
        """Return once no work is due."""

        async def work_due() -> bool:
            backlogs = await self.store.backlogs(await self.routes())
            return any(backlog.rows for backlog in backlogs.values())

        await self._while(work_due)

    async def routes(self) -> list[str]:
        return await self._routing.served()

    async def _while(self, busy: Callable[[], Awaitable[bool]]) -> None:
        while True:
            progress = self._progress  # taken first, so that none is missed during the query
            if not await busy():
                return
            await _briefly(progress)

    async def wake_sessions(self) -> None:
        for platform in self._routing.routes:
            due = await self.store.conversations.due(f"{platform}:", WOKEN_AT_ONCE)
            if arrivals := [self._alarm(key, stored) for key, stored in due.items()]:
                await self.store.accept(arrivals)
                self._turns.wake()

    def _alarm(self, conversation: str, stored: Stored) -> Arrival:
        # With no session that can be read, the turn only clears the state away.
        first = min(load_sessions(stored.value), key=lambda s: s.due or math.inf, default=None)
        place = first.place if first else Place.of(conversation)
        # Every worker makes the same id, so the session is woken once.
        name = f"wake {conversation} {first.due if first else ''} {stored.version}"
        event = Event(id=name, place=place, at=time.time(), body=Woken())
        return Arrival(name, self._routing.for_inbox(event, conversation))


async def _briefly(progress: asyncio.Event) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(0.25):
            await progress.wait()
