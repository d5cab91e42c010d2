"""Calibrates a pack's cells into the chance that a person answers yes.

A cell is one author's word, or a few raters'. Where similar possibilities and similar questions
say otherwise, people are split, so each cell is drawn some way towards its neighbours.
"""

from collections.abc import Iterator
from math import log

import numpy as np
from numpy.typing import NDArray

from askwise.engines.packs.pack import Chances
from askwise.engines.uot.tree import TINY, Floats

Codes = NDArray[np.uint8]

# A calibrated cell is held in a byte: 0 to SURE for a probability, or UNKNOWN.
SURE = 254
UNKNOWN = 255

# Neighbours say little in a small table, and in a sparse one such as a flowchart.
FEWEST_ROWS = 30
FEWEST_COLUMNS = 30
WELL_KNOWN = 0.7
HEDGE = 0.05

# Where there is no better sign of how sure a flat yes or no is, people slip this often.
SLIP = 0.08
FLAT_NO = round(SLIP * SURE)
FLAT_YES = SURE - FLAT_NO
# What `_smooth` comes to where each yes stands alone among many noes, as in a table of fixes.
LONE_NO = 1
LONE_YES = 210

# The log-odds of hearing yes where the pack says no, and where it says yes, as a bias and
# weights on the signs of `_smooth`. They were fitted with one rater held out.
WHEN_NO = (-0.91, 0.54, 0.46, 0.68, -0.61, -0.10)
WHEN_YES = (0.95, 0.26, 0.36, -1.91, -0.20, 2.21)

# How much of a yes stands whatever the neighbours say. A yes was somebody's claim, while a no is
# often just what nobody thought of.
FAITH_IN_YES = 0.6
RARE = 0.03  # a column's share of yeses

# Among n, a neighbour weighs n ** (sharpness * correlation), so the many far ones never swamp it.
ROW_SHARPNESS = 1.65
COLUMN_SHARPNESS = 2.1
MOST_NEIGHBOURS = 3000  # keeps the work linear in the table's size
BATCH = 512

# A newcomer with this many cells borrows the rest from this many rows.
FEWEST_CELLS = 5
LOOKALIKES = 8


def encode(cells: Floats) -> Codes:
    return np.where(np.isnan(cells), UNKNOWN, np.rint(cells * SURE)).astype(np.uint8)


def says(codes: Codes, answer: bool) -> NDArray[np.bool_]:
    """Mark the cells that clearly give this answer."""
    return (codes > int(0.6 * SURE)) & (codes != UNKNOWN) if answer else codes < int(0.3 * SURE)


def calibrate(table: Chances) -> Codes:
    """The table, smoothed where it is dense, as [question, possibility]."""
    codes = np.empty(table.shape[::-1], np.uint8)
    for start in range(0, len(table), BATCH):
        codes[:, start : start + BATCH] = encode(_hedged(table[start : start + BATCH])).T
    for rows, columns in _dense_blocks(codes != UNKNOWN):
        codes[columns, rows] = encode(_smooth(table[rows, columns])).T
    return codes


def dense_rows(codes: Codes) -> NDArray[np.bool_]:
    """Mark the rows that lie in a dense table."""
    dense = np.zeros(codes.shape[1], bool)
    for rows, _ in _dense_blocks(codes != UNKNOWN):
        dense[rows] = True
    return dense


def complete(codes: Codes, newcomer: Codes) -> Codes:
    """A new possibility's cells, with the unknown ones taken from the table's nearest rows."""
    stated = np.flatnonzero(newcomer != UNKNOWN)
    if codes.shape[1] < FEWEST_ROWS or len(stated) < FEWEST_CELLS:
        return newcomer
    gaps = np.abs(_decode(codes[stated], 0.5) - _decode(newcomer[stated, None], 0.5))
    nearest = codes[:, np.argpartition(gaps.sum(axis=0), LOOKALIKES)[:LOOKALIKES]]
    known = (nearest != UNKNOWN).sum(axis=1)
    estimate = encode(_decode(nearest, 0).sum(axis=1) / np.maximum(known, 1))
    return np.where((newcomer == UNKNOWN) & (known >= WELL_KNOWN * LOOKALIKES), estimate, newcomer)


def _decode(codes: Codes, unknown: float) -> Floats:
    return np.where(codes == UNKNOWN, np.float32(unknown), codes / np.float32(SURE))


def _dense_blocks(known: NDArray[np.bool_]) -> Iterator[tuple[slice, NDArray[np.intp]]]:
    """Yield each run of rows that no question reaches out of, and the columns it mostly fills.

    Merged packs are such runs, so each is calibrated as it would be alone.
    """
    counts = known.sum(axis=1)
    columns = np.flatnonzero(counts >= FEWEST_ROWS * WELL_KNOWN)
    if not len(columns):
        return
    starts = known.argmax(axis=1)
    stops = known.shape[1] - known[:, ::-1].argmax(axis=1)
    columns = columns[np.argsort(starts[columns], kind="stable")]
    reach = np.maximum.accumulate(stops[columns])
    for block in np.split(columns, np.flatnonzero(starts[columns[1:]] >= reach[:-1]) + 1):
        start, stop = starts[block].min(), stops[block].max()
        dense = block[counts[block] >= WELL_KNOWN * (stop - start)]
        if stop - start >= FEWEST_ROWS and len(dense) >= FEWEST_COLUMNS:
            yield slice(start, stop), dense


def _smooth(cells: Floats) -> Floats:
    unknown = np.isnan(cells)
    means = np.nanmean(cells, axis=0)
    cells = np.where(unknown, means, cells)
    like_rows = _neighbours(cells, cells - means, ROW_SHARPNESS)
    like_columns = _log_odds(_neighbours(cells.T, (cells - means).T, COLUMN_SHARPNESS).T)
    # Where a pack is often unsure, each person draws the line somewhere else.
    unsure = (cells * (1 - cells) * ~unknown).sum(axis=0)
    vagueness = unsure / (len(cells) * means * (1 - means) + 0.1)
    # "Does it have a trunk?" is there for one possibility, whose neighbours are bound to differ.
    rarity = np.exp(-means / RARE)

    signs: tuple[Floats, ...]
    signs = (_log_odds(like_rows), like_columns, vagueness, like_columns * vagueness, rarity)
    when_no, when_yes = (
        1 / (1 + np.exp(-sum((w * sign for w, sign in zip(weights, signs, strict=True)), bias)))
        for bias, *weights in (WHEN_NO, WHEN_YES)
    )
    when_yes += FAITH_IN_YES * (1 - when_yes)
    return np.where(
        unknown, like_rows.clip(HEDGE, 1 - HEDGE), when_no + (when_yes - when_no) * cells
    )


def _log_odds(p: Floats) -> Floats:
    return np.log((p + 0.01) / (1.01 - p))


def _hedged(cells: Floats) -> Floats:
    return np.where((cells == 0) | (cells == 1), np.abs(cells - SLIP), cells)


def _neighbours(values: Floats, centred: Floats, sharpness: float) -> Floats:
    """Return, for each row, the mean of the other rows, weighed by likeness."""
    unit = centred / np.maximum(np.linalg.norm(centred, axis=1, keepdims=True), TINY)
    pool = np.linspace(0, len(unit) - 1, min(len(unit), MOST_NEIGHBOURS)).astype(np.intp)
    pool_unit, pool_values = unit[pool].T * (sharpness * log(len(pool))), values[pool]
    means = np.empty(values.shape, np.float32)
    for start in range(0, len(unit), BATCH):
        batch = slice(start, start + BATCH)
        likeness = np.exp(unit[batch] @ pool_unit)
        likeness[np.arange(len(unit))[batch, None] == pool] = 0
        means[batch] = likeness @ pool_values / likeness.sum(axis=1, keepdims=True)
    return means
