"""Tidies and matches the names and questions that people and models write, and gives them ids."""

import re
import unicodedata
from collections.abc import Sequence
from hashlib import blake2b
from typing import Annotated

from askwise.engines import english
from askwise.engines.models.base import at_most
from askwise.engines.packs.pack import Possibility
from askwise.engines.text import one_line
from askwise.engines.uot.knowledge import wording
from askwise.engines.uot.moves import Move

LONGEST_NAME = 100
LONGEST_QUESTION = 200

# For the shapes of replies. Text that a server had to stop at the limit is too long to be used.
Name = Annotated[str, at_most(characters=LONGEST_NAME + 1)]
Wording = Annotated[str, at_most(characters=LONGEST_QUESTION + 1)]

_ID_PREFIX = "model-"
# The vowel signs of the scripts from Devanagari to Lao, Burmese and Khmer are not `\w`.
_NOT_IN_A_NAME = re.compile(r"[^\w\u0900-\u0eff\u1000-\u109f\u1780-\u17ff+#♀♂]+|_")
_NUMBERING = re.compile(r"^(?:\d{1,2}[.)]|[-*•]) +")


def name_key(name: str) -> str:
    """Normalise a name, so that "the Red Panda" and "red-panda" are equal."""
    name = unicodedata.normalize("NFC", name).casefold().strip()
    return _NOT_IN_A_NAME.sub("", english.ARTICLE.sub("", name))


def _spellings(name: str) -> tuple[str, ...]:
    """A name's key, then its singular or plural."""
    same = name_key(name)
    return tuple(filter(None, (same, *english.other_numbers(same)))) if same else ()


class Names:
    """Finds a possibility by its name or an alias, however that is spelled."""

    def __init__(self, possibilities: Sequence[Possibility]) -> None:
        rows = list(enumerate(possibilities))
        aliases = {name_key(alias): row for row, each in rows for alias in each.aliases}
        # "bat" finds "bat (animal)" when nothing is called just that.
        short = {name_key(each.name.partition("(")[0]): row for row, each in reversed(rows)}
        self._rows = aliases | short | {name_key(each.name): row for row, each in rows}

    def row(self, name: str) -> int | None:
        return next((self._rows[each] for each in _spellings(name) if each in self._rows), None)


def list_item(text: str) -> str:
    """Return an item of a list as one printable line, without its bullet or number."""
    printable = "".join(each if each.isprintable() else " " for each in text)
    return _NUMBERING.sub("", one_line(printable, limit=len(text)))


def digest(text: str, size: int = 6) -> str:
    return blake2b(text.encode(errors="replace"), digest_size=size).hexdigest()


def as_guess(name: str) -> Move | None:
    """A model's name for a possibility, if it is fit to show."""
    name = list_item(name)
    if not name_key(name) or len(name) > LONGEST_NAME or name.endswith("?"):
        return None
    return Move("guess", _ID_PREFIX + digest(english.singular(name_key(name))), name, by_model=True)


def as_question(text: str) -> Move | None:
    """A model's question, if it is fit to show and yes or no can answer it."""
    text = list_item(text)
    if not name_key(text) or len(text) > LONGEST_QUESTION or english.OPEN_QUESTION.match(text):
        return None
    return Move("question", _ID_PREFIX + digest(f"{wording(text)}?"), text, by_model=True)


def is_from_open_set(move: Move) -> bool:
    """Whether a move is in no pack. `by_model` is wider: it also marks a pack's drafts."""
    return re.fullmatch(_ID_PREFIX + "[0-9a-f]{12}", move.id) is not None
