"""askwise as a server of its own, on every platform that has a token."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Sequence

from aiohttp import web

from askwise.bots import monitoring
from askwise.bots.hosting.listener import Listener
from askwise.bots.hosting.options import ListenOptions
from askwise.bots.runtime import Runtime
from askwise.bots.settings import Settings
from askwise.bots.slack import host as slack
from askwise.bots.telegram import host as telegram
from askwise.engines.errors import AskwiseError
from askwise.engines.logs import log

_NO_TOKEN = """No platform has a token. Set one in the environment or in a .env file.

Telegram: send /newbot to @BotFather, and set ASKWISE_TELEGRAM_TOKEN to the token it gives.

Slack: at https://api.slack.com/apps, create an app from the manifest that `askwise manifest`
prints, and install it. Set ASKWISE_SLACK_BOT_TOKEN to its bot token (xoxb-…) and
ASKWISE_SLACK_APP_TOKEN to an app-level token (xapp-…) with the connections:write scope.

To try the bot with no token, run `askwise chat`."""


async def serve(settings: Settings, runtime: Runtime) -> None:
    """Run until cancelled; then stop receiving, and let the runtime drain."""
    platforms = []
    if settings.slack_bot_token or settings.slack_app_token:
        platforms.append(slack.connect(settings, runtime))
    if settings.telegram_token:
        platforms.append(telegram.connect(settings, runtime))
    if not platforms:
        raise AskwiseError(_NO_TOKEN)
    async with contextlib.AsyncExitStack() as stack:
        # Tokens are checked first: sending with a wrong one would throw waiting replies away.
        listeners = [await stack.enter_async_context(platform) for platform in platforms]
        await stack.enter_async_context(runtime)
        if routes := [route for listener in listeners for route in listener.routes]:
            address = settings.listen_host, settings.listen_port
            await stack.enter_async_context(_http(*address, routes, "ASKWISE_LISTEN"))
        await _monitor(stack, settings, runtime)
        await _listen(listeners, runtime)


async def _monitor(
    stack: contextlib.AsyncExitStack, options: ListenOptions, runtime: Runtime
) -> None:
    if not options.monitor_port:
        return
    address = options.monitor_host, options.monitor_port
    try:
        await stack.enter_async_context(
            _http(*address, monitoring.routes(runtime), "ASKWISE_MONITOR")
        )
    except AskwiseError as error:
        # A port that nobody asked for must not keep a second bot on the machine from starting.
        if "monitor_port" in options.model_fields_set:
            raise
        log.warning("not_monitored", cause=str(error))


async def _listen(listeners: Sequence[Listener], runtime: Runtime) -> None:
    try:
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(runtime.warm_up())
            for listener in listeners:
                tasks.create_task(listener.run())
            await asyncio.Event().wait()
    except ExceptionGroup as failures:
        raise failures.exceptions[0] from None


@contextlib.asynccontextmanager
async def _http(
    host: str, port: int, routes: Sequence[web.RouteDef], setting: str
) -> AsyncIterator[None]:
    app = web.Application()
    app.add_routes(routes)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=3)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port).start()
        except OSError as error:
            raise AskwiseError(
                f"Cannot listen on {host}:{port} ({error.strerror}). "
                f"Change {setting}_HOST or {setting}_PORT."
            ) from None
        log.info("listening", host=host, port=port, paths=" ".join(r.path for r in routes))
        yield
    finally:
        await runner.cleanup()
