"""A pretrained transformer with a shipped delta merged in, as a classifier."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from askwise.engines.embedded.checkpoint import Floats, read_delta
from askwise.engines.embedded.conversion import converted
from askwise.engines.embedded.hub import HubModel
from askwise.engines.embedded.options import EmbeddedOptions
from askwise.engines.embedded.transformer import Transformer


class TransformerClassifier:
    def __init__(self, base: HubModel, delta: Path, options: EmbeddedOptions) -> None:
        self._transformer = Transformer(converted(base, options, delta))
        learned = read_delta(delta)
        self._head, self._bias = learned["head.weight"], learned["head.bias"]

    def scores(self, texts: Sequence[str]) -> Floats:
        """A row per text, with a score for each of `CLASSES`."""
        rows = [self._head @ vector + self._bias for vector in self._transformer.pooled(texts)]
        return np.array(rows, dtype=np.float32).reshape(len(texts), len(self._bias))
