"""askwise inside someone else's Bolt app."""

import contextlib
from collections.abc import AsyncIterator, Iterator, Mapping

from slack_bolt import App
from slack_bolt.async_app import AsyncApp

from askwise.bots.hosting.plugin import STORE_WAIT, Plugin
from askwise.bots.runtime import Runtime
from askwise.bots.slack.api import SlackApi
from askwise.bots.slack.bolt import listen, listen_async, not_taken, not_taken_async
from askwise.bots.slack.layout import Json
from askwise.bots.slack.payloads import Identity
from askwise.bots.slack.platform import SlackOptions
from askwise.bots.slack.receiving import SlackIntake
from askwise.bots.slack.sending import SlackAdapter, chat_rules
from askwise.engines.errors import AskwiseError
from askwise.engines.logs import log


def mount(
    app: App | AsyncApp, plugin: Plugin, options: SlackOptions, renamed: Mapping[str, str]
) -> None:
    if not (token := app.client.token):
        raise AskwiseError("askwise mounts in an app for one workspace: give the Bolt app a token.")

    @contextlib.asynccontextmanager
    async def connect(runtime: Runtime) -> AsyncIterator[SlackIntake]:
        async with SlackApi(token, app.client.base_url, app.client.proxy) as api:
            adapter = SlackAdapter(api, renamed, pacing=options.slack_pacing)
            runtime.attach(adapter, rules=chat_rules(runtime.settings.support_teams))
            yield SlackIntake(runtime, api, adapter)

    intake = plugin.start(connect)

    async def take(payload: Json, me: Identity) -> bool:
        return await plugin.takes(intake.receive(payload, me), intake.answered)

    def receive(payload: Json, me: Identity) -> bool:
        with _sparing_the_host(payload):
            return plugin.run(take(payload, me)).result(STORE_WAIT)
        return False

    async def receive_async(payload: Json, me: Identity) -> bool:
        with _sparing_the_host(payload):
            return await plugin.run_briefly(take(payload, me))
        return False

    if isinstance(app, AsyncApp):
        listen_async(app, intake.commands, receive_async)
        plugin.offer(not_taken_async)
    else:
        listen(app, intake.commands, receive)
        plugin.offer(not_taken)


@contextlib.contextmanager
def _sparing_the_host(payload: Json) -> Iterator[None]:
    """An event is the host's too, so our trouble must not keep it from their listeners."""
    try:
        yield
    except Exception as error:
        if "event" not in payload:
            raise
        log.error("event_not_stored", id=payload.get("event_id"), error=type(error).__name__)
