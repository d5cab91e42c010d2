"""Tables separated by commas, semicolons or tabs."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from askwise.engines.packs import limits
from askwise.engines.packs.document import Document
from askwise.engines.packs.plain_text import unfence
from askwise.engines.packs.shapes.tables.rows import Row
from askwise.engines.packs.shapes.tables.table import HEADER_SEARCH, is_header, read_table
from askwise.engines.packs.source import Source

SUFFIXES = (".csv", ".tsv")

_DELIMITERS = "\t;|,"  # the comma loses a tie, as the likeliest to be in every line's own words
_EXCEL_HINT = re.compile(r"\Asep=.\n", re.IGNORECASE)


def read(source: Source) -> Document:
    text = _EXCEL_HINT.sub("\n", unfence(source.text(limits.PACK_BYTES)))
    return read_table(_rows(text, _delimiter(text), source), source)


def _delimiter(text: str) -> str:
    """The one that gives a known header, then splits most lines, then gives most columns."""
    head = text[: limits.MEGABYTE]

    def fit(delimiter: str) -> tuple[bool, int, int]:
        rows = csv.reader(io.StringIO(head), delimiter=delimiter, skipinitialspace=True)
        try:
            split = [row for row in islice(rows, HEADER_SEARCH) if len(row) > 1]
        except csv.Error:
            return False, 0, 0
        return any(map(is_header, split)), len(split), len(split[0]) if split else 0

    return max(_DELIMITERS, key=fit)


def _rows(text: str, delimiter: str, source: Source) -> Iterator[Row]:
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
