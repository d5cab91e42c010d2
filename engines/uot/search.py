"""The choice of a question: the look-ahead tree, with the table proposing and splitting."""

import numpy as np
from numpy.typing import NDArray

from askwise.engines.uot.belief import largest
from askwise.engines.uot.tree import Floats, Tree, reward, shares

LEADERS = 128
DRAWN = 128
NEGLIGIBLE = 1e-4  # of the first leader's weight
LEAST_GAIN = 1e-3  # a question that is worth less is not asked


def sample(weights: Floats) -> tuple[NDArray[np.intp], Floats]:
    """Rows that stand for a belief, and their shares: the leaders, then an even draw of the rest.

    Planning on these takes the same time however many possibilities there are.
    """
    weights = shares(weights)
    leaders = largest(weights, LEADERS)
    leaders = leaders[weights[leaders] > NEGLIGIBLE * weights[leaders[0]]]
    rest = weights.copy()
    rest[leaders] = 0
    running = rest.cumsum()
    draws = min(DRAWN, int(running[-1] * 4 * DRAWN))
    marks = (np.arange(draws) + 0.5) * running[-1] / max(draws, 1)
    drawn, times = np.unique(running.searchsorted(marks), return_counts=True)
    share = np.append(weights[leaders], times * running[-1] / max(draws, 1))
    return np.append(leaders, drawn), shares(share).astype(np.float32)


class Search:
    """`yes` is P(yes) as [question, possibility], and `noise` is its entropy.

    `worth` scales each question's reward.
    """

    def __init__(
        self, weights: Floats, yes: Floats, noise: Floats, worth: Floats, lam: float
    ) -> None:
        self._weights = weights
        self._yes = yes
        self._noise = noise
        self._worth = worth
        self._lam = lam

    def gains(self, columns: NDArray[np.intp]) -> Floats:
        """These questions' information in bits, if they were asked now."""
        return reward(self._yes[columns] @ self._weights, self._noise[columns] @ self._weights, 0)

    def rewards(self, nodes: Floats) -> Floats:
        """Each question's Ru at each node, scaled by its worth."""
        # Node by node, the products are small enough that BLAS keeps to one thread. Its pool would
        # spin on the cores that serve other users.
        p, noise = ((table @ nodes[..., None])[..., 0] for table in (self._yes, self._noise))
        return reward(p, noise, self._lam) * self._worth

    def expected(self, first: NDArray[np.intp], worth: Floats, depth: int, width: int) -> Floats:
        """Re of the `first` questions. Each node below tries its `width` best by Ru."""
        tree = Tree(self._weights, self._lam)
        tree.grow(self._yes[first][None], np.ones((1, len(first)), bool), worth)
        paths = np.repeat(first, 2)[:, None]
        for _ in range(depth - 1):
            rewards = self.rewards(tree.frontier)
            nodes = np.arange(len(rewards))
            rewards[nodes[:, None], paths] = 0
            chosen = np.empty((len(nodes), width), np.intp)
            tried = np.empty(chosen.shape, bool)
            for slot in range(width):
                best = chosen[:, slot] = rewards.argmax(axis=1)
                tried[:, slot] = rewards[nodes, best] > LEAST_GAIN
                rewards[nodes, best] = 0
            tree.grow(self._yes[chosen], tried, self._worth[chosen])
            paths = np.c_[np.repeat(paths, 2 * width, axis=0), np.repeat(chosen, 2)]
        return tree.expected()
