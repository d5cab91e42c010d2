"""Finds a table's header, and tells a table of answers from a table of fixes."""

from collections.abc import Iterable, Sequence
from itertools import chain, islice, zip_longest

from askwise.engines.packs.document import UNKNOWN_IN_ROW, Document
from askwise.engines.packs.problems import NoKnowledgeError, quote
from askwise.engines.packs.shapes.tables.answers import name_column, read_answers, read_cell
from askwise.engines.packs.shapes.tables.columns import is_fix_header
from askwise.engines.packs.shapes.tables.fixes import read_fixes
from askwise.engines.packs.shapes.tables.rows import Row
from askwise.engines.packs.source import Source

HEADER_SEARCH = 30

_MOSTLY = 0.8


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
    """A list of contacts has a Name column too, but asks nothing and answers nothing."""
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
