"""`askwise pack taught`."""

from pathlib import Path
from typing import Annotated

import typer

from askwise.bots.cli.stores import with_store


def taught(
    approve: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="Let every chat's game know this thing."),
    ] = None,
    withdraw: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Take such an approval back.")
    ] = None,
    export: Annotated[
        Path | None, typer.Option(metavar="FILE.yaml", help="Write them to a new pack file.")
    ] = None,
) -> None:
    """List the things that players have taught the game, and approve or export them."""
    from askwise.bots.taught import review

    lines = with_store(
        lambda store, settings: review(store, settings, approve or [], withdraw or [], export)
    )
    typer.echo("\n".join(lines) or "Nothing has been taught yet.")
