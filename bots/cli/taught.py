"""`askwise pack taught`: lists, approves and exports what players have taught the game."""

from pathlib import Path
from typing import Annotated

import typer

from askwise.bots.cli.resources import with_store
from askwise.engines.errors import AskwiseError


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
    from askwise.bots.runtime.library import PackLibrary
    from askwise.bots.settings import load_settings
    from askwise.bots.taught import review
    from askwise.dialogue.game.teaching import as_pack
    from askwise.engines.packs.write import pack_yaml

    things, approved = with_store(lambda store, _: review(store, approve or [], withdraw or []))
    if export:
        pack = as_pack([x.lesson for x in things], PackLibrary.for_server(load_settings()).games())
        try:
            with export.open("x", encoding="utf-8") as file:
                file.write(pack_yaml(pack))
        except OSError as error:
            raise AskwiseError(f"Cannot write {export}: {error.strerror}.") from None
    everywhere = {lesson.id for lesson in approved.things}
    for lesson, chats in sorted(things, key=lambda each: -each.chats):
        name = lesson.name if lesson.name.isprintable() else repr(lesson.name)
        facts = f"pack {lesson.pack}; chats: {chats}; answers: {len(lesson.answers)}"
        mark = "; approved for all chats" if lesson.id in everywhere else ""
        typer.echo(f"{name}  ({facts}{mark})")
    if not things:
        typer.echo("Nothing has been taught yet.")
