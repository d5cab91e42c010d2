"""What every embedded classifier tells apart: the three labels, and text that it cannot read."""

from pathlib import Path

import numpy as np

from askwise.engines.embedded.checkpoint import Floats
from askwise.engines.negotiation.verdict import LABELS

CLASSES = (*LABELS, "unreadable")
NEUTRAL = CLASSES.index("neutral")
UNREADABLE = CLASSES.index("unreadable")

WEIGHTS = Path(__file__).with_name("weights")


def softmax(scores: Floats) -> Floats:
    """Chances from scores, along the last axis."""
    powers = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return np.asarray(powers / powers.sum(axis=-1, keepdims=True), dtype=np.float32)
