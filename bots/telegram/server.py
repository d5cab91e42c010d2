"""Telegram for `askwise serve`: polling, or a webhook.

The library's own polling confirms an update while its handler is still running, so a crash would
lose it. Here the offset moves only once the update is in the inbox.
"""

import asyncio
import contextlib
import hmac
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from typing import Any

from aiohttp import web
from telegram import Update
from telegram.error import Conflict

from askwise.bots.adapter import TryLaterError, UndeliverableError
from askwise.bots.platforms.lengths import clip
from askwise.bots.platforms.listener import Listener
from askwise.bots.platforms.pacing import with_retries
from askwise.bots.runtime import Runtime
from askwise.bots.settings import TelegramOptions
from askwise.bots.telegram import NAME, tokens
from askwise.bots.telegram.api import POLL_SECONDS, UPDATE_KINDS, checked, get_updates
from askwise.bots.telegram.payloads import UpdateReader
from askwise.bots.telegram.receiving import TelegramReceiver, attach
from askwise.engines.errors import AskwiseError
from askwise.engines.logs import log
from askwise.storage.errors import StorageError

_CONFLICTS = 3  # in a row; one or two are just a restart overlapping the old process
CHECK_SECONDS = 10.0  # between two looks at the webhook


@contextlib.asynccontextmanager
async def connect(options: TelegramOptions, runtime: Runtime) -> AsyncIterator[Listener]:
    async with attach(runtime, tokens.bot_url(options), {}) as receiver:
        me = await with_retries(lambda: tokens.sign_in(receiver.bot), "Telegram")
        reader = UpdateReader(me, receiver.commands, guest=False)
        url, token = options.telegram_webhook_url, tokens.bot_token(options)
        yield _Webhook(receiver, reader, url, token) if url else _Polling(receiver, reader)


class _UpdateListener(Listener):
    """What polling and a webhook share."""

    def __init__(self, receiver: TelegramReceiver, reader: UpdateReader) -> None:
        super().__init__(NAME)
        self._receiver, self._reader, self._bot = receiver, reader, receiver.bot

    async def _set_menu(self) -> None:
        menu = self._receiver.runtime.menu(NAME)
        commands = [(name, clip(description, 256)) for name, description in menu.items()]
        await _set_up(lambda: self._bot.set_my_commands(commands), "the command menu")

    async def _receive(self, updates: list[dict[str, Any]], *, retry: bool = True) -> None:
        """Store updates. Only an outage raises: one that is at fault must not block the rest."""
        try:
            news = []
            for update in updates:
                if item := self._reader.read(Update.de_json(update, self._bot)):
                    news.append(item)
                elif press := update.get("callback_query"):
                    self._receiver.adapter.callbacks.expect(press["id"], 0)
            await self._receiver.receive(news)
        except (StorageError, AskwiseError, OSError):
            raise
        except Exception as error:
            for each in updates:
                if retry:
                    await self._receive([each], retry=False)
                else:
                    log.error("update_set_aside", id=each["update_id"], error=type(error).__name__)


class _Polling(_UpdateListener):
    async def run(self) -> None:
        await self._receiver.runtime.lead(NAME)
        await self._set_menu()
        await _set_up(self._bot.delete_webhook, "to start polling")
        log.info("listening", platform=NAME, by="polling", bot=self._reader.me.username)
        offset = conflicts = 0
        while True:
            await self._receiver.runtime.lead(NAME)
            # After a failure, a poll that returns at once shows that all is well again.
            wait, due = not self.failures, time.monotonic() + POLL_SECONDS
            try:
                updates = await checked(get_updates(self._bot, offset, wait=wait))
                await self._receive(updates)
            except UndeliverableError as error:
                raise tokens.refused(error) from None
            except Exception as error:
                conflicts += isinstance(error, Conflict)
                if conflicts == _CONFLICTS:
                    raise AskwiseError(
                        "Another program is receiving this Telegram bot's updates. "
                        "Stop it, or make a second bot with @BotFather."
                    ) from None
                later = error if isinstance(error, TryLaterError) else None
                overdue = max(time.monotonic() - due, 0)
                self.failed(str(later or type(error).__name__), overdue=overdue)
                await asyncio.sleep((later and later.seconds) or self.pause)
            else:
                self.worked()
                conflicts = 0 if wait else conflicts
                # After a quiet week ids start again at random, so an old offset is never kept.
                offset = max((update["update_id"] + 1 for update in updates), default=0)


class _Webhook(_UpdateListener):
    def __init__(
        self, receiver: TelegramReceiver, reader: UpdateReader, url: str, token: str
    ) -> None:
        super().__init__(receiver, reader)
        self.routes, self._url = [web.post("/telegram", self._on_request)], url
        # Every process that has the token derives the same secret.
        self._secret = hmac.new(token.encode(), b"webhook", "sha256").hexdigest()
        self._delivered = False  # since the last look at the webhook

    async def run(self) -> None:
        await self._set_menu()
        await _set_up(
            # One connection at a time keeps each chat's updates in order.
            lambda: self._bot.set_webhook(
                self._url,
                secret_token=self._secret,
                allowed_updates=UPDATE_KINDS,
                max_connections=1,
            ),
            "the webhook",
            "ASKWISE_TELEGRAM_WEBHOOK_URL must be a public HTTPS address.",
        )
        past = None  # Telegram keeps a webhook's last error long after it has been put right.
        while True:
            await asyncio.sleep(CHECK_SECONDS)
            try:
                info = await checked(self._bot.get_webhook_info())
            except (TryLaterError, UndeliverableError) as error:
                self.failed(str(error))
                continue
            if self._delivered or not info.pending_update_count:
                past, self._delivered = info.last_error_date, False
            if info.url != self._url:
                self.failed("another program has removed or changed the webhook")
            elif info.last_error_date not in (None, past):
                self.failed(f"it cannot deliver to the webhook ({info.last_error_message})")
            else:
                self.worked()

    async def _on_request(self, request: web.Request) -> web.Response:
        given = request.headers.get("X-Telegram-Bot-Api-Secret-Token", "")
        if not (given.isascii() and hmac.compare_digest(given, self._secret)):
            raise web.HTTPForbidden
        await self._receive([await request.json()])
        self._delivered = True
        return web.Response()


async def _set_up(call: Callable[[], Awaitable[object]], what: str, fix: str = "") -> None:
    try:
        await with_retries(lambda: checked(call()), "Telegram")
    except UndeliverableError as error:
        raise AskwiseError(f"Telegram refused {what} ({error}). {fix}".strip()) from None
