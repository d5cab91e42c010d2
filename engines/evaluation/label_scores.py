"""Scores a set of labels against the truth. Labels are numbered from 0."""

import numpy as np
from numpy.typing import NDArray

RESAMPLES = 1000
BINS = 10

Integers = NDArray[np.int64]
Floats = NDArray[np.float64]


def confusion(truth: Integers, given: Integers, classes: int) -> Integers:
    """The confusion matrix, with a row for each true label and a column for each given one."""
    counts = np.bincount(truth * classes + given, minlength=classes**2)
    return counts.reshape(classes, classes)


def macro_f1(matrix: Integers) -> float:
    """The mean F1 of the labels that occur, as truth or as an answer."""
    occurrences = matrix.sum(axis=0) + matrix.sum(axis=1)
    present = occurrences > 0
    return float(np.mean(2 * matrix.diagonal()[present] / occurrences[present]))


def resampled_f1(truth: Integers, given: Integers, classes: int) -> Floats:
    """Macro-F1 over bootstrap samples. Every call draws the same rows, so results subtract."""
    generator = np.random.default_rng(0)
    samples = (generator.integers(len(truth), size=len(truth)) for _ in range(RESAMPLES))
    return np.array([macro_f1(confusion(truth[rows], given[rows], classes)) for rows in samples])


def interval(resampled: Floats) -> tuple[float, float]:
    """The interval that holds the middle 95%."""
    low, high = np.quantile(resampled, [0.025, 0.975])
    return float(low), float(high)


def calibration_error(right: NDArray[np.bool_], confidence: Floats) -> float:
    """The mean gap between confidence and accuracy, over ten bands of confidence."""
    bands = np.minimum((confidence * BINS).astype(int), BINS - 1)
    return float(np.abs(np.bincount(bands, weights=confidence - right)).sum() / len(right))
