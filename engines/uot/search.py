"""Scores questions by the look-ahead tree, with a table proposing and splitting."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from askwise.engines.uot.belief import largest
from askwise.engines.uot.tree import Floats, Tree, reward, shares

LEADERS = 128
DRAWN = 128
NEGLIGIBLE = 1e-4  # of the first leader's weight
LEAST_GAIN = 1e-3  # a question that is worth less is not asked


def sample(weights: Floats) -> tuple[NDArray[np.intp], Floats]:
    """Sample a belief as rows and their shares: the leaders, then an even draw of the rest.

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


@dataclass(frozen=True)
class LookAhead:
    """Scores questions against a sample of the belief."""

    weights: Floats
    yes: Floats  # P(yes), as [question, possibility]
    noise: Floats  # its entropy
    worth: Floats  # scales each question's reward
    lam: float

    def gains(self, columns: NDArray[np.intp]) -> Floats:
        """These questions' information in bits, if they were asked now."""
        return reward(self.yes[columns] @ self.weights, self.noise[columns] @ self.weights, 0)

    def rewards(self, nodes: Floats) -> Floats:
        """Each question's Ru at each node, scaled by its worth."""
        # Node by node, the products are small enough that BLAS keeps to one thread. Its pool would
        # spin on the cores that serve other users.
        p, noise = ((table @ nodes[..., None])[..., 0] for table in (self.yes, self.noise))
        return reward(p, noise, self.lam) * self.worth

    def expected(self, first: NDArray[np.intp], worth: Floats, depth: int, width: int) -> Floats:
        """Return Re of the `first` questions. Each node below tries its `width` best by Ru."""
        tree = Tree(self.weights, self.lam)
        tree.grow(self.yes[first][None], np.ones((1, len(first)), bool), worth)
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
            tree.grow(self.yes[chosen], tried, self.worth[chosen])
            paths = np.c_[np.repeat(paths, 2 * width, axis=0), np.repeat(chosen, 2)]
        return tree.expected()
