"""Whether one English sentence follows from another, by a small pretrained cross-encoder."""

from typing import NamedTuple

import numpy as np
from safetensors.numpy import load_file

from askwise.engines.embedded.conversion import HEAD, converted
from askwise.engines.embedded.hub import HubModel
from askwise.engines.embedded.options import EmbeddedOptions, Shared
from askwise.engines.embedded.transformer import Transformer

NLI = HubModel(
    "cross-encoder/nli-MiniLM2-L6-H768",
    "b95119ce93d3e065de6214e38cd4a97b0f2f2c6d",
    (0x69C05A2A, 0x7FFE4489, 0x3307BC6D),
)


class Relation(NamedTuple):
    """Probabilities, in the order of the model's labels."""

    contradicts: float
    entails: float
    neutral: float


class Entailment:
    """The transformer with its classifier on top. Safe to share between threads."""

    def __init__(self, options: EmbeddedOptions) -> None:
        folder = converted(NLI, options)
        self._transformer, head = Transformer(folder), load_file(folder / HEAD)
        self._dense, self._output = (
            [head[f"classifier.{layer}.{part}"] for part in ("weight", "bias")]
            for layer in ("dense", "out_proj")
        )

    def relate(self, premise: str, hypothesis: str) -> Relation:
        first, second = (
            self._transformer.tokens.ids(_tidy(text)) for text in (premise, hypothesis)
        )
        # RoBERTa parts a pair with a second end token, and sums it up in the first token.
        summary = self._transformer.states([*first, first[-1], *second[1:]])[0]
        hidden = np.tanh(self._dense[0] @ summary + self._dense[1])
        odds = np.exp(self._output[0] @ hidden + self._output[1])
        return Relation(*map(float, odds / odds.sum()))


def _tidy(sentence: str) -> str:
    """Add a capital and a full stop, as the sentences had that the model learned from."""
    return f"{sentence[:1].upper()}{sentence[1:].rstrip('.')}."


entailment = Shared(Entailment)
