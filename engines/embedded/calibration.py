"""Turns the classifiers' scores into chances that can be taken at their word."""

import numpy as np
from pydantic import BaseModel

from askwise.engines.embedded.checkpoint import Floats
from askwise.engines.embedded.classes import softmax

FILE = "calibration.json"


class Calibration(BaseModel, frozen=True):
    """Factors on each classifier's scores, fitted on held-out messages."""

    alone: tuple[float, ...]
    together: tuple[float, ...]

    def each(self, scores: Floats) -> Floats:
        """Each classifier's own chances, a row each."""
        return softmax(scores * np.array(self.alone, dtype=np.float32)[:, None])

    def pooled(self, scores: Floats) -> Floats:
        """The chances on everyone's evidence. A verdict's confidence comes from here."""
        return softmax(np.array(self.together, dtype=np.float32) @ scores)
