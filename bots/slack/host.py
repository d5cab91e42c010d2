"""Slack for `askwise serve`: a Bolt app of our own, on Socket Mode or behind HTTP."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Awaitable, Callable

from aiohttp import web
from slack_bolt.adapter.aiohttp import to_aiohttp_response, to_bolt_request
from slack_bolt.adapter.socket_mode.aiohttp import AsyncSocketModeHandler
from slack_bolt.async_app import AsyncApp
from slack_bolt.authorization import AuthorizeResult
from slack_sdk.web.async_client import AsyncWebClient
from slack_sdk.web.async_slack_response import AsyncSlackResponse

from askwise.bots.adapter import UndeliverableError
from askwise.bots.hosting.listener import Listener
from askwise.bots.pacing import patiently
from askwise.bots.runtime import Runtime
from askwise.bots.slack.adapter import PLATFORM, SlackAdapter
from askwise.bots.slack.api import SlackApi, answer
from askwise.bots.slack.bolt import listen_async
from askwise.bots.slack.intake import SlackIntake
from askwise.bots.slack.options import SlackOptions
from askwise.engines.errors import AskwiseError
from askwise.engines.logs import log

_WHERE = {
    "ASKWISE_SLACK_BOT_TOKEN": "the Bot User OAuth Token (xoxb-…) under OAuth & Permissions",
    "ASKWISE_SLACK_APP_TOKEN": "an App-Level Token (xapp-…) with the connections:write scope, "
    "under Basic Information",
}


@contextlib.asynccontextmanager
async def connect(options: SlackOptions, runtime: Runtime) -> AsyncIterator[Listener]:
    """Check the tokens and attach the adapter. Nothing is received until the listener runs."""
    if not options.slack_bot_token:
        raise _token_error("ASKWISE_SLACK_BOT_TOKEN", "is not set")
    if not (options.slack_app_token or options.slack_signing_secret):
        raise _token_error("ASKWISE_SLACK_APP_TOKEN", "is not set")
    async with SlackApi(options.slack_bot_token.get_secret_value(), options.slack_api_url) as api:
        identity = await _check("ASKWISE_SLACK_BOT_TOKEN", api.web.auth_test)
        adapter = SlackAdapter(api, {}, pacing=options.slack_pacing)
        runtime.attach(adapter)
        app = _bolt_app(options, identity)
        intake = SlackIntake(runtime, api, adapter)
        listen_async(app, intake.commands, intake.receive)

        async def on_request(request: web.Request) -> web.Response:
            response = await app.async_dispatch(await to_bolt_request(request))
            return await to_aiohttp_response(response)

        async def run() -> None:
            if options.slack_app_token:
                await _keep_socket(app, api, options.slack_app_token.get_secret_value())

        routes = [] if options.slack_app_token else [web.post("/slack/events", on_request)]
        yield Listener(run, routes)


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


async def _keep_socket(app: AsyncApp, api: SlackApi, token: str) -> None:
    # The SDK would retry a refused token for ever.
    opened = await _check(
        "ASKWISE_SLACK_APP_TOKEN", lambda: api.web.apps_connections_open(app_token=token)
    )
    handler = AsyncSocketModeHandler(app, token, web_client=api.web)
    handler.client.wss_uri = opened["url"]
    try:
        await handler.client.connect()  # type: ignore[no-untyped-call]
        log.info("listening", platform=PLATFORM, by="socket")
        await asyncio.Event().wait()
    finally:
        await handler.client.close()  # type: ignore[no-untyped-call]


async def _check(
    setting: str, call: Callable[[], Awaitable[AsyncSlackResponse]]
) -> AsyncSlackResponse:
    try:
        return await patiently(lambda: answer(call()), "Slack")
    except UndeliverableError as error:
        raise _token_error(setting, f"was refused by Slack ({error})") from None


def _token_error(setting: str, fault: str) -> AskwiseError:
    return AskwiseError(
        f"{setting} {fault}. Open your app at https://api.slack.com/apps and set it to "
        f"{_WHERE[setting]}."
    )
