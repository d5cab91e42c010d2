"""A pack made ready for planning, once, and a scope's additions laid over it."""

from collections import ChainMap, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from threading import Lock
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from askwise.engines.packs.pack import Pack, Possibility, Question
from askwise.engines.uot.calibration import UNKNOWN, Codes, calibrate, encode
from askwise.engines.uot.tree import Floats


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
    """`codes` is the calibrated table as [question, possibility], since answers read columns."""

    possibilities: tuple[Possibility, ...]
    questions: tuple[Question, ...]
    rows: Axis
    columns: Axis
    priors: NDArray[np.float64]
    codes: Codes

    def with_overlay(self, overlay: Overlay) -> "Knowledge":
        things = {p.id: p for p in overlay.possibilities if p.id not in self.rows.by_id}
        questions = {q.id: q for q in overlay.questions if q.id not in self.columns.by_id}
        codes = np.pad(self.codes, ((0, len(questions)), (0, len(things))), constant_values=UNKNOWN)
        grown = self._extended(tuple(things.values()), tuple(questions.values()), codes)
        for thing, cells in overlay.cells.items():
            grown._write(thing, cells)
        for question in questions.values():
            _pool(codes, grown.columns.alike(question.text))
        return grown

    def _extended(
        self, things: tuple[Possibility, ...], questions: tuple[Question, ...], codes: Codes
    ) -> "Knowledge":
        return Knowledge(
            self.possibilities + things,
            self.questions + questions,
            self.rows.extended([(p.id, p.name, p.cost) for p in things]),
            self.columns.extended([(q.id, q.text, q.cost) for q in questions]),
            np.append(self.priors, [p.prior for p in things]),
            codes,
        )

    def _write(self, thing: str, cells: Mapping[str, float]) -> None:
        row = self.rows.by_id.get(thing)
        if row is not None:
            at = self.columns.by_id
            known = {at[question]: cell for question, cell in cells.items() if question in at}
            self.codes[list(known), row] = encode(np.clip(list(known.values()), 0, 1))


def _pool(codes: Codes, twins: tuple[int, ...]) -> None:
    """Give questions with one wording the same cells: an answer to one answers them all."""
    if len(twins) > 1:
        cells = codes[list(twins)]
        known = cells != UNKNOWN
        count = known.sum(axis=0)
        mean = (cells * known).sum(axis=0) // np.maximum(count, 1)
        codes[list(twins)] = np.where(count > 0, mean, UNKNOWN)


_NO_AXIS = Axis({}, {}, np.zeros(0))
_NOTHING = Knowledge((), (), _NO_AXIS, _NO_AXIS, np.zeros(0), np.zeros((0, 0), np.uint8))
_prepared: WeakKeyDictionary[Pack, Knowledge] = WeakKeyDictionary()
_preparing = Lock()


def prepare(pack: Pack) -> Knowledge:
    """The pack's knowledge, worked out on first use and kept for as long as the pack lives."""
    if pack not in _prepared:
        with _preparing:
            if pack not in _prepared:
                _prepared[pack] = _read(pack)
    return _prepared[pack]


def _read(pack: Pack) -> Knowledge:
    codes = calibrate(pack.table)
    knowledge = _NOTHING._extended(pack.possibilities, pack.questions, codes)
    for twins in knowledge.columns.by_wording.values():
        _pool(codes, twins)
    codes.setflags(write=False)
    return knowledge
