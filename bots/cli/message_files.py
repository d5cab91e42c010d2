"""Reads and writes files of messages, as JSON lines or CSV, one row at a time.

Reading blocks on a pipe, but never for more input than the next row needs. `write` puts a row on
standard output, with a result's fields added.
"""

import csv
import json
import re
import sys
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from askwise.bots.lines import LONGEST_LINE, NOT_UTF8, UNDECODED
from askwise.engines.errors import AskwiseError
from askwise.engines.negotiation.engine import checked

HEADER_SEARCH = 20
DELIMITERS = ",;\t|"
CSV_RESULTS = ("label", "confidence", "contested", "reason", "doubt", "negotiators", "error")

_ONE_PER_LINE = 'Write one object such as {"text": "…"} on each line.'
_BAD_QUOTES = 'The row cannot be read ({}). Close each quote, and write one inside as "".'
_FORMULA = re.compile(r"[\t\r]|\s*[-+=@－＋＝＠]")
_SIGNED_NUMBER = re.compile(r"[-+]\d+(?:[.,]\d+)*(?:[eE][-+]?\d+)?%?", re.ASCII)


class _TooLongError(AskwiseError):
    """Spoils one row, where any other fault in reading ends the file."""


@dataclass(frozen=True)
class MessageRow:
    """One message with everything else that its row held, or the `error` that it has."""

    line: int
    fields: dict[str, Any] = field(default_factory=dict)
    text: str = ""
    error: str = ""


def find_column(names: Sequence[str], wanted: str) -> str | None:
    """Return the name as the file spells it. An exact match comes before one in another case."""
    if wanted in names:
        return wanted
    return next((name for name in names if name.strip().casefold() == wanted.casefold()), None)


@dataclass
class JsonLines:
    """A file of JSON objects. Each line in gives one line out, so a program can pair them up."""

    lines: Iterator[str]
    column: str

    def __iter__(self) -> Iterator[MessageRow]:
        for number, line in enumerate(self.lines, 1):
            try:
                yield _row(number, _json_object(line), self.column)
            except AskwiseError as error:
                yield MessageRow(number, error=str(error))

    def write(self, row: MessageRow, result: Mapping[str, Any]) -> None:
        names = _kept_names(list(row.fields), {*result, "label", "error"})
        print(json.dumps({**result, **dict(zip(names, row.fields.values(), strict=True))}))


class Csv:
    """A table with any usual delimiter. Empty rows, titles and a code fence are left out."""

    def __init__(self, lines: Iterator[str], column: str) -> None:
        self._lines = lines
        self._column = column
        self._again: deque[str] = deque()
        self._line = 0
        self._delimiter, self._header = self._find_header()
        self._names = _kept_names(self._header, set())
        self._writer = csv.writer(sys.stdout, delimiter=self._delimiter)

    def __iter__(self) -> Iterator[MessageRow]:
        while True:
            used: list[str] = []
            try:
                cells = self._next_cells(used)
            except (csv.Error, _TooLongError) as error:
                # An unclosed quotation mark swallows the rows after it, so read those again.
                self._again.extendleft(reversed(used[1:]))
                self._line += 1
                cause = _BAD_QUOTES.format(error) if isinstance(error, csv.Error) else str(error)
                yield self._unsplit(self._line, used[0], cause)
                continue
            if cells is None:
                return
            if any(cell.strip() for cell in cells) and used[0].strip() != "```":
                yield self._row(cells, "".join(used))
            self._line += len(used)

    def write_header(self) -> None:
        header = [*_kept_names(self._header, set(CSV_RESULTS)), *CSV_RESULTS]
        self._writer.writerow(map(_as_text, header))

    def write(self, row: MessageRow, result: Mapping[str, Any]) -> None:
        cells = [row.fields.get(name, "") for name in self._names]
        cells += [result.get(name, "") for name in CSV_RESULTS]
        self._writer.writerow(map(_as_text, cells))

    def _find_header(self) -> tuple[str, list[str]]:
        first = ""
        for line in islice(self._lines, HEADER_SEARCH):
            self._line += 1
            first = first or line.strip()
            _check_line(line)
            for delimiter in DELIMITERS:
                cells = _split(line, delimiter)
                matches = [cell for cell in cells if find_column([cell], self._column)]
                if len(matches) > 1:
                    raise AskwiseError(f"Two columns are named {self._column!r}. Rename one.")
                if matches:
                    return delimiter, cells
        raise AskwiseError(
            f"No column is named {self._column!r}; the file starts with {first[:80]!r}. "
            "Give it a header row, or name the column with --column."
        )

    def _next_cells(self, used: list[str]) -> list[str] | None:
        def lines() -> Iterator[str]:
            while line := self._again.popleft() if self._again else next(self._lines, ""):
                used.append(line)
                _check_length(line)
                yield line

        reader = csv.reader(lines(), delimiter=self._delimiter, skipinitialspace=True, strict=True)
        return next(reader, None)

    def _row(self, cells: list[str], raw: str) -> MessageRow:
        width = len(self._names)
        if width == 1 and len(cells) > 1 and not raw.startswith('"'):
            cells = [raw.strip()]  # With one column, a comma can only be part of the text.
        if any(cell.strip() for cell in cells[width:]):
            cause = f"The row has {len(cells)} cells and the header {width}."
            return self._unsplit(self._line + 1, raw, f"{cause} Put the text in quotes.")
        fields = dict(zip(self._names, map(_printable, cells + [""] * width), strict=False))
        if UNDECODED.search(raw):
            return MessageRow(self._line + 1, fields, error=NOT_UTF8)
        return _row(self._line + 1, fields, self._column)

    def _unsplit(self, line: int, raw: str, error: str) -> MessageRow:
        """Pass on a row that could not be split, whole, in the text's column."""
        column = find_column(self._names, self._column) or self._column
        return MessageRow(line, {column: _printable(raw.strip())}, error=error)


def _row(line: int, fields: dict[str, Any], column: str) -> MessageRow:
    text = fields.get(find_column(list(fields), column) or column)
    if not isinstance(text, str):
        return MessageRow(line, fields, error=f'"{column}" is missing or is not a string.')
    try:
        return MessageRow(line, fields, checked(text))
    except AskwiseError as error:
        return MessageRow(line, fields, error=str(error))


def _check_length(line: str) -> None:
    if len(line) >= LONGEST_LINE:
        raise _TooLongError(f"The line is over the limit of {LONGEST_LINE:,} characters.")


def _check_line(line: str) -> None:
    _check_length(line)
    if UNDECODED.search(line):
        raise AskwiseError(NOT_UTF8)


def _printable(text: str) -> str:
    return UNDECODED.sub("\ufffd", text)


def _json_object(line: str) -> dict[str, Any]:
    _check_line(line)
    if not line.strip():
        raise AskwiseError("The line is empty.")
    try:
        # Python writes NaN for a missing value. It is not JSON, so it is passed on as null.
        fields = json.loads(line, parse_constant=lambda _: None)
    except (ValueError, RecursionError) as error:
        fault = error.msg if isinstance(error, json.JSONDecodeError) else error
        raise AskwiseError(f"The line is not JSON ({fault}). {_ONE_PER_LINE}") from None
    if not isinstance(fields, dict):
        raise AskwiseError(f"The line is not a JSON object. {_ONE_PER_LINE}")
    return fields


def _split(line: str, delimiter: str) -> list[str]:
    try:
        return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
    except csv.Error:
        return []


def _kept_names(names: Sequence[str], taken: set[str]) -> list[str]:
    """Put `input_` before each name that is taken, as a file's own `label` is."""
    used = set(taken)
    kept = []
    for position, name in enumerate(names, 1):
        free = f"input_{name}" if name in used else name
        while free in used:
            free += f"_{position}"
        used.add(free)
        kept.append(free)
    return kept


def _as_text(value: object) -> str:
    """Escape a cell, so that a spreadsheet will not run it as a formula."""
    cell = json.dumps(value) if isinstance(value, bool) else str(value)
    return f"'{cell}" if _FORMULA.match(cell) and not _SIGNED_NUMBER.fullmatch(cell) else cell
