"""Finds a table's header, and tells a table of answers from a table of fixes."""

from collections.abc import Iterable, Sequence
from itertools import chain, islice

from askwise.engines.packs.document import Document
from askwise.engines.packs.shapes.answers import read_answers
from askwise.engines.packs.shapes.rows import Row
from askwise.engines.packs.source import Source

HEADER_SEARCH = 30


def is_header(cells: Sequence[str]) -> bool:
    return len(cells) > 1 and cells[0].strip().lower() == "name"


def read_table(rows: Iterable[Row], source: Source) -> Document:
    filled = (row for row in rows if any(map(str.strip, row.cells)))
    head = list(islice(filled, HEADER_SEARCH))
    if not head or not is_header(head[0].cells):
        raise source.no_knowledge("Start the table with the header name,QUESTION,QUESTION.")
    return read_answers(head[0], chain(head[1:], filled), source)
