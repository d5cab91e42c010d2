"""Telegram's updates into the inbox."""

import asyncio
import contextlib
import time
from collections.abc import AsyncIterator, Iterable, Mapping
from typing import cast

from telegram import Bot

from askwise.bots.adapter import TryLaterError, UndeliverableError
from askwise.bots.runtime import Runtime
from askwise.bots.settings import Settings
from askwise.bots.telegram.api import answer, open_bot
from askwise.bots.telegram.payloads import Moved, Removed, as_chat, is_supergroup
from askwise.bots.telegram.platform import Telegram, TelegramOptions
from askwise.bots.telegram.sending import TelegramAdapter
from askwise.dialogue.core.events import Event
from askwise.dialogue.core.turn import ChatRules
from askwise.engines.cache import MemoryCache

_LOOK_UP_WAIT = 1.0  # seconds
_LOOK_UP_KEPT = 300  # seconds


class TelegramIntake:
    def __init__(self, runtime: Runtime, bot: Bot, adapter: TelegramAdapter) -> None:
        self.runtime, self.bot, self.spinners = runtime, bot, adapter.spinners
        self.answered = adapter.answered
        offered = "start", *runtime.menu(Telegram.name)
        self.commands = {adapter.spell(name): name for name in offered}
        self._anonymous_as = MemoryCache()

    async def receive(self, news: Iterable[Event | Moved | Removed]) -> None:
        """Store these in order. Confirm them to Telegram only if this returns; a repeat is safe."""
        events: list[Event] = []
        for item in news:
            if isinstance(item, Event):
                events.append(item)
                continue
            await self._submit(events)
            events = []
            if isinstance(item, Moved):
                await self.runtime.move(item.old, item.new_chat)
            else:
                await self.runtime.forget(item.place)
        await self._submit(events)

    async def _submit(self, events: list[Event]) -> None:
        for event in events:
            if event.handle:
                self.spinners.expect(event.handle)
        if events:
            await self.runtime.submit(*await asyncio.gather(*map(self._as_known, events)))

    async def _as_known(self, event: Event) -> Event:
        """An anonymous admin writes as the group but presses as themselves. Make that one user,
        or they could not answer a case that they had claimed, and the bot would show their name.
        """
        if not (event.handle and is_supergroup(event.place)):
            return event
        chat = int(event.place.chat)
        key = f"{chat} {event.user.id} {time.time() // _LOOK_UP_KEPT}"
        if (title := await self._anonymous_as.get(key)) is None:
            try:
                title = await self._title_if_anonymous(chat, int(event.user.id))
            except (TimeoutError, TryLaterError):
                return event  # and their next press asks again
            await self._anonymous_as.put(key, title)
        if not title:
            return event
        return event.model_copy(update={"user": as_chat(chat, title, admin=True)})

    async def _title_if_anonymous(self, chat: int, user: int) -> str:
        with contextlib.suppress(UndeliverableError):
            async with asyncio.timeout(_LOOK_UP_WAIT):
                member = await answer(self.bot.get_chat_member(chat, user))
                if getattr(member, "is_anonymous", False):  # only admins have the field
                    return (await answer(self.bot.get_chat(chat))).title or ""
        return ""


def _rules(settings: Settings) -> ChatRules:
    teams = tuple(chat for chat in settings.support_teams if chat.lstrip("-").isdigit())
    allowed = cast(TelegramOptions, settings).telegram_support
    return ChatRules(
        team_chats=teams,
        limited={} if "*" in allowed else {"support": (*allowed, *teams)},
        unlisted=() if allowed else ("support",),
        shared_threads=True,
        reports_removal=True,
    )


@contextlib.asynccontextmanager
async def attach(
    runtime: Runtime, bot_url: str, renamed: Mapping[str, str], *, pacing: bool
) -> AsyncIterator[TelegramIntake]:
    """Give the runtime its Telegram adapter, for an address that ends in `/bot<token>`."""
    async with open_bot(bot_url) as bot:
        adapter = TelegramAdapter(bot, runtime.move, renamed, pacing=pacing)
        runtime.attach(adapter, rules=_rules(runtime.settings))
        async with contextlib.aclosing(adapter.spinners):
            yield TelegramIntake(runtime, bot, adapter)
