"""One model call: the order that asks for it, and the page of the table that it writes."""

from collections.abc import Iterator, Sequence

from pydantic import BaseModel

from askwise.engines.uot.belief import Belief
from askwise.engines.uot.knowledge import Knowledge
from askwise.engines.uot.moves import Move, Step
from askwise.engines.uot.open_set.brief import Brief

# Cells are kept as letters, since a conversation's state is stored at every turn.
YES, NO, UNKNOWN = "y", "n", "?"
FITS_YES, FITS_NO = "Y", "N"  # not stated, but implied by proposing a thing after that answer
CHANCES = {YES: 0.9, NO: 0.08, FITS_YES: 0.85, FITS_NO: 0.12}  # a model errs more than a pack

LEADERS = 8
FAR_BEHIND = 50  # times less likely than the first, which makes a leader no leader
UPCOMING = 6
MOST_OTHERS = 1000


class Order(BaseModel):
    brief: Brief
    steps: tuple[Step, ...] = ()
    upcoming: tuple[Move, ...] = ()  # questions that may be asked before the page is used
    leaders: tuple[Move, ...] = ()
    others: tuple[Move, ...] = ()  # the table's other questions, which the model is not shown

    @property
    def asked(self) -> list[Step]:
        return [step for step in self.steps if step.move.kind == "question"]


def new_order(
    brief: Brief,
    steps: Sequence[Step],
    coming: Sequence[Move],
    belief: Belief,
    knowledge: Knowledge,
) -> Order:
    upcoming = tuple(dict.fromkeys(move for move in coming if move.kind == "question"))[:UPCOMING]
    shown = {move.id for move in (*upcoming, *(step.move for step in steps))}
    others = [each for each in knowledge.questions if each.id not in shown][-MOST_OTHERS:]
    leaders = belief.leaders(LEADERS)
    return Order(
        brief=brief,
        steps=tuple(steps),
        upcoming=upcoming,
        leaders=tuple(
            Move("guess", each.possibility.id, each.possibility.name)
            for each in leaders
            if each.probability > leaders[0].probability / FAR_BEHIND
        ),
        others=tuple(Move("question", each.id, each.text) for each in others),
    )


class Row(BaseModel):
    id: str
    name: str
    cells: str  # a letter for each of the page's columns
    steps: tuple[str, ...] = ()


class Page(BaseModel):
    depth: int  # how many answers it was written for
    coverage: float  # the model's own estimate that the truth is one of the rows
    columns: list[str] = []  # question ids
    questions: list[Move] = []  # the columns that are new
    rows: list[Row] = []  # likeliest first
    twins: list[tuple[str, str]] = []  # ids of questions that ask the same

    def column(self, question: str) -> list[bool | None]:
        """Each row's answer, or None where it has none."""
        at = self.columns.index(question)
        cells = (CHANCES.get(row.cells[at]) for row in self.rows)
        return [None if cell is None else cell > 0.5 for cell in cells]

    def cells(self, row: Row) -> Iterator[tuple[str, float]]:
        for question, letter in zip(self.columns, row.cells, strict=True):
            if letter in CHANCES:
                yield question, CHANCES[letter]
