"""Terminal output that both `askwise eval` commands share."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial

from rich import box
from rich.console import Console
from rich.progress import Progress, ProgressColumn
from rich.table import Column, Table

from askwise.bots.cli.resources import RAISE_THE_CAP
from askwise.engines.models.budget import BUDGET_SPENT

NOTHING_MEASURED = f"Nothing was measured: {BUDGET_SPENT}. {RAISE_THE_CAP}"
STOPPED_EARLY = f"Stopped early: {BUDGET_SPENT}. {RAISE_THE_CAP}"


@contextmanager
def progress(label: str, total: int, *extra: ProgressColumn) -> Iterator[Callable[[], None]]:
    """Show a bar on standard error, and yield the function that advances it."""
    console, columns = Console(stderr=True), (*Progress.get_default_columns(), *extra)
    bar = Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
    with bar:
        yield partial(bar.advance, bar.add_task(label, total=total))


def methods_table(headings: Iterable[str], *, tight: bool = False) -> Table:
    columns = (Column(heading, justify="right") for heading in headings)
    return Table("method", *columns, box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=tight)


def show(*parts: str | Table) -> None:
    # Wide enough for any table: a narrow terminal had better wrap a figure than cut it.
    console = Console(markup=False, highlight=False, emoji=False, soft_wrap=True, width=200)
    for part in parts:
        console.print(part)
