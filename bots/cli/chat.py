"""`askwise chat`."""

import logging
import sys
from pathlib import Path
from typing import Annotated

import typer

from askwise.bots.cli.pack import load_aloud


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

        if pack:
            _show_warnings(pack)
        chat_in_terminal(runtime, Console(), own_packs=bool(pack))


def _show_warnings(packs: list[Path]) -> None:
    """As sentences, in place of the log's lines."""
    for path in packs:
        load_aloud(path)
    logging.getLogger("askwise").addFilter(lambda line: "event=pack_warning" not in str(line.msg))
