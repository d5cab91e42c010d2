"""A table's rows, as every format with tables delivers them."""

from collections.abc import Mapping
from typing import NamedTuple


class Row(NamedTuple):
    line: int
    cells: list[str]
    links: Mapping[int, str] = {}  # by column, the addresses behind a workbook's cells
