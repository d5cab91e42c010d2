"""Lays a model's pages over a table. They add to a pack, and never change what it says."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from askwise.engines.packs.pack import Pack, Possibility, Question
from askwise.engines.uot.knowledge import Knowledge, Overlay, prepare
from askwise.engines.uot.moves import Step
from askwise.engines.uot.open_set.brief import Table
from askwise.engines.uot.open_set.names import Names
from askwise.engines.uot.open_set.pages import UNKNOWN, Page

HALF_AS_LIKELY = 10  # the place in a model's list at which the prior has halved


def adopt(page: Page, knowledge: Knowledge, pack: Pack) -> Page:
    """The page with each row that names a known possibility made into that one."""
    names, rows = Names(knowledge.possibilities), []
    for row in page.rows:
        at = knowledge.rows.by_id.get(row.id, names.row(row.name))
        if at is not None:
            known = knowledge.possibilities[at]
            stated = pack.columns if known.id in pack.rows else {}
            letters = zip(page.columns, row.cells, strict=True)
            cells = "".join(UNKNOWN if column in stated else letter for column, letter in letters)
            row = row.model_copy(update={"id": known.id, "name": known.name, "cells": cells})
        rows.append(row)
    return page.model_copy(update={"rows": rows})


def with_pages(table: Table, pages: Sequence[Page], steps: Sequence[Step]) -> Table:
    """A cell that two pages state is the earlier one's, which knew fewer of the answers."""
    if not pages:
        return table
    own = table.overlay or Overlay()
    priors = prepare(table.pack).priors
    prior = float(priors.mean()) if len(priors) else 1.0
    things = {each.id: each for each in own.possibilities}
    cells: defaultdict[str, dict[str, float]] = defaultdict(dict)
    for page in pages:
        for rank, row in enumerate(page.rows):
            weight = prior / (1 + rank / HALF_AS_LIKELY)
            thing = Possibility(row.id, row.name, prior=weight, steps=row.steps, by_model=True)
            things.setdefault(row.id, thing)
            cells[row.id] = dict(page.cells(row)) | cells[row.id]
    for id_, taught in own.cells.items():
        cells[id_].update(taught)
    questions = [Question(x.id, x.text, by_model=True) for page in pages for x in page.questions]
    return replace(
        table,
        overlay=Overlay(list(things.values()), [*own.questions, *questions], cells),
        settled=dict.fromkeys(reworded(pages, steps), 0.5) | dict(table.settled),
    )


def reworded(pages: Sequence[Page], steps: Sequence[Step]) -> set[str]:
    """The ids of questions that ask again what was asked."""
    asked = {step.move.id for step in steps}
    pairs = (way for page in pages for pair in page.twins for way in (pair, pair[::-1]))
    return {second for first, second in pairs if first in asked}
