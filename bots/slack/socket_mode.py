"""Keeping a Socket Mode connection up.

The SDK follows Slack's routine refreshes well. But once an address fails to open, it retries that
one for ever, and an address is soon void. So a client that stays down is replaced.
"""

import asyncio

from slack_bolt.adapter.socket_mode.aiohttp import AsyncSocketModeHandler
from slack_bolt.async_app import AsyncApp

from askwise.bots.adapter import TryLaterError
from askwise.bots.hosting.listener import Contact
from askwise.bots.pacing import patiently
from askwise.bots.slack import tokens
from askwise.bots.slack.api import SlackApi
from askwise.bots.slack.platform import Slack
from askwise.engines.errors import AskwiseError
from askwise.engines.logs import log

OPEN_SECONDS = 8.0  # for a socket to open, whether it is new or refreshed
CHECK_SECONDS = 1.0


async def keep_socket(app: AsyncApp, api: SlackApi, token: str, contact: Contact) -> None:
    # At the start, a refused token is a mistake in the set-up, and ends the program.
    url = await patiently(lambda: tokens.socket_url(api, token), "Slack")
    while True:
        contact.failed(
            await _hold(AsyncSocketModeHandler(app, token, web_client=api.web), url, contact)
        )
        url = await _fresh_url(api, token, contact)


async def _fresh_url(api: SlackApi, token: str, contact: Contact) -> str:
    asked = None
    while True:
        await asyncio.sleep(asked or contact.pause)
        try:
            return await tokens.socket_url(api, token)
        except (TryLaterError, AskwiseError) as error:
            contact.failed(str(error))
            asked = error.seconds if isinstance(error, TryLaterError) else None


async def _hold(handler: AsyncSocketModeHandler, url: str, contact: Contact) -> str:
    """Receive until the connection is down and stays down. Gives the cause."""
    client, cause = handler.client, "the socket does not open"
    client.wss_uri = url
    try:
        async with asyncio.timeout(OPEN_SECONDS) as limit:
            await client.connect()  # type: ignore[no-untyped-call]
            log.info("listening", platform=Slack.name, by="socket")
            cause = "the socket closed or fell silent"
            while True:
                if await client.is_connected():
                    contact.worked()
                    limit.reschedule(asyncio.get_running_loop().time() + OPEN_SECONDS)
                await asyncio.sleep(CHECK_SECONDS)
    except TimeoutError:
        return cause
    finally:
        await client.close()  # type: ignore[no-untyped-call]
