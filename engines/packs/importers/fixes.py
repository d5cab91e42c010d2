"""Reads a table of fixes: a row for each symptom, with its cause and what to do about it."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import zip_longest

from askwise.engines.packs import limits
from askwise.engines.packs.document import Document, Entry, QuestionEntry, make_id
from askwise.engines.packs.importers import english
from askwise.engines.packs.importers.cells import (
    Row,
    find_columns,
    read_cell,
    says_by_model,
    starts_another_table,
)
from askwise.engines.packs.source import Source, quote
from askwise.engines.text import is_web_address, single_spaced, without_list_mark

_NUMBERED = re.compile(r"(?:^|\s)(\d{1,2}[.)])\s")
_FORMULA_ERRORS = frozenset({"#NAME?", "#REF!", "#VALUE!", "#DIV/0!", "#NUM!", "#ERROR!"})
_BRACKETED_ADDRESS = re.compile(r" \((https?://\S+)\)")
_ADDRESS = re.compile(r"[^\s./:]*[./:]\S+|.*://.*")


@dataclass
class _Fault:
    line: int
    symptom: str
    cause: str
    steps: list[str]
    phrases: list[str]  # for matching an opening message
    link: str
    urgent: bool
    by_model: bool
    has_fix_column: bool

    @property
    def is_answered(self) -> bool:
        return bool(self.cause or self.steps)


def read_fixes(header: Row, rows: Iterable[Row], source: Source) -> Document:
    faults = _faults(header, rows, source)
    if not faults:
        raise source.no_knowledge("The table has no rows. Add a row for each cause.")
    document = Document(kind="support", unstated="no")
    rows_of = Counter(fault.symptom for fault in faults)
    entries: dict[tuple[str, ...], Entry] = {}
    phrases: dict[tuple[str, ...], dict[str, None]] = defaultdict(dict)
    questions: dict[tuple[str, ...], dict[str, None]] = defaultdict(dict)
    for fault in faults:
        # With no cause, the symptom names the entry unless several fixes would share that name.
        is_sole = rows_of[fault.symptom] == 1
        name = fault.cause or (fault.symptom if is_sole else "") or fault.steps[0]
        identity = (name, fault.link, *fault.steps)
        if identity not in entries:
            where = f"{source.name}:{fault.line}" if fault.line else source.name
            entries[identity] = Entry(steps=tuple(fault.steps), link=fault.link, source=where)
            document.add(name, entries[identity])
        entry = entries[identity]
        entry.urgent = fault.urgent or entry.urgent
        entry.by_model = fault.by_model or entry.by_model
        phrases[identity] |= dict.fromkeys(fault.phrases)
        if fault.symptom:
            questions[identity][ask_about(fault.symptom, document)] = None
    for identity, entry in entries.items():
        entry.symptoms, entry.yes = tuple(phrases[identity]), tuple(questions[identity])
    return document


def ask_about(symptom: str, document: Document) -> str:
    """Add the question whether the user has this symptom, and give its id."""
    text = symptom if symptom.endswith("?") else f"{symptom.rstrip('.')}?"
    document.questions[make_id(symptom)] = QuestionEntry(text=english.HAS_SYMPTOM.format(text))
    return make_id(symptom)


def _faults(header: Row, rows: Iterable[Row], source: Source) -> list[_Fault]:
    """Read the rows. One with no symptom has the one above; with no cause either, it is a step."""
    faults: list[_Fault] = []
    headings: list[_Fault] = []
    for fault in _read_rows(header, rows, source):
        if faults and not fault.symptom:
            above = faults[-1]
            if above.cause and not fault.cause:
                above.steps += fault.steps
                above.urgent |= fault.urgent
                above.by_model |= fault.by_model
                continue
            if not above.is_answered:  # a symptom on a row of its own heads the rows below
                headings.append(faults.pop())
            if above.symptom:
                fault.symptom, fault.phrases = above.symptom, [above.symptom, *fault.phrases]
        faults.append(fault)
    urgent = {heading.symptom for heading in headings if heading.urgent}
    for fault in faults:
        fault.urgent |= fault.symptom in urgent
        if not fault.is_answered:
            _warn_of_row(fault.line, fault.symptom, source)
        elif fault.has_fix_column and not (fault.steps or fault.link):
            source.warn(fault.line, f"{quote(fault.cause)} has no fix, so only its name is shown.")
    return [fault for fault in faults if fault.is_answered]


def _read_rows(header: Row, rows: Iterable[Row], source: Source) -> Iterator[_Fault]:
    columns = find_columns(header, source)
    above: dict[int, str] = {}
    for count, row in enumerate(rows):
        if count >= limits.FIXES:
            raise source.failure(row.line, f"Over {limits.FIXES:,} rows. Split the table up.")
        if row.cells == header.cells:
            continue
        if starts_another_table(row.cells):
            header, columns, above = row, find_columns(row, source), {}
            continue
        _check_width(row, header, source)
        fault = _fault(_without_dittos(row, above), columns, source)
        if fault.symptom or fault.is_answered:
            yield fault
        else:
            _warn_of_row(row.line, next(filter(str.strip, row.cells)), source)


def _warn_of_row(line: int, text: str, source: Source) -> None:
    source.warn(line, f"{quote(text)} has no cause or fix and is left out. Add one.")


def _without_dittos(row: Row, above: dict[int, str]) -> Row:
    """Fill dittos from `above`, the last text of each column, and bring that up to date."""
    cells = [cell.strip() for cell in row.cells]
    for column, cell in enumerate(cells):
        if cell.lower() in english.DITTO:
            cells[column] = above.get(column, "")
        elif cell:
            above[column] = cell
    return row._replace(cells=cells)


def _fault(row: Row, columns: Mapping[str, list[int]], source: Source) -> _Fault:
    texts = {role: _values(row, places) for role, places in columns.items()}
    for role in texts.keys() - {"symptom"}:  # a table may be about the errors of spreadsheets
        texts[role] = _without_formula_errors(texts[role], row.line, source)
    symptoms, causes, topics = (
        [single_spaced(text) for text in texts[role]] for role in ("symptom", "cause", "topic")
    )
    return _Fault(
        line=row.line,
        symptom=next(iter(symptoms), ""),
        cause=": ".join(causes),
        steps=_steps(texts["check"] + texts["fix"]),
        phrases=symptoms + topics,
        link=_link(row, texts["link"], columns, source),
        urgent=any(_is_yes(text, row.line, source) for text in texts["urgent"]),
        by_model=any(map(says_by_model, texts["by_model"])),
        has_fix_column=bool(columns["fix"]),
    )


def _is_yes(text: str, line: int, source: Source) -> bool:
    answer = "1" if text.lower() in english.URGENT_MARKS else read_cell(text)
    if answer not in ("0", "1"):
        source.error(line, f"{quote(text)} does not say whether this is urgent. Write yes or no.")
    return answer == "1"


def _link(row: Row, written: list[str], columns: Mapping[str, list[int]], source: Source) -> str:
    """Find a row's link. One written out beats the one behind it, which may predate an edit."""
    hidden = _link_behind(row, columns["link"])
    if hidden and not any(map(is_web_address, written)):
        return hidden
    shown = " ".join(_address(single_spaced(text), row.line, source) for text in written)
    return shown or _link_behind(row, columns["fix"] + columns["cause"] + columns["symptom"])


def _link_behind(row: Row, columns: Iterable[int]) -> str:
    return next((row.links[column] for column in columns if column in row.links), "")


def _address(text: str, line: int, source: Source) -> str:
    """Take the address from a link, which a page gives in brackets after the link's words."""
    if addresses := _BRACKETED_ADDRESS.findall(text):
        return " ".join(addresses)
    if not _ADDRESS.fullmatch(text):
        source.warn(line, f"The link {quote(text)} has no address. Write it out, from https://.")
    return text


def _check_width(row: Row, header: Row, source: Source) -> None:
    titled = zip_longest(row.cells[1:], header.cells[1:], fillvalue="")
    if strays := [cell for cell, title in titled if cell.strip() and not title.strip()]:
        stray = f"{quote(strays[0])} is in a column with no header"
        # In a workbook that is a note in the margin. In text, a cell may have been split.
        if source.suffix in (".xlsx", ".xlsm"):
            source.warn(row.line, f"{stray} and is left out, with any others in this row.")
        else:
            advice = "Give the column one, or put a cell that holds the separator in quotes."
            source.error(row.line, f"{stray}. {advice}")


def _values(row: Row, columns: Iterable[int]) -> list[str]:
    cells = (row.cells[column] for column in columns if column < len(row.cells))
    return [cell for cell in cells if cell.lower() not in english.EMPTY_CELLS]


def _without_formula_errors(cells: list[str], line: int, source: Source) -> list[str]:
    """Drop `#N/A`, a look-up that found nothing, and report any other error."""
    for cell in _FORMULA_ERRORS.intersection(cells):
        source.error(
            line,
            f"{quote(cell)} is a spreadsheet's error. Mend the formula. If the cell is text that "
            "starts with =, + or -, put ' before it.",
        )
    return [cell for cell in cells if cell != "#N/A"]


def _steps(cells: Iterable[str]) -> list[str]:
    lines = (line.strip() for cell in cells for line in _lines(cell))
    return [without_list_mark(line) for line in lines if line]


def _lines(cell: str) -> list[str]:
    """Split a cell into steps. One line may still be a list: "1. Switch it off 2. Wait"."""
    lines = cell.splitlines()
    before, *parts = _NUMBERED.split(cell)
    numbers, steps = parts[::2], parts[1::2]
    is_list = all(number == f"{at}{numbers[0][-1]}" for at, number in enumerate(numbers, 1))
    return steps if is_list and not before and len(lines) == 1 else lines
