"""askwise as a server of its own, on every platform that has a token."""

import asyncio
import contextlib
import textwrap
from collections.abc import Sequence

from aiohttp import web

from askwise.bots.hosting import monitoring
from askwise.bots.hosting.registry import platforms, with_tokens
from askwise.bots.platforms.listener import Listener
from askwise.bots.runtime import Runtime
from askwise.bots.settings import Settings
from askwise.engines.embedded.hub import waits_for_downloads
from askwise.engines.errors import AskwiseError
from askwise.engines.logs import log


async def serve(settings: Settings, runtime: Runtime) -> None:
    """Run until cancelled; then stop receiving, and let the runtime drain."""
    if not (chosen := with_tokens(settings)):
        raise AskwiseError(_how_to_get_a_token())
    waits_for_downloads.set(False)
    async with contextlib.AsyncExitStack() as stack:
        # Tokens are checked first: sending with a wrong one would throw waiting replies away.
        listeners = [await stack.enter_async_context(each.connect(runtime)) for each in chosen]
        await stack.enter_async_context(runtime)
        if routes := [route for listener in listeners for route in listener.routes]:
            address = settings.listen_host, settings.listen_port
            await _serve_http(stack, *address, routes, "ASKWISE_LISTEN")
        if settings.monitor_port:
            address = settings.monitor_host, settings.monitor_port
            routes = monitoring.routes(runtime, listeners)
            try:
                await _serve_http(stack, *address, routes, "ASKWISE_MONITOR")
            except AskwiseError as error:
                # A port that nobody asked for must not keep a second bot here from starting.
                if "monitor_port" in settings.model_fields_set:
                    raise
                log.warning("not_monitored", cause=str(error))
        await _listen(listeners, runtime)


def _how_to_get_a_token() -> str:
    paragraphs = (
        "No platform has a token. Set one in the environment or in a .env file.",
        *(f"{platform.name.title()}: {platform.set_up}" for platform in platforms()),
        "To try the bot with no token, run `askwise chat`.",
    )
    return "\n\n".join(textwrap.fill(each, 80, break_on_hyphens=False) for each in paragraphs)


async def _listen(listeners: Sequence[Listener], runtime: Runtime) -> None:
    try:
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(runtime.warm_up())
            for listener in listeners:
                tasks.create_task(listener.run())
            await asyncio.Event().wait()
    except ExceptionGroup as failures:
        raise failures.exceptions[0] from None


async def _serve_http(
    stack: contextlib.AsyncExitStack, host: str, port: int, routes: list[web.RouteDef], setting: str
) -> None:
    """Serve the routes until the stack is closed."""
    app = web.Application()
    app.add_routes(routes)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=3)
    await runner.setup()
    stack.push_async_callback(runner.cleanup)
    try:
        await web.TCPSite(runner, host, port).start()
    except OSError as error:
        fix = f"Change {setting}_HOST or {setting}_PORT."
        raise AskwiseError(f"Cannot listen on {host}:{port} ({error.strerror}). {fix}") from None
    log.info("listening", host=host, port=port, paths=" ".join(route.path for route in routes))
