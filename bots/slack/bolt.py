"""askwise's place in a Bolt app, whether its own or someone else's.

Bolt acknowledges an event before its listener runs, and runs only the first listener that
matches. So messages are stored from middleware, which every request passes and which comes before
the acknowledgement. Our listeners are added when the first request arrives: that puts them behind
all of the host's, in whichever order the two were set up.
"""

import contextlib
import functools
import re
from collections.abc import Awaitable, Callable, Collection, Iterator, Mapping
from typing import Any

from slack_bolt import Ack, App, BoltContext, BoltResponse
from slack_bolt.async_app import AsyncAck, AsyncApp, AsyncBoltContext

from askwise.bots.platforms.plugin import STORE_WAIT, Plugin
from askwise.bots.slack import Json
from askwise.bots.slack.api import SlackApi
from askwise.bots.slack.payloads import BotIdentity, is_own_interaction
from askwise.bots.slack.receiving import attach
from askwise.engines.errors import AskwiseError
from askwise.engines.logs import log

_EVENTS = re.compile("^(app_mention|app_uninstalled|message)$")
_TAKEN = "askwise_taken"  # in a request's context: what `receive` returned


def mount(app: App | AsyncApp, plugin: Plugin, renamed: Mapping[str, str]) -> None:
    """Start the plugin inside someone else's app."""
    if not (token := app.client.token):
        raise AskwiseError("askwise mounts in an app for one workspace: give the Bolt app a token.")
    api = SlackApi(token, app.client.base_url, app.client.proxy)
    receiver = plugin.start(lambda runtime: attach(runtime, api, renamed))

    async def take(payload: Json, me: BotIdentity) -> bool:
        return await plugin.takes(lambda: receiver.receive(payload, me), receiver.adapter.answered)

    def receive(payload: Json, me: BotIdentity) -> bool:
        with _sparing_the_host(payload):
            return plugin.run(take(payload, me)).result(STORE_WAIT)
        return False

    async def receive_async(payload: Json, me: BotIdentity) -> bool:
        with _sparing_the_host(payload):
            return await plugin.run_briefly(take(payload, me))
        return False

    async def not_taken_async(context: AsyncBoltContext) -> bool:
        return not context.get(_TAKEN)

    if isinstance(app, AsyncApp):
        listen_async(app, receiver.commands, receive_async)
        plugin.offer(not_taken_async)
    else:
        _listen(app, receiver.commands, receive)
        plugin.offer(lambda context: not context.get(_TAKEN))


@contextlib.contextmanager
def _sparing_the_host(payload: Json) -> Iterator[None]:
    """Log a failure to store an event: it is the host's too, and must reach their listeners."""
    try:
        yield
    except Exception as error:
        if "event" not in payload:
            raise
        log.error("event_not_stored", id=payload.get("event_id"), error=type(error).__name__)


def listen_async(
    app: AsyncApp,
    commands: Collection[str],
    receive: Callable[[Json, BotIdentity], Awaitable[object]],
) -> None:
    async def on_command(ack: AsyncAck, body: Json, context: AsyncBoltContext) -> None:
        await receive(body, _identity(context))
        await ack()

    async def on_event() -> None:
        """Do nothing. Without a listener, Bolt would leave the event unacknowledged."""

    add_listeners = _once(app, commands, on_command, on_event)

    async def askwise(
        body: Json, context: AsyncBoltContext, next_: Callable[[], Awaitable[BoltResponse]]
    ) -> BoltResponse:
        add_listeners()
        if "event" in body or is_own_interaction(body):
            context[_TAKEN] = await receive(body, _identity(context))
        return BoltResponse(status=200) if is_own_interaction(body) else await next_()

    app.use(askwise)


def _listen(
    app: App, commands: Collection[str], receive: Callable[[Json, BotIdentity], object]
) -> None:
    def on_command(ack: Ack, body: Json, context: BoltContext) -> None:
        receive(body, _identity(context))
        ack()

    add_listeners = _once(app, commands, on_command, lambda: None)

    def askwise(
        body: Json, context: BoltContext, next_: Callable[[], BoltResponse]
    ) -> BoltResponse:
        add_listeners()
        if "event" in body or is_own_interaction(body):
            context[_TAKEN] = receive(body, _identity(context))
        return BoltResponse(status=200) if is_own_interaction(body) else next_()

    app.use(askwise)


def _identity(context: BoltContext | AsyncBoltContext) -> BotIdentity:
    installed = context.authorize_result
    team = installed.team_id if installed else None
    return BotIdentity(team or context.team_id or "", context.bot_user_id or "")


def _once(
    app: App | AsyncApp, commands: Collection[str], on_command: Any, on_event: Any
) -> Callable[[], None]:
    @functools.cache
    def add_listeners() -> None:
        for command in commands:
            app.command(command)(on_command)
        app.event(_EVENTS)(on_event)

    return add_listeners
