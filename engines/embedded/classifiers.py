"""The three embedded classifiers, and what each makes of a message before it negotiates."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise
from pathlib import Path

import numpy as np

from askwise.engines.embedded.checkpoint import Floats
from askwise.engines.embedded.classes import UNREADABLE, softmax
from askwise.engines.embedded.hub import E5_SMALL, MINILM
from askwise.engines.embedded.legibility import credence, doubt_about
from askwise.engines.embedded.options import EmbeddedOptions
from askwise.engines.embedded.passages import overall, passages
from askwise.engines.embedded.phrases import PhraseClassifier
from askwise.engines.embedded.tuned import TransformerClassifier

# As verdicts and the weights' files name them, in their seats. The first two are the least alike,
# and so correct each other best. The third reads a message only if it is called on.
NAMES = FIRST, PHRASES, THIRD = "e5-small", "phrases", "minilm"
TRANSFORMERS = {FIRST: E5_SMALL, THIRD: MINILM}


def weights_file(folder: Path, name: str) -> Path:
    return folder / f"{name}.safetensors"


@dataclass(frozen=True)
class Scored:
    """A message as the first two read it. `scores` has a row for each, and a column per label."""

    passages: list[str]
    scores: Floats
    doubt: str


class Classifiers:
    """Their scores are not calibrated."""

    def __init__(self, weights: Path, options: EmbeddedOptions) -> None:
        self.phrases = PhraseClassifier(weights_file(weights, PHRASES))
        self._first, self._third = (
            TransformerClassifier(base, weights_file(weights, name), options)
            for name, base in TRANSFORMERS.items()
        )

    def score(self, texts: Sequence[str]) -> list[Scored]:
        """Score texts that have been through `own_words`."""
        split = [passages(text, self.phrases) or [""] for text in texts]
        scores = self._first.scores([passage for parts in split for passage in parts])
        spans = pairwise(accumulate(map(len, split), initial=0))
        return [
            self._scored(parts, scores[start:end])
            for parts, (start, end) in zip(split, spans, strict=True)
        ]

    def third_opinion(self, scored: Scored) -> Floats:
        return overall(self._third.scores(scored.passages))

    def _scored(self, parts: list[str], by_transformer: Floats) -> Scored:
        by_phrases = np.stack([self.phrases.scores(part) for part in parts])
        unreadable = np.average(
            softmax(by_transformer)[:, UNREADABLE]
            * [credence(self.phrases.strangers(p)) for p in parts],
            weights=[len(part) + 1 for part in parts],
        )
        return Scored(
            parts,
            np.stack([overall(by_transformer), overall(by_phrases)]),
            doubt_about(" ".join(parts), float(unreadable)),
        )
