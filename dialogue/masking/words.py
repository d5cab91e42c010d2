"""The vocabulary in words.toml, as regular expressions and sets."""

import re
import tomllib
from importlib.resources import files

MASK = "[hidden]"
FOLDER = files("askwise.dialogue.masking")
Span = tuple[int, int]

_WORDS = tomllib.loads((FOLDER / "words.toml").read_text("utf-8"))
ANY = {
    name: f"(?:{'|'.join(entries.split())})".replace("~?", "~").replace("~", "[ _-]?")
    for name, entries in _WORDS["patterns"].items()
}
LISTS = {word: name for name, words in _WORDS["lists"].items() for word in words.split()}


def pattern(source: str) -> re.Pattern[str]:
    return re.compile(source, re.VERBOSE | re.IGNORECASE)
