"""Small functions that clean up text before it is parsed, shown or sent."""

import re
import unicodedata
from typing import Literal

# Marks are not word characters, but for two half-width ones.
_MANY_MARKS = re.compile(r"((?:[^\w\x00-\x7f]|[\uff9e\uff9f]){64})")
_FENCE = re.compile(r"\A(\s*)```\w*[ \t]*$(.*\n)```\s*\Z", re.DOTALL | re.MULTILINE)
QUESTION_MARKS = ("?", "？", "؟")
_LIST_MARK = re.compile(r"^(?:[-•*+]|\d{1,3}[.)])\s+")


def shortened(text: str, limit: int) -> str:
    return text if len(text) <= limit else f"{text[: limit - 1].rstrip()}…"


def single_spaced(text: str) -> str:
    return " ".join(text.split())


def one_line(text: str, limit: int = 200) -> str:
    return shortened(single_spaced(text), limit)


def normalized(form: Literal["NFC", "NFKC", "NFD", "NFKD"], text: str) -> str:
    """Normalize Unicode. Long runs of marks go in pieces, as sorting them is quadratic."""
    if text.isascii():
        return text
    return "".join(unicodedata.normalize(form, piece) for piece in _MANY_MARKS.split(text))


def encodable(text: str) -> str:
    """Put `?` for half a surrogate pair, as left by a message cut mid-emoji.

    JSON can carry one, but no tokenizer or HTTP client takes it.
    """
    return text.encode(errors="replace").decode()


def tidy(text: str) -> str:
    """Make text that looks the same equal, whichever program saved it."""
    return normalized("NFC", text).replace("\N{NO-BREAK SPACE}", " ")


def unfence(text: str) -> str:
    """Remove the code fence that text keeps when it is copied from a chat or a README."""
    fenced = _FENCE.match(text)
    return fenced[1] + fenced[2] if fenced else text


def without_list_mark(line: str) -> str:
    return _LIST_MARK.sub("", line)


def is_web_address(link: str) -> bool:
    return link.startswith(("http://", "https://"))
