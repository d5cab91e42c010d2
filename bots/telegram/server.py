"""Telegram for `askwise serve`: polling, or a webhook.

The library's own polling confirms an update while its handler is still running, so a crash would
lose it. Here the offset moves only once the update is in the inbox.
"""

import asyncio
import contextlib
import hashlib
import hmac
from collections.abc import AsyncIterator, Awaitable, Callable
from typing import Any

from aiohttp import web
from telegram import Update
from telegram.error import Conflict

from askwise.bots.adapter import TryLaterError, UndeliverableError
from askwise.bots.hosting.listener import Contact, Listener
from askwise.bots.lengths import clip
from askwise.bots.pacing import patiently
from askwise.bots.runtime import Runtime
from askwise.bots.telegram import tokens
from askwise.bots.telegram.api import UPDATE_KINDS, answer, get_updates
from askwise.bots.telegram.payloads import Reader
from askwise.bots.telegram.platform import Telegram, TelegramOptions
from askwise.bots.telegram.receiving import TelegramIntake, attach
from askwise.engines.errors import AskwiseError
from askwise.engines.logs import log
from askwise.storage.errors import StorageError

_CONFLICTS = 3  # in a row; one or two are just a restart overlapping the old process
CHECK_SECONDS = 10.0  # between two looks at the webhook
_OUTAGE = StorageError, AskwiseError, OSError


@contextlib.asynccontextmanager
async def connect(options: TelegramOptions, runtime: Runtime) -> AsyncIterator[Listener]:
    token, bot_url = tokens.bot_token(options), tokens.bot_url(options)
    async with attach(runtime, bot_url, {}, pacing=options.telegram_pacing) as intake:
        me = await patiently(lambda: tokens.sign_in(intake.bot), "Telegram")
        host = _Host(intake, Reader(me, intake.commands, guest=False))
        if url := options.telegram_webhook_url:
            # Every process that has the token derives the same secret.
            secret = hmac.new(token.encode(), b"webhook", hashlib.sha256).hexdigest()
            route = web.post("/telegram", host.webhook_handler(secret))
            yield Listener(lambda: host.keep_webhook(url, secret), [route], host.contact)
        else:
            yield Listener(host.poll, [], host.contact)


class _Host:
    def __init__(self, intake: TelegramIntake, reader: Reader) -> None:
        self._intake, self._reader, self._bot = intake, reader, intake.bot
        self.contact = Contact(Telegram.name)
        self._delivered = False  # since the last look at the webhook

    async def poll(self) -> None:
        await self._intake.runtime.lead(Telegram.name)
        await self._set_menu()
        await _set_up(self._bot.delete_webhook, "to start polling")
        log.info("listening", platform=Telegram.name, by="polling", bot=self._reader.me.username)
        offset = conflicts = 0
        while True:
            try:
                await self._intake.runtime.lead(Telegram.name)
                # After a failure, a poll that returns at once shows that all is well again.
                wait = not self.contact.failures
                updates = await answer(get_updates(self._bot, offset, wait=wait))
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
                self.contact.failed(str(later or type(error).__name__))
                await asyncio.sleep((later and later.seconds) or self.contact.pause)
            else:
                self.contact.worked()
                conflicts = 0 if wait else conflicts
                # After a quiet week ids start again at random, so an old offset is never kept.
                offset = max((update["update_id"] + 1 for update in updates), default=0)

    async def keep_webhook(self, url: str, secret: str) -> None:
        await self._set_menu()
        await _set_up(
            # One connection at a time keeps each chat's updates in order.
            lambda: self._bot.set_webhook(
                url, secret_token=secret, allowed_updates=UPDATE_KINDS, max_connections=1
            ),
            "the webhook",
            "ASKWISE_TELEGRAM_WEBHOOK_URL must be a public HTTPS address.",
        )
        past = None  # Telegram keeps a webhook's last error long after it has been put right.
        while True:
            await asyncio.sleep(CHECK_SECONDS)
            try:
                info = await answer(self._bot.get_webhook_info())
            except (TryLaterError, UndeliverableError) as error:
                self.contact.failed(str(error))
                continue
            if self._delivered or not info.pending_update_count:
                past, self._delivered = info.last_error_date, False
            if info.url != url:
                self.contact.failed("another program has removed or changed the webhook")
            elif info.last_error_date not in (None, past):
                self.contact.failed(f"it cannot deliver to the webhook ({info.last_error_message})")
            else:
                self.contact.worked()

    def webhook_handler(self, secret: str) -> Callable[[web.Request], Awaitable[web.Response]]:
        async def on_request(request: web.Request) -> web.Response:
            given = request.headers.get("X-Telegram-Bot-Api-Secret-Token", "")
            if not (given.isascii() and hmac.compare_digest(given, secret)):
                raise web.HTTPForbidden
            await self._receive([await request.json()])
            self._delivered = True
            return web.Response()

        return on_request

    async def _receive(self, updates: list[dict[str, Any]]) -> None:
        """Raises only for an outage. An update that is itself at fault must not block the rest."""
        try:
            await self._store(updates)
        except _OUTAGE:
            raise
        except Exception:
            for update in updates:
                await self._store_or_set_aside(update)

    async def _store_or_set_aside(self, update: dict[str, Any]) -> None:
        try:
            await self._store([update])
        except _OUTAGE:
            raise
        except Exception as error:
            log.error("update_set_aside", id=update["update_id"], error=type(error).__name__)

    async def _store(self, updates: list[dict[str, Any]]) -> None:
        news = []
        for update in updates:
            if item := self._reader.read(Update.de_json(update, self._bot)):
                news.append(item)
            elif press := update.get("callback_query"):
                self._intake.spinners.expect(press["id"], 0)
        await self._intake.receive(news)

    async def _set_menu(self) -> None:
        menu = self._intake.runtime.menu(Telegram.name)
        commands = [(name, clip(description, 256)) for name, description in menu.items()]
        await _set_up(lambda: self._bot.set_my_commands(commands), "the command menu")


async def _set_up(call: Callable[[], Awaitable[object]], what: str, fix: str = "") -> None:
    try:
        await patiently(lambda: answer(call()), "Telegram")
    except UndeliverableError as error:
        raise AskwiseError(f"Telegram refused {what} ({error}). {fix}".strip()) from None
