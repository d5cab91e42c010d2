"""Long messages are read in passages, so that a complaint at the end is not cut off."""

import re

import numpy as np

from askwise.engines.embedded.checkpoint import Floats
from askwise.engines.embedded.classes import NEUTRAL, UNREADABLE, softmax
from askwise.engines.embedded.phrases import PhraseClassifier

# At most 400 characters, which end with the text, with a sentence, or failing that with a word.
_PASSAGE = re.compile(r"(.{1,400}$|.{100,400}[.!?](?= )|.{100,400}(?= )|.{1,400}) ?")
MOST_PASSAGES = 4


def passages(words: str, phrases: PhraseClassifier) -> list[str]:
    """The text in passages. Of many, those in which the phrase classifier finds most feeling."""
    found: list[str] = _PASSAGE.findall(words)
    if len(found) <= MOST_PASSAGES:
        return found
    first, *middle, last = found
    middle.sort(key=lambda passage: float(softmax(phrases.scores(passage))[NEUTRAL]))
    return [first, *middle[: MOST_PASSAGES - 2], last]


def overall(scores: Floats) -> Floats:
    """One score per label from a row per passage. Neutral passages do not dilute a feeling."""
    feeling = (1 - softmax(scores[:, :UNREADABLE])[:, NEUTRAL]) ** 2 + 1e-4
    return np.asarray(feeling @ scores[:, :UNREADABLE] / feeling.sum(), dtype=np.float32)
