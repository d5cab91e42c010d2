"""Hides passwords, keys and codes before a message is stored or passed on.

Rules find the secrets that have an exact format, and a learned tagger finds the rest. Both look
only so far around each token, so the time is linear in the text.
"""

import re
from collections.abc import Callable, Iterable
from functools import cache
from io import BytesIO

import numpy as np

from askwise.dialogue.masking.words import FOLDER, MASK, Span

__all__ = ["MASK", "finders", "mask"]

_PASSES = 12
_BARE_COMMAND = re.compile("(/[a-z]+)?")


@cache
def finders() -> tuple[Callable[[str], Iterable[Span]], ...]:
    """Load the rules and the tagger, which would add a tenth to the time that a start takes."""
    from askwise.dialogue.masking.formats import formatted
    from askwise.dialogue.masking.tagger import Tagger

    return formatted, Tagger(np.load(BytesIO((FOLDER / "tagger.npz").read_bytes()))).secrets


def _hide(text: str, spans: Iterable[Span]) -> str:
    kept, done = [], 0
    for start, end in sorted(spans):
        if start >= done:
            kept += [text[done:start], MASK]
        done = max(done, end)
    return "".join(kept) + text[done:]


def mask(text: str) -> str:
    """The text with `[hidden]` for each secret. Masking it again changes nothing."""
    if _BARE_COMMAND.fullmatch(text):
        return text
    # Hiding one value can change how its neighbour reads.
    for _ in range(_PASSES):
        masked = text
        for find in finders():
            masked = _hide(masked, find(masked))
        if masked == text:
            return text
        text = masked
    return MASK  # Only a text that was built for it goes on changing.
