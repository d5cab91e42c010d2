"""When to stop asking and guess. Everything is priced in turns."""

import numpy as np

from askwise.engines.uot.belief import largest
from askwise.engines.uot.tree import Floats, entropy

# In the last turns the outcomes can be counted. Before that they are estimated from entropy.
END_GAME = 5
LOSS_PRICE = 200.0

# The pressure is one half when a guess on every turn left would miss this much of the belief.
# A game is there to be won, while a case that runs out of turns still goes to a person.
AT_RISK_IN_A_GAME = 0.05
AT_RISK_IN_A_CASE = 0.25

# A rejected guess leaves a flat belief, whose bits are the slowest to win, so its bits count less.
GUESS_BITS = 0.6


def pressure(weights: Floats, turns_left: int, *, in_game: bool) -> float:
    """How much finishing in time outweighs finishing cheaply, from 0 to 1."""
    out_of_reach = 1 - float(weights[largest(weights, turns_left)].sum())
    at_risk = AT_RISK_IN_A_GAME if in_game else AT_RISK_IN_A_CASE
    return out_of_reach**2 / (out_of_reach**2 + at_risk**2)


def last_turn_value(weights: Floats, turns_left: int) -> float:
    """What it costs to give up the last of the guesses that the turns allow."""
    return LOSS_PRICE * float(weights[largest(weights, turns_left)[turns_left - 1 :]].sum())


def beats_asking(chance: float, cost: float, price: float, bits_per_turn: float) -> bool:
    """Whether a guess that is right with this chance leaves fewer turns to pay than a question.

    The right guess must be paid for some time, so only a wrong one is an expense. It buys
    H(chance) bits, which questions would deliver at `bits_per_turn`.
    """
    bought = GUESS_BITS * float(entropy(np.array(chance)))
    return bought >= (1 - chance) * (cost + price) * bits_per_turn


def last_question_savings(
    weights: Floats, yes: Floats, costs: Floats, price: float, turns_left: int
) -> Floats:
    """What each question saves if only guesses follow it, against guessing from now on.

    `yes` is [question, possibility], and `costs` is the questions' own.
    """
    said_yes = yes * weights
    after = _cost_of_guessing(np.stack([said_yes, weights - said_yes]), price, turns_left - 1)
    now = _cost_of_guessing(weights, price, turns_left)
    savings: Floats = now - after.sum(axis=0) - costs * weights.sum()
    return savings


def _cost_of_guessing(weights: Floats, price: float, turns: int) -> Floats:
    """The expected cost of guessing from the likeliest down, for weights along the last axis."""
    likeliest = -np.sort(-weights, axis=-1)[..., :turns]
    lost = LOSS_PRICE + turns * (1 + price)
    won = 1 + np.arange(likeliest.shape[-1]) * (1 + price)
    cost: Floats = likeliest @ (won - lost) + weights.sum(axis=-1) * lost
    return cost
