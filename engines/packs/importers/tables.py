"""Reads a table: finds its header, reads a table of answers, and passes on a table of fixes.

A table of answers has the header `name,QUESTION,…`, then a row of chances for each possibility.
"""

import csv
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence, Set
from itertools import chain, compress, islice, zip_longest

from askwise.engines.decoding import HEADER_SEARCH, sniff_delimiter
from askwise.engines.packs import limits
from askwise.engines.packs.document import UNKNOWN_IN_ROW, Document, Entry, QuestionEntry, make_id
from askwise.engines.packs.importers import english
from askwise.engines.packs.importers.cells import Row, is_fix_header, read_cell
from askwise.engines.packs.importers.fixes import read_fixes
from askwise.engines.packs.source import NoKnowledgeError, Source, quote
from askwise.engines.text import single_spaced, unfence

_EXCEL_HINT = re.compile(r"\Asep=.\n", re.IGNORECASE)
_MOSTLY = 0.8
_NO_ANSWER = "nan"  # in a row, until its column turns out to be notes or a mistake
_REMEMBERED = 20_000


def read_csv(source: Source) -> Document:
    text = _EXCEL_HINT.sub("\n", unfence(source.text(limits.PACK_BYTES)))
    return read_table(_csv_rows(text, source), source)


def _csv_rows(text: str, source: Source) -> Iterator[Row]:
    delimiter = sniff_delimiter(text[: limits.MEGABYTE], is_header, default="\t")
    lines = (match[0] for match in re.finditer(r".*\n|.+", text))
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    line = 1
    try:
        for cells in reader:
            yield Row(line, cells)
            line = reader.line_num + 1
    except csv.Error as error:
        raise source.failure(
            line,
            f"This row cannot be read ({error}). Close each quotation mark right before the next "
            'separator, and write one inside a cell as "".',
        ) from None


def is_header(cells: Sequence[str]) -> bool:
    return _is_name_header(cells) or is_fix_header(cells)


def _is_name_header(cells: Sequence[str]) -> bool:
    return name_column(cells) is not None and sum(map(bool, map(str.strip, cells))) > 1


def _holds_answers(rows: Sequence[Row]) -> bool:
    """Whether what follows each row's name is mostly yes, no and chances."""
    cells = [cell for row in rows for cell in list(filter(str.strip, row.cells))[1:]]
    return bool(cells) and sum(bool(read_cell(cell)) for cell in cells) >= _MOSTLY * len(cells)


def is_answers(header: Row, body: Sequence[Row]) -> bool:
    """Whether the table holds answers, perhaps beside columns of notes."""
    if _holds_answers(body):
        return True
    answered: list[str] = []
    texts: list[str] = []
    for title, *cells in zip_longest(header.cells, *(row.cells for row in body), fillvalue=""):
        read = [value for value in map(read_cell, cells) if value != UNKNOWN_IN_ROW]
        if read and title.strip():
            (answered if sum(map(bool, read)) >= _MOSTLY * len(read) else texts).append(title)
    asked = sum("?" in title for title in answered)
    if not (is_fix_header(texts) or is_fix_header([t for t in header.cells if "?" not in t])):
        return asked > 0 or len(answered) >= max(2, len(texts) - 1)
    # "Name" and "Explanation" would head a table of fixes, but not one that asks several things.
    return asked > 1 and not is_fix_header([text for text in texts if name_column([text]) is None])


def read_table(rows: Iterable[Row], source: Source) -> Document:
    filled = (row for row in rows if any(map(str.strip, row.cells)))
    head = list(islice(filled, HEADER_SEARCH))
    if not head:
        raise source.no_knowledge("The table is empty. Add a header and some rows.")
    start = _find_header(head, source)
    header, body = head[start], head[start + 1 :]
    for title in head[:start]:
        shown = quote(" ".join(title.cells))
        source.warn(title.line, f"{shown} is above the table's header and is left out.")
    has_answers = is_answers(header, body)
    if is_fix_header(header.cells) and not has_answers:
        return read_fixes(header, chain(body, filled), source)
    if not has_answers and _is_list_of_others(header, body):
        raise _unknown_header(header, source)
    if _is_on_its_side(header, body):
        raise source.failure(
            header.line,
            "The questions run down the table, and must run along its top. Copy the table and "
            'paste it with "Transpose".',
        )
    return read_answers(header, chain(body, filled), source)


def _is_list_of_others(header: Row, body: Sequence[Row]) -> bool:
    """Recognise a list such as contacts, which has a Name column but no questions or answers."""
    names = name_column(header.cells)
    others = (cell for row in body for column, cell in enumerate(row.cells) if column != names)
    cells = list(filter(str.strip, others))
    answers = sum(bool(read_cell(cell)) for cell in cells)
    return not _asks(header) and answers < len(cells) / 2


def _is_on_its_side(header: Row, body: Sequence[Row]) -> bool:
    questions = sum(row.cells[0].rstrip().endswith("?") for row in body)
    is_named = name_column(header.cells) is not None
    return not (is_named or _asks(header)) and questions > len(body) / 2


def _asks(header: Row) -> bool:
    return any("?" in cell for cell in header.cells)


def _find_header(head: Sequence[Row], source: Source) -> int:
    widths = [sum(map(bool, map(str.strip, row.cells))) for row in head]
    for place, row in enumerate(head):
        # A title such as "Problem list, fixed in May" is narrower than the header below it.
        is_title = any(
            widths[later] > widths[place] and _is_name_header(head[later].cells)
            for later in range(place + 1, len(head))
        )
        if is_header(row.cells) and not is_title:
            return place
    widest = next(place for place, width in enumerate(widths) if width >= max(widths) - 1)
    has_questions = not _holds_answers(head[widest : widest + 1]) and widths[widest] > 1
    if has_questions and is_answers(head[widest], head[widest + 1 :]):
        return widest
    raise _unknown_header(head[widest], source)


def _unknown_header(row: Row, source: Source) -> NoKnowledgeError:
    return source.no_knowledge(
        f"No known header in {quote(', '.join(filter(str.strip, row.cells)))}. Head the columns "
        "Symptom, Cause and Fix (any two will do), or name,QUESTION,QUESTION,… for a table of "
        "answers. For a bare list of causes, use `askwise pack build`."
    )


class _CellCache(dict[str, str]):
    """Remembers `read_cell`, at half the cost of `lru_cache` for each of ten million cells."""

    def __missing__(self, text: str) -> str:
        reading = read_cell(text)
        if len(self) < _REMEMBERED:
            self[text] = reading
        return reading


def name_column(cells: Sequence[str]) -> int | None:
    titles = (cell.strip().lower() for cell in cells)
    return next((at for at, cell in enumerate(titles) if cell == english.NAME_HEADER), None)


def _find_names(header: Row, body: Sequence[Row]) -> int:
    """Find the column of names: the one headed so, or the first that is not numbers or notes."""
    if (named := name_column(header.cells)) is not None:
        return named
    for at, title in enumerate(header.cells):
        cells = ["".join(row.cells[at : at + 1]).strip() for row in body]
        if not (english.NOTES_HEADER.fullmatch(title) or all(map(str.isdigit, cells))):
            return 0 if "?" in title or any(map(read_cell, cells)) else at
    return 0


def read_answers(header: Row, rows: Iterator[Row], source: Source) -> Document:
    head = list(islice(rows, HEADER_SEARCH))
    names, rows = _find_names(header, head), chain(head, rows)
    is_question = [bool(cell.strip()) and at != names for at, cell in enumerate(header.cells)]
    columns = list(compress(range(len(header.cells)), is_question))
    # A column with no header before the names numbers the rows, as data tools write it.
    known = {*range(names + 1), *columns}
    if excess := limits.table_excess(0, len(columns)):
        raise source.failure(header.line, excess)
    document = Document()
    readings = _CellCache()
    others: dict[int, list[tuple[int, str]]] = defaultdict(list)  # by place, with their lines
    for line, cells, _ in (row for row in rows if row.cells != header.cells):
        if excess := limits.table_excess(len(document.possibilities) + 1, len(columns)):
            raise source.failure(line, excess)
        if len(cells) > len(known) or len(header.cells) > len(known):
            _check_strays(Row(line, cells), known, source)
        values = list(map(readings.__getitem__, compress(cells, is_question)))
        for place in () if all(values) else [at for at, value in enumerate(values) if not value]:
            if len(others[place]) < limits.PROBLEMS:
                others[place].append((line, cells[columns[place]]))
            values[place] = _NO_ANSWER
        values += [UNKNOWN_IN_ROW] * (len(columns) - len(values))
        if not (name := single_spaced("".join(cells[names : names + 1]))):
            source.error(line, "This row has no name. Add one in the first column.")
            continue
        if name in document.possibilities:
            source.warn(line, f"{quote(name)} has two rows, so it may be guessed twice.")
        document.add(name, Entry(row=" ".join(values)))
    titles = [header.cells[column].strip() for column in columns]
    is_kept = _drop_notes(document, Row(header.line, titles), others.keys(), source)
    advice = "Write yes, no or a number from 0 to 1, or leave the cell empty."
    for place in filter(is_kept.__getitem__, others):
        for line, cell in others[place]:
            where = f"{quote(cell)} under {quote(titles[place])}"
            source.error(line, f"{where} is not an answer. {advice}")
    document.questions = _questions(compress(titles, is_kept), header.line, source)
    return document


def _drop_notes(document: Document, header: Row, mixed: Set[int], source: Source) -> list[bool]:
    """Take the columns of notes out of the rows, and tell which columns stay.

    `mixed` are those with a cell that is not an answer.
    """
    asks = any("?" in title for title in header.cells)
    tallies = {
        place: Counter[str]()
        for place, title in enumerate(header.cells)
        if english.NOTES_HEADER.fullmatch(title) or ("?" not in title and (asks or place in mixed))
    }
    entries = document.possibilities.values()
    for entry in entries if tallies else ():
        values = entry.row.split()
        for place, tally in tallies.items():
            tally[values[place]] += 1
    notes = {at for at, tally in tallies.items() if _are_notes(header.cells[at], tally, asks=asks)}
    if not entries or not 0 < len(notes) < len(header.cells):
        return [True] * len(header.cells)
    is_kept = [place not in notes for place in range(len(header.cells))]
    for entry in entries:
        entry.row = " ".join(compress(entry.row.split(), is_kept))
    shown = ", ".join(quote(header.cells[place]) for place in sorted(notes))
    source.warn(header.line, f"Left out, as notes: column {shown}. A question ends with ?.")
    return is_kept


def _are_notes(title: str, cells: Counter[str], *, asks: bool) -> bool:
    """Judge a column. Beside titles that ask something, one that does not is likelier notes."""
    others = cells[_NO_ANSWER]
    answers = cells.total() - others - cells[UNKNOWN_IN_ROW]
    if english.NOTES_HEADER.fullmatch(title):
        return others > 0 or not answers
    return others >= answers if asks else others > answers


def _check_strays(row: Row, known: set[int], source: Source) -> None:
    if strays := [cell for at, cell in enumerate(row.cells) if at not in known and cell.strip()]:
        source.error(
            row.line,
            f"{quote(strays[0])} is in a column with no question. Give the column a header, "
            "or put a cell that holds the separator in quotes.",
        )


def _questions(texts: Iterable[str], line: int, source: Source) -> dict[str, QuestionEntry]:
    questions: dict[str, QuestionEntry] = {}
    for column, text in enumerate(texts, 1):
        key = make_id(text)
        if key in questions:
            source.warn(line, f"{quote(text)} heads two columns, so it may be asked twice.")
            key = f"{key}.{column}"
        questions[key] = QuestionEntry(text=text)
    return questions
