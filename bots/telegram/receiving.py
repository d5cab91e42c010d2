"""Puts Telegram's updates in the inbox."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Iterable, Mapping

from cachetools import TTLCache
from telegram import Bot

from askwise.bots.adapter import TryLaterError, UndeliverableError
from askwise.bots.runtime import Runtime
from askwise.bots.settings import Settings
from askwise.bots.telegram import NAME
from askwise.bots.telegram.api import checked, open_bot
from askwise.bots.telegram.payloads import GroupChange, as_chat, is_supergroup
from askwise.bots.telegram.sending import TelegramAdapter
from askwise.dialogue.core.events import Event
from askwise.dialogue.core.turn import ChatRules

_LOOK_UP_WAIT = 1.0  # seconds
_LOOK_UP_KEPT = 300  # seconds


class TelegramReceiver:
    """Completes events with what only the Bot API knows, and submits them."""

    def __init__(self, runtime: Runtime, bot: Bot, adapter: TelegramAdapter) -> None:
        self.runtime, self.bot, self.adapter = runtime, bot, adapter
        offered = "start", *runtime.menu(NAME)
        self.commands = {adapter.spell(name): name for name in offered}
        self._anonymous_as: TTLCache[tuple[int, int], str] = TTLCache(10_000, _LOOK_UP_KEPT)

    async def receive(self, news: Iterable[Event | GroupChange]) -> None:
        """Store these in order. Confirm them to Telegram only if this returns; a repeat is safe."""
        events: list[Event] = []
        for item in news:
            if isinstance(item, Event):
                events.append(item)
                continue
            await self._submit(events)
            events = []
            if item.new_chat:
                await self.runtime.move(item.place, item.new_chat)
            else:
                await self.runtime.forget(item.place)
        await self._submit(events)

    async def _submit(self, events: list[Event]) -> None:
        for event in events:
            if event.handle:
                self.adapter.callbacks.expect(event.handle)
        if events:
            await self.runtime.submit(*await asyncio.gather(*map(self._as_known, events)))

    async def _as_known(self, event: Event) -> Event:
        """Make an anonymous admin, who writes as the group but presses as themselves, one user.

        Otherwise they could not answer a case that they had claimed, and their name would show.
        """
        if not (event.handle and is_supergroup(event.place)):
            return event
        chat, user = int(event.place.chat), int(event.user.id)
        if (title := self._anonymous_as.get((chat, user))) is None:
            try:
                title = self._anonymous_as[chat, user] = await self._title_if_anonymous(chat, user)
            except (TimeoutError, TryLaterError):
                return event  # and their next press asks again
        known = as_chat(chat, title, admin=True) if title else event.user
        return event.model_copy(update={"user": known})

    async def _title_if_anonymous(self, chat: int, user: int) -> str:
        with contextlib.suppress(UndeliverableError):
            async with asyncio.timeout(_LOOK_UP_WAIT):
                member = await checked(self.bot.get_chat_member(chat, user))
                if getattr(member, "is_anonymous", False):  # only admins have the field
                    return (await checked(self.bot.get_chat(chat))).title or ""
        return ""


def _rules(settings: Settings) -> ChatRules:
    teams = tuple(chat for chat in settings.support_teams if chat.lstrip("-").isdigit())
    allowed = settings.telegram_support
    return ChatRules(
        team_chats=teams,
        limited={} if "*" in allowed else {"support": (*allowed, *teams)},
        unlisted=() if allowed else ("support",),
        shared_threads=True,
        reports_removal=True,
    )


@contextlib.asynccontextmanager
async def attach(
    runtime: Runtime, bot_url: str, renamed: Mapping[str, str]
) -> AsyncIterator[TelegramReceiver]:
    """Give the runtime its Telegram adapter, for an address that ends in `/bot<token>`."""
    async with open_bot(bot_url) as bot:
        pacing = runtime.settings.telegram_pacing
        adapter = TelegramAdapter(bot, runtime.move, renamed, pacing=pacing)
        runtime.attach(adapter, rules=_rules(runtime.settings))
        async with contextlib.aclosing(adapter.callbacks):
            yield TelegramReceiver(runtime, bot, adapter)
