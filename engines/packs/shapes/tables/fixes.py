"""The table of fixes: a row for each symptom, with its cause and what to do about it."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from askwise.engines.packs import limits
from askwise.engines.packs.document import Document, Entry, QuestionEntry, add_entry, make_id
from askwise.engines.packs.problems import quote
from askwise.engines.packs.shapes.tables.rows import Row, one_line
from askwise.engines.packs.source import Source

# The first role that a header's words match is its column's: "Cause of the problem" is a cause.
_ROLES = {
    "": r"id$|key$|no$|number$|date|time|status$|count|by$|sign off",
    "link": r"links?|urls?",
    "fix": r"fix(es)?|(re)?solutions?|actions?|remed(y|ies|iation)|workarounds?|mitigation|steps?"
    r"|do$|try|resolve|correction|recommendations?|suggestions?|advice|answers?|troubleshooting",
    "cause": r"causes?|reasons?|why|diagnosis|explanation|meaning|means",
    "check": r"checks?|tests?|verify|confirm|warnings?|caution|safety",
    "topic": r"category|type|topic|area|product|system|component|device",
    "symptom": r"symptoms?|problems?|issues?|errors?|faults?|trouble|summary|title|description"
    r"|questions?|alerts?|messages?|sees?|says?|happen(s|ed|ing)|complaints?|condition|scenario"
    r"|observ(ed|ations?)|behaviou?r|signs?|code|name",
}
_COLUMNS = 100
_HEADER_WORDS = 6
_LIST_MARK = re.compile(r"^(?:[-•*]|\d{1,2}[.)])\s+")
_DITTO = frozenset({"", '"', "〃", "ditto", "same", "same as above"})
_NOTHING = frozenset({"", "-", "–", "—", "n/a"})


@dataclass(frozen=True)
class _Case:
    line: int
    symptom: str
    cause: str
    steps: list[str]
    phrases: list[str]
    link: str


def _role(header: str) -> str:
    words = re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", header[:200]).lower())
    if len(words) > _HEADER_WORDS:
        return ""
    text = " ".join(words)
    return next(
        (role for role, signs in _ROLES.items() if re.search(rf"\b(?:{signs})\b", text)), ""
    )


def is_fix_header(cells: Sequence[str]) -> bool:
    roles = set(map(_role, cells[:_COLUMNS]))
    return len(roles & {"symptom", "cause", "fix"}) > 1 or roles >= {"symptom", "check"}


def read_fixes(header: Row, rows: Iterable[Row], source: Source) -> Document:
    cases = list(_cases(header, rows, source))
    if not cases:
        raise source.no_knowledge("The table has no rows. Add a row for each cause.")
    document = Document(unstated="no")
    rows_of = Counter(case.symptom for case in cases)
    entries: dict[tuple[str, ...], Entry] = {}
    phrases: dict[tuple[str, ...], dict[str, None]] = defaultdict(dict)
    questions: dict[tuple[str, ...], dict[str, None]] = defaultdict(dict)
    for case in cases:
        # With no cause, the symptom names the entry unless several fixes would share that name.
        is_sole = rows_of[case.symptom] == 1
        name = case.cause or (case.symptom if is_sole else "") or case.steps[0]
        identity = (name, case.link, *case.steps)
        if identity not in entries:
            where = f"{source.name}:{case.line}" if case.line else source.name
            entries[identity] = Entry(steps=tuple(case.steps), link=case.link, source=where)
            add_entry(document.possibilities, name, entries[identity])
        phrases[identity] |= dict.fromkeys(case.phrases)
        if case.symptom:
            questions[identity][ask_about(case.symptom, document)] = None
    for identity, entry in entries.items():
        entry.symptoms, entry.yes = tuple(phrases[identity]), tuple(questions[identity])
    return document


def ask_about(symptom: str, document: Document) -> str:
    """Add the question whether the user has this symptom, and give its id."""
    text = symptom if symptom.endswith("?") else f"{symptom.rstrip('.')}?"
    document.questions[make_id(symptom)] = QuestionEntry(text=f"Is this your problem: {text}")
    return make_id(symptom)


def _columns(header: Row, source: Source) -> dict[str, list[int]]:
    columns: dict[str, list[int]] = defaultdict(list)
    for column, cell in enumerate(header.cells[:_COLUMNS]):
        columns[_role(cell)].append(column)
    rest = [*(header.cells[column] for column in columns[""]), *header.cells[_COLUMNS:]]
    if unused := [quote(cell) for cell in rest if cell.strip()]:
        source.warn(
            header.line,
            f"Left out: column {', '.join(unused)}. To use one, head it Symptom, Cause, Check, "
            "Fix, Category or Link.",
        )
    return columns


def _cases(header: Row, rows: Iterable[Row], source: Source) -> Iterator[_Case]:
    columns = _columns(header, source)
    last = _Case(0, "", "", [], [], "")
    for count, row in enumerate(row for row in rows if row.cells != header.cells):
        if count >= limits.QUESTIONS:
            raise source.failure(row.line, f"Over {limits.QUESTIONS:,} rows. Split the table up.")
        _check_width(row, header, source)
        symptoms, causes, topics, links = (
            [one_line(text) for text in _values(row, columns[role])]
            for role in ("symptom", "cause", "topic", "link")
        )
        steps = _steps(_values(row, columns["check"] + columns["fix"]))
        if not (causes or steps):
            shown = quote(next(filter(str.strip, row.cells)))
            source.warn(row.line, f"{shown} has no cause or fix and is left out. Add one.")
            continue
        # A merged or empty cell repeats the one above it.
        if not symptoms or symptoms[0].lower() in _DITTO:
            if last.cause and not causes:
                last.steps.extend(steps)
                continue
            symptoms = [last.symptom] if last.symptom else []
        symptom = next(iter(symptoms), "")
        if not steps and not links and columns["fix"]:
            source.warn(row.line, f"{quote(causes[0])} has no fix, so only its name is shown.")
        last = _Case(
            row.line, symptom, ": ".join(causes), steps, symptoms + topics, " ".join(links)
        )
        yield last


def _check_width(row: Row, header: Row, source: Source) -> None:
    for column, cell in enumerate(row.cells):
        if cell.strip() and not "".join(header.cells[column : column + 1]).strip() and column:
            stray = f"{quote(cell)} is in a column with no header"
            # In a workbook that is a note in the margin. In text, a cell may have been split.
            if source.path.suffix.lower() in (".xlsx", ".xlsm"):
                source.warn(row.line, f"{stray} and is left out, with any others in this row.")
                return
            advice = "Give the column one, or put a cell that holds the separator in quotes."
            source.error(row.line, f"{stray}. {advice}")
            return


def _values(row: Row, columns: Iterable[int]) -> list[str]:
    cells = (row.cells[column].strip() for column in columns if column < len(row.cells))
    return [cell for cell in cells if cell.lower() not in _NOTHING]


def _steps(cells: Iterable[str]) -> list[str]:
    lines = (line.strip() for cell in cells for line in cell.splitlines())
    return [_LIST_MARK.sub("", line) for line in lines if line]
