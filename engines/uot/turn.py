"""One turn's choice between the best question and the best guess."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from askwise.engines.uot.belief import Belief, Evidence, largest
from askwise.engines.uot.gates import Gates, Route
from askwise.engines.uot.guessing import (
    END_GAME,
    beats_asking,
    last_question_savings,
    last_turn_value,
    pressure,
)
from askwise.engines.uot.knowledge import Knowledge
from askwise.engines.uot.moves import Move
from askwise.engines.uot.obvious import Implications
from askwise.engines.uot.options import QuestionOptions
from askwise.engines.uot.search import LEAST_GAIN, Search, sample
from askwise.engines.uot.tree import Floats, entropy, shares

END_GAME_LEADERS = 32
LEAST_COST = 0.05

# Under pressure, questions are chosen for a belief raised to a power this much below 1. The games
# that get lost are the ones whose truth looks unlikely, so those deserve more attention.
TEMPER = 0.2

# With this much of the belief barred by safety needs, trying the rest only wastes the user's time.
HOPELESS = 0.9


@dataclass(frozen=True, slots=True)
class Candidate:
    """A question by column or a guess by row, what must be asked first, and its cost."""

    place: int
    route: Route
    cost: float


class Turn:
    def __init__(
        self,
        knowledge: Knowledge,
        evidence: Evidence,
        belief: Belief,
        options: QuestionOptions,
        turns_left: int,
    ) -> None:
        self._knowledge = knowledge
        self._evidence = evidence
        self._belief = belief
        self._options = options
        self._turns_left = turns_left
        untried = belief.probabilities.copy()
        untried[list(evidence.guessed)] = 0
        self._weights = shares(untried)
        in_game = bool((self._weights * knowledge.is_thing).sum() > 0.5)
        self._pressure = pressure(self._weights, turns_left, in_game=in_game)
        self._worth = 1 / np.maximum(knowledge.columns.costs, LEAST_COST)
        self._worth[list(evidence.asked | evidence.leanings.keys())] = 0

    def move(self) -> Move | None:
        guess = self._best_guess()
        if guess is None:
            return None
        question = self._better_question(guess)
        columns = (*question.route.columns, question.place) if question else guess.route.columns
        if columns:
            first = self._knowledge.questions[columns[0]]
            return Move("question", first.id, first.text, first.by_model)
        possibility = self._knowledge.possibilities[guess.place]
        return Move("guess", possibility.id, possibility.name, possibility.by_model)

    def _best_guess(self) -> Candidate | None:
        """The most chance for the cost, among those that safety allows in the turns left."""
        gates = Gates(self._knowledge, self._evidence, self._belief, safety_only=True)
        costs = self._knowledge.rows.costs + self._options.wrong_guess_price
        merits = self._weights / np.maximum(costs, LEAST_COST)
        barred = 0.0
        while barred < HOPELESS and merits.any():
            row = int(merits.argmax())
            possibility = self._knowledge.possibilities[row]
            route = gates.route(possibility.needs)
            if route and len(route.columns) >= self._turns_left:
                route = gates.safety_steps(route)
            if route and len(route.columns) < self._turns_left:
                return Candidate(row, route, possibility.cost)
            barred += self._weights[row]
            merits[row] = 0
        return None

    def _better_question(self, guess: Candidate) -> Candidate | None:
        """The question to ask, or None if the guess is the better move."""
        if len(guess.route.columns) + 1 == self._turns_left:
            return None
        price = self._options.wrong_guess_price
        if self._turns_left > END_GAME:
            return self._look_ahead(guess, price * (1 - self._pressure), surcharge=0)
        # Several questions may be worth asking where no single one changes the order of guesses.
        surcharge = last_turn_value(self._weights, self._turns_left)
        return self._last_question() or self._look_ahead(guess, price, surcharge)

    def _cells(self, rows: NDArray[np.intp], *meanings: Floats) -> list[Floats]:
        """For each table of what a code means, these rows as [one of `rows`, question]."""
        codes = self._knowledge.cells(rows).astype(np.intp)
        # Every code is in range, and "wrap" is the mode that spends least on checking it.
        return [meaning.take(codes, mode="wrap") for meaning in meanings]

    def _last_question(self) -> Candidate | None:
        rows = largest(self._weights, END_GAME_LEADERS)
        weights, [yes] = self._weights[rows], self._cells(rows, self._belief.yes_rates)
        costs, price = self._knowledge.columns.costs, self._options.wrong_guess_price
        savings = last_question_savings(weights, yes.T, costs, price, self._turns_left)
        return next(iter(self._askable(savings * (self._worth > 0), 1)), None)

    def _look_ahead(self, guess: Candidate, price: float, surcharge: float) -> Candidate | None:
        options = self._options
        rows, weights = sample(self._weights ** (1 - TEMPER * self._pressure))
        rates = self._belief.yes_rates
        yes, noise = self._cells(rows, rates, entropy(rates))
        search = Search(weights, yes.T, noise.T, self._worth, options.question_lambda)
        candidates = self._askable(search.rewards(weights), options.question_width)
        if not candidates:
            return None
        columns = np.array([candidate.place for candidate in candidates])
        costs = np.array([candidate.cost for candidate in candidates])
        rate = (search.gains(columns) / (costs + surcharge)).max()
        if beats_asking(self._weights[guess.place], guess.cost, price, rate):
            return None
        expected = search.expected(
            columns, 1 / costs, options.question_depth, options.question_width
        )
        return candidates[int(expected.argmax())]

    def _askable(self, merits: Floats, count: int) -> list[Candidate]:
        """The best questions that make sense now, no two with one wording."""
        gates = Gates(self._knowledge, self._evidence, self._belief)
        implications = Implications(self._knowledge, self._evidence, self._belief)
        found: list[Candidate] = []
        twins: set[int] = set()
        for column in map(int, np.argsort(-merits, kind="stable")):
            if len(found) == count or merits[column] <= LEAST_GAIN:
                break
            question = self._knowledge.questions[column]
            route = None if column in twins else gates.route(question.needs)
            if route is None or len(route.columns) + 1 >= self._turns_left:
                continue
            if not implications.settle(column):
                cost = max(question.cost + gates.cost(route), LEAST_COST)
                found.append(Candidate(column, route, cost))
                twins.update(self._knowledge.columns.alike(question.text))
        return found
