"""Selects one turn's move: the best question or the best guess. Everything is priced in turns."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from askwise.engines.uot.belief import Belief, Evidence, largest
from askwise.engines.uot.implications import Implications
from askwise.engines.uot.knowledge import Knowledge
from askwise.engines.uot.moves import Move
from askwise.engines.uot.options import QuestionOptions
from askwise.engines.uot.prerequisites import Prerequisites, Route
from askwise.engines.uot.search import LEAST_GAIN, LookAhead, sample
from askwise.engines.uot.tree import Floats, entropy, shares

# In the last turns the outcomes can be counted. Before that they are estimated from entropy.
END_GAME = 5
END_GAME_LEADERS = 32
LEAST_COST = 0.05
LOSS_PRICE = 200.0

# The pressure is one half when a guess on every turn left would miss this much of the belief.
# A game is there to be won, while a case that runs out of turns still goes to a person.
AT_RISK_IN_A_GAME = 0.05
AT_RISK_IN_A_CASE = 0.25

# A rejected guess leaves a flat belief, whose bits are the slowest to win, so its bits count less.
GUESS_BITS = 0.6

# Under pressure, questions are chosen for a belief raised to a power this much below 1. The games
# that get lost are the ones whose truth looks unlikely, so those deserve more attention.
TEMPER = 0.2

# With this much of the belief barred by safety needs, trying the rest only wastes the user's time.
HOPELESS = 0.9


@dataclass(frozen=True, slots=True)
class CandidateMove:
    """A question by column or a guess by row, what must be asked first, and its cost."""

    place: int
    route: Route
    cost: float


@dataclass
class MoveSelector:
    knowledge: Knowledge
    evidence: Evidence
    belief: Belief
    options: QuestionOptions
    turns_left: int

    def __post_init__(self) -> None:
        untried = self.belief.probabilities.copy()
        untried[list(self.evidence.guessed)] = 0
        self._weights = shares(untried)
        in_game = bool((self._weights * self.knowledge.is_thing).sum() > 0.5)
        self._pressure = _pressure(self._weights, self.turns_left, in_game=in_game)
        self._worth = 1 / np.maximum(self.knowledge.columns.costs, LEAST_COST)
        self._worth[list(self.evidence.asked | self.evidence.leanings.keys())] = 0

    def move(self) -> Move | None:
        guess = self._best_guess()
        if guess is None:
            return None
        question = self._better_question(guess)
        columns = (*question.route.columns, question.place) if question else guess.route.columns
        if columns:
            first = self.knowledge.questions[columns[0]]
            return Move("question", first.id, first.text, first.by_model)
        possibility = self.knowledge.possibilities[guess.place]
        return Move("guess", possibility.id, possibility.name, possibility.by_model)

    def _best_guess(self) -> CandidateMove | None:
        """Find the guess with most chance for its cost, of those that safety allows in time."""
        prerequisites = Prerequisites(self.knowledge, self.evidence, self.belief, safety_only=True)
        costs = self.knowledge.rows.costs + self.options.wrong_guess_price
        merits = self._weights / np.maximum(costs, LEAST_COST)
        barred = 0.0
        while barred < HOPELESS and merits.any():
            row = int(merits.argmax())
            possibility = self.knowledge.possibilities[row]
            route = prerequisites.route(possibility.needs)
            if route and len(route.columns) >= self.turns_left:
                route = prerequisites.safety_steps(route)
            if route and len(route.columns) < self.turns_left:
                return CandidateMove(row, route, possibility.cost)
            barred += self._weights[row]
            merits[row] = 0
        return None

    def _better_question(self, guess: CandidateMove) -> CandidateMove | None:
        """The question to ask, or None if the guess is the better move."""
        if len(guess.route.columns) + 1 == self.turns_left:
            return None
        price = self.options.wrong_guess_price
        if self.turns_left > END_GAME:
            return self._look_ahead(guess, price * (1 - self._pressure), surcharge=0)
        # Several questions may be worth asking where no single one changes the order of guesses.
        # Each pays a surcharge: it gives up the last of the guesses that the turns allow.
        last = largest(self._weights, self.turns_left)[self.turns_left - 1 :]
        surcharge = LOSS_PRICE * float(self._weights[last].sum())
        return self._last_question() or self._look_ahead(guess, price, surcharge)

    def _cells(self, rows: NDArray[np.intp], *meanings: Floats) -> list[Floats]:
        """Decode these rows by each table of code meanings, as [one of `rows`, question]."""
        codes = self.knowledge.cells(rows).astype(np.intp)
        # Every code is in range, and "wrap" is the mode that spends least on checking it.
        return [meaning.take(codes, mode="wrap") for meaning in meanings]

    def _last_question(self) -> CandidateMove | None:
        rows = largest(self._weights, END_GAME_LEADERS)
        weights, [yes] = self._weights[rows], self._cells(rows, self.belief.yes_rates)
        costs, price = self.knowledge.columns.costs, self.options.wrong_guess_price
        savings = _last_question_savings(weights, yes.T, costs, price, self.turns_left)
        return next(iter(self._askable(savings * (self._worth > 0), 1)), None)

    def _look_ahead(
        self, guess: CandidateMove, price: float, surcharge: float
    ) -> CandidateMove | None:
        depth, width = self.options.question_depth, self.options.question_width
        rows, weights = sample(self._weights ** (1 - TEMPER * self._pressure))
        rates = self.belief.yes_rates
        yes, noise = self._cells(rows, rates, entropy(rates))
        search = LookAhead(weights, yes.T, noise.T, self._worth, self.options.question_lambda)
        candidates = self._askable(search.rewards(weights), width)
        if not candidates:
            return None
        columns = np.array([candidate.place for candidate in candidates])
        costs = np.array([candidate.cost for candidate in candidates])
        rate = (search.gains(columns) / (costs + surcharge)).max()
        if _beats_asking(self._weights[guess.place], guess.cost, price, rate):
            return None
        expected = search.expected(columns, 1 / costs, depth, width)
        return candidates[int(expected.argmax())]

    def _askable(self, merits: Floats, count: int) -> list[CandidateMove]:
        """The best questions that make sense now, no two with one wording."""
        prerequisites = Prerequisites(self.knowledge, self.evidence, self.belief)
        implications = Implications(self.knowledge, self.evidence, self.belief)
        found: list[CandidateMove] = []
        twins: set[int] = set()
        for column in map(int, np.argsort(-merits, kind="stable")):
            if len(found) == count or merits[column] <= LEAST_GAIN:
                break
            question = self.knowledge.questions[column]
            route = None if column in twins else prerequisites.route(question.needs)
            if route is None or len(route.columns) + 1 >= self.turns_left:
                continue
            if not implications.is_implied(column):
                cost = max(question.cost + prerequisites.cost(route), LEAST_COST)
                found.append(CandidateMove(column, route, cost))
                twins.update(self.knowledge.columns.alike(question.text))
        return found


def _pressure(weights: Floats, turns_left: int, *, in_game: bool) -> float:
    """The weight of finishing in time against finishing cheaply, from 0 to 1."""
    out_of_reach = 1 - float(weights[largest(weights, turns_left)].sum())
    at_risk = AT_RISK_IN_A_GAME if in_game else AT_RISK_IN_A_CASE
    return out_of_reach**2 / (out_of_reach**2 + at_risk**2)


def _beats_asking(chance: float, cost: float, price: float, bits_per_turn: float) -> bool:
    """Whether a guess that is right with this chance leaves fewer turns to pay than a question.

    The right guess must be paid for some time, so only a wrong one is an expense. It buys
    H(chance) bits, which questions would deliver at `bits_per_turn`.
    """
    bought = GUESS_BITS * float(entropy(np.array(chance)))
    return bought >= (1 - chance) * (cost + price) * bits_per_turn


def _last_question_savings(
    weights: Floats, yes: Floats, costs: Floats, price: float, turns_left: int
) -> Floats:
    """Estimate what each question saves if only guesses follow it, against guessing now.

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
