"""Compiles documents into a pack: groups pass their answers down, and ids gain their topic."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from askwise.engines.packs import limits
from askwise.engines.packs.document import (
    CELLS,
    TIER_PRIORS,
    UNKNOWN_IN_ROW,
    Document,
    Entries,
    Entry,
    Ways,
    make_id,
    walk,
)
from askwise.engines.packs.pack import (
    Chances,
    Condition,
    Layout,
    Needs,
    Pack,
    Possibility,
    Question,
    Topic,
    common_kind,
    table_of,
)
from askwise.engines.packs.source import Location, Source, quote, suggest

_UNSTATED = -1.0  # a cell that no group or member has stated yet; NaN is a stated "unknown"
_TOP = ("possibilities",)
_MAX_WAYS = 1_000
# With this many questions, entries that state only a few yeses share the rest of their row.
_WIDE = 1_000
_FEW = 0.01  # of the questions

_Sharing = Mapping[Location, set[str]]


@dataclass(frozen=True)
class PackFile:
    topic: str
    document: Document
    source: Source

    @property
    def is_shared(self) -> bool:
        """Whether it holds the questions that every topic of its folder may answer."""
        return not self.document.possibilities


def compile_pack(name: str, files: Sequence[PackFile]) -> Pack:
    """Compile the files. Mistakes are recorded in their sources, and make the pack useless."""
    shared = [file for file in files if file.is_shared]
    topics = [file for file in files if not file.is_shared]
    common = _Columns(shared)
    unstated = next((file.document.unstated for file in shared if file.document.unstated), None)
    width = sum(len(file.document.questions) for file in files)
    sharing: dict[str, _Sharing] = {file.topic: {} for file in files}
    for file in topics if width >= _WIDE else ():
        sharing[file.topic] = dict(_sharing(file.document.possibilities, _TOP, _FEW * width))
    patterns = _blank_patterns(files, sharing, CELLS[unstated or "unknown"])
    numbers: dict[tuple[str, Location], int] = {}
    pattern_of, yeses = [], {}
    questions = [question for file in shared for question in common.questions(file)]
    possibilities: list[Possibility] = []
    for file in topics:
        columns = _Columns([file], common)
        # The file's cells are for the shared questions, and then for its own.
        places = np.r_[: len(common.ids), len(questions) + np.arange(len(file.document.questions))]
        questions += columns.questions(file)
        for row in _RowCompiler(file, columns, sharing[file.topic]).read(unstated):
            if (key := (file.topic, row.owner)) not in numbers:
                patterns[len(numbers), places] = row.pattern
            pattern_of.append(numbers.setdefault(key, len(numbers)))
            if row.yeses:
                yeses[len(possibilities)] = places[row.yeses].tolist()
            possibilities.append(row.possibility)
    kind = next((file.document.kind for file in shared if file.document.kind), None)
    titled = shared if len(topics) > 1 else [*shared, *topics]
    return Pack(
        name=name,
        possibilities=tuple(possibilities),
        questions=tuple(questions),
        table=table_of(patterns, Layout(np.array(pattern_of, np.intp), yeses)),
        title=next((file.document.title for file in titled if file.document.title), name),
        topics=tuple(
            Topic(file.topic, file.document.title or file.source.title, file.document.about)
            for file in topics
        ),
        kind=kind or common_kind(file.document.kind for file in topics),
    )


def _sharing(entries: Entries, at: Location, few: float) -> Iterator[tuple[Location, set[str]]]:
    """Yield each group that says no yes, with its members that state only a few yeses."""
    members = set()
    for key, entry in entries.items():
        stated = {word for word in (*CELLS, "chance", "row", "needs") if getattr(entry, word)}
        if entry.members is not None:
            if stated <= {"no", "unknown"}:
                yield from _sharing(entry.members, (*at, key, "members"), few)
        elif stated <= {"yes"} and len(entry.yes) <= few and not entry.unstated:
            members.add(key)
    if members:
        yield at, members


def _blank_patterns(
    files: Sequence[PackFile], sharing: dict[str, _Sharing], fill: float
) -> Chances:
    rows = columns = saved = 0
    for file in files:
        rows += sum(entry.members is None for _, entry in walk(file.document.possibilities))
        columns += len(file.document.questions)
        saved += sum(len(members) - 1 for members in sharing[file.topic].values())
        if excess := limits.table_excess(rows, columns, rows - saved):
            raise file.source.failure(0, excess)
    return np.full((rows - saved, columns), fill, np.float32)


class _Columns:
    """The questions that a file can name: the folder's shared ones, then its own."""

    def __init__(self, files: Sequence[PackFile], common: "_Columns | None" = None) -> None:
        self.places: dict[str, int] = dict(common.places) if common else {}
        self.ids: list[str] = list(common.ids) if common else []
        self.unstated: dict[int, float] = dict(common.unstated) if common else {}
        self.first_own = len(self.ids)
        for file in files:
            for key, question in file.document.questions.items():
                if key in self.places:
                    file.source.error(
                        ("questions", key),
                        f"The folder already shares a question {quote(key)}. Rename this one.",
                    )
                if question.unstated:
                    self.unstated[len(self.ids)] = CELLS[question.unstated]
                self.places[key] = len(self.ids)
                self.ids.append(key if file.is_shared else f"{file.topic}/{key}")

    def find(self, key: str, source: Source, location: Location) -> int | None:
        if key not in self.places:
            advice = suggest(key, self.places) or " Add it under `questions:`."
            source.error(location, f"There is no question {quote(key)}.{advice}")
        return self.places.get(key)

    def needs(self, ways: Ways, source: Source, location: Location) -> Needs:
        return tuple(
            tuple(
                Condition(self.ids[place], answer)
                for key, answer in way.items()
                if (place := self.find(key, source, (*location, "needs"))) is not None
            )
            for way in (ways if all(ways) else ())
        )

    def questions(self, file: PackFile) -> list[Question]:
        _check_order(file)
        return [
            Question(
                id=self.ids[self.places[key]],
                text=entry.text,
                topic="" if file.is_shared else file.topic,
                help=entry.help,
                cost=entry.cost,
                needs=self.needs(entry.needs, file.source, ("questions", key)),
                safety=entry.safety,
                by_model=entry.by_model,
            )
            for key, entry in file.document.questions.items()
        ]


def _check_order(file: PackFile) -> None:
    """Report questions that wait for each other, since none of them could ever be asked."""
    questions = file.document.questions
    waiting: dict[str, list[tuple[str, set[str]]]] = {key: [] for key in questions}
    ready = []
    for key, question in questions.items():
        for way in question.needs or ({},):
            missing = {other for other in way if other in questions}
            for other in missing:
                waiting[other].append((key, missing))
            if not missing:
                ready.append(key)
    while ready:
        key = ready.pop()
        for waiter, missing in waiting.pop(key, ()):
            missing.discard(key)
            if not missing:
                ready.append(waiter)
    for key in waiting:
        file.source.error(
            ("questions", key, "needs"),
            f"{quote(key)} can never be asked: its `needs` lead round in a circle. Remove one.",
        )


class _Inherited(NamedTuple):
    """What a group passes down. `traits` has no name or id yet."""

    traits: Possibility
    cells: Chances
    unstated: str | None


class _Compiled(NamedTuple):
    """One possibility's row: a pattern that it may share, and the yeses of its own."""

    possibility: Possibility
    owner: Location  # of the pattern: the entry, or its group
    pattern: Chances
    yeses: list[int]


class _RowCompiler:
    """Compiles a file's possibilities, each with its cells for the questions it can name."""

    def __init__(self, file: PackFile, columns: _Columns, sharing: _Sharing) -> None:
        self._sharing = sharing
        self._file = file
        self._source = file.source
        self._columns = columns
        self._taken: dict[str, Location] = {}
        self._defaults = {
            word: np.array(
                [columns.unstated.get(place, CELLS[word]) for place in range(len(columns.ids))],
                np.float32,
            )
            for word in ("no", "unknown")
        }

    def read(self, unstated: str | None) -> Iterator[_Compiled]:
        unstated = self._file.document.unstated or unstated
        blank = np.full(len(self._columns.ids), _UNSTATED, np.float32)
        top = _Inherited(Possibility("", "", self._file.topic), blank, unstated)
        return self._members(self._file.document.possibilities, top, _TOP)

    def _members(
        self, entries: Entries, group: _Inherited, parent: Location
    ) -> Iterator[_Compiled]:
        shared = self._settled(group.cells, group.unstated)
        for key, entry in entries.items():
            location = (*parent, key)
            traits = self._traits(key, entry, group.traits, location)
            if key in self._sharing.get(parent, ()):
                at = (*location, "yes")
                found = (self._columns.find(yes, self._source, at) for yes in entry.yes)
                yield _Compiled(traits, parent, shared, [yes for yes in found if yes is not None])
                continue
            cells = self._cells(entry, group.cells, location)
            unstated = entry.unstated or group.unstated
            if entry.members is None:
                yield _Compiled(traits, location, self._settled(cells, unstated), [])
            elif not entry.members:
                self._source.warn(
                    location,
                    f"The group {quote(key)} has no members. Indent them under `members:`.",
                )
            else:
                traits = replace(traits, groups=(*traits.groups, traits.name))
                inherited = _Inherited(traits, cells, unstated)
                yield from self._members(entry.members, inherited, (*location, "members"))

    def _settled(self, cells: Chances, unstated: str | None) -> Chances:
        return np.where(cells == _UNSTATED, self._defaults[unstated or "unknown"], cells)

    def _traits(self, key: str, entry: Entry, group: Possibility, at: Location) -> Possibility:
        if entry.tier and entry.prior:
            self._source.error(at, "Give `tier` or `prior`, not both.")
        return Possibility(
            id=self._claim(entry.id or make_id(key), at) if entry.members is None else "",
            name=entry.name or key,
            topic=group.topic,
            prior=entry.prior or (TIER_PRIORS[entry.tier] if entry.tier else group.prior),
            aliases=entry.aliases,
            groups=group.groups,
            symptoms=group.symptoms + entry.symptoms,
            steps=group.steps + entry.steps,
            link=entry.link or group.link,
            cost=group.cost if entry.cost is None else entry.cost,
            needs=self._needs(entry, group.needs, at),
            urgent=group.urgent if entry.urgent is None else entry.urgent,
            source=entry.source or group.source,
            by_model=group.by_model if entry.by_model is None else entry.by_model,
        )

    def _claim(self, local_id: str, location: Location) -> str:
        first = self._taken.setdefault(local_id, location)
        if first != location:
            self._source.error(
                location,
                f"{quote(location[-1])} has the name or id of the entry on line "
                f"{self._source.line(first)}. Remove one, or give one an `id:` of its own.",
            )
        return f"{self._file.topic}/{local_id}"

    def _needs(self, entry: Entry, inherited: Needs, location: Location) -> Needs:
        """Combine what a member's group needs with what it needs itself."""
        own = self._columns.needs(entry.needs, self._source, location)
        if not (own and inherited):
            return own or inherited
        if len(own) * len(inherited) > _MAX_WAYS:
            raise self._source.failure(
                location,
                f"With its groups' `needs` this has over {_MAX_WAYS:,} ways. Shorten the lists.",
            )
        return tuple(tuple(dict.fromkeys(outer + inner)) for outer in inherited for inner in own)

    def _cells(self, entry: Entry, inherited: Chances, location: Location) -> Chances:
        cells = inherited.copy()
        if entry.row.strip():
            self._fill(cells[self._columns.first_own :], entry.row, (*location, "row"))
        stated: dict[str, str] = {}
        for word in (*CELLS, "chance"):
            for key in dict.fromkeys(getattr(entry, word)):
                if stated.setdefault(key, word) != word:
                    self._source.error(
                        (*location, word),
                        f"{quote(key)} is under both `{stated[key]}` and `{word}`. Remove one.",
                    )
                if (place := self._columns.find(key, self._source, (*location, word))) is not None:
                    cells[place] = CELLS[word] if word in CELLS else entry.chance[key]
        return cells

    def _fill(self, cells: Chances, row: str, location: Location) -> None:
        line = row.replace(UNKNOWN_IN_ROW, "nan").replace("\n", " ")
        try:
            values = np.loadtxt([line], comments=None, ndmin=1)
        except ValueError:
            values = np.array([math.inf])
        if len(values) == len(cells) and not ((values < 0) | (values > 1)).any():
            cells[:] = values
        else:
            self._source.error(
                location, f"A `row` needs {len(cells)} values, one for each question: 0 to 1, or ?."
            )
