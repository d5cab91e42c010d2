"""One conversation's open set: the pages in use, and when to order and use the next.

A page is ordered while the table can still serve a question or two, so the model writes while
the user reads. It is used only once the table needs it, however early it came. The moves thus
depend on the answers and not on timing, and a game that is played again finds every page in the
cache.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np
from pydantic import BaseModel

from askwise.engines.uot.belief import LEANING
from askwise.engines.uot.knowledge import Knowledge
from askwise.engines.uot.moves import Answer, Move, Step
from askwise.engines.uot.open_set.brief import Brief, Table
from askwise.engines.uot.open_set.overlay import adopt, reworded, with_pages
from askwise.engines.uot.open_set.pages import Order, Page
from askwise.engines.uot.planner import Plan, Planner

CALLS_PER_TURN = 0.7  # 14 in a game of 20 turns
LEAD = 2  # the answers that it takes a model to write a page
STALE = 5  # after this many answers, a page that was not needed is not worth waiting for
THIN = 10  # the effective number of possibilities at which to order more
COMPLETE = 0.9  # a coverage that leaves nothing to order
WORTH_A_GUESS = 0.3
DOUBT = 0.25  # the share of "none of these" at which a pack may be running out
WRONG_GUESSES = 2

LEADERS = 8
UPCOMING = 6
MOST_OTHERS = 1000


def has_run_out(plan: Plan, steps: Sequence[Step]) -> bool:
    """Whether a pack has had its chance."""
    return plan.move is None or plan.belief.fits_nothing or _rejected(steps) >= WRONG_GUESSES


@dataclass(frozen=True)
class Decision:
    """With `wait`, deliver the notebook's order and decide again. Otherwise make the move."""

    plan: Plan
    wait: bool = False
    ordered: Order | None = None  # a new order, to be started now


class Notebook(BaseModel):
    """Pure and JSON-able: whoever holds it runs the orders, and delivers what they bring."""

    pages: list[Page] = []
    order: Order | None = None
    delivered: Page | None = None
    orders: int = 0  # how many were placed, which is also the number of the latest
    retries: int = 0  # orders that the user asked for, which the cap leaves out
    failed_at: int | None = None  # the number of answers when the model last failed

    def planner(self, table: Table, steps: Sequence[Step]) -> Planner:
        return with_pages(table, self.pages, steps).planner()

    def deliver(self, number: int, page: Page | None, steps: Sequence[Step]) -> None:
        """The outcome of the order with this number. None means that the model failed."""
        if number == self.orders and self.order and not self.delivered:
            self.delivered, self.failed_at = page, None if page else len(steps)
            self.order = self.order if page else None

    def try_again(self, steps: Sequence[Step]) -> None:
        """Forget a failure that left no move, so that the next decision orders anew."""
        if self.failed_at == len(steps):
            self.failed_at = None
            self.retries += 1

    def decide(
        self,
        table: Table,
        brief: Brief,
        steps: Sequence[Step],
        turns_left: int,
        run_out: Callable[[Plan], bool] | None = None,
    ) -> Decision:
        """`run_out` says when the model may go beyond the pack; by default, `has_run_out`."""
        if self.order and not self._still_fits(self.order, steps):
            self.order = self.delivered = None
        planner = self.planner(table, steps)
        plan = planner.plan(steps, turns_left)
        found = any(s.move.kind == "guess" and s.answer is Answer.YES for s in steps)
        if found or turns_left < 1 or _unsafe(planner.knowledge, steps):
            return Decision(plan)
        spent = run_out(plan) if run_out else has_run_out(plan, steps)
        needed = self._is_lost(plan) if self.pages else spent or not table.pack.possibilities
        spare = self._spare_question(steps) if needed and turns_left > LEAD else None
        if needed and self.order and (not spare or len(steps) - len(self.order.steps) >= LEAD):
            if self.delivered:
                self.pages.append(adopt(self.delivered, planner.knowledge, table.pack))
                self.order = self.delivered = None
                return self.decide(table, brief, steps, turns_left, run_out)
            # After a failure, the model is waited for only when there is no other move.
            if self.failed_at is None or not (spare or plan.move):
                return Decision(plan, wait=True)
        plan = replace(plan, move=spare or plan.move)
        if not self._may_order(steps, turns_left) or not (needed or self._is_thin(plan, steps)):
            return Decision(plan)
        wait = needed and not spare and (self.failed_at is None or plan.move is None)
        if not wait and (turns_left <= LEAD or plan.move is None):
            return Decision(plan)
        self.order = self._new_order(planner, brief, steps, plan, turns_left, wait=wait)
        self.orders += 1
        return Decision(plan, wait, self.order)

    def _still_fits(self, order: Order, steps: Sequence[Step]) -> bool:
        depth = len(order.steps)
        return tuple(steps[:depth]) == order.steps and len(steps) - depth < STALE

    def _may_order(self, steps: Sequence[Step], turns_left: int) -> bool:
        tried = (self.failed_at, self.pages[-1].depth if self.pages else None)
        most = round(CALLS_PER_TURN * (len(steps) + turns_left)) + self.retries
        return self.order is None and len(steps) not in tried and self.orders < most

    def _is_lost(self, plan: Plan) -> bool:
        """Whether the best move would be a long shot, given all that the pages leave out."""
        if plan.move is None or plan.belief.fits_nothing:
            return True
        chance = plan.belief.probabilities.max() * self.pages[-1].coverage
        return plan.move.kind == "guess" and chance < WORTH_A_GUESS

    def _is_thin(self, plan: Plan, steps: Sequence[Step]) -> bool:
        belief = plan.belief
        if not self.pages:
            return belief.none_of_these > DOUBT or _rejected(steps) > 0
        page = self.pages[-1]
        if page.coverage >= COMPLETE and not _rejected(steps[page.depth :]):
            return belief.none_of_these > DOUBT
        shares = belief.probabilities / (belief.probabilities.sum() or 1)
        return bool(np.square(shares).sum() * THIN > 1)

    def _unasked(self, steps: Sequence[Step]) -> list[Move]:
        """The newest page's questions that are still open."""
        done = {step.move.id for step in steps} | reworded(self.pages, steps)
        return [each for page in self.pages[-1:] for each in page.questions if each.id not in done]

    def _spare_question(self, steps: Sequence[Step]) -> Move | None:
        """One that no longer tells the rows apart, but still divides what they stand for.

        It must divide the rows that fit each single answer, or that answer would imply it.
        """
        if not self.pages:
            return None
        page = self.pages[-1]
        groups = [np.ones(len(page.rows), bool)]
        for step in steps:
            if step.move.id in page.columns and (leaning := LEANING[step.answer]) != 0.5:
                groups.append(np.array(page.column(step.move.id)) != (leaning < 0.5))

        def evenness(question: Move) -> float:
            cells = np.array(page.column(question.id))
            counts = ([(cells[rows] == x).sum() for x in (True, False)] for rows in groups)
            return min(float(min(each) / max(sum(each), 1)) for each in counts)

        best = max(self._unasked(steps), key=evenness, default=None)
        return best if best and evenness(best) >= 0.15 else None

    def _new_order(
        self,
        planner: Planner,
        brief: Brief,
        steps: Sequence[Step],
        plan: Plan,
        turns_left: int,
        *,
        wait: bool,
    ) -> Order:
        coming = []
        if plan.move and not wait:
            after = ([*steps, Step(plan.move, answer)] for answer in (Answer.YES, Answer.NO))
            coming = [plan.move, *(planner.plan(each, turns_left - 1).move for each in after)]
        questions = [x for x in (*coming, *self._unasked(steps)) if x and x.kind == "question"]
        upcoming = tuple(dict.fromkeys(questions))[:UPCOMING]
        shown = {move.id for move in (*upcoming, *(step.move for step in steps))}
        others = [q for q in planner.knowledge.questions if q.id not in shown][-MOST_OTHERS:]
        leaders = plan.belief.leaders(LEADERS)
        return Order(
            brief=brief,
            steps=tuple(steps),
            upcoming=upcoming,
            leaders=tuple(
                Move("guess", each.possibility.id, each.possibility.name)
                for each in leaders
                if each.probability > leaders[0].probability / 50
            ),
            others=tuple(Move("question", each.id, each.text) for each in others),
        )


def _rejected(steps: Sequence[Step]) -> int:
    return sum(step.move.kind == "guess" for step in steps)


def _unsafe(knowledge: Knowledge, steps: Sequence[Step]) -> bool:
    """Whether a safety step was refused. A model's idea could be the fix that it guards."""
    answers = {step.move.id: LEANING[step.answer] for step in steps}
    asked = (q for q in knowledge.questions if q.safety and q.id in answers)
    unmet = {question.id for question in asked}
    for guarded in (*knowledge.possibilities, *knowledge.questions) if unmet else ():
        needs = (need for way in guarded.needs for need in way)
        unmet -= {need.question for need in needs if answers.get(need.question) == need.answer}
    return bool(unmet)
