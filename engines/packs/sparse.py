"""A table whose rows differ only by a few yeses, held in memory that grows with those.

A table of fixes has a question for each row, so written out in full it would be quadratic.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

Cell = TypeVar("Cell", np.float32, np.uint8)


@dataclass(frozen=True, eq=False)
class Layout:
    """Each row is one of the table's patterns, and then says yes in some columns of its own."""

    pattern_of: NDArray[np.intp]
    yeses: Mapping[int, Sequence[int]]

    def rows(self, patterns: NDArray[Cell], rows: NDArray[np.intp], yes: float) -> NDArray[Cell]:
        """These rows written out, from `patterns` as [pattern, column]."""
        cells = patterns[self.pattern_of[rows]]
        for place, row in enumerate(rows.tolist() if self.yeses else ()):
            cells[place, list(self.yeses.get(row, ()))] = yes
        return cells

    def column(self, by_pattern: NDArray[Cell], column: int, yes: float) -> NDArray[Cell]:
        """A column written out, from its cell in each pattern."""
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
    """Is read like an array, by row, column or cell. `np.asarray` writes all of it out."""

    patterns: NDArray[np.float32]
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

    def __iter__(self) -> Iterator[NDArray[np.float32]]:
        return (self[row] for row in range(len(self)))

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> NDArray[np.float32]:
        return np.asarray(self[:], dtype)


def table_of(patterns: NDArray[np.float32], layout: Layout) -> NDArray[np.float32] | SparseTable:
    """A plain array, if each row is a pattern of its own."""
    is_plain = len(patterns) == len(layout.pattern_of) and not layout.yeses
    return patterns if is_plain else SparseTable(patterns, layout)
