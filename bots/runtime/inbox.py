"""Puts events in the inbox: it finds their conversation, masks them, and drops the unwanted."""

import asyncio
from collections.abc import Mapping

from askwise.bots.runtime.routing import Routing
from askwise.bots.settings import Settings
from askwise.dialogue.core.events import (
    MAX_TEXT,
    Body,
    Command,
    Deleted,
    Edited,
    Event,
    Pressed,
    Said,
    Throttled,
)
from askwise.dialogue.core.records import ChatSettings
from askwise.dialogue.core.replies import Press
from askwise.dialogue.core.stored import load_sessions
from askwise.dialogue.core.turn import Bot
from askwise.dialogue.masking import mask
from askwise.dialogue.support.desk.desks import is_team_chat
from askwise.dialogue.support.handover.agents import for_users
from askwise.dialogue.support.handover.views import tag_of
from askwise.dialogue.support.open_case import is_team_tag
from askwise.storage.counters import period_end
from askwise.storage.messages import SentMessage
from askwise.storage.queues import Item
from askwise.storage.store import Arrival, Quota, Store

MASKED_ON_LOOP = 1000  # characters; more would hold up the replies to others


def _masked(body: Body) -> Body:
    if not isinstance(body, Said | Edited | Command):
        return body
    fields = ("text", "quoted") if isinstance(body, Command) else ("text",)
    # Of a text that is too long, only enough is kept for its turn to refuse it.
    texts = {name: getattr(body, name) for name in fields}
    kept = {n: mask(t) if len(t) <= MAX_TEXT else "." * (MAX_TEXT + 1) for n, t in texts.items()}
    return body.model_copy(update=kept)


class Arrivals:
    def __init__(
        self, store: Store, routing: Routing, settings: Settings, bots: Mapping[str, Bot]
    ) -> None:
        self._store = store
        self._routing = routing
        self._settings = settings
        self._bots = bots

    async def accept(self, events: list[Event]) -> None:
        if arrivals := list(filter(None, await asyncio.gather(*map(self._arrival, events)))):
            await self._store.accept(arrivals)

    async def _arrival(self, event: Event) -> Arrival | None:
        place = await self._routing.as_stored(event.place)
        if not self._settings.admits(place, event.place):
            return None
        ours = await self._ours(event, place.channel) if event.about else None
        event = event.model_copy(update={"place": place, "tag": ours.tag if ours else ""})
        if not (event.addressed or await self._overheard_with_leave(event)):
            return None
        home = ours.conversation if ours else place.conversation
        is_long = len(event.body.model_dump_json()) > MASKED_ON_LOOP
        body = await asyncio.to_thread(_masked, event.body) if is_long else _masked(event.body)
        masked = event.model_copy(update={"body": body, "verbatim": ""})
        verbatim = "" if masked.body == event.body else await self._verbatim(event, home)
        item = self._routing.for_inbox(masked.model_copy(update={"verbatim": verbatim}), home)
        return Arrival(f"{place.platform} {event.id}", item, self._quota(masked, home))

    async def _ours(self, event: Event, channel: str) -> SentMessage | None:
        """Find the message of ours that the event is about.

        Of one that was sent twice only the second copy is on record. The first is known by its
        buttons, and is put on record then.
        """
        messages = self._store.messages
        if ours := await messages.find(channel, event.about):
            return ours
        data = event.body.data if isinstance(event.body, Pressed) else event.about_button
        if (press := Press.unpack(data)) and (tag := tag_of(press)):
            return await messages.adopt(channel, event.about, tag)
        return None

    async def _verbatim(self, event: Event, home: str) -> str:
        bot = self._bots[event.place.platform]
        if not is_team_chat(bot, event.place):
            return ""
        states = await self._store.conversations.get([home])
        language = bot.languages.choose(event.language)
        words = for_users(event, load_sessions(states[home].value), language)
        return words if len(words) <= MAX_TEXT else ""

    async def _overheard_with_leave(self, event: Event) -> bool:
        place = event.place
        if isinstance(event.body, Edited) and is_team_tag(event.tag):
            return True
        if isinstance(event.body, Said):
            if event.tag:
                return True
            if event.in_thread:
                states = await self._store.conversations.get([place.conversation])
                if states[place.conversation].value:
                    return True
        stored = await self._store.records.get(place.scope, ChatSettings.kind, place.channel)
        return (ChatSettings.load(stored.value) or ChatSettings()).reads

    def _quota(self, event: Event, home: str) -> Quota | None:
        cap = self._settings.messages_per_minute
        if not cap or not event.user.id or isinstance(event.body, Deleted):
            return None

        def refusal() -> Item | None:
            told = Event.after(event, Throttled())
            return self._routing.for_inbox(told, home) if event.addressed else None

        # Chatter has its own count, so that it never uses up somebody's turn to be answered.
        account = (
            f"{'addressed' if event.addressed else 'overheard'} {event.place.person(event.user)}"
        )
        # Counted by when it was written, so that a backlog after downtime is not a flood.
        return Quota((account, period_end(60, event.at)), cap, refusal)
