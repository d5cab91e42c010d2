"""Slack's Web API and response URLs, with every failure as one of the adapter's two errors."""

from collections.abc import Awaitable
from typing import Any, Self

import aiohttp
from slack_sdk.errors import SlackApiError, SlackRequestError
from slack_sdk.web.async_client import AsyncWebClient
from slack_sdk.web.async_slack_response import AsyncSlackResponse

from askwise.bots.adapter import TryLaterError, UndeliverableError
from askwise.bots.platforms.pacing import bad_status, outage

_LIMITED = {"rate_limited", "ratelimited"}
_PASSING = {
    "fatal_error",
    "internal_error",
    "request_timeout",
    "service_unavailable",
    "update_failed",
}


class SlackApi:
    """A Web API client and its HTTP session. Open it with `async with`, on the calling loop."""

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
            raise outage(error) from None


async def checked(call: Awaitable[AsyncSlackResponse]) -> AsyncSlackResponse:
    """Await a call on `SlackApi.web`, and raise its failure as one of the adapter's errors."""
    try:
        return await call
    except (aiohttp.ClientError, TimeoutError, SlackRequestError) as error:
        raise outage(error) from None
    except SlackApiError as error:
        response = error.response
        if not isinstance(response, AsyncSlackResponse):
            raise bad_status(response.status) from None
        _raise_if_passing(response.status_code, response.headers)
        if not (code := isinstance(response.data, dict) and response.data.get("error")):
            raise bad_status(response.status_code) from None
        if code in _LIMITED | _PASSING:
            raise TryLaterError(cause=code, maybe_sent=code in _PASSING) from None
        raise UndeliverableError(code) from None


def _raise_if_passing(status: int, headers: Any) -> None:
    if status == 429:
        raise bad_status(status, float(headers.get("Retry-After", 1)))
    if status >= 500:
        raise bad_status(status)
