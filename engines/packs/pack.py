"""Defines a loaded pack: possibilities, questions, and P(yes | possibility, question)."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, TypeVar

import numpy as np
from numpy.typing import NDArray

Cell = TypeVar("Cell", np.float32, np.uint8)
Chances = NDArray[np.float32]
PackKind = Literal["game", "support"]


@dataclass(frozen=True, eq=False)
class Layout:
    """Maps each row to one of a table's patterns, and to the extra yeses of its own."""

    pattern_of: NDArray[np.intp]
    yeses: Mapping[int, Sequence[int]]

    def rows(self, patterns: NDArray[Cell], rows: NDArray[np.intp], yes: float) -> NDArray[Cell]:
        """Write out these rows, from `patterns` as [pattern, column]."""
        cells = patterns[self.pattern_of[rows]]
        for place, row in enumerate(rows.tolist() if self.yeses else ()):
            cells[place, list(self.yeses.get(row, ()))] = yes
        return cells

    def column(self, by_pattern: NDArray[Cell], column: int, yes: float) -> NDArray[Cell]:
        """Write out a column, from its cell in each pattern."""
        cells = by_pattern.take(self.pattern_of)
        if column in self._rows_saying_yes:
            cells[self._rows_saying_yes[column]] = yes
        return cells

    @cached_property
    def _rows_saying_yes(self) -> Mapping[int, list[int]]:
        rows = defaultdict(list)
        for row, columns in self.yeses.items():
            for column in columns:
                rows[column].append(row)
        return rows


@dataclass(frozen=True, eq=False)
class SparseTable:
    """A table whose rows differ only by a few yeses. It is indexed like an array.

    A table of fixes has a question for each row, so written out by `np.asarray` it is quadratic.
    """

    patterns: Chances
    layout: Layout

    @property
    def shape(self) -> tuple[int, int]:
        return len(self), self.patterns.shape[1]

    def __len__(self) -> int:
        return len(self.layout.pattern_of)

    def __getitem__(self, key: Any) -> Any:
        rows, columns = key if isinstance(key, tuple) else (key, slice(None))
        if isinstance(columns, int | np.integer):
            return self.layout.column(self.patterns[:, columns], int(columns), 1)[rows]
        chosen = np.arange(len(self))[rows]
        cells = self.layout.rows(self.patterns, chosen.reshape(-1), 1)
        return cells[:, columns] if chosen.ndim else cells[0, columns]

    def __iter__(self) -> Iterator[Chances]:
        return (self[row] for row in range(len(self)))

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Chances:
        return np.asarray(self[:], dtype)


def table_of(patterns: Chances, layout: Layout) -> Chances | SparseTable:
    """Return a sparse table, or a plain array if each row is a pattern of its own."""
    is_plain = len(patterns) == len(layout.pattern_of) and not layout.yeses
    return patterns if is_plain else SparseTable(patterns, layout)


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
    """An immutable table, with a row per possibility and a column per question; NaN is unknown.

    Ids are stable, so a pack can change under a running conversation.
    """

    name: str
    possibilities: tuple[Possibility, ...]
    questions: tuple[Question, ...]
    table: Chances | SparseTable = field(repr=False)
    title: str = ""
    topics: tuple[Topic, ...] = ()
    kind: PackKind | None = None  # None if the pack does not say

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


def common_kind(kinds: Iterable[PackKind | None]) -> PackKind | None:
    """Return the kind of a whole, which has one only if all its parts say the same."""
    return distinct.pop() if len(distinct := set(kinds)) == 1 else None
