"""Runs a converted transformer."""

import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import onnxruntime

from askwise.engines.embedded.checkpoint import Floats, Tokens
from askwise.engines.embedded.conversion import GRAPH

# More than one chat message ever needs, so that only bulk work takes every core.
MOST_ON_ONE_CORE = 100

# All that can be done where a host imported it before this package had turned telemetry off.
onnxruntime.disable_telemetry_events()

_workers = ThreadPoolExecutor(min(os.cpu_count() or 1, 8), thread_name_prefix="askwise-embedded")


class Transformer:
    """An ONNX session with its tokenizer. Safe to share between threads.

    Each text runs alone, on one core. In a batch, texts would share their 8-bit scales, and a
    text's result would depend on its neighbours.
    """

    def __init__(self, folder: Path) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(
            folder / GRAPH, options, providers=["CPUExecutionProvider"]
        )
        self.tokens = Tokens(folder)

    def states(self, ids: Sequence[int]) -> Floats:
        """Return the last layer's vector for each token."""
        [states] = self._session.run(None, {"ids": np.array([ids], dtype=np.int64)})
        return np.asarray(states[0], dtype=np.float32)

    def pooled(self, texts: Sequence[str]) -> list[Floats]:
        """Return the mean of each text's token vectors. Many texts are spread over the cores."""
        spread = _workers.map if len(texts) > MOST_ON_ONE_CORE else map
        return list(spread(lambda text: self.states(self.tokens.ids(text)).mean(axis=0), texts))
