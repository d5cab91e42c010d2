"""`askwise database`: backs up, restores and copies the database."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from askwise.bots.cli.resources import with_settings, with_store
from askwise.engines.errors import AskwiseError

if TYPE_CHECKING:
    from askwise.bots.settings import Settings
    from askwise.storage.store import Store

app = typer.Typer(help="Look after the database.", no_args_is_help=True)


@app.command()
def backup(path: Annotated[Path, typer.Argument(help="The file to write.")]) -> None:
    """Write a whole copy of the database to a file. The bot may be running."""
    from askwise.storage.backups import back_up

    async def work(settings: "Settings") -> None:
        url = settings.database_url.get_secret_value()
        name = await back_up(url, settings.secrets, path)
        key = "ASKWISE_ENCRYPTION_KEY" if settings.secrets else f"{name}.key"
        typer.echo(f"Backed up {name} to {path}.")
        typer.echo(f"It can be read only with the key in {key}. Keep a copy of that elsewhere.")

    with_settings(work)


@app.command()
def restore(path: Annotated[Path, typer.Argument(help="A file that `backup` wrote.")]) -> None:
    """Put a backup in the database's place. What was there is kept in a file."""
    from askwise.storage import backups

    async def work(settings: "Settings") -> None:
        url = settings.database_url.get_secret_value()
        kept = await backups.restore(url, settings.secrets, path)
        typer.echo(f"Restored {path}." + (f" What it replaced is in {kept}." if kept else ""))

    with_settings(work)


@app.command()
def copy(target: Annotated[str, typer.Argument(help="The URL of an empty database.")]) -> None:
    """Copy everything to another database, such as from SQLite to PostgreSQL."""
    from askwise.storage.backups import copy_store

    async def work(store: "Store", settings: "Settings") -> None:
        if not await store.database.hold_alone():
            raise AskwiseError("Stop every running askwise first, or the copy would miss its work.")
        rows = await copy_store(store, target)
        typer.echo(f"Copied {rows:,} rows. To use the copy, set ASKWISE_DATABASE_URL to it.")
        if settings.encryption_key is None:
            typer.echo(f"Set ASKWISE_ENCRYPTION_KEY to the line in {store.database.name}.key too.")

    with_store(work)


@app.command()
def retry() -> None:
    """Give the events that were set aside, because their turn kept failing, another try."""
    count = with_store(lambda store, _: store.dead_letters.retry())
    typer.echo(f"Events back in the inbox: {count}.")
