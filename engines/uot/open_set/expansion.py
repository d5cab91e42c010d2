"""One expansion of the table: its request, the model's prompt, and the reading of its reply.

Replies drop, rename and repeat items. So lists stay short, items go by number, a cell that is
missing or stated both ways is unknown, and what cannot be placed is left out.
"""

from collections.abc import Iterator, Sequence
from typing import Annotated

from pydantic import BaseModel

from askwise.engines.models.base import Prompt, at_most
from askwise.engines.uot.moves import LEANING, Move, Step
from askwise.engines.uot.open_set import names
from askwise.engines.uot.open_set.brief import Brief
from askwise.engines.uot.open_set.names import Name, Wording, as_guess, as_question, name_key

# Cells are kept as letters, since a conversation's state is stored at every turn.
YES, NO, UNKNOWN = "y", "n", "?"
FITS_YES, FITS_NO = "Y", "N"  # not stated, but implied by proposing a thing after that answer
CHANCES = {YES: 0.9, NO: 0.08, FITS_YES: 0.85, FITS_NO: 0.12}  # a model errs more than a pack

# With the leaders that a request shows, a reply stays near 1,400 tokens and under 40 rows. The
# first is no larger than the rest, since it is the one that a player always waits for.
LEADERS = 8
CANDIDATES = {"game": 20, "support": 6}
QUESTIONS = 6
MOST_ROWS = CANDIDATES["game"] + LEADERS
MOST_STEPS = 5

_INSTRUCTIONS = """\
You write a table of candidates against yes/no questions, and the bot plans from it.
`answered` is what the person has said, `ruled_out` the bot's wrong guesses, `upcoming` what it \
will ask next, and `leaders` its best candidates so far.

- shortlist: up to `wanted_candidates` new candidates that fit the answers, likeliest first. \
Span the different kinds that still fit. None is a leader or ruled out, under any name. Add a \
few that fit all but one answer, since people make mistakes, but do not pad the list.
- questions: up to `wanted_questions` new short questions, numbered from `first_new_question`. \
Each has one plain meaning and no "or", names no candidate, and gets yes from about half of all \
that still fits, listed or not. They cut in different directions, and together tell the \
shortlist and the leaders apart. None rewords a given question, or follows from the answers.
- rows: one for each leader, with its id, and one for each name on the shortlist, with id 0. \
`yes` and `no` hold question numbers. Cover every upcoming and new question, but leave one out \
where people would disagree. List an answered question only where the candidate contradicts the \
person's answer.{steps}
- coverage: the percent chance that the truth is in your rows, given all else that also fits."""
_STEPS = " `steps` is a new candidate's fix, in up to three short steps that can be undone."


class ExpansionRequest(BaseModel):
    """The position that a model is asked to expand the table for."""

    brief: Brief
    steps: tuple[Step, ...] = ()
    upcoming: tuple[Move, ...] = ()  # questions that may be asked before it is used
    leaders: tuple[Move, ...] = ()
    others: tuple[Move, ...] = ()  # the table's other questions, which the model is not shown

    @property
    def asked(self) -> list[Step]:
        return [step for step in self.steps if step.move.kind == "question"]


class ExpansionRow(BaseModel):
    id: str
    name: str
    cells: str  # a letter for each of the expansion's columns
    steps: tuple[str, ...] = ()


class Expansion(BaseModel):
    """The rows and columns that one model call adds to the table."""

    depth: int  # how many answers it was written for
    coverage: float  # the model's own estimate that the truth is one of the rows
    columns: list[str] = []  # question ids
    questions: list[Move] = []  # the columns that are new
    rows: list[ExpansionRow] = []  # likeliest first
    twins: list[tuple[str, str]] = []  # ids of questions that ask the same

    def column(self, question: str) -> list[bool | None]:
        """Each row's answer, or None where it has none."""
        at = self.columns.index(question)
        cells = (CHANCES.get(row.cells[at]) for row in self.rows)
        return [None if cell is None else cell > 0.5 for cell in cells]

    def cells(self, row: ExpansionRow) -> Iterator[tuple[str, float]]:
        for question, letter in zip(self.columns, row.cells, strict=True):
            if letter in CHANCES:
                yield question, CHANCES[letter]


# The shapes of a reply. Their names and docstrings are sent to the model.
Numbers = Annotated[list[int], at_most(items=20)]


class NumberedQuestion(BaseModel):
    id: int
    text: Wording


class Answers(BaseModel):
    id: int
    name: Name
    yes: Numbers
    no: Numbers


class Sheet(BaseModel):
    shortlist: Annotated[list[Name], at_most(items=CANDIDATES["game"])]
    questions: Annotated[list[NumberedQuestion], at_most(items=QUESTIONS)]
    rows: Annotated[Sequence[Answers], at_most(items=MOST_ROWS)]
    coverage: float


class FixAnswers(Answers):
    steps: Annotated[list[Wording], at_most(items=MOST_STEPS)]


class FixSheet(Sheet):
    rows: Annotated[Sequence[FixAnswers], at_most(items=MOST_ROWS)]


class ExpansionCall:
    """Builds the prompt for a request, and reads the reply."""

    def __init__(self, request: ExpansionRequest) -> None:
        self._request = request
        given = [*(step.move for step in request.asked), *request.upcoming]
        self._given = dict(enumerate(given, 1))
        self._leaders = dict(enumerate(request.leaders, 1))
        self._ruled_out = [step.move.text for step in request.steps if step.move.kind == "guess"]
        self._candidates = CANDIDATES[request.brief.task]
        self.shape: type[Sheet] = Sheet if request.brief.task == "game" else FixSheet

    @property
    def prompt(self) -> Prompt:
        asked = self._request.asked
        questions = [{"id": number, "text": move.text} for number, move in self._given.items()]
        return self._request.brief.prompt(
            _INSTRUCTIONS.format(steps=_STEPS if self.shape is FixSheet else ""),
            answered=[q | {"answer": s.answer} for q, s in zip(questions, asked, strict=False)],
            ruled_out=self._ruled_out,
            upcoming=questions[len(asked) :],
            leaders=[{"id": number, "name": move.text} for number, move in self._leaders.items()],
            wanted_candidates=self._candidates,
            wanted_questions=QUESTIONS,
            first_new_question=len(questions) + 1,
        )

    def read(self, sheet: Sheet) -> Expansion:
        new = self._new_questions(sheet.questions)
        columns = self._given | new
        coverage = sheet.coverage if 0 < sheet.coverage < 1 else sheet.coverage / 100
        return Expansion(
            depth=len(self._request.steps),
            coverage=min(coverage, 1) if coverage > 0 else 0,
            columns=[move.id for move in columns.values()],
            questions=list(new.values()),
            rows=[self._row(move, said, columns) for move, said in self._things(sheet).items()],
        )

    def _new_questions(self, written: list[NumberedQuestion]) -> dict[int, Move]:
        """Map numbers to new questions. A reused number is left out: its cells are ambiguous."""
        new: dict[int, Move] = {}
        seen = {name_key(move.text) for move in self._given.values()}
        for each in written:
            move = as_question(each.text)
            taken = each.id in self._given or each.id in new
            if move and not taken and name_key(move.text) not in seen and len(new) < QUESTIONS:
                new[each.id] = move
                seen.add(name_key(move.text))
        return new

    def _things(self, sheet: Sheet) -> dict[Move, list[Answers]]:
        """Group the reply's rows by candidate, since several may speak of one.

        A name on the shortlist that has no row is left for later: with only the cells that
        its proposal implies, it would seem to fit better than any that was checked.
        """
        leaders = {name_key(move.text): move for move in self._leaders.values()}
        shortlist = {move.id for move in map(as_guess, sheet.shortlist) if move}
        new: dict[str, Move] = {}
        things: dict[Move, list[Answers]] = {}
        barred = {name_key(name) for name in self._ruled_out}
        for row in sheet.rows:
            move = as_guess(row.name)
            listed = move is not None and move.id in shortlist
            leader = leaders.get(name_key(row.name)) or (
                None if listed else self._leaders.get(row.id)
            )
            if leader:
                things.setdefault(leader, []).append(row)
            elif move and name_key(move.text) not in barred and len(new) < self._candidates:
                things.setdefault(new.setdefault(move.id, move), []).append(row)
        return things

    def _row(self, move: Move, said: list[Answers], columns: dict[int, Move]) -> ExpansionRow:
        yes = {number for row in said for number in row.yes}
        no = {number for row in said for number in row.no}
        letters = dict.fromkeys(columns, UNKNOWN)
        if move not in self._request.leaders:
            for number, step in enumerate(self._request.asked, 1):
                if (leaning := LEANING[step.answer]) != 0.5:
                    letters[number] = FITS_YES if leaning > 0.5 else FITS_NO
        for numbers, letter in ((yes, YES), (no, NO), (yes & no, UNKNOWN)):
            letters |= dict.fromkeys(numbers & columns.keys(), letter)
        fix = next((row.steps for row in said if isinstance(row, FixAnswers)), [])
        steps = tuple(x for x in map(names.list_item, fix) if 0 < len(x) <= names.LONGEST_QUESTION)
        cells = "".join(letters.values())
        return ExpansionRow(id=move.id, name=move.text, cells=cells, steps=steps[:MOST_STEPS])
