"""The table of fixes: a row for each symptom, with its cause and what to do about it."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from askwise.engines.packs import limits
from askwise.engines.packs.document import Document, Entry, QuestionEntry, add_entry, make_id
from askwise.engines.packs.plain_text import is_web_address, one_line, without_list_mark
from askwise.engines.packs.problems import quote
from askwise.engines.packs.shapes.tables.answers import read_cell
from askwise.engines.packs.shapes.tables.columns import find_columns, starts_another_table
from askwise.engines.packs.shapes.tables.rows import Row
from askwise.engines.packs.source import Source

_NUMBERED = re.compile(r"(?:^|\s)(\d{1,2}[.)])\s")
_DITTO = frozenset({'"', "“", "”", "〃", "ditto", "same", "as above", "same as above"})
_NOTHING = frozenset({"", "-", "–", "—", "n/a"})
_FORMULA_ERRORS = frozenset({"#NAME?", "#REF!", "#VALUE!", "#DIV/0!", "#NUM!", "#ERROR!"})
_BRACKETED_ADDRESS = re.compile(r" \((https?://\S+)\)")
_ADDRESS = re.compile(r"[^\s./:]*[./:]\S+|.*://.*")


@dataclass
class _Case:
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
    cases = _cases(header, rows, source)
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
        if case.urgent:
            entries[identity].urgent = True
        if case.by_model:
            entries[identity].by_model = True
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


def _cases(header: Row, rows: Iterable[Row], source: Source) -> list[_Case]:
    """A row with no symptom has the one above it. With no cause either, it is one more step."""
    cases: list[_Case] = []
    headings: list[_Case] = []
    for case in _read_rows(header, rows, source):
        if cases and not case.symptom:
            above = cases[-1]
            if above.cause and not case.cause:
                above.steps += case.steps
                above.urgent |= case.urgent
                above.by_model |= case.by_model
                continue
            if not above.is_answered:  # a symptom on a row of its own heads the rows below
                headings.append(cases.pop())
            if above.symptom:
                case.symptom, case.phrases = above.symptom, [above.symptom, *case.phrases]
        cases.append(case)
    urgent = {heading.symptom for heading in headings if heading.urgent}
    for case in cases:
        case.urgent |= case.symptom in urgent
        if not case.is_answered:
            _warn_of_row(case.line, case.symptom, source)
        elif case.has_fix_column and not (case.steps or case.link):
            source.warn(case.line, f"{quote(case.cause)} has no fix, so only its name is shown.")
    return [case for case in cases if case.is_answered]


def _read_rows(header: Row, rows: Iterable[Row], source: Source) -> Iterator[_Case]:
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
        case = _case(_without_dittos(row, above), columns, source)
        if case.symptom or case.is_answered:
            yield case
        else:
            _warn_of_row(row.line, next(filter(str.strip, row.cells)), source)


def _warn_of_row(line: int, text: str, source: Source) -> None:
    source.warn(line, f"{quote(text)} has no cause or fix and is left out. Add one.")


def _without_dittos(row: Row, above: dict[int, str]) -> Row:
    """`above` has the last text of each column, and is brought up to date."""
    cells = [cell.strip() for cell in row.cells]
    for column, cell in enumerate(cells):
        if cell.lower() in _DITTO:
            cells[column] = above.get(column, "")
        elif cell:
            above[column] = cell
    return row._replace(cells=cells)


def _case(row: Row, columns: Mapping[str, list[int]], source: Source) -> _Case:
    texts = {role: _values(row, places) for role, places in columns.items()}
    for role in texts.keys() - {"symptom"}:  # a table may be about the errors of spreadsheets
        texts[role] = _without_formula_errors(texts[role], row.line, source)
    symptoms, causes, topics = (
        [one_line(text) for text in texts[role]] for role in ("symptom", "cause", "topic")
    )
    return _Case(
        line=row.line,
        symptom=next(iter(symptoms), ""),
        cause=": ".join(causes),
        steps=_steps(texts["check"] + texts["fix"]),
        phrases=symptoms + topics,
        link=_link(row, texts["link"], columns, source),
        urgent=any(_is_yes(text, row.line, source) for text in texts["urgent"]),
        by_model=any(text.lower() == "x" or read_cell(text) == "1" for text in texts["by_model"]),
        has_fix_column=bool(columns["fix"]),
    )


def _is_yes(text: str, line: int, source: Source) -> bool:
    answer = "1" if text.lower() in ("x", "urgent") else read_cell(text)
    if answer not in ("0", "1"):
        source.error(line, f"{quote(text)} does not say whether this is urgent. Write yes or no.")
    return answer == "1"


def _link(row: Row, written: list[str], columns: Mapping[str, list[int]], source: Source) -> str:
    """An address that is written out comes first: the one behind it may be from before an edit."""
    hidden = _link_behind(row, columns["link"])
    if hidden and not any(map(is_web_address, written)):
        return hidden
    shown = " ".join(_address(one_line(text), row.line, source) for text in written)
    return shown or _link_behind(row, columns["fix"] + columns["cause"] + columns["symptom"])


def _link_behind(row: Row, columns: Iterable[int]) -> str:
    return next((row.links[column] for column in columns if column in row.links), "")


def _address(text: str, line: int, source: Source) -> str:
    """A page gives a link as its words, with the address in brackets after them."""
    if addresses := _BRACKETED_ADDRESS.findall(text):
        return " ".join(addresses)
    if not _ADDRESS.fullmatch(text):
        source.warn(line, f"The link {quote(text)} has no address. Write it out, from https://.")
    return text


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
    cells = (row.cells[column] for column in columns if column < len(row.cells))
    return [cell for cell in cells if cell.lower() not in _NOTHING]


def _without_formula_errors(cells: list[str], line: int, source: Source) -> list[str]:
    """`#N/A` is a look-up that found nothing. Any other error is reported."""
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
    """A cell of one line may still be a list, as in "1. Switch it off 2. Wait"."""
    lines = cell.splitlines()
    before, *parts = _NUMBERED.split(cell)
    numbers, steps = parts[::2], parts[1::2]
    is_list = all(number == f"{at}{numbers[0][-1]}" for at, number in enumerate(numbers, 1))
    return steps if is_list and not before and len(lines) == 1 else lines
