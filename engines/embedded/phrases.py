"""Classifies a text by its words and word pairs, and names the phrases that decided it."""

import re
import zlib
from itertools import pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file

from askwise.engines.embedded.checkpoint import Floats

_TOKEN = re.compile(r"\([a-z ]{1,30}\)|\w+(?:'\w+)?|[!?]+|[.,;:]")
_NEGATION = re.compile(r"not|no|never|cannot|without|\w+n't|(?:do|did|does|ca|wo|is|was)nt")
NEGATION_REACH = 3
STEM = 5

# The least by which a phrase must favour a label over the mean of the three to be cited for it.
TELLING = 0.35
MOST_CUES = 3


def features(text: str) -> dict[str, str]:
    """Map each feature of the text to the phrase that it stands for, if it is one."""
    tokens = _TOKEN.findall(text.lower())
    found = {f"{first} {second}": "" for first, second in pairwise(["^", *tokens, "$"])}
    found |= {" ".join(pair): " ".join(pair) for pair in pairwise(tokens) if _are_words(pair)}
    negation = -NEGATION_REACH - 1
    for at, token in enumerate(tokens):
        if not token[0].isalnum():
            found[token] = token if token[0] == "(" else ""
            negation = -NEGATION_REACH - 1
        elif at - negation <= NEGATION_REACH:
            found[f"~{token}"] = " ".join(tokens[negation : at + 1])
        else:
            found[token] = found[f"{token[:STEM]}*"] = token
        if _NEGATION.fullmatch(token):
            negation = at
    return found


def _are_words(tokens: tuple[str, ...]) -> bool:
    return all(token[0].isalnum() for token in tokens)


def key(feature: str) -> int:
    return zlib.crc32(feature.encode())


class PhraseClassifier:
    """Logistic regression on TF-IDF. The file holds a row per feature, in order of `key`."""

    def __init__(self, weights: Path) -> None:
        stored = load_file(weights)
        self._keys: NDArray[np.uint32] = stored["keys"]
        self._rarity: Floats = stored["rarity"].astype(np.float32)
        self._weights: Floats = stored["weights"].astype(np.float32)
        self._bias: Floats = stored["bias"].astype(np.float32)

    def scores(self, text: str) -> Floats:
        """Return a score for each label."""
        return np.asarray(self._effects(list(features(text))).sum(axis=0) + self._bias)

    def cues(self, text: str, label: int) -> list[str]:
        """Return the phrases that speak most for the label, strongest first, no word twice."""
        found = features(text)
        effects = self._effects(list(found))
        support: dict[str, float] = {}
        for phrase, effect in zip(found.values(), effects[:, label].tolist(), strict=True):
            support[phrase] = support.get(phrase, 0) + effect
        cues: list[str] = []
        for phrase in sorted(support, key=support.__getitem__, reverse=True):
            if support[phrase] < TELLING or len(cues) == MOST_CUES:
                break
            if phrase and set(phrase.split()).isdisjoint(" ".join(cues).split()):
                cues.append(phrase)
        return cues

    def strangers(self, text: str) -> NDArray[np.bool_]:
        """Tell for each word of the text whether it never came up in training."""
        words = [token for token in _TOKEN.findall(text.lower()) if token[0].isalpha()]
        return ~self._find(words)[1]

    def _find(self, found: list[str]) -> tuple[NDArray[np.intp], NDArray[np.bool_]]:
        """Return each feature's row, and whether it has one."""
        keys = np.array([key(feature) for feature in found], dtype=np.uint32)
        rows = self._keys.searchsorted(keys).clip(max=len(self._keys) - 1)
        return rows, self._keys[rows] == keys

    def _effects(self, found: list[str]) -> Floats:
        """Return what each feature adds to each label's score. An unknown one adds nothing."""
        rows, known = self._find(found)
        values = self._rarity[rows] * known
        values /= max(float(np.linalg.norm(values)), 1e-6)
        return np.asarray(self._weights[rows] * values[:, None], dtype=np.float32)
