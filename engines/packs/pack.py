"""A loaded pack: possibilities, questions, and P(yes | possibility, question)."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from askwise.engines.packs.sparse import Layout, SparseTable

Table = NDArray[np.float32]


@dataclass(frozen=True, slots=True)
class Condition:
    """A question, by id, and the answer that it must have had."""

    question: str
    answer: bool


# Ways to be reached: any one way will do, and all of a way's conditions must hold.
Needs = tuple[tuple[Condition, ...], ...]


@dataclass(frozen=True, slots=True)
class Topic:
    """One file of a pack: a game's theme, or a kind of problem."""

    id: str
    title: str
    about: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Question:
    id: str
    text: str
    topic: str = ""  # empty when every topic shares it
    help: str = ""
    cost: float = 1.0
    needs: Needs = ()
    safety: bool = False  # must be put to the user before anything that needs it
    by_model: bool = False


@dataclass(frozen=True, slots=True)
class Possibility:
    id: str
    name: str
    topic: str = ""
    prior: float = 1.0  # a weight, relative to the rest of the pack
    aliases: tuple[str, ...] = ()
    groups: tuple[str, ...] = ()  # outermost first
    symptoms: tuple[str, ...] = ()
    steps: tuple[str, ...] = ()
    link: str = ""
    cost: float = 1.0
    needs: Needs = ()
    urgent: bool = False
    source: str = ""
    by_model: bool = False


@dataclass(frozen=True, eq=False)
class Pack:
    """Immutable and shared. Ids are stable, so a pack can change under a running conversation.

    `table` has a row per possibility and a column per question; NaN is an unknown cell.
    """

    name: str
    possibilities: tuple[Possibility, ...]
    questions: tuple[Question, ...]
    table: Table | SparseTable = field(repr=False)
    title: str = ""
    topics: tuple[Topic, ...] = ()

    def __post_init__(self) -> None:
        self.sparse.patterns.setflags(write=False)

    @cached_property
    def sparse(self) -> SparseTable:
        """The table by its patterns. In a plain one, each row is its own."""
        if isinstance(self.table, SparseTable):
            return self.table
        return SparseTable(self.table, Layout(np.arange(len(self.table)), {}))

    @cached_property
    def rows(self) -> Mapping[str, int]:
        return {possibility.id: row for row, possibility in enumerate(self.possibilities)}

    @cached_property
    def columns(self) -> Mapping[str, int]:
        return {question.id: column for column, question in enumerate(self.questions)}
