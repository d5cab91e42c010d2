"""askwise's place in a Bolt app, whether its own or someone else's.

Bolt acknowledges an event before its listener runs, and runs only the first listener that
matches. So messages are stored from middleware, which every request passes and which comes before
the acknowledgement. Our listeners are added when the first request arrives: that puts them behind
all of the host's, in whichever order the two were set up.
"""

import functools
import re
from collections.abc import Awaitable, Callable, Collection
from typing import Any

from slack_bolt import Ack, App, BoltContext, BoltResponse
from slack_bolt.async_app import AsyncAck, AsyncApp, AsyncBoltContext

from askwise.bots.slack.layout import Json
from askwise.bots.slack.payloads import Identity, is_own_interaction

_EVENTS = re.compile("^(app_mention|app_uninstalled|message)$")
_TAKEN = "askwise_taken"  # in a request's context: what `receive` returned


def not_taken(context: BoltContext) -> bool:
    return not context.get(_TAKEN)


async def not_taken_async(context: AsyncBoltContext) -> bool:
    return not context.get(_TAKEN)


def listen_async(
    app: AsyncApp, commands: Collection[str], receive: Callable[[Json, Identity], Awaitable[object]]
) -> None:
    async def on_command(ack: AsyncAck, body: Json, context: AsyncBoltContext) -> None:
        await receive(body, _identity(context))
        await ack()

    async def on_event() -> None:
        """Without a listener, Bolt would leave the event unacknowledged."""

    add_listeners = _once(app, commands, on_command, on_event)

    async def askwise(
        body: Json, context: AsyncBoltContext, next_: Callable[[], Awaitable[BoltResponse]]
    ) -> BoltResponse:
        add_listeners()
        if "event" in body or is_own_interaction(body):
            context[_TAKEN] = await receive(body, _identity(context))
        return BoltResponse(status=200) if is_own_interaction(body) else await next_()

    app.use(askwise)


def listen(
    app: App, commands: Collection[str], receive: Callable[[Json, Identity], object]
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


def _identity(context: BoltContext | AsyncBoltContext) -> Identity:
    installed = context.authorize_result
    team = installed.team_id if installed else None
    return Identity(team or context.team_id or "", context.bot_user_id or "")


def _once(
    app: App | AsyncApp, commands: Collection[str], on_command: Any, on_event: Any
) -> Callable[[], None]:
    @functools.cache
    def add_listeners() -> None:
        for command in commands:
            app.command(command)(on_command)
        app.event(_EVENTS)(on_event)

    return add_listeners
