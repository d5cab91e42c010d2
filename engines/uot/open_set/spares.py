"""The questions of the newest page that are still to be had."""

from collections.abc import Sequence

import numpy as np

from askwise.engines.uot.belief import LEANING
from askwise.engines.uot.moves import Move, Step
from askwise.engines.uot.open_set.overlay import reworded
from askwise.engines.uot.open_set.pages import Page

LEAST_SHARE = 0.15  # of the rows, on a spare question's rarer side


def unasked(pages: Sequence[Page], steps: Sequence[Step]) -> list[Move]:
    done = {step.move.id for step in steps} | reworded(pages, steps)
    return [each for page in pages[-1:] for each in page.questions if each.id not in done]


def spare_question(pages: Sequence[Page], steps: Sequence[Step]) -> Move | None:
    """One that no longer tells the leaders apart, but still divides all that was not listed.

    It must divide the rows that fit each single answer, or that answer would imply it.
    """
    if not pages:
        return None
    page = pages[-1]
    groups = [np.ones(len(page.rows), bool)]
    for step in steps:
        leaning = LEANING[step.answer]
        if step.move.id in page.columns and leaning != 0.5:
            opposite = leaning < 0.5
            groups.append(np.array([cell != opposite for cell in page.column(step.move.id)], bool))

    def evenness(question: Move) -> float:
        cells = np.array(page.column(question.id))
        return min(_rarer_share(list(cells[rows])) for rows in groups)

    best = max(unasked(pages, steps), key=evenness, default=None)
    return best if best and evenness(best) >= LEAST_SHARE else None


def _rarer_share(cells: list[bool | None]) -> float:
    yeses, noes = cells.count(True), cells.count(False)
    return min(yeses, noes) / max(yeses + noes, 1)
