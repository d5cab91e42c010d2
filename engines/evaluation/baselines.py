"""The paper's own method, and its baselines, in which the model chooses each move.

No baseline checks a move, so one that is repeated costs its turn, as it does in the paper.
A chain of thought is asked for as an explanation, since a model may refuse to show its reasoning.
"""

import asyncio
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from pydantic import BaseModel

from askwise.engines.models.base import Shape
from askwise.engines.uot import paper
from askwise.engines.uot.moves import Move, Step
from askwise.engines.uot.open_set.brief import Brief, Table, transcript
from askwise.engines.uot.open_set.names import list_item, name_key
from askwise.engines.uot.open_set.writer import Writer

SAMPLES = 5
BEAM = 2

_SETTING = (
    "The truth is one of `candidates`, if there are any. A move is a yes/no question, or a guess "
    "whose text is just a candidate's name. Each takes one of `turns_left`, and only a right "
    "guess wins. "
)


class NextMove(BaseModel):
    kind: Literal["question", "guess"]
    text: str

    @property
    def move(self) -> Move:
        return Move(self.kind, name_key(self.text), list_item(self.text))


class ExplainedMove(BaseModel):
    explanation: str
    move: NextMove


class Memo(BaseModel):
    note: str


class Moves(BaseModel):
    moves: list[NextMove]


class Ratings(BaseModel):
    ratings: list[int]


@dataclass
class PaperAsker:
    """Uncertainty of Thoughts as published."""

    writer: Writer
    brief: Brief
    table: Table
    state: paper.PaperState = field(default_factory=paper.PaperState)

    async def move(self, steps: Sequence[Step], turns_left: int) -> Move | None:
        decided = self.state.decide(self.table, self.brief, steps, turns_left)
        if not isinstance(decided, paper.SearchRequest):
            return decided
        result = await paper.run(decided, self.writer)
        return self.state.follow(result, self.table, steps, turns_left)


class DirectPrompting:
    """Asks the model for its next move. The other baselines build on it."""

    def __init__(self, writer: Writer, brief: Brief, table: Table) -> None:
        self._model = writer.model
        self._brief = brief
        self._candidates = sorted(each.text for each in paper.closed_set(table, brief))
        self._position: dict[str, object] = {}
        self._notes: list[str] = []

    async def move(self, steps: Sequence[Step], turns_left: int) -> Move | None:
        self._position = {"conversation": transcript(steps), "turns_left": turns_left}
        return await self._choose(steps)

    async def _choose(self, steps: Sequence[Step]) -> Move | None:
        return (await self._ask("Make the next move, minding your `notes`.", NextMove)).move

    async def _ask(self, task: str, shape: type[Shape], **more: object) -> Shape:
        material = {"candidates": self._candidates, **self._position, "notes": self._notes, **more}
        prompt = self._brief.prompt(_SETTING + task, **material)
        return (await self._model.ask(prompt, shape)).value


class PlanningPrompting(DirectPrompting):
    """Writes a plan before the first move, and then follows it."""

    async def _choose(self, steps: Sequence[Step]) -> Move | None:
        if not steps:
            task = "Write a short plan for finding the truth in the turns that you have."
            self._notes.append((await self._ask(task, Memo)).note)
        return await super()._choose(steps)


class ChainOfThought(DirectPrompting):
    async def _choose(self, steps: Sequence[Step]) -> Move | None:
        task = "Explain briefly what each answer shows and what is left. Then make the next move."
        return (await self._ask(task, ExplainedMove)).move.move


class SelfConsistency(ChainOfThought):
    """Makes the most frequent move of several chains of thought."""

    async def _choose(self, steps: Sequence[Step]) -> Move | None:
        one = super()._choose
        moves = [x for x in await asyncio.gather(*(one(steps) for _ in range(SAMPLES))) if x]
        votes = Counter(move.id for move in moves)
        return max(moves, key=lambda move: votes[move.id])


class Reflexion(DirectPrompting):
    """Reflects on each move once it is answered, and keeps the reflections."""

    async def _choose(self, steps: Sequence[Step]) -> Move | None:
        if steps:
            task = "In two sentences: how much did your last move help, and what would do better?"
            self._notes.append((await self._ask(task, Memo)).note)
        return await super()._choose(steps)


class TreeOfThoughts(DirectPrompting):
    """A beam search over lines of moves, which the model proposes and rates."""

    async def _choose(self, steps: Sequence[Step]) -> Move | None:
        beam: list[list[Move]] = [[]]
        for _ in range(paper.DEPTH):
            grown = await asyncio.gather(*map(self._extended, beam))
            if lines := [line for lines in grown for line in lines]:
                beam = await self._best(lines)
        return next(iter(beam[0]), None)

    async def _extended(self, line: list[Move]) -> list[list[Move]]:
        task = "Propose `wanted` different moves to make after those in `line`."
        reply = await self._ask(task, Moves, line=[x.text for x in line], wanted=paper.WIDTH)
        return [[*line, each.move] for each in reply.moves[: paper.WIDTH]]

    async def _best(self, lines: list[list[Move]]) -> list[list[Move]]:
        task = "Rate each of `lines`, in order, from 0 to 10 for how soon it would find the truth."
        reply = await self._ask(task, Ratings, lines=[[x.text for x in line] for line in lines])
        ratings = dict(enumerate(reply.ratings))
        places = sorted(range(len(lines)), key=lambda place: -ratings.get(place, 0))
        return [lines[place] for place in places[:BEAM]]
