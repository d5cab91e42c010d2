"""Text made fit to show or to send."""

import re
import unicodedata
from typing import Literal

# Marks are not word characters, but for two half-width ones.
_MANY_MARKS = re.compile(r"((?:[^\w\x00-\x7f]|[\uff9e\uff9f]){64})")


def shortened(text: str, limit: int) -> str:
    return text if len(text) <= limit else f"{text[: limit - 1].rstrip()}…"


def one_line(text: str, limit: int = 200) -> str:
    return shortened(" ".join(text.split()), limit)


def normalized(form: Literal["NFC", "NFKC", "NFD", "NFKD"], text: str) -> str:
    """In a Unicode normal form. Long runs of marks go in pieces: sorting them is quadratic."""
    if text.isascii():
        return text
    return "".join(unicodedata.normalize(form, piece) for piece in _MANY_MARKS.split(text))


def encodable(text: str) -> str:
    """With `?` for half a surrogate pair, as left by a message cut mid-emoji.

    JSON can carry one, but no tokenizer or HTTP client takes it.
    """
    return text.encode(errors="replace").decode()
