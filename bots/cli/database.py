"""`askwise database`."""

from typing import TYPE_CHECKING, Annotated

import typer

from askwise.bots.cli.stores import with_store
from askwise.engines.errors import AskwiseError

if TYPE_CHECKING:
    from askwise.bots.settings import Settings
    from askwise.storage.store import Store

app = typer.Typer(help="Look after the database.", no_args_is_help=True)


@app.command()
def copy(target: Annotated[str, typer.Argument(help="The URL of an empty database.")]) -> None:
    """Copy everything to another database, such as from SQLite to PostgreSQL."""
    from askwise.bots.platforms import platforms
    from askwise.storage.copying import copy_store

    async def work(store: "Store", settings: "Settings") -> None:
        for platform in platforms():
            if not await store.database.hold(platform.name):
                raise AskwiseError("Stop `askwise serve` first, or the copy would miss its work.")
        rows = await copy_store(store, target)
        typer.echo(f"Copied {rows:,} rows. To use the copy, set ASKWISE_DATABASE_URL to it.")
        if settings.encryption_key is None:
            typer.echo(f"Set ASKWISE_ENCRYPTION_KEY to the line in {store.database.name}.key too.")

    with_store(work)


@app.command()
def retry() -> None:
    """Give the events that were set aside, because their turn kept failing, another try."""
    count = with_store(lambda store, _: store.set_aside.retry())
    typer.echo(f"Events back in the inbox: {count}.")
