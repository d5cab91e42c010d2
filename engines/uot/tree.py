"""The look-ahead tree of Uncertainty of Thoughts (Hu et al. 2024), grown a level at a time.

A questioner node is a weight for each possibility. Its children are answerer nodes, one for each
question tried there, and each of those has two questioner nodes below it: yes, then no.

    Ru  a question's own reward
    Ra  Ru summed from the root
    Re  Ra at a leaf; otherwise the mean of the children's Re after each answer, weighed by
        that answer's chance

The tree does not care who proposes the questions. The planner reads them from a table, and the
paper's mode asks a model about each node of `frontier`.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating]

PAPER_LAMBDA = 0.4
TINY = 1e-30


def entropy(p: Floats) -> Floats:
    """The binary entropy, in bits."""
    q = 1 - p
    return -(p * np.log2(np.maximum(p, TINY)) + q * np.log2(np.maximum(q, TINY)))


def reward(p: Floats, noise: Floats, lam: float) -> Floats:
    """Return Ru of questions that hear yes with chance `p`.

    `noise` is the entropy that the answer would have even if the possibility were known. It is 0
    for a table of 0 and 1, which leaves the paper's formula. A `lam` of 0 drops the λ term.
    """
    gain = np.maximum(entropy(p) - noise, 0)
    return gain / (1 + np.abs(2 * p - 1) / lam) if lam else gain


def shares(weights: Floats) -> Floats:
    """Scale weights to sum to 1 along the last axis. All zeros stay zeros."""
    scaled: Floats = weights / np.maximum(weights.sum(axis=-1, keepdims=True), TINY)
    return scaled


@dataclass(frozen=True, slots=True)
class Level:
    """The answerer nodes of one depth. Each array is [questioner node, question]."""

    tried: NDArray[np.bool_]
    p: Floats
    ru: Floats
    ra: Floats


class Tree:
    """A look-ahead tree. `frontier` is its deepest questioner nodes, as [node, possibility].

    After `grow` with m questions a node, the children of node n's question j are nodes
    2(nm + j) for yes and 2(nm + j) + 1 for no. A node that cannot be reached is all zeros.
    """

    def __init__(self, weights: Floats, lam: float = PAPER_LAMBDA) -> None:
        self.frontier = shares(weights)[None, :]
        self.levels: list[Level] = []
        self._lam = lam

    def grow(self, yes: Floats, tried: NDArray[np.bool_], worth: Floats | float = 1.0) -> None:
        """Add a level. `yes` is P(yes) as [node, question, possibility].

        `tried` marks the slots that hold a question, since a node may have few or none.
        `worth` scales each Ru, which is how a costly question counts for less.
        """
        weights = self.frontier[:, None, :]
        said_yes = weights * yes
        p = np.minimum(said_yes.sum(axis=2), 1)
        ru = reward(p, (weights * entropy(yes)).sum(axis=2), self._lam) * worth * tried
        above = np.repeat(self.levels[-1].ra, 2)[:, None] if self.levels else 0
        self.levels.append(Level(tried, p, ru, ru + above))
        children = np.stack([said_yes, weights - said_yes], axis=2) * tried[:, :, None, None]
        self.frontier = shares(children.reshape(2 * tried.size, yes.shape[2]))

    def expected(self) -> Floats:
        """Return Re of each of the root's questions. Ask the highest; an empty slot gives -inf."""
        below = self.levels[-1]
        re = below.ra
        for level in reversed(self.levels[:-1]):
            count = below.tried.sum(axis=1)
            mean = (re * below.tried).sum(axis=1) / np.maximum(count, 1)
            after = np.where(count > 0, mean, np.repeat(level.ra, 2)).reshape(*level.p.shape, 2)
            re = level.p * after[..., 0] + (1 - level.p) * after[..., 1]
            below = level
        return np.where(below.tried[0], re[0], -np.inf)
