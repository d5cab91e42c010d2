"""Detects when a channel's mood has dropped clearly below its own usual."""

import math
from collections.abc import Sequence
from statistics import fmean, pvariance

from askwise.dialogue.core.events import DAY

RECENT = 20  # messages
RECENT_SECONDS = DAY
USUAL = 1_000  # messages before those, at most
FEWEST_USUAL = 100
LEAST_DROP = 0.4  # in the mean of -1, 0 and 1

# The test is repeated every few messages, so one standard for a single test would ring daily.
STANDARD_ERRORS = 3.4


History = Sequence[tuple[int, str, float]]  # label, author and time, newest first


def last_group(history: History, fewest_authors: int) -> tuple[float, float]:
    """Return the start and end of the last stretch in which just enough people wrote, or zeros.

    A drop is looked for once in such a stretch. If it were at every message, the moment of an
    alert would tell that this message was negative.
    """
    authors = set()
    for _, author, at in history:
        authors.add(author)
        if len(authors) == fewest_authors:
            return at, history[0][2]
    return 0.0, 0.0


def has_dropped(history: History, fewest_authors: int) -> bool:
    recent, usual = history[:RECENT], [label for label, _, _ in history[RECENT:]]
    if len(usual) < FEWEST_USUAL or recent[0][2] - recent[-1][2] > RECENT_SECONDS:
        return False
    unhappy = [author for label, author, _ in recent if label < 0]
    drop = fmean(usual) - fmean(label for label, _, _ in recent)
    if drop < LEAST_DROP or len(set(unhappy)) < fewest_authors:
        return False
    # Moods come in runs, so the means of earlier stretches can vary more than chance allows.
    stretches = [fmean(usual[at : at + RECENT]) for at in range(0, len(usual) - RECENT + 1, RECENT)]
    variance = max(pvariance(usual) / RECENT, pvariance(stretches))
    return drop >= STANDARD_ERRORS * math.sqrt(variance * (1 + 1 / len(stretches)))
