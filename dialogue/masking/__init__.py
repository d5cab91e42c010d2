"""Hides passwords, keys and codes before a message is stored or passed on.

Rules find the secrets that have an exact format, and a learned tagger finds the rest. Both look
only so far around each token, so the time is linear in the text.
"""

from collections.abc import Iterable
from io import BytesIO

import numpy as np

from askwise.dialogue.masking.formats import formatted
from askwise.dialogue.masking.tagger import Tagger
from askwise.dialogue.masking.words import FOLDER, MASK, Span

__all__ = ["MASK", "mask"]

_PASSES = 12
_TAGGER = Tagger(np.load(BytesIO((FOLDER / "tagger.npz").read_bytes())))


def _hide(text: str, spans: Iterable[Span]) -> str:
    kept, done = [], 0
    for start, end in sorted(spans):
        if start >= done:
            kept += [text[done:start], MASK]
        done = max(done, end)
    return "".join(kept) + text[done:]


def mask(text: str) -> str:
    """The text with `[hidden]` for each secret. Masking it again changes nothing."""
    # Hiding one value can change how its neighbour reads.
    for _ in range(_PASSES):
        masked = _hide(text, formatted(text))
        masked = _hide(masked, _TAGGER.secrets(masked))
        if masked == text:
            return text
        text = masked
    return MASK  # Only a text that was built for it goes on changing.
