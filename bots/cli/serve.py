"""`askwise serve` and `askwise manifest`."""

import contextlib
import json
import signal
from typing import Annotated

import typer

from askwise.bots.slack.manifest import manifest as slack_manifest


def serve() -> None:
    """Run the bot on every platform that has a token."""
    import asyncio

    from askwise.bots.hosting import server
    from askwise.bots.hosting.logs import configure_logging
    from askwise.bots.runtime import Runtime
    from askwise.bots.settings import load_settings

    settings = load_settings()
    configure_logging(settings)

    async def until_told_to_stop() -> None:
        serving = asyncio.create_task(server.serve(settings, Runtime(settings)))
        # Windows has no such handlers; there, asyncio.run cancels on Ctrl-C.
        with contextlib.suppress(NotImplementedError):
            for stop in signal.SIGTERM, signal.SIGINT:
                asyncio.get_running_loop().add_signal_handler(stop, serving.cancel)
        with contextlib.suppress(asyncio.CancelledError):
            await serving

    asyncio.run(until_told_to_stop())


def manifest(
    url: Annotated[
        str, typer.Option(help="The public address of /slack/events, to use HTTP, not Socket Mode.")
    ] = "",
) -> None:
    """Print the Slack app manifest, to paste at api.slack.com/apps."""
    typer.echo(json.dumps(slack_manifest(url), indent=2))
