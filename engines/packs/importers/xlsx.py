"""Reads an Excel workbook, with a table on each sheet."""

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
from askwise.engines.packs.importers.cells import Row
from askwise.engines.packs.importers.parts import Part, read_parts
from askwise.engines.packs.importers.tables import read_table
from askwise.engines.packs.source import PackError, Source, quote
from askwise.engines.text import is_web_address, tidy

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
    """Read one sheet's table. Where there are several sheets, each problem names its own."""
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
    """Find each merged cell's last row and each link's address, by row and then by column.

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


def _fill_merged(row: Row, merges: dict[int, int], spanning: dict[int, tuple[int, str]]) -> None:
    """Repeat a merged cell in the rows that it spans, to the right of a row's first own cell.

    Those to the left stay empty, which is how a table says that a row continues the one above.
    `spanning` has the last row and the text of each column's latest merged cell.
    """
    cells = row.cells
    first = next(column for column, cell in enumerate(cells) if cell)
    for column, (last, text) in list(spanning.items()):
        if last < row.line:
            del spanning[column]
        elif column > first:
            cells.extend([""] * (column + 1 - len(cells)))
            cells[column] = cells[column] or text
    for column, last in merges.items():
        if column < len(cells) and cells[column]:
            spanning[column] = last, cells[column]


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
    """Check the members' stated sizes, at which the zip reader stops, and find stale formulas."""
    with zipfile.ZipFile(io.BytesIO(source.data)) as archive:
        size = sum(member.file_size for member in archive.infolist())
        source.check_size(size, limits.WORKBOOK_BYTES)
        if size > max(limits.PAGE_BYTES * 10, len(source.data) * limits.INFLATION):
            message = f"It inflates over {limits.INFLATION} times. Save the table as CSV."
            raise source.failure(0, message)
        sheets = [name for name in archive.namelist() if name.startswith("xl/worksheets/")]
        if any(_UNCALCULATED.search(archive.read(name)) for name in sheets):
            source.warn(0, "Formulas with no saved result are read as empty. Open and save it.")


def _rows(sheet: Any, source: Source) -> Iterator[Row]:
    sheet.reset_dimensions()  # writers often state them wrongly, which would cut the table short
    count = 0
    spanning: dict[int, tuple[int, str]] = {}
    with _refusing(source):
        merges, links = _merges_and_links(sheet)
        for line, cells in enumerate(sheet.iter_rows(), 1):
            row = _row(line, cells, links.get(line, {}), source)
            if any(row.cells):
                _fill_merged(row, merges.get(line, {}), spanning)
            count += len(row.cells) + 1
            if count > limits.SHEET_CELLS:
                raise source.failure(line, f"Over {limits.SHEET_CELLS:,} cells. Save it as CSV.")
            yield row


def _row(line: int, cells: Sequence[Any], links: dict[int, str], source: Source) -> Row:
    """Read a row without what is struck out. A struck first cell takes the others with it."""
    texts = ["" if cell.value is None else _standing_text(cell) for cell in cells]
    first = next((at for at, cell in enumerate(cells) if str(cell.value or "").strip()), None)
    if first is not None and not texts[first]:
        source.warn(line, f"{quote(cells[first].value)} is struck out, so its row is left out.")
        return Row(line, [])
    return Row(line, texts, {at: link for at, link in links.items() if any(texts[at : at + 1])})


def _standing_text(cell: Any) -> str:
    """Return the text that is not struck out. A run with no font of its own has the cell's."""
    is_struck = cell.has_style and cell.font.strike
    text = ""
    for run in cell.value if isinstance(cell.value, list) else [cell.value]:
        if not (run.font.strike if hasattr(run, "font") else is_struck):
            text += str(run)
    return tidy(text.replace("_x000D_", ""))  # Excel's spelling of a pasted carriage return
