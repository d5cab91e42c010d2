"""Finds secrets of no fixed format, with a small dilated convolutional network over tokens."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import groupby
from string import punctuation

import numpy as np
from numpy.typing import NDArray

from askwise.dialogue.masking.features import LONGEST, look, places, tokens
from askwise.dialogue.masking.words import MASK, Span

DILATIONS = (1, 2, 4, 8, 1, 2)
_MARKS = punctuation + "“”‘’«»„"


class Tagger:
    def __init__(self, weights: Mapping[str, NDArray[np.generic]]) -> None:
        self._rows, self._words = (
            {name: row for row, name in enumerate(weights[key].tobytes().decode().split("\0"))}
            for key in ("features", "words")
        )
        self._table, self._meanings, self._projection, self._layers, self._biases, self._out = (
            weights[key].astype(np.float32)
            for key in ("table", "meanings", "projection", "layers", "biases", "out")
        )
        self._sure, self._likely = weights["bars"].tolist()
        self._vector = lru_cache(8192)(self._embed)

    def _embed(self, features: str | tuple[str, ...]) -> NDArray[np.float32]:
        names = [*look(features)] if isinstance(features, str) else features
        vector: NDArray[np.float32] = self._table[[self._rows.get(n, 0) for n in names]].sum(0)
        vector += self._meanings[self._words.get(names[0], 0)] @ self._projection
        return vector

    def secrets(self, text: str) -> Iterator[Span]:
        """The runs of likely tokens in which one token is sure."""
        if not (spans := tokens(text)):
            return
        said = [text[start:end][:LONGEST] for start, end in spans]
        state = np.array([*map(self._vector, said)])
        state += np.array([*map(self._vector, places(text, spans))])
        for step, layer, bias in zip(DILATIONS, self._layers, self._biases, strict=True):
            left, own, right = state @ layer
            own[step:] += left[:-step]
            own[:-step] += right[step:]
            state += np.maximum(own + bias, 0)
        odds = np.where([s == MASK or s.isspace() for s in said], -np.inf, state @ self._out)
        likely, sure = (odds > self._likely).tolist(), (odds > self._sure).tolist()
        for _, run in groupby(range(len(said)), likely.__getitem__):
            # Punctuation at either end stays, unless it is sure too.
            hidden = [at for at in run if sure[at] or (likely[at] and said[at].strip(_MARKS))]
            if any(sure[at] for at in hidden):
                yield spans[hidden[0]][0], spans[hidden[-1]][1]
