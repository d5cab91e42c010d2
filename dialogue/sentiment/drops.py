"""Whether a channel's mood has dropped clearly below its own usual."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean, pvariance

from askwise.dialogue.events import DAY

RECENT = 20  # messages
RECENT_SECONDS = DAY
USUAL = 1_000  # messages before those, at most
FEWEST_USUAL = 100
LEAST_DROP = 0.4  # in the mean of -1, 0 and 1

# The test is repeated at every message, so one standard for a single test would ring daily.
STANDARD_ERRORS = 3.5


@dataclass(frozen=True)
class Drop:
    negative: int  # of the RECENT messages
    usual_share: float


def find_drop(history: Sequence[tuple[int, str, float]], fewest_authors: int) -> Drop | None:
    """`history` is label, author and time, newest first."""
    recent, usual = history[:RECENT], [label for label, _, _ in history[RECENT:]]
    if len(usual) < FEWEST_USUAL or recent[0][2] - recent[-1][2] > RECENT_SECONDS:
        return None
    unhappy = [author for label, author, _ in recent if label < 0]
    drop = fmean(usual) - fmean(label for label, _, _ in recent)
    if drop < LEAST_DROP or len(set(unhappy)) < fewest_authors:
        return None
    # Moods come in runs, so the means of earlier stretches can vary more than chance allows.
    stretches = [fmean(usual[at : at + RECENT]) for at in range(0, len(usual) - RECENT + 1, RECENT)]
    variance = max(pvariance(usual) / RECENT, pvariance(stretches))
    if drop < STANDARD_ERRORS * math.sqrt(variance * (1 + 1 / len(stretches))):
        return None
    return Drop(len(unhappy), usual.count(-1) / len(usual))
