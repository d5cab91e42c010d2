"""An Excel workbook, with a table on each sheet."""

import io
import re
import warnings
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import partial
from typing import Any

from askwise.engines.packs import limits
from askwise.engines.packs.document import Document
from askwise.engines.packs.problems import PackError, quote
from askwise.engines.packs.shapes.parts import Part, read_parts
from askwise.engines.packs.shapes.tables.rows import Row
from askwise.engines.packs.shapes.tables.table import read_table
from askwise.engines.packs.source import Source, tidy

SUFFIXES = (".xlsx", ".xlsm")

_UNCALCULATED = re.compile(rb"</f>(<v ?/>|<v></v>)?</c>")
_MERGED = re.compile(rb'mergeCell ref="([A-Z]{1,3})(\d{1,7}):[A-Z]{1,3}(\d{1,7})"')


def read(source: Source) -> Document:
    import openpyxl

    with _refusing(source), warnings.catch_warnings():
        warnings.filterwarnings("ignore", module="openpyxl")  # about styles, which are not read
        _inspect(source)
        book = openpyxl.load_workbook(io.BytesIO(source.data), read_only=True, data_only=True)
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


def _merges(sheet: Any) -> dict[int, dict[int, int]]:
    """By first row, then by column, the last row of each merged cell."""
    from openpyxl.utils import column_index_from_string

    merges: dict[int, dict[int, int]] = defaultdict(dict)
    # openpyxl gives merged cells only if it holds the whole workbook in memory.
    with sheet._get_source() as xml:
        for letters, first, last in _MERGED.findall(xml.read()):
            merges[int(first)][column_index_from_string(letters.decode()) - 1] = int(last)
    return merges


def _fill_merged(rows: Iterator[Row], merges: dict[int, dict[int, int]]) -> Iterator[Row]:
    """Repeat a merged cell in the rows that it spans, to the right of a row's first own cell.

    Those to the left stay empty, which is how a table says that a row continues the one above.
    """
    spanning: dict[int, tuple[int, str]] = {}
    for line, cells in rows:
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
        yield Row(line, cells)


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
        rows = (
            Row(line, ["" if value is None else tidy(str(value)) for value in values])
            for line, values in enumerate(sheet.iter_rows(values_only=True), 1)
        )
        for row in _fill_merged(rows, _merges(sheet)):
            cells += len(row.cells) + 1
            if cells > limits.SHEET_CELLS:
                raise source.failure(
                    row.line, f"Over {limits.SHEET_CELLS:,} cells. Save it as CSV."
                )
            yield row
