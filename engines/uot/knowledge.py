"""A pack prepared for planning: calibrated and indexed once, with any overlay added per use."""

from collections import ChainMap, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from hashlib import sha256
from pathlib import Path
from threading import Lock
from typing import Literal
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from askwise.engines.packs.cache import ArrayFile
from askwise.engines.packs.pack import Chances, Layout, Pack, Possibility, Question
from askwise.engines.uot import calibration
from askwise.engines.uot.calibration import FLAT_NO, FLAT_YES, LONE_NO, LONE_YES, UNKNOWN, Codes
from askwise.engines.uot.move_cache import MoveCache, move_cache
from askwise.engines.uot.tree import Floats

WORTH_KEEPING = 500_000  # cells


@dataclass(frozen=True, slots=True)
class Overlay:
    """One scope's additions to a pack. `cells` is P(yes) by possibility id, then question id.

    A cell replaces the pack's. An entry whose id the pack already has is left out, and so is a
    cell whose ids neither has.
    """

    possibilities: Sequence[Possibility] = ()
    questions: Sequence[Question] = ()
    cells: Mapping[str, Mapping[str, float]] = field(default_factory=dict)


def wording(text: str) -> str:
    """Normalise a text's case, spacing and closing punctuation."""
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
    """A pack's entries with their calibrated cells."""

    possibilities: tuple[Possibility, ...]
    questions: tuple[Question, ...]
    rows: Axis
    columns: Axis
    priors: NDArray[np.float64]
    codes: Codes  # as [question, pattern], since answers read columns
    by_row: Codes  # the same as [pattern, question], since a search reads its likeliest rows
    layout: Layout
    kind: Literal["game", "support"] | None  # the pack's
    is_thing: NDArray[np.bool_]  # by row: something to guess in a game, not a fault to fix
    completed: Callable[[bytes], Codes]  # `complete` over the pack's table, remembered
    move_cache: MoveCache = field(default_factory=move_cache, init=False)
    _saying: dict[tuple[int, bool], int] = field(default_factory=dict, init=False)

    def column(self, column: int) -> Codes:
        """A question's cell for each possibility."""
        return self.layout.column(self.codes[column], column, LONE_YES)

    def cells(self, rows: NDArray[np.intp]) -> Codes:
        """These possibilities' cells, as [one of `rows`, question]."""
        return self.layout.rows(self.by_row, rows, LONE_YES)

    def saying(self, column: int, answer: bool) -> int:
        """The rows that clearly give this answer, as the bits of a number."""
        if (column, answer) not in self._saying:
            rows = np.packbits(calibration.says(self.column(column), answer))
            self._saying[column, answer] = int.from_bytes(rows.tobytes())
        return self._saying[column, answer]

    def with_overlay(self, overlay: Overlay) -> "Knowledge":
        """A copy with the overlay's entries after the pack's. Nothing is calibrated again."""
        things = {p.id: p for p in overlay.possibilities if p.id not in self.rows.by_id}
        questions = {q.id: q for q in overlay.questions if q.id not in self.columns.by_id}
        parted = self._sharing_rows(overlay.cells)
        width, height = self.codes.shape
        more = len(things) + len(parted)
        codes = np.pad(self.codes, ((0, len(questions)), (0, more)), constant_values=UNKNOWN)
        # A row that is written to gets a pattern of its own, as each new one does.
        pattern_of = np.append(self.layout.pattern_of, height + np.arange(len(things)))
        pattern_of[parted] = height + len(things) + np.arange(len(parted))
        codes[:width, pattern_of[parted]] = self.cells(parted).T
        yeses = dict(self.layout.yeses)
        for row in parted.tolist():
            yeses.pop(row, None)
        layout = Layout(pattern_of, yeses)
        grown = self._extended(tuple(things.values()), tuple(questions.values()), codes, layout)
        for thing, cells in overlay.cells.items():
            grown._write(thing, cells)
        for new in range(height, height + len(things)):
            codes[:width, new] = self.completed(codes[:width, new].tobytes())
        for question in questions.values():
            _pool(codes, grown.columns.alike(question.text))
        return grown

    def _sharing_rows(self, ids: Iterable[str]) -> NDArray[np.intp]:
        """Find which of these possibilities' rows are not a pattern of their own."""
        rows = np.array([self.rows.by_id[id_] for id_ in ids if id_ in self.rows.by_id], np.intp)
        pattern_of = self.layout.pattern_of
        has_yeses = np.array([row in self.layout.yeses for row in rows.tolist()], bool)
        return rows.compress(has_yeses | (np.bincount(pattern_of)[pattern_of[rows]] > 1))

    def _extended(
        self,
        things: tuple[Possibility, ...],
        questions: tuple[Question, ...],
        codes: Codes,
        layout: Layout,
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
            layout=layout,
            is_thing=np.append(self.is_thing, np.array([self._is_thing(p) for p in things], bool)),
        )

    def _is_thing(self, row: Possibility) -> bool:
        """Whether a row is a game's. The pack's kind decides, or else the row's lack of a fix."""
        return self.kind == "game" if self.kind else not (row.steps or row.link or row.symptoms)

    def _write_needs(self) -> None:
        """Set the cells that needs imply: a fix that is offered only after a yes says yes."""
        for row, possibility in enumerate(self.possibilities):
            ways = [set(way) for way in possibility.needs]
            for need in set.intersection(*ways) if ways else ():
                column = self.columns.by_id.get(need.question)
                if column is not None and not self.questions[column].safety:
                    cell = FLAT_YES if need.answer else FLAT_NO
                    self.codes[column, self.layout.pattern_of[row]] = cell

    def _write(self, thing: str, cells: Mapping[str, float]) -> None:
        row = self.rows.by_id.get(thing)
        if row is not None:
            at = self.columns.by_id
            known = {at[question]: cell for question, cell in cells.items() if question in at}
            pattern = self.layout.pattern_of[row]
            self.codes[list(known), pattern] = calibration.encode(
                np.clip(list(known.values()), 0, 1)
            )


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
    """Return the pack's knowledge. It is built on first use, and kept while the pack lives."""
    if pack not in _prepared:
        with _preparing:
            if pack not in _prepared:
                _prepared[pack] = _read(pack)
    return _prepared[pack]


def _calibrated(table: Chances, name: str) -> Codes:
    """Calibrate a table. A large one is cached on disk until it or the code changes."""
    if table.size < WORTH_KEEPING:
        return calibration.calibrate(table)
    digest = sha256(Path(calibration.__file__).read_bytes() + repr(table.shape).encode())
    digest.update(np.ascontiguousarray(table).data)
    file = ArrayFile(f"calibrated {name!a}".encode(), digest.digest())
    if kept := file.get("codes"):
        return kept[0]
    file.put(codes=(codes := calibration.calibrate(table)))
    return codes


def _read(pack: Pack) -> Knowledge:
    layout = pack.sparse.layout
    codes = _calibrated(pack.sparse.patterns, pack.name)
    for pattern in np.flatnonzero(np.bincount(layout.pattern_of) >= calibration.FEWEST_ROWS):
        codes[pack.sparse.patterns[pattern] == 0, pattern] = LONE_NO

    @lru_cache(maxsize=2048)
    def completed(cells: bytes) -> Codes:
        return calibration.complete(codes, np.frombuffer(cells, np.uint8))

    axis, none = Axis({}, {}, np.zeros(0)), np.zeros(0, bool)
    empty = Knowledge(
        (), (), axis, axis, np.zeros(0), codes, codes.T, layout, pack.kind, none, completed
    )
    knowledge = empty._extended(pack.possibilities, pack.questions, codes, layout)
    if pack.kind is None:  # A flowchart's leaf is its own fix.
        knowledge.is_thing[~calibration.dense_rows(codes)[layout.pattern_of]] = False
    knowledge._write_needs()
    for twins in knowledge.columns.by_wording.values():
        _pool(codes, twins)
    codes.setflags(write=False)
    alike = [knowledge.columns.alike(question.text) for question in pack.questions]
    yeses = {row: [twin for c in own for twin in alike[c]] for row, own in layout.yeses.items()}
    return replace(knowledge, by_row=codes.T.copy(), layout=replace(layout, yeses=yeses))
