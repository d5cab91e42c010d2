"""askwise inside someone else's python-telegram-bot application."""

import asyncio
import contextlib
from collections import deque
from collections.abc import Mapping
from typing import Any

from telegram import Update
from telegram.ext import (
    Application,
    ApplicationHandlerStop,
    CommandHandler,
    ContextTypes,
    ConversationHandler,
    TypeHandler,
    filters,
)

from askwise.bots.platforms.plugin import NO_THREADS_AT_EXIT, Plugin
from askwise.bots.telegram.payloads import GroupChange, UpdateReader
from askwise.bots.telegram.receiving import attach
from askwise.dialogue.core.events import Command, Event, Pressed, Said

AnyApplication = Application[Any, Any, Any, Any, Any, Any]

GROUP = -1000  # One handler runs in each group, so ours has its own, ahead of the usual ones.


class _NotTaken(filters.UpdateFilter):
    def __init__(self) -> None:
        super().__init__(name="askwise.not_taken")
        self.taken: deque[int] = deque(maxlen=1000)  # the latest updates' ids

    def filter(self, update: Update) -> bool:
        return update.update_id not in self.taken


def mount(app: AnyApplication, plugin: Plugin, renamed: Mapping[str, str]) -> None:
    receiver = plugin.start(lambda runtime: attach(runtime, app.bot.base_url, renamed))
    plugin.offer(not_taken := _NotTaken())

    async def store(item: Event | GroupChange) -> Event | None:
        # A reply to the bot is meant for askwise only if the message was not the host's.
        if isinstance(item, Event) and not item.addressed and await plugin.answers_us(item):
            body = item.body.model_copy(update={"addressed": True})
            item = item.model_copy(update={"body": body})
        await receiver.receive([item])
        return item if isinstance(item, Event) else None

    async def askwise(update: Update, _: ContextTypes.DEFAULT_TYPE) -> None:
        item = UpdateReader(app.bot.bot, receiver.commands, guest=True).read(update)
        body = item.body if isinstance(item, Event) else None
        if item is None or (isinstance(body, Command | Said) and _host_takes(app, update)):
            return
        with contextlib.suppress(TimeoutError):
            taking = plugin.takes(lambda: store(item), receiver.adapter.answered)
            if await plugin.run_briefly(taking):
                not_taken.taken.append(update.update_id)
        if isinstance(body, Command | Pressed):
            raise ApplicationHandlerStop  # or the host's catch-all would answer it too

    app.add_handler(TypeHandler(Update, askwise), group=GROUP)
    hosts_own = app.post_shutdown

    async def stop_with_the_host(app: AnyApplication) -> None:
        """Stop before the program ends, while Python still starts threads."""
        await asyncio.to_thread(plugin.stop)
        if hosts_own:
            await hosts_own(app)

    if NO_THREADS_AT_EXIT:
        app.post_shutdown = stop_with_the_host


def _host_takes(app: AnyApplication, update: Update) -> bool:
    """Whether it is one of the host's own commands, or a step in one of its conversations."""
    return any(
        isinstance(handler, CommandHandler | ConversationHandler) and handler.check_update(update)
        for handlers in app.handlers.values()
        for handler in handlers
    )
