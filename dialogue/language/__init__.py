"""The languages that the bot speaks: each is a folder, laid out as `en/` is.

`texts.po` is a gettext catalogue of all that the bot says, and `words.toml` has the words that it
reads. Whatever a language leaves out stays in English, text by text and list by list.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path

from pydantic import ValidationError

from askwise.dialogue.language.catalogue import Catalogue, read_folder
from askwise.dialogue.language.single_file import read_file
from askwise.engines.errors import AskwiseError
from askwise.engines.reading.words import Words

SHIPPED = Path(__file__).parent


class Language:
    """One language's texts, and the words that its messages are read by."""

    def __init__(self, layers: Sequence[Catalogue]) -> None:
        """A later layer takes the place of an earlier one, where both have an entry."""
        self._layers = layers
        self._texts = {key: text for layer in layers for key, text in layer.texts.items()}

    @cached_property
    def words(self) -> Words:
        return Words(**{name: each for layer in self._layers for name, each in layer.words.items()})

    def __contains__(self, key: str) -> bool:
        return key in self._texts

    def text(self, key: str, **values: object) -> str:
        """Fill a text, whose `key` is `table.name`. A list fills a blank with its items."""
        for blank, value in values.items():
            if isinstance(value, list):
                values[blank] = self.text("common.separator").join(map(str, value))
        return self._texts[key].fill(values)

    def match(self, key: str, typed: str) -> re.Match[str] | None:
        """Match all of `typed` to a subcommand, whose `key` is `command.name`, in any layer."""
        patterns = (layer.subcommands[key] for layer in self._layers if key in layer.subcommands)
        found = (re.fullmatch(each, typed, re.IGNORECASE | re.DOTALL) for each in patterns)
        return next(filter(None, found), None)


class Languages:
    """Every language that the bot speaks. A mistake in a translation raises `AskwiseError`.

    Each of `folders` holds a folder for each language. `translation` is the operator's: it may hold
    such folders too, and the texts and words that it has itself are for every user.
    """

    def __init__(self, translation: Path | None = None, folders: Sequence[Path] = ()) -> None:
        ours = [read_folder(root / "en", shipped=True) for root in (*folders, SHIPPED)]
        roots, for_all = [*folders, SHIPPED], []
        if translation and translation.is_dir():
            roots.append(translation)
            for_all.append(read_folder(translation))
        elif translation:
            for_all.append(read_file(translation))
        translated = defaultdict(list)
        for folder in (each for root in roots for each in root.iterdir()):
            is_ours = folder.name == "en" and folder.parent != translation
            if not is_ours and (catalogue := read_folder(folder)):
                tag = next(_ranges(folder.name))
                if catalogue.words.get("language", "en") == "en":  # as in a copy of `en/`
                    catalogue.words["language"] = tag.partition("-")[0]
                translated[tag].append(catalogue)
        if translation and not (any(for_all) or translated or translation.is_file()):
            raise AskwiseError(f"{translation} has no texts.po or words.toml with an entry in it.")
        self._languages = {}
        for tag in {"en", *translated}:
            tags = dict.fromkeys(["en", *reversed(list(_ranges(tag)))])
            layers = [*(layer for each in tags for layer in translated[each]), *for_all]
            self._languages[tag] = _checked(ours, layers)

    def choose(self, tag: str = "") -> Language:
        """Return the nearest language to a BCP 47 tag, or else English."""
        return self._languages[next(filter(self._languages.get, _ranges(tag)), "en")]


def _ranges(tag: str) -> Iterator[str]:
    """Yield "pt-br" and then "pt", for "pt_BR"."""
    tag = tag.lower().replace("_", "-")
    while tag:
        yield tag
        tag = tag.rpartition("-")[0]


def _checked(english: list[Catalogue], translations: list[Catalogue]) -> Language:
    for translation in translations:
        translation.check(english)
    language = Language([*english, *translations])
    if translations:
        try:
            language.words  # noqa: B018
        except ValidationError as error:
            sources = ", ".join(str(each.source) for each in translations)
            raise AskwiseError(f"The words in {sources} are not usable: {error}") from None
    return language
