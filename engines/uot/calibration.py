"""From what a pack says to what people answer."""

import numpy as np
from numpy.typing import NDArray

from askwise.engines.packs.pack import Table
from askwise.engines.uot.tree import Floats

Codes = NDArray[np.uint8]

# A cell is held in a byte: 0 to SURE for a probability, or UNKNOWN.
SURE = 254
UNKNOWN = 255


def encode(cells: Floats) -> Codes:
    return np.where(np.isnan(cells), UNKNOWN, np.rint(cells * SURE)).astype(np.uint8)


def says(codes: Codes, answer: bool) -> NDArray[np.bool_]:
    """Which cells clearly give this answer."""
    return (codes > 0.6 * SURE) & (codes != UNKNOWN) if answer else codes < 0.3 * SURE


def calibrate(table: Table) -> Codes:
    return encode(table)


def _style(never: float, always: float, eagerness: float) -> Floats:
    cell = np.arange(SURE + 1) / SURE
    bent = eagerness * cell / (1 - cell + eagerness * cell)
    return np.append(never + (always - never) * bent, 0.5)


YES_RATES = np.array(
    [
        _style(0.02, 0.96, 1),
        _style(0.06, 0.97, 2.5),
        _style(0.01, 0.7, 0.7),
        _style(0.1, 0.9, 1),
        _style(0.2, 0.75, 1),
    ],
    dtype=np.float32,
)
STYLE_PRIOR = np.array([0.35, 0.25, 0.15, 0.2, 0.05])
