"""Joins the several charts or tables of one file into a document, with a group for each."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import NamedTuple

from askwise.engines.packs.document import (
    CELLS,
    UNKNOWN_IN_ROW,
    Document,
    Entry,
    Ways,
    make_id,
    walk,
)
from askwise.engines.packs.pack import common_kind
from askwise.engines.packs.source import NoKnowledgeError, Source, quote


class Part(NamedTuple):
    name: str  # its heading, sheet or page
    line: int
    read: Callable[[], Document]


def read_parts(parts: Iterable[Part], source: Source) -> Document | None:
    """Read the parts into one document, with a warning for each that holds nothing."""
    documents: dict[str, Document] = {}
    for part in parts:
        try:
            document = part.read()
        except NoKnowledgeError as error:
            reason = error.problems[-1]
            message = f"{quote(part.name)} is left out. {reason.message}"
            source.problems.append(replace(reason, line=part.line, message=message, is_error=False))
        else:
            name = part.name.strip() or source.name
            documents[f"{name} ({len(documents) + 1})" if name in documents else name] = document
    if len(documents) < 2:
        return next(iter(documents.values()), None)
    whole = Document(kind=common_kind(document.kind for document in documents.values()))
    for name, document in documents.items():
        _add(whole, name, document)
    return whole


def _add(whole: Document, name: str, part: Document) -> None:
    prefix = f"{make_id(name)}:"

    def rename(ways: Ways) -> Ways:
        return tuple({prefix + key: answer for key, answer in way.items()} for way in ways)

    for key, question in part.questions.items():
        question.needs = rename(question.needs)
        whole.questions[prefix + key] = question
    for key, entry in walk(part.possibilities):
        entry.id = prefix + make_id(key)
        entry.needs = rename(entry.needs)
        for word in CELLS:
            setattr(entry, word, tuple(prefix + question for question in getattr(entry, word)))
        row = zip(part.questions, entry.row.split(), strict=False)
        entry.chance = {prefix + key: float(cell) for key, cell in row if cell != UNKNOWN_IN_ROW}
        entry.row = ""
    # Unstated means no only for the part's own questions.
    own = tuple(prefix + key for key in part.questions) if part.unstated == "no" else ()
    group = Entry(symptoms=part.about, no=own, members=part.possibilities)
    whole.add(name, group)
    whole.about += part.about
