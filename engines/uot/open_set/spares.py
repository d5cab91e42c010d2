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
    heard = {x.move.id: LEANING[x.answer] for x in steps if x.move.id in page.columns}
    groups = [np.ones(len(page.rows), bool)]
    groups += [np.array(page.column(id_)) != (x < 0.5) for id_, x in heard.items() if x != 0.5]

    def evenness(question: Move) -> float:
        cells = np.array(page.column(question.id))
        counts = ([(cells[rows] == x).sum() for x in (True, False)] for rows in groups)
        return min(float(min(each) / max(sum(each), 1)) for each in counts)

    best = max(unasked(pages, steps), key=evenness, default=None)
    return best if best and evenness(best) >= LEAST_SHARE else None
