"""`askwise sentiment`: labels one text, or a file of them."""

import io
import sys
from pathlib import Path
from typing import Annotated, cast

import typer

from askwise.engines.errors import AskwiseError


def sentiment(
    text: Annotated[str | None, typer.Argument(help="The message, in quotes.")] = None,
    jsonl: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE", help='Label a file of {"text": …} lines; - is standard input.'
        ),
    ] = None,
    csv: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Label a table; - is standard input.")
    ] = None,
    column: Annotated[str, typer.Option(help="The field or column that holds the text.")] = "text",
    as_json: Annotated[bool, typer.Option("--json", help="Print TEXT's verdict as JSON.")] = False,
    exchange: Annotated[
        bool, typer.Option("--exchange", help="Also give every turn of the negotiation.")
    ] = False,
) -> None:
    """Label a message as negative, neutral or positive, or label a whole file.

    Exits with 1 if every row of the file fails.
    """
    if [text, jsonl, csv].count(None) != 2:
        raise AskwiseError("Give one of TEXT, --jsonl FILE or --csv FILE.")
    if csv and exchange:
        raise AskwiseError("An exchange does not fit in a table. Use --jsonl with --exchange.")

    import asyncio

    from askwise.bots.cli import labelling
    from askwise.bots.cli.message_files import Csv, JsonLines
    from askwise.bots.lines import read_lines

    # Redirected on Windows, it would be in a code page that has no emoji, with line ends doubled.
    cast(io.TextIOWrapper, sys.stdout).reconfigure(encoding="utf-8", newline="")
    if text is not None:
        asyncio.run(labelling.label_text(text, as_json=as_json, exchange=exchange))
    elif jsonl:
        lines = JsonLines(read_lines(jsonl, live=True), column)
        asyncio.run(labelling.label_file(lines, exchange=exchange))
    elif csv:
        table = Csv(read_lines(csv), column)
        table.write_header()
        asyncio.run(labelling.label_file(table, exchange=False))
