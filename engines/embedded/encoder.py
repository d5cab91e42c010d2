"""Embeds sentences, to find texts that are near in meaning."""

from collections.abc import Sequence

import numpy as np

from askwise.engines.embedded.checkpoint import Floats
from askwise.engines.embedded.conversion import converted
from askwise.engines.embedded.hub import MINILM
from askwise.engines.embedded.options import EmbeddedOptions, Shared
from askwise.engines.embedded.transformer import Transformer

WIDTH = 384

_minilm = Shared(lambda options: Transformer(converted(MINILM, options)))


class SentenceEncoder:
    """Embeds texts with MiniLM, which all encoders share and load on first use. Thread-safe."""

    def __init__(self, options: EmbeddedOptions | None = None) -> None:
        self._options = options or EmbeddedOptions()

    def embed(self, texts: Sequence[str]) -> Floats:
        """Return one unit-length row per text, read up to its 128th token.

        This blocks, and raises `ModelUnavailableError` if the model cannot be had.
        """
        if not texts:
            return np.empty((0, WIDTH), dtype=np.float32)
        vectors = np.stack(_minilm(self._options).pooled(texts))
        vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
        return vectors
