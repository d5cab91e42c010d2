from math import log2
from statistics import fmean

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from askwise.engines.uot.search import LEAST_GAIN, LookAhead, sample
from askwise.engines.uot.tree import PAPER_LAMBDA, Tree, entropy


def bits(p):
    return -sum(x * log2(x) for x in (p, 1 - p) if x > 0)


def own_reward(weights, cells, lam):
    p = sum(w * cell for w, cell in zip(weights, cells, strict=True))
    gain = bits(p) - sum(w * bits(cell) for w, cell in zip(weights, cells, strict=True))
    return gain / (1 + abs(p - (1 - p)) / lam) if lam else gain


def expected_reward(weights, table, path, above, depth, width, lam):
    """Re of the last question on the path, read from the formulas with no arrays."""
    cells = table[path[-1]]
    accumulated = above + own_reward(weights, cells, lam)
    if depth == 1:
        return accumulated
    total = 0
    for likelihoods in (cells, [1 - cell for cell in cells]):
        joint = [w * likelihood for w, likelihood in zip(weights, likelihoods, strict=True)]
        if (chance := sum(joint)) == 0:
            continue
        after = [w / chance for w in joint]
        rewards = {q: own_reward(after, table[q], lam) for q in range(len(table)) if q not in path}
        best = sorted(rewards, key=rewards.get, reverse=True)[:width]
        children = [
            expected_reward(after, table, [*path, q], accumulated, depth - 1, width, lam)
            for q in best
            if rewards[q] > LEAST_GAIN
        ]
        total += chance * (fmean(children) if children else accumulated)
    return total


def test_the_worked_example():
    tree = Tree(np.ones(3))
    fever = np.array([[[1.0, 1.0, 0.0]]])
    tree.grow(fever, np.array([[True]]))
    (level,) = tree.levels
    assert level.p.item() == pytest.approx(2 / 3)
    assert entropy(level.p).item() == pytest.approx(0.918, abs=5e-4)
    assert level.ru.item() == pytest.approx(0.501, abs=5e-4)
    assert tree.frontier.tolist() == [[0.5, 0.5, 0], [0, 0, 1]]


def test_rewards_accumulate_and_a_settled_branch_is_a_leaf():
    tree = Tree(np.ones(3))
    tree.grow(np.array([[[1.0, 1.0, 0.0]]]), np.array([[True]]))
    cough = np.array([[[0.0, 1.0, 0.0]]] * 2)
    tree.grow(cough, np.array([[True], [False]]))
    assert tree.levels[1].ra[0, 0] == pytest.approx(1.501, abs=5e-4)
    assert tree.expected() == pytest.approx([0.501 + 2 / 3], abs=5e-4)


@given(
    seed=st.integers(0, 10_000),
    soft=st.booleans(),
    depth=st.integers(1, 3),
    width=st.integers(1, 3),
    lam=st.sampled_from([0, PAPER_LAMBDA]),
)
def test_arrays_agree_with_a_recursive_reading(seed, soft, depth, width, lam):
    dice = np.random.default_rng(seed)
    table = dice.random((6, 9)) if soft else dice.integers(2, size=(6, 9)).astype(float)
    weights = dice.dirichlet(np.ones(9))
    if not soft:
        # Equal rewards may be taken in either order, which matters only if some are left out.
        width = len(table)
    found = LookAhead(weights, table, entropy(table), np.ones(6), lam).expected(
        np.arange(3), 1.0, depth, width
    )
    plain = [expected_reward(weights, table, [q], 0, depth, width, lam) for q in range(3)]
    assert found == pytest.approx(plain, abs=1e-6)


def test_a_sample_keeps_the_leaders_and_the_weight_of_the_tail():
    weights = np.full(10_000, 0.5 / 9_999)
    weights[7] = 0.5
    rows, shares = sample(weights)
    assert len(rows) <= 256
    assert (rows[0], shares[0]) == (7, pytest.approx(0.5))
    assert shares[rows >= 5_000].sum() == pytest.approx(0.25, abs=0.01)
