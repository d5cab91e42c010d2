"""Reads a table's cells: the answer that one gives, and the role that a header gives a column."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from askwise.engines.packs.document import CELLS, UNKNOWN_IN_ROW
from askwise.engines.packs.importers import english
from askwise.engines.packs.source import Source, quote
from askwise.engines.text import single_spaced

_WORDS = {
    **{word.replace("_", " "): f"{value:g}" for word, value in CELLS.items()},
    **dict.fromkeys(english.YES_CELLS, "1"),
    **dict.fromkeys(english.NO_CELLS, "0"),
    **dict.fromkeys(("unknown", *english.UNKNOWN_CELLS), UNKNOWN_IN_ROW),
}
_NUMBER = re.compile(r"\+?((?:\d+[.,]?\d*|[.,]\d+)(?:e[-+]?\d+)?) ?(%?)", re.ASCII)
_FRACTION = re.compile(r"0\.\d{1,20}", re.ASCII)
_UNUSED = ""
_SIGNS = {role: re.compile(rf"\b(?:{signs})\b") for role, signs in english.COLUMN_ROLES.items()}
_REMARK = re.compile(r"(?<=.)\(.*", re.DOTALL)
_MAX_COLUMNS = 100
_MAX_WORDS = 6


class Row(NamedTuple):
    line: int
    cells: list[str]
    links: Mapping[int, str] = {}  # by column, the addresses behind a workbook's cells


def read_cell(text: str) -> str:
    """Return a cell as a document's `row` spells it, or nothing if it is not an answer."""
    if _FRACTION.fullmatch(text):  # a program may write millions of these, no two alike
        return f"{float(text):.6g}"
    word = single_spaced(text.lower().replace("_", " ").replace("’", "'"))
    if word in _WORDS:
        return _WORDS[word]
    number = _NUMBER.fullmatch(word) if len(word) < 50 else None
    if not number:
        return ""
    chance = float(number[1].replace(",", ".")) / (100 if number[2] else 1)
    return f"{chance:.6g}" if chance <= 1 else ""


def says_by_model(mark: object) -> bool:
    """Tell whether a `by_model` field or cell marks a model's unreviewed draft."""
    return str(mark).lower() == "x" or read_cell(str(mark)) == "1"


def is_fix_header(cells: Sequence[str]) -> bool:
    roles = set(map(_role, cells[:_MAX_COLUMNS]))
    return len(roles & {"symptom", "cause", "fix"}) > 1 or roles >= {"symptom", "check"}


def starts_another_table(cells: Sequence[str]) -> bool:
    """Tell a header by bare column words: a ticket may say "Problem, VPN error, Workaround"."""
    is_bare = all(
        english.BARE_HEADER.fullmatch(" ".join(_words(cell))) for cell in cells if cell.strip()
    )
    return is_bare and is_fix_header(cells)


def find_columns(header: Row, source: Source) -> dict[str, list[int]]:
    """Find the columns of each role. Of the symptom's, the one to ask about comes first."""
    columns: dict[str, list[int]] = {role: [] for role in english.COLUMN_ROLES}
    for column, cell in enumerate(header.cells):
        columns[_role(cell) if column < _MAX_COLUMNS else _UNUSED].append(column)
    columns["symptom"].sort(key=lambda column: _rank(header.cells[column]))
    unused = [header.cells[column] for column in columns.pop(_UNUSED)]
    if shown := ", ".join(quote(cell) for cell in unused if cell.strip()):
        source.warn(
            header.line,
            f"Left out: column {shown}. To use one, head it Symptom, Cause, Check, "
            "Fix, Category, Link or Urgent.",
        )
    return columns


def _words(header: str) -> list[str]:
    """Split a header into words in lower case, with "errorCode" as two."""
    return re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", header[:200]).lower())


def _role(header: str) -> str:
    """Find a header's role. A remark in brackets can rule it out, or explain unknown words."""
    roles = _signed_role(_REMARK.sub("", header)), _signed_role(header)
    return _UNUSED if _UNUSED in roles else roles[0] or roles[1] or _UNUSED


def _signed_role(header: str) -> str | None:
    words = _words(header)
    text = " ".join(words) if len(words) <= _MAX_WORDS else ""
    return next((role for role, signs in _SIGNS.items() if signs.search(text)), None)


def _rank(header: str) -> int:
    words = _words(_REMARK.sub("", header))
    return 2 if words in english.LONG_HEADERS else int(words[-1:] in english.SHORT_HEADERS)
