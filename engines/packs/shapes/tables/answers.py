"""The table of answers: `name,QUESTION,…`, then a row of chances for each possibility."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence, Set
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
_NOTES = re.compile(r"\W*(\w+ )?(remarks?|notes?|comments?|descriptions?)\W*", re.IGNORECASE)
_NO_ANSWER = "nan"  # in a row, until its column turns out to be notes or a mistake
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
    if excess := limits.table_excess(0, len(columns)):
        raise source.failure(header.line, excess)
    document = Document()
    readings = _Readings()
    others: dict[int, list[tuple[int, str]]] = defaultdict(list)  # by place, with their lines
    for line, cells, _ in rows:
        if cells == header.cells:
            continue
        if excess := limits.table_excess(len(document.possibilities) + 1, len(columns)):
            raise source.failure(line, excess)
        if len(cells) > len(known) or len(header.cells) > len(known):
            _check_strays(Row(line, cells), known, source)
        values = list(map(readings.__getitem__, compress(cells, is_question)))
        for place in () if all(values) else [at for at, value in enumerate(values) if not value]:
            if len(others[place]) < limits.PROBLEMS:
                others[place].append((line, cells[columns[place]]))
            values[place] = _NO_ANSWER
        values += [UNKNOWN_IN_ROW] * (len(columns) - len(values))
        _add(document, Row(line, values), one_line("".join(cells[names : names + 1])), source)
    titles = [header.cells[column].strip() for column in columns]
    is_kept = _drop_notes(document, Row(header.line, titles), others.keys(), source)
    for place in filter(is_kept.__getitem__, others):
        for line, cell in others[place]:
            source.error(
                line,
                f"{quote(cell)} under {quote(titles[place])} is not an answer. "
                "Write yes, no or a number from 0 to 1, or leave the cell empty.",
            )
    document.questions = _questions(compress(titles, is_kept), header.line, source)
    return document


def _drop_notes(document: Document, header: Row, mixed: Set[int], source: Source) -> list[bool]:
    """Take the columns of notes out of the rows, and tell which columns stay.

    `mixed` are those with a cell that is not an answer.
    """
    asks = any("?" in title for title in header.cells)
    tallies = {
        place: Counter[str]()
        for place, title in enumerate(header.cells)
        if _NOTES.fullmatch(title) or ("?" not in title and (asks or place in mixed))
    }
    entries = document.possibilities.values()
    for entry in entries if tallies else ():
        values = entry.row.split()
        for place, tally in tallies.items():
            tally[values[place]] += 1
    notes = {at for at, tally in tallies.items() if _are_notes(header.cells[at], tally, asks=asks)}
    if not entries or not 0 < len(notes) < len(header.cells):
        return [True] * len(header.cells)
    is_kept = [place not in notes for place in range(len(header.cells))]
    for entry in entries:
        entry.row = " ".join(compress(entry.row.split(), is_kept))
    shown = ", ".join(quote(header.cells[place]) for place in sorted(notes))
    source.warn(header.line, f"Left out, as notes: column {shown}. A question ends with ?.")
    return is_kept


def _are_notes(title: str, cells: Counter[str], *, asks: bool) -> bool:
    """Beside titles that ask something, one that does not is easier to take for notes."""
    others = cells[_NO_ANSWER]
    answers = cells.total() - others - cells[UNKNOWN_IN_ROW]
    if _NOTES.fullmatch(title):
        return others > 0 or not answers
    return others >= answers if asks else others > answers


def _check_strays(row: Row, known: set[int], source: Source) -> None:
    if strays := [cell for at, cell in enumerate(row.cells) if at not in known and cell.strip()]:
        source.error(
            row.line,
            f"{quote(strays[0])} is in a column with no question. Give the column a header, "
            "or put a cell that holds the separator in quotes.",
        )


def _questions(texts: Iterable[str], line: int, source: Source) -> dict[str, QuestionEntry]:
    questions: dict[str, QuestionEntry] = {}
    for column, text in enumerate(texts, 1):
        key = make_id(text)
        if key in questions:
            source.warn(line, f"{quote(text)} heads two columns, so it may be asked twice.")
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
