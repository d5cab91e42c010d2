"""Tells when a message is beyond the embedded classifiers, which read English only."""

import re
from collections.abc import Collection

NO_WORDS = "The message has no words to judge, only such things as links, code, logs or numbers."
NOT_ENGLISH = (
    "The message does not look like English, the only language that the embedded classifiers "
    "read. A language model can read others."
)

_LETTER = re.compile(r"[^\W\d_]")
_OTHER_SCRIPT = re.compile(r"[^\W\d_a-zA-Z\u00c0-\u024f\u1e00-\u1eff]")

# A name or two in another script leaves a message readable.
MOST_OTHER_SCRIPT = 0.2

# Low, since the transformer has seen little of other languages and gives English next to nothing.
MOST_UNREADABLE = 0.05


def credence(strangers: Collection[bool]) -> float:
    """What the transformer's doubt is multiplied by, given which of the words are unknown.

    Jargon such as "lgtm" looks like gibberish to it, but is a known word. And it takes a mix of
    languages for English, though half of the words are strange. One strange word may be a name.
    """
    count = sum(strangers)
    return 25 if count >= max(2, len(strangers) / 2) else min(count, 1)


def doubt_about(words: str, unreadable: float) -> str:
    """Why the words cannot be judged, or nothing if they can.

    Other scripts are counted. For other languages in Latin script, and for gibberish, the
    first transformer has a class of its own, whose chance is `unreadable`.
    """
    letters = len(_LETTER.findall(words.replace("`code`", "")))
    if not letters:
        return NO_WORDS
    other_script = len(_OTHER_SCRIPT.findall(words)) / letters
    return NOT_ENGLISH if other_script > MOST_OTHER_SCRIPT or unreadable > MOST_UNREADABLE else ""
