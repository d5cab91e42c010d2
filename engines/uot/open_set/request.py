"""What a model is asked to write, and how its reply becomes a page.

Replies drop, rename and repeat items. So lists stay short, items go by number, a cell that is
missing or stated both ways is unknown, and what cannot be placed is left out.
"""

from typing import Annotated

from pydantic import BaseModel

from askwise.engines.models.base import Prompt, at_most
from askwise.engines.uot.belief import LEANING
from askwise.engines.uot.moves import Move
from askwise.engines.uot.open_set.names import (
    LONGEST_QUESTION,
    Name,
    Wording,
    as_guess,
    as_question,
    one_line,
    plain,
)
from askwise.engines.uot.open_set.pages import (
    FITS_NO,
    FITS_YES,
    LEADERS,
    NO,
    UNKNOWN,
    YES,
    Order,
    Page,
    Row,
)

# With the leaders that an order shows, a reply stays near 1,400 tokens and under 40 rows. The first
# page is no larger than the rest, since it is the one that a player always waits for.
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


Numbers = Annotated[list[int], at_most(items=20)]
Shortlist = Annotated[list[Name], at_most(items=CANDIDATES["game"])]


class NumberedQuestion(BaseModel):
    id: int
    text: Wording


Questions = Annotated[list[NumberedQuestion], at_most(items=QUESTIONS)]


class Answers(BaseModel):
    id: int
    name: Name
    yes: Numbers
    no: Numbers


class Sheet(BaseModel):
    shortlist: Shortlist
    questions: Questions
    rows: Annotated[list[Answers], at_most(items=MOST_ROWS)]
    coverage: float


class Fix(Answers):
    steps: Annotated[list[Wording], at_most(items=MOST_STEPS)]


class FixSheet(BaseModel):
    shortlist: Shortlist
    questions: Questions
    rows: Annotated[list[Fix], at_most(items=MOST_ROWS)]
    coverage: float


class Request:
    def __init__(self, order: Order) -> None:
        self._order = order
        given = [*(step.move for step in order.asked), *order.upcoming]
        self._given = dict(enumerate(given, 1))
        self._leaders = dict(enumerate(order.leaders, 1))
        self._ruled_out = [step.move.text for step in order.steps if step.move.kind == "guess"]
        self._candidates = CANDIDATES[order.brief.task]
        self.shape: type[Sheet | FixSheet] = Sheet if order.brief.task == "game" else FixSheet

    @property
    def prompt(self) -> Prompt:
        asked = self._order.asked
        questions = [{"id": number, "text": move.text} for number, move in self._given.items()]
        return self._order.brief.prompt(
            _INSTRUCTIONS.format(steps=_STEPS if self.shape is FixSheet else ""),
            answered=[q | {"answer": s.answer} for q, s in zip(questions, asked, strict=False)],
            ruled_out=self._ruled_out,
            upcoming=questions[len(asked) :],
            leaders=[{"id": number, "name": move.text} for number, move in self._leaders.items()],
            wanted_candidates=self._candidates,
            wanted_questions=QUESTIONS,
            first_new_question=len(questions) + 1,
        )

    def read(self, sheet: Sheet | FixSheet) -> Page:
        new = self._new_questions(sheet.questions)
        columns = self._given | new
        coverage = sheet.coverage if 0 < sheet.coverage < 1 else sheet.coverage / 100
        return Page(
            depth=len(self._order.steps),
            coverage=min(coverage, 1) if coverage > 0 else 0,
            columns=[move.id for move in columns.values()],
            questions=list(new.values()),
            rows=[self._row(move, said, columns) for move, said in self._things(sheet).items()],
        )

    def _new_questions(self, written: list[NumberedQuestion]) -> dict[int, Move]:
        """By number. One that reuses a number is left out: its cells could be either's."""
        new: dict[int, Move] = {}
        seen = {plain(move.text) for move in self._given.values()}
        for each in written:
            move = as_question(each.text)
            taken = each.id in self._given or each.id in new
            if move and not taken and plain(move.text) not in seen and len(new) < QUESTIONS:
                new[each.id] = move
                seen.add(plain(move.text))
        return new

    def _things(self, sheet: Sheet | FixSheet) -> dict[Move, list[Answers]]:
        """Each candidate with the rows that speak of it, which may be several.

        A name on the shortlist that has no row is left for a later page: with only the cells that
        its proposal implies, it would seem to fit better than any that was checked.
        """
        leaders = {plain(move.text): move for move in self._leaders.values()}
        shortlist = {move.id for move in map(as_guess, sheet.shortlist) if move}
        new: dict[str, Move] = {}
        things: dict[Move, list[Answers]] = {}
        barred = {plain(name) for name in self._ruled_out}
        for row in sheet.rows:
            move = as_guess(row.name)
            listed = move is not None and move.id in shortlist
            leader = leaders.get(plain(row.name)) or (None if listed else self._leaders.get(row.id))
            if leader:
                things.setdefault(leader, []).append(row)
            elif move and plain(move.text) not in barred and len(new) < self._candidates:
                things.setdefault(new.setdefault(move.id, move), []).append(row)
        return things

    def _row(self, move: Move, said: list[Answers], columns: dict[int, Move]) -> Row:
        yes = {number for row in said for number in row.yes}
        no = {number for row in said for number in row.no}
        letters = dict.fromkeys(columns, UNKNOWN)
        if move not in self._order.leaders:
            for number, step in enumerate(self._order.asked, 1):
                if (leaning := LEANING[step.answer]) != 0.5:
                    letters[number] = FITS_YES if leaning > 0.5 else FITS_NO
        for numbers, letter in ((yes, YES), (no, NO), (yes & no, UNKNOWN)):
            letters |= dict.fromkeys(numbers & columns.keys(), letter)
        fix = next((row.steps for row in said if isinstance(row, Fix)), [])
        steps = tuple(text for text in map(one_line, fix) if 0 < len(text) <= LONGEST_QUESTION)
        cells = "".join(letters.values())
        return Row(id=move.id, name=move.text, cells=cells, steps=steps[:MOST_STEPS])
