"""Every text that users see, and the words read as answers. A translation is a copy of en.toml."""

import tomllib
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from string import Formatter
from typing import Any

from pydantic import ValidationError

from askwise.engines.decoding import open_text
from askwise.engines.errors import AskwiseError
from askwise.engines.reading.words import Words

Tables = dict[str, dict[str, Any]]

ENGLISH = Path(__file__).with_name("en.toml")


def _read(path: Path) -> Tables:
    try:
        return tomllib.loads(open_text(path.read_bytes()).read())
    except (OSError, ValueError) as error:
        raise AskwiseError(f"The texts in {path} cannot be read: {error}") from None


def _blanks(text: str) -> set[str]:
    return {field for _, field, _, _ in Formatter().parse(text) if field is not None}


def _fault(english: object, translated: object) -> str:
    if type(translated) is not type(english):
        return "is not in the English file" if english is None else "has the wrong type"
    if not isinstance(english, str) or not isinstance(translated, str):
        return ""
    try:
        extra = _blanks(translated) - _blanks(english)
    except ValueError:
        return "has an unmatched brace"
    return f"uses {{{min(extra)}}}, which the English text does not" if extra else ""


class Language:
    """One language's texts, and the words that its messages are read by."""

    def __init__(self, translation: Path | None, folders: Sequence[Path]) -> None:
        self._tables = _read(ENGLISH)
        for folder in folders:
            for name, table in _read(folder / "en.toml").items():
                self._tables[name] = table | self._tables.get(name, {})
        if translation:
            self._translate(translation)

    def _translate(self, path: Path) -> None:
        for name, table in _read(path).items():
            if name not in self._tables or not isinstance(table, dict):
                raise AskwiseError(f"{path}: there is no table [{name}] in the English file.")
            for key, text in table.items():
                if fault := _fault(self._tables[name].get(key), text):
                    raise AskwiseError(f"{path}: {name}.{key} {fault}.")
            self._tables[name] |= table
        try:
            self.words  # noqa: B018
        except ValidationError as error:
            raise AskwiseError(f"{path}: [words] is not usable: {error}") from None

    @cached_property
    def words(self) -> Words:
        return Words(**self._tables["words"])

    def __contains__(self, key: str) -> bool:
        table, _, name = key.partition(".")
        return name in self._tables.get(table, {})

    def text(self, key: str, **values: object) -> str:
        """Fill a text. `key` is `table.name`."""
        table, name = key.split(".")
        text: str = self._tables[table][name]
        return text.format_map(values)


class Languages:
    """Every language that the bot speaks. What a translation leaves out stays in English."""

    def __init__(self, translation: Path | None = None, folders: Sequence[Path] = ()) -> None:
        self._only = Language(translation, folders)

    def choose(self, tag: str = "") -> Language:
        return self._only
