"""Writes documents and loaded packs as YAML that a person can edit."""

import math
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any
from urllib.parse import urljoin

import yaml

from askwise.engines.errors import AskwiseError
from askwise.engines.packs.compiler import PackFile
from askwise.engines.packs.document import CELLS, Document, Entry, QuestionEntry, make_id, walk
from askwise.engines.packs.files import write_atomically
from askwise.engines.packs.pack import Chances, Pack

_WORDS = {value: word for word, value in CELLS.items()}
_WIDTH = 100


class _Inline(list[Any]):
    """A list that is written on one line."""


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_word(self, text: str) -> yaml.Node:
        # Packs read a bare yes or no as text, so the keys of that name need no quotes.
        if text in ("yes", "no"):
            return self.represent_scalar("tag:yaml.org,2002:bool", text)
        style = '"' if "\n" in text or "\x85" in text else None
        return self.represent_scalar("tag:yaml.org,2002:str", text, style)


_Dumper.add_representer(str, _Dumper.represent_word)
_Dumper.add_representer(bool, lambda dumper, on: dumper.represent_word("yes" if on else "no"))
_Dumper.add_representer(
    _Inline, lambda dumper, items: dumper.represent_sequence("tag:yaml.org,2002:seq", items, True)
)


def document_yaml(document: Document) -> str:
    tree = document.model_dump(mode="json", exclude_defaults=True)
    for key, question in tree.get("questions", {}).items():
        tree["questions"][key] = _tidy(question) if len(question) > 1 else question["text"]
    for entry in tree.get("possibilities", {}).values():
        _tidy(entry)
    return yaml.dump(tree, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=_WIDTH)


def _tidy(entry: dict[str, Any]) -> dict[str, Any]:
    for key in entry.keys() & {*CELLS, "aliases", "needs"}:
        entry[key] = _Inline(entry[key])
    for member in entry.get("members", {}).values():
        _tidy(member)
    return entry


def pack_yaml(pack: Pack) -> str:
    """Write a pack's table alone: its names, the texts of its questions, and its cells."""
    document = Document(title=pack.title, kind=pack.kind)
    for question in pack.questions:
        key = question.id.rpartition("/")[2].strip()
        if not key or key in document.questions:
            key = make_id(f"{question.id}?")
        document.questions[key] = QuestionEntry(text=question.text)
    for possibility, cells in zip(pack.possibilities, pack.table, strict=True):
        document.add(possibility.name, _entry(document.questions, cells))
    return document_yaml(document)


def _entry(keys: Iterable[str], cells: Chances) -> Entry:
    stated: dict[str, Any] = {word: [] for word in CELLS}
    chance = {}
    for key, value in zip(keys, cells.tolist(), strict=True):
        if value in _WORDS:
            stated[_WORDS[value]].append(key)
        elif not math.isnan(value):
            chance[key] = round(value, 6)
    return Entry(**stated, chance=chance)


def resolve_links(files: Sequence[PackFile], base_url: str) -> None:
    """Point each page's relative link at the wiki that it was exported from."""
    for file in files:
        for _, entry in walk(file.document.possibilities):
            if entry.link and "://" not in entry.link:
                entry.link = urljoin(f"{base_url.rstrip('/')}/", f"./{entry.link.lstrip('/')}")


def write_documents(files: Sequence[PackFile], out: Path, *, replace: bool) -> None:
    """Write a file for a file, and a folder with a file per topic for a folder."""
    targets = {out / f"{file.topic}.yaml" if file.source.in_folder else out: file for file in files}
    if not replace and (taken := next((path for path in targets if path.exists()), None)):
        raise AskwiseError(f"{taken} exists. Name another place with --output, or add --force.")
    for path, file in targets.items():
        write_atomically(path, document_yaml(file.document).encode())
