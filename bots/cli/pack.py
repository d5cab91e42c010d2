"""Parses and prints for `askwise pack`, which checks, imports, builds, audits and draws packs."""

import shlex
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer.core import TyperCommand

from askwise.engines.errors import AskwiseError

if TYPE_CHECKING:
    from askwise.engines.packs.load import ParsedPack
    from askwise.engines.packs.pack import Pack

app = typer.Typer(help="Make and check packs.", no_args_is_help=True)

PackPath = Annotated[
    Path, typer.Argument(help="A YAML pack, any file that can be imported, or a folder of them.")
]

_SHOWN = 30
_WARNINGS_SHOWN = 5


def _warn(lines: Iterable[object]) -> None:
    for line in lines:
        typer.echo(line, err=True)


def load_aloud(path: Path) -> "Pack":
    """Load a pack for a person at a terminal, who gets its warnings as sentences, not as a log."""
    from askwise.engines.packs.load import load_with_warnings

    pack, warnings = load_with_warnings(path)
    _warn(warnings[:_WARNINGS_SHOWN])
    if len(warnings) > _WARNINGS_SHOWN:
        _warn([f"{len(warnings) - _WARNINGS_SHOWN:,} more: `askwise pack check` lists them."])
    return pack


def _summary(parsed: "ParsedPack") -> str:
    pack = parsed.pack
    return (
        f"possibilities: {len(pack.possibilities):,}, questions: {len(pack.questions):,}, "
        f"topics: {len(pack.topics):,}, warnings: {len(parsed.warnings):,}"
    )


def _require_yaml(path: Path) -> None:
    if path.suffix.lower() not in (".yaml", ".yml"):
        raise AskwiseError(f"{path} would not load as a pack. Give it a name that ends in .yaml.")


@app.command()
def check(
    paths: Annotated[list[Path], typer.Argument(help="Packs: files or folders.")],
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")] = False,
) -> None:
    """Name the file, line and fix of each mistake. Exits with 1 if there is one."""
    from askwise.engines.packs.load import read_pack
    from askwise.engines.packs.source import PackError

    has_failed = False
    for path in paths:
        try:
            parsed = read_pack(path)
        except PackError as error:
            lines = [*error.problems, f"{path} does not load."]
            has_failed = True
        else:
            lines = [*parsed.warnings, f"{path} loads ({_summary(parsed)})."]
            has_failed |= strict and bool(parsed.warnings)
        typer.echo("\n".join(map(str, lines)))
    raise typer.Exit(int(has_failed))


class _NamesFormats(TyperCommand):
    """Finds the formats only when its own help is shown, since that imports them."""

    def format_help(self, ctx: Any, formatter: Any) -> None:
        from askwise.engines.packs.importers.formats import known_suffixes

        self.epilog = f"Reads {known_suffixes()}."
        super().format_help(ctx, formatter)


@app.command("import", cls=_NamesFormats)
def import_(
    path: Annotated[Path, typer.Argument(help="A chart, a table or a page, or a folder of them.")],
    output: Annotated[
        Path | None,
        typer.Option(
            "--output",
            "-o",
            help="The YAML file to write, or the folder for a folder. - is standard output.",
            show_default="NAME.yaml or NAME-pack, here",
        ),
    ] = None,
    base_url: Annotated[str, typer.Option(help="The wiki's address, for pages' links.")] = "",
    force: Annotated[bool, typer.Option("--force", help="Replace files that exist.")] = False,
) -> None:
    """Turn charts, tables and wiki pages into YAML that you can edit. Needs no model."""
    from askwise.engines.packs.load import read_pack
    from askwise.engines.packs.write import document_yaml, resolve_links, write_documents

    parsed = read_pack(path)
    _warn(parsed.warnings)
    if base_url:
        resolve_links(parsed.files, base_url)
    if output == Path("-"):
        if path.is_dir():
            raise AskwiseError("A folder becomes a file per topic. Name a folder with --output.")
        typer.echo(document_yaml(parsed.files[0].document), nl=False)
        return
    output = output or Path(parsed.pack.name + ("-pack" if path.is_dir() else ".yaml"))
    if not path.is_dir():
        _require_yaml(output)
    write_documents(parsed.files, output, replace=force)
    typer.echo(f"Wrote {output} ({_summary(parsed)}).")
    typer.echo(f"Try it: askwise chat --pack {shlex.quote(str(output))}")


@app.command()
def build(
    path: Annotated[Path, typer.Argument(help="Prose or a list of causes: a file or a folder.")],
    output: Annotated[
        Path | None,
        typer.Option(
            "--output", "-o", help="The draft to write or update.", show_default="NAME.yaml, here"
        ),
    ] = None,
) -> None:
    """Draft a pack with a language model. Building again keeps your edits."""
    import asyncio

    from askwise.bots.cli.drafting import build_draft
    from askwise.bots.cli.resources import RAISE_THE_CAP
    from askwise.engines.authoring.material import gather
    from askwise.engines.packs.files import pack_name

    output = output or Path(f"{pack_name(path)}.yaml")
    _require_yaml(output)
    materials, warnings = gather(path)
    _warn(warnings)
    if not materials:
        raise AskwiseError(f"{path} has no text. Give Markdown, HTML, JSON or plain text.")
    report, usage = asyncio.run(build_draft(materials, output))
    _warn([*report.notes, *report.failures])
    if report.failures:
        run = f"{RAISE_THE_CAP} Then run" if report.out_of_budget else "Run"
        _warn([f"{run} the same command again: finished sources are not paid for twice."])
        if not output.exists():
            raise typer.Exit(1)
    if not output.exists():
        raise AskwiseError(f"No cause was found in {path}, so {output} is not written.")
    typer.echo(
        f"{output}: entries written: {report.written}, unchanged sources: "
        f"{report.unchanged_sources}, model calls: {usage.calls} (${usage.dollars:.2f}).\n"
        f"Review it, then run: askwise pack audit {shlex.quote(str(output))}"
    )
    raise typer.Exit(int(bool(report.failures)))


@app.command()
def audit(
    path: PackPath,
    games: Annotated[int, typer.Option(min=0, help="Possibilities to play; 0 for none.")] = 200,
    turns: Annotated[int, typer.Option(min=1, help="The turn limit of each game.")] = 20,
    mistakes: Annotated[float, typer.Option(min=0, max=1, help="Share of wrong answers.")] = 0.0,
    everything: Annotated[bool, typer.Option("--all", help="Shorten no list.")] = False,
) -> None:
    """Find look-alikes, dead questions and contradictions, and count turns by self-play.

    Exits with 1 if it finds any of the three.
    """
    from rich.console import Console
    from rich.progress import track

    from askwise.engines.authoring.audit import Flaws, describe_games, self_play

    pack = load_aloud(path)
    flaws = Flaws(pack)
    shown = sys.maxsize if everything else _SHOWN
    size = f"{len(pack.possibilities):,} possibilities, {len(pack.questions):,} questions"
    typer.echo(f"{pack.title}: {size}")
    _section(f"Pairs that cannot be told apart: {flaws.twin_pairs:,}", flaws.twins, shown)
    if flaws.twins:
        typer.echo("The bot tries these in turn. A question that separates them would be quicker.")
    _section(f"Dead questions: {len(flaws.dead_questions):,}", flaws.dead_questions, shown)
    _section(f"Contradictions: {len(flaws.contradictions):,}", flaws.contradictions, shown)
    if games := min(games, len(pack.possibilities)):
        plays = self_play(pack, games, turns, mistakes)
        console = Console(stderr=True)
        quiet = not console.is_terminal
        played = track(plays, "Playing", games, console=console, transient=True, disable=quiet)
        _section(*describe_games(played, turns), shown)
    raise typer.Exit(int(bool(flaws)))


def _section(heading: str, lines: Sequence[str], shown: int) -> None:
    more = [f"… and {len(lines) - shown:,} more (--all lists them)"] if len(lines) > shown else []
    typer.echo("\n  ".join([f"\n{heading}", *lines[:shown], *more]))


@app.command()
def draw(
    path: PackPath,
    output: Annotated[
        Path | None,
        typer.Option(
            "--output", "-o", help="Write Mermaid to a .mmd or .md file, or - to print it."
        ),
    ] = None,
    topic: Annotated[str | None, typer.Option(help="Draw one topic: its file's name.")] = None,
    boxes: Annotated[int, typer.Option(min=1, max=500, help="How many moves to draw.")] = 40,
    force: Annotated[bool, typer.Option("--force", help="Replace a file that exists.")] = False,
) -> None:
    """Draw the likeliest paths that conversations will take."""
    from askwise.engines.authoring.draw import as_mermaid, as_tree, likely_paths, write_mermaid

    paths = likely_paths(load_aloud(path), boxes, topic)
    if output is None or output == Path("-"):
        typer.echo(as_mermaid(paths) if output else as_tree(paths), nl=False)
    else:
        write_mermaid(paths, output, replace=force)
        typer.echo(f"Wrote {output}.")


@app.command()
def schema() -> None:
    """Print the JSON Schema of a pack file, for your editor."""
    from askwise.engines.packs.document import schema_json

    typer.echo(schema_json(), nl=False)
