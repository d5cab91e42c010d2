"""Slack's Web API and response URLs, with every failure as one of the adapter's two errors."""

from collections.abc import Awaitable
from typing import Any, Self

import aiohttp
from slack_sdk.errors import SlackApiError, SlackRequestError
from slack_sdk.web.async_client import AsyncWebClient
from slack_sdk.web.async_slack_response import AsyncSlackResponse

from askwise.bots.adapter import TryLaterError, UndeliverableError

_PASSING = {
    "fatal_error",
    "internal_error",
    "rate_limited",
    "ratelimited",
    "request_timeout",
    "service_unavailable",
    "update_failed",
}


class SlackApi:
    """Use it with `async with`, on the loop that makes the calls."""

    def __init__(self, token: str, url: str, proxy: str | None = None) -> None:
        # The SDK's own retry of a broken connection could post twice, unknown to the outbox.
        self.web = AsyncWebClient(token, base_url=url, proxy=proxy, retry_handlers=[])

    async def __aenter__(self) -> Self:
        self._http = self.web.session = aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(30))
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._http.close()

    async def respond(self, response_url: str, body: dict[str, Any]) -> bool:
        """Answer through a response URL. False if it is spent: five uses or thirty minutes."""
        try:
            async with self._http.post(response_url, json=body, proxy=self.web.proxy) as response:
                _raise_if_passing(response.status, response.headers)
                return response.ok
        except (aiohttp.ClientError, TimeoutError) as error:
            raise TryLaterError from error


async def answer(call: Awaitable[AsyncSlackResponse]) -> AsyncSlackResponse:
    """Await a call on `SlackApi.web`."""
    try:
        return await call
    except (aiohttp.ClientError, TimeoutError, SlackRequestError) as error:
        raise TryLaterError from error
    except SlackApiError as error:
        response = error.response
        if not isinstance(response, AsyncSlackResponse) or not isinstance(response.data, dict):
            raise TryLaterError from None  # an error page from something on the way
        _raise_if_passing(response.status_code, response.headers)
        if (code := response.data.get("error")) is None or code in _PASSING:
            raise TryLaterError from None
        raise UndeliverableError(code) from None


def _raise_if_passing(status: int, headers: Any) -> None:
    if status == 429:
        raise TryLaterError(float(headers.get("Retry-After", 1)))
    if status >= 500:
        raise TryLaterError
