"""The paper's choice of a question: a model proposes and splits at every node of the tree.

The nodes of one level are asked at once. Each is cached under the path that leads to it, so the
next turn pays only for the tree's new level.
"""

import asyncio
from collections.abc import Iterator, Sequence
from typing import Annotated, NamedTuple

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel

from askwise.engines.models.base import at_most
from askwise.engines.uot.moves import Answer, Move, Step
from askwise.engines.uot.open_set.brief import Brief, transcript
from askwise.engines.uot.open_set.names import Name, Wording, as_guess, as_question, plain
from askwise.engines.uot.open_set.rewording import same_words
from askwise.engines.uot.open_set.writer import Writer
from askwise.engines.uot.tree import PAPER_LAMBDA, Floats, Tree

DEPTH = 3  # the paper's d
WIDTH = 3  # and its m
OPEN_SET_SIZE = 10
LARGEST_CLOSED_SET = 200  # three splits of more would not fit in a reply
FEW = 2  # a set this small is guessed, not split
AT_ONCE = 12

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
    """What is left after each answer. A possibility that the model dropped stays on both sides."""

    move: Move
    yes: list[Move]
    no: list[Move]


class _Forks(BaseModel):
    """A node's forks, as they are cached."""

    forks: list[Fork]


class _Node(NamedTuple):
    path: list[Step]
    omega: list[Move]


class Errand(BaseModel):
    """One turn's work for the model."""

    brief: Brief
    steps: list[Step]
    omega: list[Move]
    renew: bool
    may_ask: bool


class Outcome(BaseModel):
    omega: list[Move]
    fork: Fork | None  # None: guess


async def run(errand: Errand, writer: Writer) -> Outcome:
    """Raises `ModelError`. Whatever was written until then is in the cache."""
    omega = await _renewed(errand, writer) if errand.renew else errand.omega
    asks = errand.may_ask and len(omega) > FEW
    return Outcome(omega=omega, fork=await _Search(errand, writer).best(omega) if asks else None)


async def _renewed(errand: Errand, writer: Writer) -> list[Move]:
    prompt = errand.brief.prompt(
        _RENEW,
        conversation=transcript(errand.steps),
        earlier=[move.text for move in errand.omega],
        wanted=OPEN_SET_SIZE,
    )

    async def fresh() -> Candidates:
        return (await writer.model.ask(prompt, Candidates)).value

    names = (await writer.once(prompt, Candidates, fresh)).candidates
    guessed = {plain(step.move.text).removesuffix("s") for step in errand.steps}
    moves = (as_guess(name) for name in names if plain(name).removesuffix("s") not in guessed)
    return list({move.id: move for move in moves if move}.values())[:OPEN_SET_SIZE]


class _Search:
    def __init__(self, errand: Errand, writer: Writer) -> None:
        self._errand = errand
        self._writer = writer
        self._slots = asyncio.Semaphore(AT_ONCE)

    async def best(self, omega: list[Move]) -> Fork | None:
        tree = Tree(np.ones(len(omega)), PAPER_LAMBDA)
        nodes = [_Node(self._errand.steps, omega)]
        levels = []
        for _ in range(DEPTH):
            level = await self._level(nodes)
            levels.append(level)
            tree.grow(*_as_arrays(level, omega))
            nodes = [child for pair in zip(nodes, level, strict=True) for child in _children(*pair)]
        [root] = levels[0]
        return root[int(tree.expected().argmax())] if root else None

    async def _level(self, nodes: Sequence[_Node]) -> list[list[Fork]]:
        """Each node's forks. One call's failure lets the others finish and fill the cache."""
        asked = (self._forks(node.path, node.omega) for node in nodes)
        level = []
        for outcome in await asyncio.gather(*asked, return_exceptions=True):
            if isinstance(outcome, BaseException):
                raise outcome
            level.append(outcome)
        return level

    async def _forks(self, path: list[Step], omega: list[Move]) -> list[Fork]:
        if len(omega) <= FEW:
            return []
        prompt = self._errand.brief.prompt(
            _SPLIT,
            conversation=transcript(path),
            candidates=[{"id": number, "name": x.text} for number, x in enumerate(omega, 1)],
            wanted=WIDTH,
        )

        async def fresh() -> _Forks:
            async with self._slots:
                reply = await self._writer.model.ask(prompt, Splits)
            return _Forks(forks=_read(reply.value, path, omega)[:WIDTH])

        return (await self._writer.once(prompt, _Forks, fresh, [x.id for x in omega])).forks


def _children(node: _Node, forks: Sequence[Fork]) -> Iterator[_Node]:
    """In the tree's order: yes and no for each of `WIDTH` slots, the unused ones empty."""
    for fork in forks:
        yield _Node([*node.path, Step(fork.move, Answer.YES)], fork.yes)
        yield _Node([*node.path, Step(fork.move, Answer.NO)], fork.no)
    yield from [_Node([], [])] * 2 * (WIDTH - len(forks))


def _as_arrays(level: list[list[Fork]], omega: list[Move]) -> tuple[Floats, NDArray[np.bool_]]:
    """What `Tree.grow` takes. A possibility on both sides of a fork says yes half of the time."""
    yes = np.zeros((len(level), WIDTH, len(omega)))
    tried = np.zeros((len(level), WIDTH), bool)
    for node, forks in enumerate(level):
        for slot, fork in enumerate(forks):
            yeses, noes = set(fork.yes), set(fork.no)
            yes[node, slot] = [(1 + (each in yeses) - (each in noes)) / 2 for each in omega]
            tried[node, slot] = True
    return yes, tried


def _read(reply: Splits, path: Sequence[Step], omega: Sequence[Move]) -> list[Fork]:
    """The splits that are new and that split."""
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
