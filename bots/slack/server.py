"""Slack for `askwise serve`: a Bolt app of our own, on Socket Mode or behind HTTP."""

import asyncio
import contextlib
from collections.abc import AsyncIterator

from aiohttp import web
from slack_bolt.adapter.aiohttp import to_aiohttp_response, to_bolt_request
from slack_bolt.adapter.socket_mode.aiohttp import AsyncSocketModeHandler
from slack_bolt.async_app import AsyncApp
from slack_bolt.authorization import AuthorizeResult
from slack_sdk.web.async_client import AsyncWebClient
from slack_sdk.web.async_slack_response import AsyncSlackResponse

from askwise.bots.adapter import TryLaterError
from askwise.bots.platforms.listener import Listener
from askwise.bots.platforms.pacing import with_retries
from askwise.bots.runtime import Runtime
from askwise.bots.settings import SlackOptions
from askwise.bots.slack import NAME, tokens
from askwise.bots.slack.api import SlackApi
from askwise.bots.slack.bolt import listen_async
from askwise.bots.slack.manifest import EVENTS_PATH
from askwise.bots.slack.receiving import attach
from askwise.engines.errors import AskwiseError
from askwise.engines.logs import log

OPEN_SECONDS = 8.0  # for a socket to open, whether it is new or refreshed
CHECK_SECONDS = 1.0


@contextlib.asynccontextmanager
async def connect(options: SlackOptions, runtime: Runtime) -> AsyncIterator[Listener]:
    api = SlackApi(tokens.bot_token(options), options.slack_api_url)
    app_token = tokens.app_token(options)
    async with attach(runtime, api, {}) as receiver:
        app = _bolt_app(options, await with_retries(lambda: tokens.sign_in(api), "Slack"))
        listen_async(app, receiver.commands, receiver.receive)

        async def on_request(request: web.Request) -> web.Response:
            response = await app.async_dispatch(await to_bolt_request(request))
            return await to_aiohttp_response(response)

        routes = [web.post(EVENTS_PATH, on_request)]
        yield _SocketMode(app, api, app_token) if app_token else Listener(NAME, routes)


def _bolt_app(options: SlackOptions, identity: AsyncSlackResponse) -> AsyncApp:
    # Left to itself Bolt calls auth.test again, and if that fails it acknowledges and drops.
    async def authorize() -> AuthorizeResult:
        return AuthorizeResult(
            enterprise_id=None,
            team_id=identity["team_id"],
            bot_user_id=identity["user_id"],
            bot_id=identity["bot_id"],
        )

    secret = options.slack_signing_secret
    return AsyncApp(
        name="slack_bolt.askwise",  # Bolt resets the level of the logger that has this name.
        client=AsyncWebClient(base_url=options.slack_api_url),
        authorize=authorize,
        signing_secret=secret.get_secret_value() if secret else None,
        request_verification_enabled=not options.slack_app_token,
    )


class _SocketMode(Listener):
    """Keeps a Socket Mode connection up.

    The SDK follows Slack's routine refreshes well. But once an address fails to open, it retries
    that one for ever, and an address is soon void. So a client that stays down is replaced.
    """

    def __init__(self, app: AsyncApp, api: SlackApi, token: str) -> None:
        super().__init__(NAME)
        self._app, self._api, self._token = app, api, token

    async def run(self) -> None:
        # At the start, a refused token is a mistake in the set-up, and ends the program.
        url = await with_retries(lambda: tokens.socket_url(self._api, self._token), "Slack")
        while True:
            await self._hold(url)
            url = await self._fresh_url()

    async def _fresh_url(self) -> str:
        asked = None
        while True:
            await asyncio.sleep(asked or self.pause)
            try:
                return await tokens.socket_url(self._api, self._token)
            except (TryLaterError, AskwiseError) as error:
                self.failed(str(error))
                asked = error.seconds if isinstance(error, TryLaterError) else None

    async def _hold(self, url: str) -> None:
        """Receive until the connection is down and stays down."""
        client = AsyncSocketModeHandler(self._app, self._token, web_client=self._api.web).client
        client.wss_uri, cause = url, "the socket does not open"
        try:
            async with asyncio.timeout(OPEN_SECONDS) as limit:
                await client.connect()  # type: ignore[no-untyped-call]
                log.info("listening", platform=NAME, by="socket")
                cause = "the socket closed or fell silent"
                while True:
                    if await client.is_connected():
                        self.worked()
                        limit.reschedule(asyncio.get_running_loop().time() + OPEN_SECONDS)
                    await asyncio.sleep(CHECK_SECONDS)
        except TimeoutError:
            self.failed(cause)
        finally:
            await client.close()  # type: ignore[no-untyped-call]
