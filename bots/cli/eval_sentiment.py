"""`askwise eval sentiment`: measure the negotiators on a labelled file."""

from pathlib import Path
from typing import Annotated

import typer


def eval_sentiment(
    file: Annotated[
        Path, typer.Argument(help="Messages and their labels: .csv or .tsv, or else JSON lines.")
    ],
    column: Annotated[str, typer.Option(help="The field or column that holds the text.")] = "text",
    label_column: Annotated[str, typer.Option(help="The one that holds the label.")] = "label",
    labels: Annotated[
        str, typer.Option(help="What the file's own labels mean, as in 0=negative,1=positive.")
    ] = "",
    limit: Annotated[
        int | None, typer.Option(min=1, help="Use a random sample of this size, always the same.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")] = False,
) -> None:
    """Compare each negotiator alone with each step of the negotiation, on your own labels."""
    import asyncio

    from askwise.bots.cli import sentiment_report

    examples = sentiment_report.read_labelled(file, column, label_column, labels)
    report = asyncio.run(sentiment_report.measure(examples, limit))
    if as_json:
        print(report.model_dump_json(indent=2))
    else:
        sentiment_report.show(report)
