"""`askwise report`: shows how support cases went."""

from __future__ import annotations

import json
import time
from collections import defaultdict
from typing import TYPE_CHECKING, Annotated

import typer

from askwise.bots.cli.resources import with_store

if TYPE_CHECKING:
    from askwise.bots.settings import Settings
    from askwise.dialogue.support.desk.outcomes import Outcome
    from askwise.storage.store import Store

MOST_LISTED = 50


def report(
    days: Annotated[
        int, typer.Option(min=1, max=90, help="How far back to look. Cases are kept for 90 days.")
    ] = 30,
    as_json: Annotated[bool, typer.Option("--json", help="Write JSON, with whole lists.")] = False,
) -> None:
    """Show how support cases went, desk by desk."""
    from askwise.dialogue.language import Languages
    from askwise.dialogue.registry import TEXT_FOLDERS
    from askwise.dialogue.support.desk.report import Report

    desks, settings = with_store(_outcomes_by_desk)
    reports = {name: Report.of(desks[name], days, time.time()) for name in sorted(desks)}
    if as_json:
        print(json.dumps({name: each.model_dump() for name, each in reports.items()}, indent=2))
        return
    text = Languages(settings.texts, TEXT_FOLDERS).choose().text
    pages = [f"== {name} ==\n{each.worded(text, MOST_LISTED)}" for name, each in reports.items()]
    page = "\n\n".join(pages) or text("report.none", days=days)
    # Users wrote some of it, and their text must not drive the terminal.
    print("".join(letter for letter in page if letter.isprintable() or letter == "\n"))


async def _outcomes_by_desk(
    store: Store, settings: Settings
) -> tuple[dict[str, list[Outcome]], Settings]:
    """Load the closed cases by desk. Those that had no team are grouped by platform."""
    from askwise.bots.runtime.services import StoredArchive
    from askwise.dialogue.support.desk.outcomes import Outcome

    desks = defaultdict(list)
    for scope in await store.records.scopes_with(Outcome.kind):
        platform = scope.partition(":")[0]
        for outcome in (await StoredArchive(store).records(Outcome, scope)).values():
            team = outcome.desk.team
            desks[f"{platform} {team.chat}" if team else platform].append(outcome)
    return desks, settings
