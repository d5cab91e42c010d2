"""One turn's choice between the best question and the best guess."""

from dataclasses import dataclass

import numpy as np

from askwise.engines.uot import guessing
from askwise.engines.uot.belief import Belief, Evidence, bits
from askwise.engines.uot.gates import Gates, Route
from askwise.engines.uot.knowledge import Knowledge
from askwise.engines.uot.moves import Move
from askwise.engines.uot.obvious import Implications
from askwise.engines.uot.options import QuestionOptions
from askwise.engines.uot.search import LEAST_GAIN, Search, sample
from askwise.engines.uot.tree import Floats, shares

END_GAME = 5
LAST_QUESTION = 3
SHARP = 1.0
REDUNDANT = 0.0
OBVIOUS = True
LEAST_COST = 0.05
HOPELESS = 0.9


@dataclass(frozen=True, slots=True)
class Candidate:
    """A question by column or a guess by row, what must be asked first, and the cost of all."""

    place: int
    route: Route
    cost: float


class Turn:
    """`weights` is the belief's share for each possibility that has not been guessed yet."""

    def __init__(
        self,
        knowledge: Knowledge,
        evidence: Evidence,
        belief: Belief,
        weights: Floats,
        options: QuestionOptions,
        turns_left: int,
    ) -> None:
        self._knowledge = knowledge
        self._evidence = evidence
        self._belief = belief
        self._weights = weights
        self._options = options
        self._turns_left = turns_left
        self._gates = Gates(knowledge, evidence, belief)
        self._implications = Implications(knowledge, evidence, belief)
        self._rows, self._shares = sample(weights**SHARP)
        self._yes = belief.yes_rates.take(knowledge.codes.take(self._rows, axis=1))
        self._worth = 1 / np.maximum(knowledge.columns.costs, LEAST_COST)
        self._worth[list(evidence.asked | evidence.leanings.keys())] = 0

    def move(self) -> Move | None:
        guess = self._best_guess()
        question = self._best_question(guess) if self._turns_left > 1 else None
        chosen = question or guess
        if chosen is None:
            return None
        if question or chosen.route.columns:
            asked = self._knowledge.questions[(*chosen.route.columns, chosen.place)[0]]
            return Move("question", asked.id, asked.text)
        possibility = self._knowledge.possibilities[chosen.place]
        return Move("guess", possibility.id, possibility.name)

    def _best_guess(self) -> Candidate | None:
        """The most chance for the cost, or None if safety rules out nearly all that is likely."""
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

    def _best_question(self, guess: Candidate | None) -> Candidate | None:
        """The question to ask, or None if the guess is the better move."""
        options = self._options
        search = Search(self._shares, self._yes, self._worth, options.question_lambda)
        candidates = self._askable(search.rewards(self._shares), options.question_width)
        if not candidates:
            return None
        columns = np.array([candidate.place for candidate in candidates])
        costs = np.array([candidate.cost for candidate in candidates])
        gains = search.gains()[columns]
        if guess and self._guess_is_better(guess, gains, costs):
            return None
        if guess and self._turns_left <= END_GAME:
            last = self._last_question()
            if last is None or self._turns_left <= LAST_QUESTION:
                return last
        expected = search.expected(
            columns, 1 / costs, options.question_depth, options.question_width
        )
        return candidates[int(expected.argmax())]

    def _guess_is_better(self, guess: Candidate, gains: Floats, costs: Floats) -> bool:
        if self._turns_left <= LAST_QUESTION:
            return False
        spare_turns = self._turns_left - bits(self._weights) / gains.max()
        price = guessing.price_under_pressure(self._options.wrong_guess_price, spare_turns)
        chance = self._weights[guess.place]
        return guessing.beats_asking(chance, guess.cost, price, (gains / costs).max())

    def _last_question(self) -> Candidate | None:
        leaders = slice(32)
        savings = guessing.last_question_savings(
            self._shares[leaders], self._yes[:, leaders], self._turns_left,
            self._options.wrong_guess_price,
        )
        net = savings + guessing.LOSS_PRICE * 0 - self._knowledge.columns.costs * self._shares[leaders].sum()
        return next(iter(self._askable(net * (self._worth > 0), 1)), None)

    def _askable(self, merits: Floats, count: int) -> list[Candidate]:
        """The best questions that make sense now, no two with one wording."""
        found: list[Candidate] = []
        twins: set[int] = set()
        for column in map(int, np.argsort(-merits, kind="stable")):
            if len(found) == count or merits[column] <= LEAST_GAIN:
                break
            question = self._knowledge.questions[column]
            route = None if column in twins else self._gates.route(question.needs)
            if route is None or len(route.columns) + 1 >= self._turns_left:
                continue
            if not (OBVIOUS and self._implications.settle(column)):
                cost = max(question.cost + self._gates.cost(route), LEAST_COST)
                found.append(Candidate(column, route, cost))
                twins.update(self._knowledge.columns.alike(question.text))
        return found
