"""Finds the texts that share most with a message, so that only those need the encoder."""

import math
from collections import defaultdict
from collections.abc import Iterable, Set

import numpy as np
from numpy.typing import NDArray


class WordIndex:
    """Texts by their terms. A rare term counts for more, and one in a long text for less."""

    def __init__(self, texts: Iterable[Set[str]]) -> None:
        holders, sizes = defaultdict(list), []
        for position, terms in enumerate(texts):
            sizes.append(len(terms) + 1)
            for term in terms:
                holders[term].append(position)
        self._holders = {term: np.array(positions) for term, positions in holders.items()}
        self._lengths = np.sqrt(sizes)

    def best(self, terms: Set[str], count: int) -> NDArray[np.intp]:
        """The positions of the `count` best texts, the best first."""
        scores = np.zeros(len(self._lengths))
        for term in terms & self._holders.keys():
            holders = self._holders[term]
            scores[holders] += round(100 * math.log((len(scores) + 1) / (len(holders) + 1)))
        return np.argsort(-scores / self._lengths, kind="stable")[:count]
