"""Scores a message with the three embedded classifiers, and tells when it is beyond them.

They read English only. A long message is read in passages, so that a complaint at its end is
not cut off.
"""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise
from pathlib import Path
from typing import Literal

import numpy as np
from pydantic import BaseModel

from askwise.engines.embedded.checkpoint import Floats, read_delta
from askwise.engines.embedded.conversion import converted
from askwise.engines.embedded.hub import E5_SMALL, MINILM, HubModel
from askwise.engines.embedded.options import EmbeddedOptions
from askwise.engines.embedded.phrases import PhraseClassifier
from askwise.engines.embedded.transformer import Transformer

CLASSES = ("negative", "neutral", "positive", "unreadable")  # in the order of the weights
NEUTRAL = CLASSES.index("neutral")
UNREADABLE = CLASSES.index("unreadable")

# As verdicts and the weights' files name them, in their seats. The first two are the least alike,
# and so correct each other best. The third reads a message only if it is called on.
NAMES = FIRST, PHRASES, THIRD = "e5-small", "phrases", "minilm"
TRANSFORMERS = {FIRST: E5_SMALL, THIRD: MINILM}
WEIGHTS = Path(__file__).with_name("weights")
CALIBRATION = "calibration.json"

# At most 400 characters, which end with the text, with a sentence, or failing that with a word.
_PASSAGE = re.compile(r"(.{1,400}$|.{100,400}[.!?](?= )|.{100,400}(?= )|.{1,400}) ?")
MOST_PASSAGES = 4

_LETTER = re.compile(r"[^\W\d_]")
_OTHER_SCRIPT = re.compile(r"[^\W\d_a-zA-Z\u00c0-\u024f\u1e00-\u1eff]")

# A name or two in another script leaves a message readable.
MOST_OTHER_SCRIPT = 0.2

# Low, since the transformer has seen little of other languages and gives English next to nothing.
MOST_UNREADABLE = 0.05

Doubt = Literal["", "no_words", "not_english"]


def softmax(scores: Floats) -> Floats:
    """Turn scores into chances, along the last axis."""
    powers = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return np.asarray(powers / powers.sum(axis=-1, keepdims=True), dtype=np.float32)


class Calibration(BaseModel, frozen=True):
    """The factors that turn each classifier's scores into chances, fitted on held-out messages."""

    alone: dict[str, float]  # for a classifier's own confidence
    together: dict[str, float]  # for the sum of the first two, which gives a verdict's confidence

    @classmethod
    def load(cls, folder: Path) -> "Calibration":
        return cls.model_validate_json((folder / CALIBRATION).read_bytes())

    def save(self, folder: Path) -> None:
        (folder / CALIBRATION).write_text(self.model_dump_json(indent=2) + "\n")

    def credit(self, name: str) -> float:
        """Return how much of a classifier's evidence still counts once the other's is known."""
        return self.together[name] / self.alone[name]


class TransformerClassifier:
    """A pretrained transformer with a shipped delta merged in, and a linear head."""

    def __init__(self, base: HubModel, delta: Path, options: EmbeddedOptions) -> None:
        self._transformer = Transformer(converted(base, options, delta))
        learned = read_delta(delta)
        self._head, self._bias = learned["head.weight"], learned["head.bias"]

    def scores(self, texts: Sequence[str]) -> Floats:
        """Return a row per text, with a score for each of `CLASSES`."""
        rows = [self._head @ vector + self._bias for vector in self._transformer.pooled(texts)]
        return np.array(rows, dtype=np.float32).reshape(len(texts), len(self._bias))


def weights_file(folder: Path, name: str) -> Path:
    return folder / f"{name}.safetensors"


@dataclass(frozen=True)
class RawScores:
    """The first two classifiers' uncalibrated scores for a message, by classifier and label."""

    passages: list[str]
    scores: Floats
    doubt: Doubt


class Classifiers:
    """Runs the three classifiers. Their scores are not calibrated."""

    def __init__(self, weights: Path, options: EmbeddedOptions) -> None:
        self.phrases = PhraseClassifier(weights_file(weights, PHRASES))
        self._first, self._third = (
            TransformerClassifier(base, weights_file(weights, name), options)
            for name, base in TRANSFORMERS.items()
        )

    def score(self, texts: Sequence[str]) -> list[RawScores]:
        """Score texts that have been through `own_words`."""
        split = [_passages(text, self.phrases) or [""] for text in texts]
        scores = self._first.scores([passage for parts in split for passage in parts])
        spans = pairwise(accumulate(map(len, split), initial=0))
        return [
            self._scored(parts, scores[start:end])
            for parts, (start, end) in zip(split, spans, strict=True)
        ]

    def third_opinion(self, scored: RawScores) -> Floats:
        return _overall(self._third.scores(scored.passages))

    def _scored(self, parts: list[str], by_transformer: Floats) -> RawScores:
        by_phrases = np.stack([self.phrases.scores(part) for part in parts])
        unreadable = np.average(
            softmax(by_transformer)[:, UNREADABLE]
            * [_credence(self.phrases.strangers(p)) for p in parts],
            weights=[len(part) + 1 for part in parts],
        )
        return RawScores(
            parts,
            np.stack([_overall(by_transformer), _overall(by_phrases)]),
            _doubt_about(" ".join(parts), float(unreadable)),
        )


def _passages(words: str, phrases: PhraseClassifier) -> list[str]:
    """Split the text. Of many passages, keep the two ends and those with most feeling."""
    found: list[str] = _PASSAGE.findall(words)
    if len(found) <= MOST_PASSAGES:
        return found
    first, *middle, last = found
    middle.sort(key=lambda passage: float(softmax(phrases.scores(passage))[NEUTRAL]))
    return [first, *middle[: MOST_PASSAGES - 2], last]


def _overall(scores: Floats) -> Floats:
    """Average the passages' rows into one. Neutral passages do not dilute a feeling."""
    feeling = (1 - softmax(scores[:, :UNREADABLE])[:, NEUTRAL]) ** 2 + 1e-4
    return np.asarray(feeling @ scores[:, :UNREADABLE] / feeling.sum(), dtype=np.float32)


def _credence(strangers: Collection[bool]) -> float:
    """Return what the transformer's doubt is multiplied by, given which of the words are unknown.

    Jargon such as "lgtm" looks like gibberish to it, but is a known word. And it takes a mix of
    languages for English, though half of the words are strange. One strange word may be a name.
    """
    count = sum(strangers)
    return 25 if count >= max(2, len(strangers) / 2) else min(count, 1)


def _doubt_about(words: str, unreadable: float) -> Doubt:
    """Say why the words cannot be judged, or nothing if they can.

    Other scripts are counted. For other languages in Latin script, and for gibberish, the
    first transformer has a class of its own, whose chance is `unreadable`.
    """
    letters = len(_LETTER.findall(words.replace("`code`", "")))
    if not letters:
        return "no_words"
    other_script = len(_OTHER_SCRIPT.findall(words)) / letters
    foreign = other_script > MOST_OTHER_SCRIPT or unreadable > MOST_UNREADABLE
    return "not_english" if foreign else ""
