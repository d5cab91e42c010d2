"""A pack made ready for planning, once, and a scope's additions laid over it."""

from collections import ChainMap, defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from hashlib import sha256
from pathlib import Path
from threading import Lock
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from askwise.engines.packs.array_file import ArrayFile
from askwise.engines.packs.pack import Pack, Possibility, Question
from askwise.engines.uot import calibration
from askwise.engines.uot.book import Book
from askwise.engines.uot.calibration import (
    FLAT_NO,
    FLAT_YES,
    UNKNOWN,
    Codes,
    calibrate,
    complete,
    dense_rows,
    encode,
    says,
)
from askwise.engines.uot.tree import Floats

WORTH_KEEPING = 500_000  # cells


@dataclass(frozen=True, slots=True)
class Overlay:
    """What one scope adds to a pack. `cells` is P(yes) by possibility id, then question id.

    A cell replaces the pack's. An entry whose id the pack already has is left out, and so is a
    cell whose ids neither has.
    """

    possibilities: Sequence[Possibility] = ()
    questions: Sequence[Question] = ()
    cells: Mapping[str, Mapping[str, float]] = field(default_factory=dict)


def wording(text: str) -> str:
    """What two texts share if they differ only in case, spacing or closing punctuation."""
    return " ".join(text.casefold().split()).rstrip("?.!？。 ")


@dataclass(frozen=True, slots=True)
class Axis:
    """The rows or the columns of a table: where each id and each wording is, and the costs."""

    by_id: Mapping[str, int]
    by_wording: Mapping[str, tuple[int, ...]]
    costs: Floats

    def extended(self, entries: Sequence[tuple[str, str, float]]) -> "Axis":
        """This axis with more (id, text, cost) entries. Takes time only for the new ones."""
        if not entries:
            return self
        by_id = {}
        added = defaultdict(list)
        for place, (id_, text, _) in enumerate(entries, len(self.costs)):
            by_id[id_] = place
            added[wording(text)].append(place)
        by_wording = {key: (*self.by_wording.get(key, ()), *new) for key, new in added.items()}
        costs = np.append(self.costs, [cost for *_, cost in entries]).astype(np.float32)
        if not self.by_id:
            return Axis(by_id, by_wording, costs)
        # ChainMap is typed for mappings that it may write to; nothing here writes.
        return Axis(
            ChainMap(by_id, self.by_id),  # type: ignore[arg-type]
            ChainMap(by_wording, self.by_wording),  # type: ignore[arg-type]
            costs,
        )

    def alike(self, text: str) -> tuple[int, ...]:
        return self.by_wording.get(wording(text), ())


@dataclass(frozen=True, slots=True)
class Knowledge:
    """`codes` is the calibrated table as [question, possibility], since answers read columns.

    `by_row` is the same as [possibility, question], since a search reads its likeliest rows.
    """

    possibilities: tuple[Possibility, ...]
    questions: tuple[Question, ...]
    rows: Axis
    columns: Axis
    priors: NDArray[np.float64]
    codes: Codes
    by_row: Codes
    is_thing: NDArray[np.bool_]  # by row: something to guess in a game, not a fault to fix
    completed: Callable[[bytes], Codes]  # `complete` over the pack's table, remembered
    book: Book = field(default_factory=Book, init=False)
    _saying: dict[tuple[int, bool], int] = field(default_factory=dict, init=False)

    def saying(self, column: int, answer: bool) -> int:
        """The rows that clearly give this answer, as the bits of a number."""
        if (column, answer) not in self._saying:
            rows = np.packbits(says(self.codes[column], answer))
            self._saying[column, answer] = int.from_bytes(rows.tobytes())
        return self._saying[column, answer]

    def with_overlay(self, overlay: Overlay) -> "Knowledge":
        """A copy with the overlay's entries after the pack's. Nothing is calibrated again."""
        things = {p.id: p for p in overlay.possibilities if p.id not in self.rows.by_id}
        questions = {q.id: q for q in overlay.questions if q.id not in self.columns.by_id}
        codes = np.pad(self.codes, ((0, len(questions)), (0, len(things))), constant_values=UNKNOWN)
        grown = self._extended(tuple(things.values()), tuple(questions.values()), codes)
        for thing, cells in overlay.cells.items():
            grown._write(thing, cells)
        own_columns = len(self.questions)
        for row in range(len(self.possibilities), len(grown.possibilities)):
            codes[:own_columns, row] = self.completed(codes[:own_columns, row].tobytes())
        for question in questions.values():
            _pool(codes, grown.columns.alike(question.text))
        return grown

    def _extended(
        self, things: tuple[Possibility, ...], questions: tuple[Question, ...], codes: Codes
    ) -> "Knowledge":
        return replace(
            self,
            possibilities=self.possibilities + things,
            questions=self.questions + questions,
            rows=self.rows.extended([(p.id, p.name, p.cost) for p in things]),
            columns=self.columns.extended([(q.id, q.text, q.cost) for q in questions]),
            priors=np.append(self.priors, [p.prior for p in things]),
            codes=codes,
            by_row=codes.T,
            is_thing=np.append(self.is_thing, np.array([not _has_fix(p) for p in things], bool)),
        )

    def _write_needs(self) -> None:
        """A fix that is offered only after an answer has, in effect, stated that cell."""
        for row, possibility in enumerate(self.possibilities):
            ways = [set(way) for way in possibility.needs]
            for need in set.intersection(*ways) if ways else ():
                column = self.columns.by_id.get(need.question)
                if column is not None and not self.questions[column].safety:
                    self.codes[column, row] = FLAT_YES if need.answer else FLAT_NO

    def _write(self, thing: str, cells: Mapping[str, float]) -> None:
        row = self.rows.by_id.get(thing)
        if row is not None:
            at = self.columns.by_id
            known = {at[question]: cell for question, cell in cells.items() if question in at}
            self.codes[list(known), row] = encode(np.clip(list(known.values()), 0, 1))


def _has_fix(possibility: Possibility) -> bool:
    return bool(possibility.steps or possibility.link or possibility.symptoms)


def _pool(codes: Codes, twins: tuple[int, ...]) -> None:
    """Give questions with one wording the same cells: an answer to one answers them all."""
    if len(twins) > 1:
        cells = codes[list(twins)]
        known = cells != UNKNOWN
        count = known.sum(axis=0)
        mean = (cells * known).sum(axis=0) // np.maximum(count, 1)
        codes[list(twins)] = np.where(count > 0, mean, UNKNOWN)


_prepared: WeakKeyDictionary[Pack, Knowledge] = WeakKeyDictionary()
_preparing = Lock()


def prepare(pack: Pack) -> Knowledge:
    """The pack's knowledge, worked out on first use and kept for as long as the pack lives."""
    if pack not in _prepared:
        with _preparing:
            if pack not in _prepared:
                _prepared[pack] = _read(pack)
    return _prepared[pack]


def _calibrated(pack: Pack) -> Codes:
    """A large table's is kept on disk, for as long as the table and the code stay the same."""
    if pack.table.size < WORTH_KEEPING:
        return calibrate(pack.table)
    digest = sha256(Path(calibration.__file__).read_bytes() + repr(pack.table.shape).encode())
    digest.update(np.ascontiguousarray(pack.table).data)
    file = ArrayFile(f"calibrated {pack.name!a}".encode(), digest.digest())
    if kept := file.get("codes"):
        return kept[0]
    file.put(codes=(codes := calibrate(pack.table)))
    return codes


def _read(pack: Pack) -> Knowledge:
    codes = _calibrated(pack)

    @lru_cache(maxsize=2048)
    def completed(cells: bytes) -> Codes:
        return complete(codes, np.frombuffer(cells, np.uint8))

    no_axis = Axis({}, {}, np.zeros(0))
    none = np.zeros(0, bool)
    nothing = Knowledge((), (), no_axis, no_axis, np.zeros(0), codes, codes.T, none, completed)
    knowledge = nothing._extended(pack.possibilities, pack.questions, codes)
    knowledge.is_thing[~dense_rows(codes)] = False  # a flowchart's leaf is its own fix
    knowledge._write_needs()
    for twins in knowledge.columns.by_wording.values():
        _pool(codes, twins)
    codes.setflags(write=False)
    return replace(knowledge, by_row=codes.T.copy())
