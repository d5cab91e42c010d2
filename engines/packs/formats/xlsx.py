"""An Excel workbook, with a table on each sheet."""

import html
import io
import re
import warnings
import zipfile
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import partial
from typing import Any

from askwise.engines.packs import limits
from askwise.engines.packs.document import Document
from askwise.engines.packs.plain_text import is_web_address
from askwise.engines.packs.problems import PackError, quote
from askwise.engines.packs.shapes.parts import Part, read_parts
from askwise.engines.packs.shapes.tables.rows import Row
from askwise.engines.packs.shapes.tables.table import read_table
from askwise.engines.packs.source import Source, tidy

SUFFIXES = (".xlsx", ".xlsm")

_UNCALCULATED = re.compile(rb"</f>(<v ?/>|<v></v>)?</c>")
_MERGED = re.compile(rb'mergeCell ref="([A-Z]{1,3})(\d{1,7}):[A-Z]{1,3}(\d{1,7})"')

_HYPERLINK = re.compile(rb"<hyperlink [^<>]*>")
_LINKED_CELL = re.compile(rb' ref="([A-Z]{1,3})(\d{1,7})')
_LINK_ID = re.compile(rb':id="([^"]*)"')
_LINK_ANCHOR = re.compile(rb' location="([^"]+)"')


def read(source: Source) -> Document:
    import openpyxl

    with _refusing(source), warnings.catch_warnings():
        warnings.filterwarnings("ignore", module="openpyxl")  # about styles, which are not read
        _inspect(source)
        book = openpyxl.load_workbook(
            io.BytesIO(source.data), read_only=True, data_only=True, rich_text=True
        )
    with closing(book):
        parts = []
        for sheet in book.worksheets:
            if sheet.sheet_state == "visible":
                parts.append(Part(sheet.title, 0, partial(_read_sheet, sheet, source)))
            else:
                source.warn(0, f"The sheet {quote(sheet.title)} is hidden and is left out.")
        document = read_parts(parts, source)
    if document is None:
        raise source.no_knowledge(
            "No sheet has a known header. Head the columns Symptom, Cause and Fix, "
            "or name,QUESTION,QUESTION,…"
        )
    return document


def _read_sheet(sheet: Any, source: Source) -> Document:
    """Where there are several sheets, each problem names its own."""
    known = len(source.problems)
    try:
        return read_table(_rows(sheet, source), source)
    finally:
        if len(sheet.parent.sheetnames) > 1:
            source.problems[known:] = [
                replace(problem, message=f"Sheet {quote(sheet.title)}: {problem.message}")
                for problem in source.problems[known:]
            ]


def _merges_and_links(sheet: Any) -> tuple[dict[int, dict[int, int]], dict[int, dict[int, str]]]:
    """By row and then by column, the last row of each merged cell and the address of each link.

    openpyxl gives these only if it holds the whole workbook in memory, so they are looked up here.
    """
    from openpyxl.packaging.relationship import get_dependents, get_rels_path
    from openpyxl.utils import column_index_from_string

    def column(letters: bytes) -> int:
        return column_index_from_string(letters.decode()) - 1

    archive, path = sheet.parent._archive, sheet._worksheet_path
    xml = archive.read(path)
    merges: dict[int, dict[int, int]] = defaultdict(dict)
    for letters, first, last in _MERGED.findall(xml):
        merges[int(first)][column(letters)] = int(last)
    links: dict[int, dict[int, str]] = defaultdict(dict)
    relations = get_rels_path(path)  # type: ignore[no-untyped-call]
    if relations in archive.namelist():
        targets = {item.Id: item.Target for item in get_dependents(archive, relations)}
        for tag in _HYPERLINK.findall(xml):
            cell, key = _LINKED_CELL.search(tag), _LINK_ID.search(tag)
            address = targets.get(key[1].decode(), "") if key else ""
            if anchor := _LINK_ANCHOR.search(tag):
                address += f"#{html.unescape(anchor[1].decode())}"
            if cell and is_web_address(address):
                links[int(cell[2])][column(cell[1])] = address
    return merges, links


def _fill_merged(rows: Iterator[Row], merges: dict[int, dict[int, int]]) -> Iterator[Row]:
    """Repeat a merged cell in the rows that it spans, to the right of a row's first own cell.

    Those to the left stay empty, which is how a table says that a row continues the one above.
    """
    spanning: dict[int, tuple[int, str]] = {}
    for line, cells, links in rows:
        if any(cells):
            spanning = {column: span for column, span in spanning.items() if span[0] >= line}
            first = next(column for column, cell in enumerate(cells) if cell)
            for column, (_, text) in spanning.items():
                if column > first:
                    cells.extend([""] * (column + 1 - len(cells)))
                    cells[column] = cells[column] or text
            for column, last in merges.get(line, {}).items():
                if column < len(cells) and cells[column]:
                    spanning[column] = last, cells[column]
        yield Row(line, cells, links)


@contextmanager
def _refusing(source: Source) -> Iterator[None]:
    try:
        yield
    except PackError:
        raise
    except Exception as error:  # openpyxl has no error class of its own for a damaged file
        raise source.failure(
            0, f"This workbook cannot be read ({error}). Save it again as .xlsx, with no password."
        ) from error


def _inspect(source: Source) -> None:
    """The zip reader stops at each member's stated size, so those sizes bound the work."""
    with zipfile.ZipFile(io.BytesIO(source.data)) as archive:
        size = sum(member.file_size for member in archive.infolist())
        source.check_size(size, limits.WORKBOOK_BYTES)
        if size > max(limits.PAGE_BYTES * 10, len(source.data) * limits.INFLATION):
            raise source.failure(
                0, f"It inflates over {limits.INFLATION} times. Save the table as CSV."
            )
        sheets = [name for name in archive.namelist() if name.startswith("xl/worksheets/")]
        if any(_UNCALCULATED.search(archive.read(name)) for name in sheets):
            source.warn(0, "Formulas with no saved result are read as empty. Open and save it.")


def _rows(sheet: Any, source: Source) -> Iterator[Row]:
    sheet.reset_dimensions()  # writers often state them wrongly, which would cut the table short
    cells = 0
    with _refusing(source):
        merges, links = _merges_and_links(sheet)
        rows = (
            _row(line, row, links.get(line, {}), source)
            for line, row in enumerate(sheet.iter_rows(), 1)
        )
        for row in _fill_merged(rows, merges):
            cells += len(row.cells) + 1
            if cells > limits.SHEET_CELLS:
                raise source.failure(
                    row.line, f"Over {limits.SHEET_CELLS:,} cells. Save it as CSV."
                )
            yield row


def _row(line: int, cells: Sequence[Any], links: dict[int, str], source: Source) -> Row:
    """What is struck out was withdrawn, and a row's first cell takes the others with it."""
    texts = ["" if cell.value is None else _standing_text(cell) for cell in cells]
    first = next((at for at, cell in enumerate(cells) if str(cell.value or "").strip()), None)
    if first is not None and not texts[first]:
        source.warn(line, f"{quote(cells[first].value)} is struck out, so its row is left out.")
        return Row(line, [])
    return Row(line, texts, {at: link for at, link in links.items() if any(texts[at : at + 1])})


def _standing_text(cell: Any) -> str:
    """A cell of several fonts is a list of runs, and a run with no font has the cell's."""
    is_struck = cell.has_style and cell.font.strike
    if isinstance(cell.value, list):
        text = "".join(
            str(run)
            for run in cell.value
            if not (is_struck if isinstance(run, str) else run.font.strike)
        )
    else:
        text = "" if is_struck else str(cell.value)
    return tidy(text.replace("_x000D_", ""))  # Excel's spelling of a pasted carriage return
