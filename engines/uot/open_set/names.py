"""Names and questions as people and models write them: tidied, matched, and given ids."""

import re
import unicodedata
from collections.abc import Sequence
from typing import Annotated

from askwise.engines.models.base import at_most
from askwise.engines.packs.pack import Possibility
from askwise.engines.uot.knowledge import wording
from askwise.engines.uot.moves import Move
from askwise.engines.uot.open_set.brief import digest

LONGEST_NAME = 100
LONGEST_QUESTION = 200

# For the shapes of replies. Text that a server had to stop at the limit is too long to be used.
Name = Annotated[str, at_most(characters=LONGEST_NAME + 1)]
Wording = Annotated[str, at_most(characters=LONGEST_QUESTION + 1)]

_OWN = "model-"
_ARTICLE = re.compile(r"^(?:an?|the) ")
# The vowel signs of the scripts from Devanagari to Lao, Burmese and Khmer are not `\w`.
_NOT_IN_A_NAME = re.compile(r"[^\w\u0900-\u0eff\u1000-\u109f\u1780-\u17ff+#♀♂]+|_")
_NUMBERING = re.compile(r"^(?:\d{1,2}[.)]|[-*•]) +")
_NOT_YES_OR_NO = re.compile(r"(?:wh(?:at|ich|o|y)|(?:how|when|where) [^,]*$)\b", re.IGNORECASE)


def plain(name: str) -> str:
    """What "the Red Panda" and "red-panda" have in common."""
    name = unicodedata.normalize("NFC", name).casefold().strip()
    return _NOT_IN_A_NAME.sub("", _ARTICLE.sub("", name))


def _spellings(name: str) -> tuple[str, ...]:
    """The plain name, then its other number."""
    same = plain(name)
    forms = (same, same.removesuffix("s"), same.removesuffix("es"), f"{same}s")
    return tuple(form for form in forms if form) if same else ()


class Names:
    """Finds a possibility by its name or an alias, however that is spelled."""

    def __init__(self, possibilities: Sequence[Possibility]) -> None:
        rows = list(enumerate(possibilities))
        aliases = {plain(alias): row for row, each in rows for alias in each.aliases}
        # "bat" finds "bat (animal)" when nothing is called just that.
        short = {plain(each.name.partition("(")[0]): row for row, each in reversed(rows)}
        self._rows = aliases | short | {plain(each.name): row for row, each in rows}

    def row(self, name: str) -> int | None:
        return next((self._rows[each] for each in _spellings(name) if each in self._rows), None)


def one_line(text: str) -> str:
    printable = "".join(each if each.isprintable() else " " for each in text)
    return _NUMBERING.sub("", " ".join(printable.split()))


def as_guess(name: str) -> Move | None:
    """A model's name for a possibility, if it is fit to show."""
    name = one_line(name)
    if not plain(name) or len(name) > LONGEST_NAME or name.endswith("?"):
        return None
    return Move("guess", _OWN + digest(plain(name).removesuffix("s")), name, by_model=True)


def as_question(text: str) -> Move | None:
    """A model's question, if it is fit to show and yes or no can answer it."""
    text = one_line(text)
    if not plain(text) or len(text) > LONGEST_QUESTION or _NOT_YES_OR_NO.match(text):
        return None
    return Move("question", _OWN + digest(f"{wording(text)}?"), text, by_model=True)


def is_models_own(move: Move) -> bool:
    return re.fullmatch(_OWN + "[0-9a-f]{12}", move.id) is not None
