"""Telegram's updates into the inbox."""

import contextlib
from collections.abc import AsyncIterator, Iterable, Mapping

from telegram import Bot

from askwise.bots.runtime import Runtime
from askwise.bots.telegram.api import open_bot
from askwise.bots.telegram.payloads import Moved, Removed
from askwise.bots.telegram.platform import Telegram
from askwise.bots.telegram.sending import TelegramAdapter
from askwise.dialogue.events import Event


class TelegramIntake:
    def __init__(self, runtime: Runtime, bot: Bot, adapter: TelegramAdapter) -> None:
        self.runtime, self.bot, self.spinners = runtime, bot, adapter.spinners
        offered = "start", *runtime.menu(Telegram.name)
        self.commands = {adapter.spell(name): name for name in offered}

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
            await self.runtime.submit(*events)


@contextlib.asynccontextmanager
async def attach(
    runtime: Runtime, bot_url: str, renamed: Mapping[str, str], *, pacing: bool
) -> AsyncIterator[TelegramIntake]:
    """Give the runtime its Telegram adapter, for an address that ends in `/bot<token>`."""
    async with open_bot(bot_url) as bot:
        adapter = TelegramAdapter(bot, runtime.move, renamed, pacing=pacing)
        runtime.attach(adapter)
        async with contextlib.aclosing(adapter.spinners):
            yield TelegramIntake(runtime, bot, adapter)
