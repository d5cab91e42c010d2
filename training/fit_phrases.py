"""Fits the phrase classifier."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression

from askwise.engines.embedded.classifiers import UNREADABLE
from askwise.engines.embedded.phrases import features, key
from training.data import SOURCES, Sample


def fit_phrases(samples: Sequence[Sample]) -> dict[str, NDArray[Any]]:
    """Return the arrays that `PhraseClassifier` loads."""
    samples = [sample for sample in samples if sample.label != UNREADABLE]
    vectoriser = TfidfVectorizer(
        analyzer=lambda text: [key(feature) for feature in features(text)], binary=True, min_df=3
    )
    words = vectoriser.fit_transform([sample.text for sample in samples])
    # Each source has its own share of each label. Only their mean is shipped.
    sources = np.array([[sample.source == source for source in SOURCES] for sample in samples])
    model = LogisticRegression(C=0.7, max_iter=300).fit(
        sparse.hstack([words, sources]), [sample.label for sample in samples]
    )
    weights, leanings = np.split(model.coef_.T, [words.shape[1]])
    return {
        "keys": np.array(sorted(vectoriser.vocabulary_), dtype=np.uint32),
        "rarity": vectoriser.idf_.astype(np.float16),
        "weights": np.ascontiguousarray(weights, dtype=np.float16),
        "bias": (model.intercept_ + leanings.mean(axis=0)).astype(np.float16),
    }
