"""The Bot API, with the token kept out of logs and failures as the adapter's two errors."""

import contextlib
import json
import re
from collections.abc import AsyncIterator, Awaitable
from datetime import timedelta
from typing import Any, TypeVar
from urllib.parse import urlencode, urlsplit
from urllib.request import getproxies, proxy_bypass

import aiohttp
from telegram import Bot, error
from telegram.request import BaseRequest, RequestData

from askwise.bots.adapter import TryLaterError, UndeliverableError
from askwise.bots.platforms.pacing import bad_status, outage

T = TypeVar("T")

UPDATE_KINDS = ("message", "edited_message", "callback_query", "my_chat_member")
POLL_SECONDS = 25
_TIMEOUT = 40
_PLACEHOLDER_URL = "bot-api"


class _OutageError(error.NetworkError):
    """Carries a `TryLaterError` through the library, which lets only its own errors pass."""

    def __init__(self, ours: TryLaterError) -> None:
        super().__init__(str(ours))
        self.ours = ours


class _Transport(BaseRequest):
    """Makes the library's requests, and alone knows their address. The token is part of it, and
    both the library and httpx log URLs at a level that a host might choose.
    """

    read_timeout = _TIMEOUT

    def __init__(self, http: aiohttp.ClientSession, bot_url: str) -> None:
        self._http, self._bot_url = http, bot_url

    async def initialize(self) -> None:
        """Do nothing: `open_bot` opens the session."""

    async def shutdown(self) -> None:
        """Do nothing: `open_bot` closes the session."""

    async def do_request(
        self, url: str, method: str, request_data: RequestData | None = None, *_: Any, **__: Any
    ) -> tuple[int, bytes]:
        form = aiohttp.FormData(request_data.json_parameters if request_data else {})
        for field, file in request_data.multipart_data.items() if request_data else ():
            form.add_field(field, file[1], filename=file[0], content_type=file[2])
        address = f"{self._bot_url}/{url.partition('/')[2]}"
        try:
            async with self._http.request(method, address, data=form) as response:
                # A proxy's error page is not Telegram's refusal, whatever its status.
                if response.content_type != "application/json" or response.status >= 500:
                    raise _OutageError(bad_status(response.status))
                return response.status, await response.read()
        except (aiohttp.ClientError, TimeoutError) as failure:
            raise _OutageError(outage(failure)) from None


@contextlib.asynccontextmanager
async def open_bot(bot_url: str) -> AsyncIterator[Bot]:
    """Give a bot for an address that ends in `/bot<token>`. Opening it calls nothing."""
    # aiohttp's own `trust_env` would read the environment again, in a thread, for every call.
    address = urlsplit(bot_url)
    proxy = None if proxy_bypass(address.netloc) else getproxies().get(address.scheme)
    async with aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(_TIMEOUT), proxy=proxy) as http:
        transport = _Transport(http, bot_url)
        yield Bot(
            "hidden",
            base_url=lambda _: _PLACEHOLDER_URL,
            request=transport,
            get_updates_request=transport,
        )


async def get_updates(bot: Bot, offset: int, *, wait: bool) -> Any:
    """Wait for updates, as JSON: `Bot.get_updates` fails a whole batch for one it cannot parse."""
    kinds, seconds = json.dumps(UPDATE_KINDS), POLL_SECONDS if wait else 0
    query = urlencode({"offset": offset, "timeout": seconds, "allowed_updates": kinds})
    return await bot.request.post(f"{bot.base_url}/getUpdates?{query}")


async def checked(call: Awaitable[T]) -> T:
    """Await a call. Failures but `ChatMigrated` and `Conflict` become the adapter's errors."""
    try:
        return await call
    except (error.ChatMigrated, error.Conflict):
        raise
    except error.RetryAfter as flood:
        wait = flood.retry_after
        seconds = wait.total_seconds() if isinstance(wait, timedelta) else wait
        raise bad_status(429, seconds) from None
    except (error.BadRequest, error.Forbidden, error.InvalidToken) as refusal:
        # Telegram's wording can quote the message, after a colon or in quotation marks.
        reason = re.split('[:"]', refusal.message.removeprefix("Forbidden: "))[0]
        raise UndeliverableError(reason.lower()) from None
    except _OutageError as failure:
        raise failure.ours from None
    except error.TelegramError as failure:
        raise outage(failure) from None
