"""The three embedded classifiers, and what each makes of a message before it negotiates."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise
from pathlib import Path

import numpy as np

from askwise.engines.embedded.checkpoint import Floats
from askwise.engines.embedded.classes import UNREADABLE, softmax
from askwise.engines.embedded.hub import E5_SMALL, MINILM
from askwise.engines.embedded.legibility import doubt_about
from askwise.engines.embedded.options import EmbeddedOptions
from askwise.engines.embedded.passages import overall, passages
from askwise.engines.embedded.phrases import PhraseClassifier
from askwise.engines.embedded.tuned import TransformerClassifier

# By the names that verdicts show and that the weights' files have, the strongest first.
TRANSFORMERS = {"e5-small": E5_SMALL, "minilm": MINILM}
PHRASES = "phrases"
NAMES = (*TRANSFORMERS, PHRASES)


def weights_file(folder: Path, name: str) -> Path:
    return folder / f"{name}.safetensors"


@dataclass(frozen=True)
class Scored:
    text: str
    """The passages that were read."""

    scores: Floats
    """Uncalibrated, with a row for each of `NAMES` and a column for each label."""

    doubt: str


class Classifiers:
    def __init__(self, weights: Path, options: EmbeddedOptions) -> None:
        self.phrases = PhraseClassifier(weights_file(weights, PHRASES))
        self._transformers = [
            TransformerClassifier(base, weights_file(weights, name), options)
            for name, base in TRANSFORMERS.items()
        ]

    def score(self, texts: Sequence[str]) -> list[Scored]:
        """Score texts that have been through `own_words`."""
        split = [passages(text, self.phrases) or [""] for text in texts]
        everything = [passage for parts in split for passage in parts]
        scores = np.stack([transformer.scores(everything) for transformer in self._transformers])
        spans = pairwise(accumulate(map(len, split), initial=0))
        return [
            self._scored(parts, scores[:, start:end])
            for parts, (start, end) in zip(split, spans, strict=True)
        ]

    def _scored(self, parts: list[str], by_transformer: Floats) -> Scored:
        text = " ".join(parts)
        by_phrases = np.stack([self.phrases.scores(part) for part in parts])
        unreadable = softmax(by_transformer)[..., UNREADABLE].mean(axis=0)
        # Jargon such as "lgtm" looks like gibberish to a transformer.
        unreadable *= [not self.phrases.knows(part) for part in parts]
        return Scored(
            text,
            np.stack([overall(scores) for scores in (*by_transformer, by_phrases)]),
            doubt_about(text, float(np.average(unreadable, weights=[len(p) + 1 for p in parts]))),
        )
