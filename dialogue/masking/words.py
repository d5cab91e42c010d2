"""The vocabulary in words.toml, as regular expressions and sets."""

import re
import tomllib
from importlib.resources import files

from zxcvbn.frequency_lists import FREQUENCY_LISTS

MASK = "[hidden]"
Span = tuple[int, int]

_WORDS = tomllib.loads((files("askwise.dialogue.masking") / "words.toml").read_text("utf-8"))
ANY = {
    name: f"(?:{'|'.join(entries.split())})".replace("~?", "~").replace("~", "[ _-]?")
    for name, entries in _WORDS["patterns"].items()
}
JOINING = frozenset(_WORDS["lists"]["joining"].split())
GRAMMAR = JOINING.union(_WORDS["lists"]["grammar"].split())
COMMON = GRAMMAR.union(_WORDS["lists"]["common"].split())
NOTORIOUS = frozenset(_WORDS["lists"]["notorious"].split())
# The commonest in leaks. The later half of the list has too many user names.
FAVOURITES = frozenset(FREQUENCY_LISTS["passwords"][:15_000]) - COMMON
SURNAMES = frozenset(FREQUENCY_LISTS["surnames"])


def pattern(source: str) -> re.Pattern[str]:
    return re.compile(source, re.VERBOSE | re.IGNORECASE)
