"""Follows chats that the bot is removed from, or that get a new id, and tells their open cases."""

import time
from collections.abc import Callable
from dataclasses import replace
from uuid import uuid4

from askwise.bots.runtime.routing import Routing
from askwise.dialogue.core.events import Event, Place
from askwise.dialogue.core.turn import Bot
from askwise.dialogue.support.chat_changes import Change, ChatChanged
from askwise.dialogue.support.desk.desks import Desk, Ticket
from askwise.storage.store import Arrival, Store


class ChatChanges:
    def __init__(
        self, store: Store, routing: Routing, bots: dict[str, Bot], wake: Callable[[], None]
    ) -> None:
        self._store, self._routing, self._bots, self._wake = store, routing, bots, wake
        self._rules = {platform: bot.rules for platform, bot in bots.items()}  # as they were named

    async def forget(self, place: Place) -> None:
        """Delete a scope. Open cases with one side in it are told, since the other lives on."""
        scope = (await self._routing.as_stored(place)).scope
        cases = [(d, t) for d, t in await self._open_cases() if d.scope != t.place.scope]
        served = [(desk, ticket) for desk, ticket in cases if desk.scope == scope]
        await self._tell("team_removed", served)  # now, since a crash would leave no list of them
        await self._store.forget_scope(scope)
        await self._tell("team_removed", served)  # and again, so that they rejoin the queue
        await self._tell("user_removed", [(d, t) for d, t in cases if t.place.scope == scope])

    async def move(self, place: Place, chat: str) -> None:
        is_news = await self._routing.as_sent(place) == place
        await self._store.messages.move(place.platform, place.chat, chat, place.channel)
        await self.follow_moves()
        if is_news:
            cases = await self._open_cases()
            await self._tell("team_moved", [(d, t) for d, t in cases if d.scope == place.scope])

    async def follow_moves(self) -> None:
        """Translate the chats that the operator names, since turns know only a chat's first id."""

        async def first_ids(platform: str, chats: tuple[str, ...]) -> tuple[str, ...]:
            return tuple([(await self._store.messages.ids_of(platform, chat))[0] for chat in chats])

        for platform, named in self._rules.items():
            limited = {name: await first_ids(platform, ids) for name, ids in named.limited.items()}
            teams = await first_ids(platform, named.team_chats)
            rules = replace(named, team_chats=teams, limited=limited)
            self._bots[platform] = replace(self._bots[platform], rules=rules)

    async def _open_cases(self) -> list[tuple[Desk, Ticket]]:
        records = self._store.records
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
            await self._store.accept(arrivals)
            self._wake()
