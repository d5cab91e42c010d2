"""The table of answers: `name,QUESTION,…`, then a row of chances for each possibility."""

import re
from collections.abc import Iterable, Sequence
from itertools import compress

from askwise.engines.packs import limits
from askwise.engines.packs.document import (
    CELLS,
    UNKNOWN_IN_ROW,
    Document,
    Entry,
    QuestionEntry,
    add_entry,
    make_id,
)
from askwise.engines.packs.plain_text import one_line
from askwise.engines.packs.problems import quote
from askwise.engines.packs.shapes.tables.rows import Row
from askwise.engines.packs.source import Source

_WORDS = {
    **{word.replace("_", " "): f"{value:g}" for word, value in CELLS.items()},
    **dict.fromkeys(("y", "true", "✓", "✔", "✔️", "✅"), "1"),
    **dict.fromkeys(("n", "false", "✗", "✘", "❌"), "0"),
    **dict.fromkeys(
        ("", "?", "-", "–", "—", "unknown", "don't know", "na", "n/a", "#n/a", "nan", "null"),
        UNKNOWN_IN_ROW,
    ),
}
_NUMBER = re.compile(r"\+?((?:\d+[.,]?\d*|[.,]\d+)(?:e[-+]?\d+)?) ?(%?)", re.ASCII)
_FRACTION = re.compile(r"0\.\d{1,20}", re.ASCII)
_REMEMBERED = 20_000


def read_cell(text: str) -> str:
    """A cell as a document's `row` spells it, or nothing if it is not an answer."""
    if _FRACTION.fullmatch(text):  # a program may write millions of these, no two alike
        return f"{float(text):.6g}"
    word = one_line(text.lower().replace("_", " ").replace("’", "'"))
    if word in _WORDS:
        return _WORDS[word]
    number = _NUMBER.fullmatch(word) if len(word) < 50 else None
    if not number:
        return ""
    chance = float(number[1].replace(",", ".")) / (100 if number[2] else 1)
    return f"{chance:.6g}" if chance <= 1 else ""


class _Readings(dict[str, str]):
    """Remembers `read_cell`, at half the cost of `lru_cache` for each of ten million cells."""

    def __missing__(self, text: str) -> str:
        reading = read_cell(text)
        if len(self) < _REMEMBERED:
            self[text] = reading
        return reading


def name_column(cells: Sequence[str]) -> int | None:
    return next((at for at, cell in enumerate(cells) if cell.strip().lower() == "name"), None)


def read_answers(header: Row, rows: Iterable[Row], source: Source) -> Document:
    names = name_column(header.cells) or 0
    is_question = [bool(cell.strip()) and at != names for at, cell in enumerate(header.cells)]
    columns = list(compress(range(len(header.cells)), is_question))
    # A column with no header before the names numbers the rows, as data tools write it.
    known = {*range(names + 1), *columns}
    document = Document(questions=_questions(header, columns, source))
    readings = _Readings()
    for line, cells, _ in rows:
        if cells == header.cells:
            continue
        if excess := limits.table_excess(len(document.possibilities) + 1, len(columns)):
            raise source.failure(line, excess)
        if len(cells) > len(known) or len(header.cells) > len(known):
            _check_strays(Row(line, cells), known, source)
        values = list(map(readings.__getitem__, compress(cells, is_question)))
        if all(values):
            values += [UNKNOWN_IN_ROW] * (len(columns) - len(values))
            _add(document, Row(line, values), one_line("".join(cells[names : names + 1])), source)
        else:
            column = columns[values.index("")]
            source.error(
                line,
                f"{quote(cells[column])} under {quote(header.cells[column])} is not an answer. "
                "Write yes, no or a number from 0 to 1, or leave the cell empty.",
            )
    return document


def _check_strays(row: Row, known: set[int], source: Source) -> None:
    if strays := [cell for at, cell in enumerate(row.cells) if at not in known and cell.strip()]:
        source.error(
            row.line,
            f"{quote(strays[0])} is in a column with no question. Give the column a header, "
            "or put a cell that holds the separator in quotes.",
        )


def _questions(header: Row, columns: list[int], source: Source) -> dict[str, QuestionEntry]:
    if excess := limits.table_excess(0, len(columns)):
        raise source.failure(header.line, excess)
    questions: dict[str, QuestionEntry] = {}
    for column in columns:
        text = header.cells[column].strip()
        key = make_id(text)
        if key in questions:
            source.warn(header.line, f"{quote(text)} heads two columns, so it may be asked twice.")
            key = f"{key}.{column}"
        questions[key] = QuestionEntry(text=text)
    return questions


def _add(document: Document, row: Row, name: str, source: Source) -> None:
    if not name:
        source.error(row.line, "This row has no name. Add one in the first column.")
        return
    if name in document.possibilities:
        source.warn(row.line, f"{quote(name)} has two rows, so it may be guessed twice.")
    add_entry(document.possibilities, name, Entry(row=" ".join(row.cells)))
