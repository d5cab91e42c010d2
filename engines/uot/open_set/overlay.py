"""Lays expansions over a table, and finds their unasked questions. A pack's cells never change."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from askwise.engines.packs.pack import Pack, Possibility, Question
from askwise.engines.uot.knowledge import Knowledge, Overlay, prepare
from askwise.engines.uot.moves import LEANING, Move, Step
from askwise.engines.uot.open_set.brief import Table
from askwise.engines.uot.open_set.expansion import UNKNOWN, Expansion
from askwise.engines.uot.open_set.names import Names

HALF_AS_LIKELY = 10  # the place in a model's list at which the prior has halved
LEAST_SHARE = 0.15  # of the rows, on a spare question's rarer side


def adopt(expansion: Expansion, knowledge: Knowledge, pack: Pack) -> Expansion:
    """Give each row that names a known possibility that one's id and name."""
    names, rows = Names(knowledge.possibilities), []
    for row in expansion.rows:
        at = knowledge.rows.by_id.get(row.id, names.row(row.name))
        if at is not None:
            known = knowledge.possibilities[at]
            stated = pack.columns if known.id in pack.rows else {}
            letters = zip(expansion.columns, row.cells, strict=True)
            cells = "".join(UNKNOWN if column in stated else letter for column, letter in letters)
            row = row.model_copy(update={"id": known.id, "name": known.name, "cells": cells})
        rows.append(row)
    return expansion.model_copy(update={"rows": rows})


def expanded(table: Table, expansions: Sequence[Expansion], steps: Sequence[Step]) -> Table:
    """Add expansions to a table. The earliest to state a cell wins: it knew fewer answers."""
    if not expansions:
        return table
    own = table.overlay or Overlay()
    priors = prepare(table.pack).priors
    prior = float(priors.mean()) if len(priors) else 1.0
    things = {each.id: each for each in own.possibilities}
    cells: defaultdict[str, dict[str, float]] = defaultdict(dict)
    for expansion in expansions:
        for rank, row in enumerate(expansion.rows):
            weight = prior / (1 + rank / HALF_AS_LIKELY)
            thing = Possibility(row.id, row.name, prior=weight, steps=row.steps, by_model=True)
            things.setdefault(row.id, thing)
            cells[row.id] = dict(expansion.cells(row)) | cells[row.id]
    for id_, taught in own.cells.items():
        cells[id_].update(taught)
    questions = [Question(q.id, q.text, by_model=True) for x in expansions for q in x.questions]
    return replace(
        table,
        overlay=Overlay(list(things.values()), [*own.questions, *questions], cells),
        settled=dict.fromkeys(reworded(expansions, steps), 0.5) | dict(table.settled),
    )


def reworded(expansions: Sequence[Expansion], steps: Sequence[Step]) -> set[str]:
    """The ids of questions that ask again what was asked."""
    asked = {step.move.id for step in steps}
    pairs = (way for each in expansions for pair in each.twins for way in (pair, pair[::-1]))
    return {second for first, second in pairs if first in asked}


def unasked(expansions: Sequence[Expansion], steps: Sequence[Step]) -> list[Move]:
    done = {step.move.id for step in steps} | reworded(expansions, steps)
    return [move for newest in expansions[-1:] for move in newest.questions if move.id not in done]


def spare_question(expansions: Sequence[Expansion], steps: Sequence[Step]) -> Move | None:
    """Find a question that no longer tells the leaders apart, but divides what was not listed.

    It must divide the rows that fit each single answer, or that answer would imply it.
    """
    if not expansions:
        return None
    newest = expansions[-1]
    groups = [np.ones(len(newest.rows), bool)]
    for step in steps:
        leaning = LEANING[step.answer]
        if step.move.id in newest.columns and leaning != 0.5:
            opposite = leaning < 0.5
            groups.append(
                np.array([cell != opposite for cell in newest.column(step.move.id)], bool)
            )

    def evenness(question: Move) -> float:
        cells = np.array(newest.column(question.id))
        return min(_rarer_share(list(cells[rows])) for rows in groups)

    best = max(unasked(expansions, steps), key=evenness, default=None)
    return best if best and evenness(best) >= LEAST_SHARE else None


def _rarer_share(cells: list[bool | None]) -> float:
    yeses, noes = cells.count(True), cells.count(False)
    return min(yeses, noes) / max(yeses + noes, 1)
