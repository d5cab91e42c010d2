"""A table's rows, as every format with tables delivers them."""

from typing import NamedTuple


class Row(NamedTuple):
    line: int
    cells: list[str]


def one_line(text: str) -> str:
    return " ".join(text.split())
