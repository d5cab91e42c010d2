"""The commands that run and check the bot: `chat`, `serve`, `doctor` and `manifest`."""

import contextlib
import json
import logging
import signal
import sys
from pathlib import Path
from typing import Annotated

import typer

from askwise.bots.cli.pack import load_aloud
from askwise.bots.slack.manifest import manifest as slack_manifest

_MARKS = {"ok": ("ok   ", "green"), "note": ("note ", "yellow"), "fault": ("FAULT", "red")}
_SAID_AS_FINDINGS = ("event=model_failed ", "event=model_download_failed ")


def chat(
    pack: Annotated[
        list[Path] | None,
        typer.Option(help="A pack, or a folder of them, to use in place of the built-in ones."),
    ] = None,
    jsonl: Annotated[
        bool, typer.Option("--jsonl", help="Read and write one line of JSON a message.")
    ] = False,
) -> None:
    """Talk to the bot in this terminal. It needs no key and no token."""
    from askwise.bots.hosting.logs import configure_logging
    from askwise.bots.runtime import Runtime
    from askwise.bots.runtime.library import PackLibrary
    from askwise.bots.settings import load_settings

    settings = load_settings(messages_per_minute=0, allowed_chats=())
    configure_logging(settings, quiet=True)
    runtime = Runtime(settings, library=PackLibrary(settings, pack, pack) if pack else None)
    if jsonl:
        from askwise.bots.lines import STANDARD_INPUT, read_lines
        from askwise.bots.local.jsonl import serve_lines

        if not serve_lines(runtime, read_lines(STANDARD_INPUT, live=True), sys.stdout):
            raise typer.Exit(1)
    else:
        from rich.console import Console

        from askwise.bots.local.terminal import chat_in_terminal

        if pack:  # Their warnings come as sentences, in place of the log's lines.
            for path in pack:
                load_aloud(path)
            logging.getLogger("askwise").addFilter(lambda x: "event=pack_warning" not in str(x.msg))
        chat_in_terminal(runtime, Console(), own_packs=bool(pack))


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


def doctor() -> None:
    """Check tokens, scopes, models, packs and the database, and name each fix."""
    import asyncio

    from askwise.bots.hosting.doctor import examine
    from askwise.bots.hosting.logs import configure_logging
    from askwise.bots.settings import load_settings

    settings = load_settings()
    configure_logging(settings, quiet=True)
    logging.getLogger("askwise").addFilter(lambda line: not line.msg.startswith(_SAID_AS_FINDINGS))

    async def count_faults() -> int:
        faults = 0
        async for part, finding in examine(settings):
            mark, colour = _MARKS[finding.level]
            typer.echo(f"{typer.style(mark, fg=colour)} {part}: {finding.text}")
            faults += finding.level == "fault"
        return faults

    raise typer.Exit(1 if asyncio.run(count_faults()) else 0)


def manifest(
    url: Annotated[
        str, typer.Option(help="The public address of /slack/events, to use HTTP, not Socket Mode.")
    ] = "",
) -> None:
    """Print the Slack app manifest, to paste at api.slack.com/apps."""
    typer.echo(json.dumps(slack_manifest(url), indent=2))
