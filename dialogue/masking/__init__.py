"""Hides passwords, keys and codes before a message is stored or passed on.

Some secrets show by their format alone (`formats`). For the rest, the more a value looks like a
secret (`values`), the less closely a word such as "password" has to point at it (`named`,
`nearby`). Every pattern is bounded or consumes what it reads, so the time is linear in the text.
"""

from askwise.dialogue.masking.cues import find_cues
from askwise.dialogue.masking.formats import formatted
from askwise.dialogue.masking.named import named
from askwise.dialogue.masking.nearby import nearby
from askwise.dialogue.masking.words import MASK, Span

__all__ = ["MASK", "mask"]

_PASSES = 8


def _hide(text: str, spans: list[Span]) -> str:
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
        masked = _hide(text, list(formatted(text)))
        cues = find_cues(masked)
        masked = _hide(masked, [*named(masked, cues), *nearby(masked, cues)])
        if masked == text:
            return text
        text = masked
    return MASK  # Only a text that was built for it goes on changing.
