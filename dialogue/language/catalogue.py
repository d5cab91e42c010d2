"""Reads a language's folder, and checks a translation against the English."""

import gettext
import re
import tomllib
from collections import ChainMap
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from string import Formatter
from typing import Any

import polib

from askwise.engines.decoding import open_text
from askwise.engines.errors import AskwiseError

_SUBCOMMAND_BLANKS = {
    "number": r"(\d{1,6})",
    "index": r"(\d{1,3})",  # in a numbered list
    "case": "#?([0-9a-f]{10})",  # as `Turn.new_id` makes it
    "code": "([0-9a-f]{12})",  # as `issue_code` makes it
    "text": "(.+)",
}


@dataclass(frozen=True)
class Template:
    """A text with blanks in braces. With a `counted` blank, that number chooses among its forms."""

    forms: Sequence[str]
    counted: str = ""
    plural: Callable[[int], int] = int

    def fill(self, values: Mapping[str, Any]) -> str:
        form = self.plural(values[self.counted]) if self.counted else 0
        return self.forms[form].format_map(values)

    @property
    def blanks(self) -> set[str]:
        fields = (name for form in self.forms for _, name, _, _ in Formatter().parse(form))
        return {name for name in fields if name is not None}

    def fault(self, english: "Template") -> str:
        """Say what is wrong with it as a translation, if anything is."""
        try:
            if extra := self.blanks - english.blanks:
                return f"uses {{{min(extra)}}}, which the English text does not"
        except ValueError:
            return "has an unmatched brace"
        if self.counted not in ("", english.counted):
            return f"has plurals for {self.counted!r}, which the English text does not"
        if self.counted and max(map(self.plural, range(200))) >= len(self.forms):
            return "has fewer forms than Plural-Forms calls for"
        return ""


@dataclass(frozen=True)
class Catalogue:
    """What one folder or file holds. It is false if that is nothing."""

    source: Path
    texts: dict[str, Template] = field(default_factory=dict)
    words: dict[str, Any] = field(default_factory=dict)
    subcommands: dict[str, str] = field(default_factory=dict)  # regular expressions

    def __bool__(self) -> bool:
        return bool(self.texts or self.words or self.subcommands)

    def check(self, english: Sequence["Catalogue"]) -> None:
        """Raise an error that names the first entry which does not fit the English one."""
        texts = ChainMap(*(each.texts for each in reversed(english)))
        subcommands = ChainMap(*(each.subcommands for each in reversed(english)))
        if unknown := (self.texts.keys() - texts) | (self.subcommands.keys() - subcommands):
            raise AskwiseError(f"{self.source}: {min(unknown)} is not in the English catalogue.")
        for key, text in self.texts.items():
            if fault := text.fault(texts[key]):
                raise AskwiseError(f"{self.source}: {key} {fault}.")
        for key, pattern in self.subcommands.items():
            with reading(self.source / "words.toml"):
                if re.compile(pattern).groups != re.compile(subcommands[key]).groups:
                    raise ValueError(f"{key} has other blanks or groups than the English")


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """Turn whatever is wrong with a file into an error that names it."""
    try:
        yield
    except (OSError, ValueError, re.error) as error:
        raise AskwiseError(f"{path} cannot be read: {error}") from None


def dotted(tables: Mapping[str, Any]) -> dict[str, str]:
    """Return the strings of TOML tables, each by `table.name`."""
    found: dict[str, Any] = {}
    for table, entries in tables.items():
        if not isinstance(entries, dict):
            raise ValueError(f"{table} is not a table")
        found |= {f"{table}.{name}": each for name, each in entries.items()}
    if wrong := [key for key, each in found.items() if not isinstance(each, str)]:
        raise ValueError(f"{wrong[0]} has the wrong type")
    return found


def read_folder(folder: Path, *, shipped: bool = False) -> Catalogue:
    """Read `texts.po` and `words.toml`, either of which may be missing. Shipped ones are UTF-8."""
    catalogue = Catalogue(folder)
    if (path := folder / "texts.po").exists():
        with reading(path):
            catalogue.texts.update(_templates(polib.pofile(str(path))))
    if (path := folder / "words.toml").exists():
        with reading(path):
            text = path.read_text("utf-8") if shipped else open_text(path.read_bytes()).read()
            catalogue.words.update(tomllib.loads(text))
            for key, pattern in dotted(catalogue.words.pop("subcommands", {})).items():
                for name, group in _SUBCOMMAND_BLANKS.items():
                    pattern = pattern.replace(f"{{{name}}}", group)
                catalogue.subcommands[key] = pattern
    return catalogue


def _templates(file: polib.POFile) -> Iterator[tuple[str, Template]]:
    """Yield the entries by key, but for those that are empty or marked as fuzzy."""
    rule = re.search(r"\bplural=([^;]+)", file.metadata.get("Plural-Forms", ""))
    plural = gettext.c2py(rule[1] if rule else "n != 1")  # which is gettext's own default
    for entry in file.translated_entries():
        forms = [form for _, form in sorted(entry.msgstr_plural.items())] or [entry.msgstr]
        yield entry.msgid, Template(forms, entry.msgid_plural, plural)
