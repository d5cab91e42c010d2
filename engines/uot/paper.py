"""Uncertainty of Thoughts as published (Hu et al. 2024): a model proposes and splits at each node.

`PaperState` follows one conversation, and `run` searches the tree for each question. The nodes of
one level are asked at once. Each is cached under the path that leads to it, so the next turn pays
only for the tree's new level.

The paper leaves some things open. Here "probably" counts as yes, and "don't know" eliminates
nothing. An open set is renewed after each answer in the first half of the turns, and later when
it is empty. Guessing starts at two possibilities, or in the last three turns.
"""

import asyncio
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Annotated, NamedTuple

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel

from askwise.engines.models.base import at_most
from askwise.engines.uot.moves import LEANING, Answer, Move, Step
from askwise.engines.uot.open_set.brief import Brief, Table, transcript
from askwise.engines.uot.open_set.names import Name, Wording, as_guess, as_question, name_key
from askwise.engines.uot.open_set.rewording import same_words
from askwise.engines.uot.open_set.writer import Writer
from askwise.engines.uot.tree import PAPER_LAMBDA, Floats, Tree

DEPTH = 3  # the paper's d
WIDTH = 3  # and its m
OPEN_SET_SIZE = 10
LARGEST_CLOSED_SET = 200  # three splits of more would not fit in a reply
FEW = 2  # a set this small is guessed, not split
AT_ONCE = 12
LAST_TURNS = 3

_SPLIT = """\
`candidates` are all that still fit the `conversation`. Write `wanted` different yes/no questions, \
none of them asked before, that each split the candidates as evenly as you can. For each, put the \
id of every candidate under `yes` or under `no`."""
_RENEW = """\
List the `wanted` likeliest candidates that fit the whole `conversation`, likeliest first. Keep \
those of `earlier` that still fit, and leave out what was guessed."""


class Split(BaseModel):
    question: Wording
    yes: Annotated[list[int], at_most(items=LARGEST_CLOSED_SET)]
    no: Annotated[list[int], at_most(items=LARGEST_CLOSED_SET)]


class Splits(BaseModel):
    splits: Annotated[list[Split], at_most(items=WIDTH)]


class Candidates(BaseModel):
    candidates: Annotated[list[Name], at_most(items=OPEN_SET_SIZE)]


class Fork(BaseModel):
    """A question and what each answer leaves. What the model dropped stays on both sides."""

    move: Move
    yes: list[Move]
    no: list[Move]


class _Forks(BaseModel):
    """A node's forks, as they are cached."""

    forks: list[Fork]


class _TreeNode(NamedTuple):
    path: list[Step]
    omega: list[Move]


class SearchRequest(BaseModel):
    """One turn's work for the model."""

    brief: Brief
    steps: list[Step]
    omega: list[Move]
    renew: bool
    may_ask: bool


class SearchResult(BaseModel):
    omega: list[Move]
    fork: Fork | None  # None: guess


class PaperState(BaseModel):
    """Stored state: what each answer eliminates from Ω for good."""

    forks: dict[str, Fork] = {}  # by the move's id

    def decide(
        self, table: Table, brief: Brief, steps: Sequence[Step], turns_left: int
    ) -> Move | SearchRequest | None:
        """Return the move, or a request whose result `follow` makes into one."""
        if turns_left < 1:
            return None
        given = closed_set(table, brief)
        omega = self._remaining(given, steps)
        renew = not given and (not omega or len(steps) < turns_left)
        may_ask = turns_left > LAST_TURNS
        if not renew and not (may_ask and len(omega) > FEW):
            return self._guess(omega, table, steps, turns_left)
        firm = {Answer.PROBABLY: Answer.YES, Answer.PROBABLY_NOT: Answer.NO}
        path = [Step(step.move, firm.get(step.answer, step.answer)) for step in steps]
        return SearchRequest(brief=brief, steps=path, omega=omega, renew=renew, may_ask=may_ask)

    def follow(
        self, result: SearchResult, table: Table, steps: Sequence[Step], turns_left: int
    ) -> Move | None:
        if result.fork is None:
            return self._guess(result.omega, table, steps, turns_left)
        self.forks[result.fork.move.id] = result.fork
        return result.fork.move

    def _remaining(self, omega: list[Move], steps: Sequence[Step]) -> list[Move]:
        for step in steps:
            leaning = LEANING[step.answer]
            if fork := self.forks.get(step.move.id):
                yes, no = fork.yes if leaning >= 0.5 else [], fork.no if leaning <= 0.5 else []
                omega = list(dict.fromkeys(yes + no))
        guessed = {step.move.id for step in steps if step.move.kind == "guess"}
        return [each for each in omega if each.id not in guessed]

    def _guess(
        self, omega: list[Move], table: Table, steps: Sequence[Step], turns_left: int
    ) -> Move | None:
        """Guess from Ω. A pack's fix goes through the planner, which asks its safety steps."""
        for guess in omega:
            move: Move | None = guess
            if guess.id in table.pack.rows:
                alone = [float(each.id == guess.id) for each in table.pack.possibilities]
                planner = replace(table, overlay=None, weights=alone).planner()
                move = planner.plan(steps, turns_left).move
            if move:
                self.forks[move.id] = Fork(move=move, yes=omega, no=omega)
                return move
        return None


def closed_set(table: Table, brief: Brief) -> list[Move]:
    """Return the pack's Ω, likeliest first. A game with too many has none: its set is open."""
    leaders = table.planner().belief([]).leaders(LARGEST_CLOSED_SET + 1)
    if len(leaders) > LARGEST_CLOSED_SET and brief.task == "game":
        return []
    things = (leader.possibility for leader in leaders[:LARGEST_CLOSED_SET])
    return [Move("guess", thing.id, thing.name, thing.by_model) for thing in things]


async def run(request: SearchRequest, writer: Writer) -> SearchResult:
    """Do a turn's search. Raises `ModelError`; what was written until then is cached."""
    omega = await _renewed(request, writer) if request.renew else request.omega
    asks = request.may_ask and len(omega) > FEW
    return SearchResult(omega=omega, fork=await _best(request, writer, omega) if asks else None)


async def _renewed(request: SearchRequest, writer: Writer) -> list[Move]:
    prompt = request.brief.prompt(
        _RENEW,
        conversation=transcript(request.steps),
        earlier=[move.text for move in request.omega],
        wanted=OPEN_SET_SIZE,
    )

    async def fresh() -> Candidates:
        return (await writer.model.ask(prompt, Candidates)).value

    names = (await writer.once(prompt, Candidates, fresh, ())).candidates
    guessed = {name_key(step.move.text).removesuffix("s") for step in request.steps}
    moves = (as_guess(name) for name in names if name_key(name).removesuffix("s") not in guessed)
    return list({move.id: move for move in moves if move}.values())[:OPEN_SET_SIZE]


async def _best(request: SearchRequest, writer: Writer, omega: list[Move]) -> Fork | None:
    tree, slots = Tree(np.ones(len(omega)), PAPER_LAMBDA), asyncio.Semaphore(AT_ONCE)
    nodes, levels = [_TreeNode(request.steps, omega)], []
    for _ in range(DEPTH):
        calls = [asyncio.create_task(_forks(request.brief, writer, x, slots)) for x in nodes]
        # One call's failure lets the others finish and fill the cache.
        await asyncio.gather(*calls, return_exceptions=True)
        levels.append(level := [call.result() for call in calls])
        tree.grow(*_as_arrays(level, omega))
        nodes = [child for pair in zip(nodes, level, strict=True) for child in _children(*pair)]
    [root] = levels[0]
    return root[int(tree.expected().argmax())] if root else None


async def _forks(
    brief: Brief, writer: Writer, node: _TreeNode, slots: asyncio.Semaphore
) -> list[Fork]:
    path, omega = node
    if len(omega) <= FEW:
        return []
    listed = [{"id": number, "name": each.text} for number, each in enumerate(omega, 1)]
    prompt = brief.prompt(_SPLIT, conversation=transcript(path), candidates=listed, wanted=WIDTH)

    async def fresh() -> _Forks:
        async with slots:
            reply = await writer.model.ask(prompt, Splits)
        return _Forks(forks=_read(reply.value, path, omega)[:WIDTH])

    return (await writer.once(prompt, _Forks, fresh, [each.id for each in omega])).forks


def _children(node: _TreeNode, forks: Sequence[Fork]) -> Iterator[_TreeNode]:
    """Yield a yes and a no node for each of `WIDTH` slots, the unused ones empty."""
    for fork in forks:
        yield _TreeNode([*node.path, Step(fork.move, Answer.YES)], fork.yes)
        yield _TreeNode([*node.path, Step(fork.move, Answer.NO)], fork.no)
    yield from [_TreeNode([], [])] * 2 * (WIDTH - len(forks))


def _as_arrays(level: list[list[Fork]], omega: list[Move]) -> tuple[Floats, NDArray[np.bool_]]:
    """Build `Tree.grow`'s arguments. A possibility on both sides says yes half of the time."""
    yes = np.zeros((len(level), WIDTH, len(omega)))
    tried = np.zeros((len(level), WIDTH), bool)
    for node, forks in enumerate(level):
        for slot, fork in enumerate(forks):
            yeses, noes = set(fork.yes), set(fork.no)
            yes[node, slot] = [(1 + (each in yeses) - (each in noes)) / 2 for each in omega]
            tried[node, slot] = True
    return yes, tried


def _read(reply: Splits, path: Sequence[Step], omega: Sequence[Move]) -> list[Fork]:
    """Keep the splits that are new and that divide Ω."""
    earlier = [step.move for step in path]
    forks = []
    for split in reply.splits:
        move = as_question(split.question)
        only_yes, only_no = set(split.yes) - set(split.no), set(split.no) - set(split.yes)
        yes = [each for number, each in enumerate(omega, 1) if number not in only_no]
        no = [each for number, each in enumerate(omega, 1) if number not in only_yes]
        new = move and not any(same_words(move.text, each.text) for each in earlier)
        if move and new and max(len(yes), len(no)) < len(omega):
            forks.append(Fork(move=move, yes=yes, no=no))
            earlier.append(move)
    return forks
