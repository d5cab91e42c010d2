"""One conversation's open set: the pages in use, and when to order and use the next.

A page is ordered while the table can still serve a question or two, so the model writes while
the user reads. It is used only once the table needs it, however early it came. The moves thus
depend on the answers and not on timing, and a game that is played again finds every page in the
cache. Only a pack that still has a question to ask goes on without a page that is late.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain

import numpy as np
from pydantic import BaseModel

from askwise.engines.uot.belief import LEANING
from askwise.engines.uot.knowledge import Knowledge
from askwise.engines.uot.moves import Answer, Move, Step
from askwise.engines.uot.open_set.brief import Brief, Table
from askwise.engines.uot.open_set.overlay import adopt, with_pages
from askwise.engines.uot.open_set.pages import Order, Page, new_order
from askwise.engines.uot.open_set.spares import spare_question, unasked
from askwise.engines.uot.planner import Plan, Planner

CALLS_PER_TURN = 0.7  # 14 in a game of 20 turns
LEAD = 2  # the answers that it takes a model to write a page
STALE = 8  # after this many answers, a page that was not needed is not worth waiting for
THIN = 10  # the effective number of possibilities at which to order more
COMPLETE = 0.9  # a coverage that leaves nothing to order
WORTH_A_GUESS = 0.3
LONG_SHOT = 0.12  # a guess less likely than this is worse than a wait
DOUBT = 0.25  # the share of "none of these" at which a pack may be running out
WRONG_GUESSES = 2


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
        self, table: Table, brief: Brief, steps: Sequence[Step], turns_left: int
    ) -> Decision:
        return self._decide(table, brief, steps, turns_left, patient=self.failed_at is None)

    def _decide(
        self, table: Table, brief: Brief, steps: Sequence[Step], turns_left: int, *, patient: bool
    ) -> Decision:
        """After a failure, or a page in this same turn, it waits only if there is no other move."""
        if self.order and not self._still_fits(self.order, steps):
            self.order = self.delivered = None
        planner = self.planner(table, steps)
        if _unsafe(planner.knowledge, steps):
            return Decision(table.planner().plan(steps, turns_left))
        plan = planner.plan(steps, turns_left)
        found = any(s.move.kind == "guess" and s.answer is Answer.YES for s in steps)
        if found or turns_left < 1:
            return Decision(plan)
        if not self._is_needed(table, brief, plan, steps):
            wanted = turns_left > LEAD and self._is_thin(plan, steps)
            return self._ordering(planner, brief, steps, turns_left, Decision(plan), wanted=wanted)
        stopgap = self._stopgap(plan, steps, turns_left)
        if self.order and (not stopgap or len(steps) - len(self.order.steps) >= LEAD):
            if self.delivered:
                self.pages.append(adopt(self.delivered, planner.knowledge, table.pack))
                self.order = self.delivered = None
                return self._decide(table, brief, steps, turns_left, patient=False)
            if not (table.pack.questions and stopgap and stopgap.kind == "question"):
                stopgap = None
        wait = not stopgap and (patient or plan.move is None)
        decision = Decision(replace(plan, move=stopgap or plan.move), wait)
        wanted = wait or turns_left > LEAD
        return self._ordering(planner, brief, steps, turns_left, decision, wanted=wanted)

    def _ordering(
        self,
        planner: Planner,
        brief: Brief,
        steps: Sequence[Step],
        turns_left: int,
        decision: Decision,
        *,
        wanted: bool,
    ) -> Decision:
        """The decision with a new order, if one is wanted and allowed."""
        tried = (self.failed_at, self.pages[-1].depth if self.pages else None)
        most = round(CALLS_PER_TURN * (len(steps) + turns_left)) + self.retries
        if self.order or not wanted or len(steps) in tried or self.orders >= most:
            return replace(decision, wait=decision.wait and self.order is not None)
        coming = [] if decision.wait else _coming(planner, steps, turns_left, decision.plan.move)
        upcoming = [*coming, *unasked(self.pages, steps)]
        self.order = new_order(brief, steps, upcoming, decision.plan.belief, planner.knowledge)
        self.orders += 1
        return replace(decision, ordered=self.order)

    def _still_fits(self, order: Order, steps: Sequence[Step]) -> bool:
        depth = len(order.steps)
        return tuple(steps[:depth]) == order.steps and len(steps) - depth < STALE

    def _chance(self, plan: Plan) -> float:
        """That the best guess is right, given all that the pages leave out."""
        coverage = self.pages[-1].coverage if self.pages else 1
        return float(plan.belief.probabilities.max(initial=0)) * coverage

    def _is_needed(self, table: Table, brief: Brief, plan: Plan, steps: Sequence[Step]) -> bool:
        if not self.pages:
            return not table.pack.possibilities or _has_run_out(brief, plan, steps)
        if plan.move is None or plan.belief.fits_nothing:
            return True
        return plan.move.kind == "guess" and self._chance(plan) < WORTH_A_GUESS

    def _stopgap(self, plan: Plan, steps: Sequence[Step], turns_left: int) -> Move | None:
        """A move that is not wasted, to make while a page is being written."""
        if not steps:
            return None
        if plan.move and plan.move.kind == "question":
            return plan.move
        spare = spare_question(self.pages, steps) if turns_left > LEAD else None
        return spare or (plan.move if self._chance(plan) >= LONG_SHOT else None)

    def _is_thin(self, plan: Plan, steps: Sequence[Step]) -> bool:
        belief = plan.belief
        if not self.pages:
            return belief.none_of_these > DOUBT or _rejected(steps) > 0
        page = self.pages[-1]
        if page.coverage >= COMPLETE and not _rejected(steps[page.depth :]):
            return belief.none_of_these > DOUBT
        shares = belief.probabilities / (belief.probabilities.sum() or 1)
        few_questions = len(unasked(self.pages, steps)) <= LEAD + 1
        return few_questions or bool(np.square(shares).sum() * THIN > 1)


def _has_run_out(brief: Brief, plan: Plan, steps: Sequence[Step]) -> bool:
    """Whether a pack has had its chance. A team's advice gets more of one than a game's guesses."""
    if plan.move is None:
        return True
    missed, belief = _rejected(steps) >= WRONG_GUESSES, plan.belief
    if brief.task == "game":
        return missed or belief.fits_nothing
    return missed and (belief.fits_nothing or bool(belief.probabilities.max() < LONG_SHOT))


def _coming(
    planner: Planner, steps: Sequence[Step], turns_left: int, move: Move | None
) -> list[Move]:
    """This move, and the one after each answer to it."""
    if move is None:
        return []
    after = ([*steps, Step(move, answer)] for answer in (Answer.YES, Answer.NO))
    later = (planner.plan(each, turns_left - 1).move for each in after)
    return [move, *filter(None, later)]


def _rejected(steps: Sequence[Step]) -> int:
    return sum(step.move.kind == "guess" for step in steps)


def _unsafe(knowledge: Knowledge, steps: Sequence[Step]) -> bool:
    """Whether a safety step was refused. A model's idea could be the fix that it guards."""
    answers = {step.move.id: LEANING[step.answer] for step in steps}
    asked = (q for q in knowledge.questions if q.safety and q.id in answers)
    unmet = {question.id for question in asked}
    gates = chain(
        (p.needs for p in knowledge.possibilities), (q.needs for q in knowledge.questions)
    )
    for ways in gates if unmet else ():
        needs = (need for way in ways for need in way)
        unmet -= {need.question for need in needs if answers.get(need.question) == need.answer}
    return bool(unmet)
