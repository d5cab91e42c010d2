"""One conversation's open set: the pages in use, and when to order and use the next.

A page is ordered while the table can still serve a question or two, so the model writes while
the user reads. It is used only once the table needs it, however early it came. The moves thus
depend on the answers and not on timing, and a game that is played again finds every page in the
cache. Only a pack that still has a question to ask goes on without a page that is late.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from pydantic import BaseModel

from askwise.engines.packs.pack import Possibility, Question
from askwise.engines.uot.belief import LEANING
from askwise.engines.uot.knowledge import Knowledge
from askwise.engines.uot.moves import Answer, Move, Step
from askwise.engines.uot.open_set.brief import Brief, Table
from askwise.engines.uot.open_set.overlay import adopt, with_pages
from askwise.engines.uot.open_set.pages import Order, Page, new_order
from askwise.engines.uot.open_set.spares import spare_question, unasked
from askwise.engines.uot.planner import Plan, Planner
from askwise.engines.uot.tree import shares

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


@dataclass(frozen=True)
class _Position:
    """Where a conversation stands, and what the table with its pages makes of that."""

    table: Table
    brief: Brief
    steps: Sequence[Step]
    turns_left: int
    planner: Planner
    plan: Plan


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
        if number != self.orders or not self.order or self.delivered:
            return
        if page:
            self.delivered, self.failed_at = page, None
        else:
            self.order, self.failed_at = None, len(steps)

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
        if self.order and _is_outdated(self.order, steps):
            self.order = self.delivered = None
        planner = self.planner(table, steps)
        if _unsafe(planner.knowledge, steps):
            return Decision(table.planner().plan(steps, turns_left))
        plan = planner.plan(steps, turns_left)
        if turns_left < 1 or any(s.move.kind == "guess" and s.answer is Answer.YES for s in steps):
            return Decision(plan)
        now = _Position(table, brief, steps, turns_left, planner, plan)
        in_time = turns_left > LEAD  # for a page that is ordered now to be of use
        if not self._needs_a_page(now):
            wanted = in_time and self._is_thin(now)
            return Decision(plan, ordered=self._order_next(now, plan.move) if wanted else None)

        stopgap = self._stopgap(now)
        page_is_due = self.order and (not stopgap or len(steps) - len(self.order.steps) >= LEAD)
        if page_is_due and self.delivered:
            self.pages.append(adopt(self.delivered, planner.knowledge, table.pack))
            self.order = self.delivered = None
            return self._decide(table, brief, steps, turns_left, patient=False)
        pack_asks_on = table.pack.questions and stopgap and stopgap.kind == "question"
        if page_is_due and not pack_asks_on:
            stopgap = None
        if not stopgap and (patient or plan.move is None):
            ordered = self._order_next(now, None)
            return Decision(plan, wait=self.order is not None, ordered=ordered)
        move = stopgap or plan.move
        ordered = self._order_next(now, move) if in_time else None
        return Decision(replace(plan, move=move), ordered=ordered)

    def _order_next(self, now: _Position, meanwhile: Move | None) -> Order | None:
        """A new order, unless one is out, this turn has had its try, or the cap is reached."""
        steps = now.steps
        has_tried = len(steps) in (self.failed_at, self.pages[-1].depth if self.pages else None)
        most = round(CALLS_PER_TURN * (len(steps) + now.turns_left)) + self.retries
        if self.order or has_tried or self.orders >= most:
            return None
        upcoming = [*_coming(now, meanwhile), *unasked(self.pages, steps)]
        self.order = new_order(now.brief, steps, upcoming, now.plan.belief, now.planner.knowledge)
        self.orders += 1
        return self.order

    def _chance(self, plan: Plan) -> float:
        """That the best guess is right, given all that the pages leave out."""
        coverage = self.pages[-1].coverage if self.pages else 1
        return float(plan.belief.probabilities.max(initial=0)) * coverage

    def _needs_a_page(self, now: _Position) -> bool:
        plan = now.plan
        if not self.pages:
            return not now.table.pack.possibilities or _has_run_out(now)
        if plan.move is None or plan.belief.fits_nothing:
            return True
        return plan.move.kind == "guess" and self._chance(plan) < WORTH_A_GUESS

    def _stopgap(self, now: _Position) -> Move | None:
        """A move that is not wasted, to make while a page is being written."""
        move = now.plan.move
        if not now.steps:
            return None
        if move and move.kind == "question":
            return move
        spare = spare_question(self.pages, now.steps) if now.turns_left > LEAD else None
        return spare or (move if self._chance(now.plan) >= LONG_SHOT else None)

    def _is_thin(self, now: _Position) -> bool:
        """Whether a page will be needed soon."""
        belief, steps = now.plan.belief, now.steps
        if not self.pages:
            return belief.none_of_these > DOUBT or _rejected(steps) > 0
        page = self.pages[-1]
        if page.coverage >= COMPLETE and not _rejected(steps[page.depth :]):
            return belief.none_of_these > DOUBT
        few_questions = len(unasked(self.pages, steps)) <= LEAD + 1
        few_possibilities = np.square(shares(belief.probabilities)).sum() * THIN > 1
        return few_questions or bool(few_possibilities)


def _is_outdated(order: Order, steps: Sequence[Step]) -> bool:
    """Whether an answer that it was written for has been undone, or too many have followed."""
    depth = len(order.steps)
    return tuple(steps[:depth]) != order.steps or len(steps) - depth >= STALE


def _has_run_out(now: _Position) -> bool:
    """Whether a pack has had its chance. A team's advice gets more of one than a game's guesses."""
    if now.plan.move is None:
        return True
    missed, belief = _rejected(now.steps) >= WRONG_GUESSES, now.plan.belief
    if now.brief.task == "game":
        return missed or belief.fits_nothing
    return missed and (belief.fits_nothing or bool(belief.probabilities.max() < LONG_SHOT))


def _coming(now: _Position, move: Move | None) -> list[Move]:
    """This move, and the one after each answer to it."""
    if move is None:
        return []
    after = ([*now.steps, Step(move, answer)] for answer in (Answer.YES, Answer.NO))
    later = (now.planner.plan(steps, now.turns_left - 1).move for steps in after)
    return [move, *filter(None, later)]


def _rejected(steps: Sequence[Step]) -> int:
    return sum(step.move.kind == "guess" for step in steps)


def _unsafe(knowledge: Knowledge, steps: Sequence[Step]) -> bool:
    """Whether a safety step was refused. A model's idea could be the fix that it guards."""
    answers = {step.move.id: LEANING[step.answer] for step in steps}
    asked = {each.id for each in knowledge.questions if each.safety and each.id in answers}
    if not asked:
        return False
    guarded: tuple[Possibility | Question, ...] = (*knowledge.possibilities, *knowledge.questions)
    needs = (need for each in guarded for way in each.needs for need in way)
    met = {need.question for need in needs if answers.get(need.question) == need.answer}
    return not asked <= met
