"""When to stop asking and guess. Everything is priced in turns."""

import numpy as np

from askwise.engines.uot.tree import Floats, entropy

LOSS_PRICE = 60.0
CALM = 4.0
RUSH = 2.0
EAGER = 0.6


def beats_asking(
    chance: float, cost: float, price: float, bits_per_turn: float
) -> bool:
    """Whether a guess that is right with this chance leaves less to pay than a question does.

    The right guess has to be paid for some time, so only a wrong one is an extra expense. For it
    the planner learns H(chance) bits, which questions would deliver at `bits_per_turn`.
    """
    return EAGER * float(entropy(np.array(chance))) >= (1 - chance) * (cost + price) * bits_per_turn


def price_under_pressure(price: float, spare_turns: float) -> float:
    """A wrong guess matters less as the turns run out, because losing matters more."""
    return price * float(np.clip((spare_turns - RUSH) / CALM, 0, 1))


def cost_of_guessing(weights: Floats, turns: int, price: float) -> Floats:
    """The expected cost of guessing from the likeliest down, for weights along the last axis."""
    likeliest = -np.sort(-weights, axis=-1)[..., :turns]
    misses = np.arange(likeliest.shape[-1])
    lost = LOSS_PRICE + turns * (1 + price)
    saved: Floats = likeliest @ (lost - 1 - misses * (1 + price))
    return weights.sum(axis=-1) * lost - saved


def last_question_savings(weights: Floats, yes: Floats, turns: int, price: float) -> Floats:
    """What each question saves if only guesses follow it, against guessing from now on."""
    said_yes = yes * weights
    after = cost_of_guessing(np.stack([said_yes, weights - said_yes]), turns - 1, price)
    savings: Floats = cost_of_guessing(weights, turns, price) - after.sum(axis=0)
    return savings
