"""Writes documents and loaded packs as YAML that a person can edit."""

import math
from collections.abc import Iterable
from typing import Any

import yaml

from askwise.engines.packs.document import (
    CELLS,
    Document,
    Entry,
    QuestionEntry,
    Ways,
    add_entry,
    make_id,
)
from askwise.engines.packs.pack import Needs, Pack, Possibility, Table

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


def pack_yaml(pack: Pack, only: Iterable[str] | None = None) -> str:
    """A pack as one file; with `only`, those possibilities by id and the questions they answer.

    Topics and groups are flattened, and ids are made afresh.
    """
    rows = range(len(pack.possibilities)) if only is None else [pack.rows[key] for key in only]
    keys = _question_keys(pack)
    document = Document(title=pack.title)
    used = set() if only is not None else set(keys.values())
    for row in rows:
        entry = _entry(pack.possibilities[row], pack.table[row], keys)
        add_entry(document.possibilities, pack.possibilities[row].name, entry)
        used.update(entry.chance, *entry.needs, *(getattr(entry, word) for word in CELLS))
    questions = {
        keys[question.id]: QuestionEntry(
            text=question.text,
            help=question.help,
            cost=question.cost,
            needs=_ways(question.needs, keys),
            safety=question.safety,
            by_model=question.by_model,
        )
        for question in pack.questions
    }
    pending = list(used)
    while pending:
        needed = {key for way in questions[pending.pop()].needs for key in way} - used
        used |= needed
        pending += needed
    document.questions = {key: question for key, question in questions.items() if key in used}
    return document_yaml(document)


def _question_keys(pack: Pack) -> dict[str, str]:
    ids: dict[str, str] = {}
    for question in pack.questions:
        short = question.id.rpartition("/")[2].strip()
        ids[short if short and short not in ids else make_id(f"{question.id}?")] = question.id
    return {question_id: key for key, question_id in ids.items()}


def _ways(needs: Needs, keys: dict[str, str]) -> Ways:
    return tuple({keys[need.question]: need.answer for need in way} for way in needs)


def _entry(possibility: Possibility, cells: Table, keys: dict[str, str]) -> Entry:
    stated: dict[str, Any] = {word: [] for word in CELLS}
    chance = {}
    for key, value in zip(keys.values(), cells.tolist(), strict=True):
        if value in _WORDS:
            stated[_WORDS[value]].append(key)
        elif not math.isnan(value):
            chance[key] = round(value, 6)
    return Entry(
        **stated,
        chance=chance,
        aliases=possibility.aliases,
        symptoms=possibility.symptoms,
        prior=None if possibility.prior == 1 else possibility.prior,
        steps=possibility.steps,
        link=possibility.link,
        cost=None if possibility.cost == 1 else possibility.cost,
        needs=_ways(possibility.needs, keys),
        urgent=possibility.urgent or None,
        source=possibility.source,
        by_model=possibility.by_model or None,
    )
