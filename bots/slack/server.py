"""Slack for `askwise serve`: a Bolt app of our own, on Socket Mode or behind HTTP."""

import contextlib
from collections.abc import AsyncIterator

from aiohttp import web
from slack_bolt.adapter.aiohttp import to_aiohttp_response, to_bolt_request
from slack_bolt.async_app import AsyncApp
from slack_bolt.authorization import AuthorizeResult
from slack_sdk.web.async_client import AsyncWebClient
from slack_sdk.web.async_slack_response import AsyncSlackResponse

from askwise.bots.hosting.listener import Contact, Listener
from askwise.bots.pacing import patiently
from askwise.bots.runtime import Runtime
from askwise.bots.slack import tokens
from askwise.bots.slack.api import SlackApi
from askwise.bots.slack.bolt import listen_async
from askwise.bots.slack.manifest import EVENTS_PATH
from askwise.bots.slack.platform import Slack, SlackOptions
from askwise.bots.slack.receiving import SlackIntake
from askwise.bots.slack.sending import SlackAdapter, chat_rules
from askwise.bots.slack.socket_mode import keep_socket


@contextlib.asynccontextmanager
async def connect(options: SlackOptions, runtime: Runtime) -> AsyncIterator[Listener]:
    bot_token, app_token = tokens.bot_token(options), tokens.app_token(options)
    async with SlackApi(bot_token, options.slack_api_url) as api:
        identity = await patiently(lambda: tokens.sign_in(api), "Slack")
        adapter = SlackAdapter(api, {}, pacing=options.slack_pacing)
        runtime.attach(adapter, rules=chat_rules(runtime.settings.support_teams))
        app = _bolt_app(options, identity)
        intake = SlackIntake(runtime, api, adapter)
        listen_async(app, intake.commands, intake.receive)

        async def on_request(request: web.Request) -> web.Response:
            response = await app.async_dispatch(await to_bolt_request(request))
            return await to_aiohttp_response(response)

        contact = Contact(Slack.name)

        async def run() -> None:
            if app_token:
                await keep_socket(app, api, app_token, contact)

        routes = [] if app_token else [web.post(EVENTS_PATH, on_request)]
        yield Listener(run, routes, contact)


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
