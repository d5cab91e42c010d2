"""One conversation's open set: the expansions in use, and when to request and use the next.

An expansion is requested while the table can still serve a question or two, so the model writes
while the user reads. It is used only once the table needs it, however early it came. The moves thus
depend on the answers and not on timing, and a game that is played again finds them all in the
cache. Only a pack that still has a question to ask goes on without an expansion that is late.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from pydantic import BaseModel

from askwise.engines.packs.pack import Possibility, Question
from askwise.engines.uot.knowledge import Knowledge
from askwise.engines.uot.moves import LEANING, Answer, Move, Step, is_won
from askwise.engines.uot.open_set.brief import Brief, Table
from askwise.engines.uot.open_set.expansion import LEADERS, Expansion, ExpansionRequest
from askwise.engines.uot.open_set.overlay import adopt, expanded, spare_question, unasked
from askwise.engines.uot.planner import Plan, Planner
from askwise.engines.uot.tree import shares

CALLS_PER_TURN = 0.7  # 14 in a game of 20 turns
LEAD = 2  # the answers that it takes a model to write an expansion
STALE = 8  # after this many answers, an expansion that was not needed is not worth waiting for
THIN = 10  # the effective number of possibilities at which to request more
COMPLETE = 0.9  # a coverage that leaves nothing to request
WORTH_A_GUESS = 0.3
LONG_SHOT = 0.12  # a guess less likely than this is worse than a wait
DOUBT = 0.25  # the share of "none of these" at which a pack may be running out
WRONG_GUESSES = 2
FAR_BEHIND = 50  # times less likely than the first, which makes a leader no leader
UPCOMING = 6
MOST_OTHERS = 1000


@dataclass(frozen=True)
class OpenSetDecision:
    """A move to make or, with `wait`, a request to deliver before deciding again."""

    plan: Plan
    wait: bool = False
    ordered: ExpansionRequest | None = None  # a new request, to be started now


@dataclass(frozen=True)
class _Position:
    """A conversation so far, with the plan that its expanded table gives."""

    table: Table
    brief: Brief
    steps: Sequence[Step]
    turns_left: int
    planner: Planner
    plan: Plan


class OpenSetState(BaseModel):
    """One conversation's expansions and pending request. Its holder runs each request."""

    pages: list[Expansion] = []  # those in use
    order: ExpansionRequest | None = None  # the request that is out
    delivered: Expansion | None = None  # its result, until that is needed
    orders: int = 0  # how many requests were made, which is also the number of the latest
    retries: int = 0  # requests that the user asked for, which the cap leaves out
    failed_at: int | None = None  # the number of answers when the model last failed

    def planner(self, table: Table, steps: Sequence[Step]) -> Planner:
        return expanded(table, self.pages, steps).planner()

    def deliver(self, number: int, result: Expansion | None, steps: Sequence[Step]) -> None:
        """Take the result of the request with this number. None means that the model failed."""
        if number != self.orders or not self.order or self.delivered:
            return
        if result:
            self.delivered, self.failed_at = result, None
        else:
            self.order, self.failed_at = None, len(steps)

    def try_again(self, steps: Sequence[Step]) -> None:
        """Forget a failure that left no move, so that the next decision makes a new request."""
        if self.failed_at == len(steps):
            self.failed_at = None
            self.retries += 1

    def decide(
        self, table: Table, brief: Brief, steps: Sequence[Step], turns_left: int
    ) -> OpenSetDecision:
        """Choose the move, using or requesting an expansion if one is needed."""
        return self._decide(table, brief, steps, turns_left, patient=self.failed_at is None)

    def _decide(
        self, table: Table, brief: Brief, steps: Sequence[Step], turns_left: int, *, patient: bool
    ) -> OpenSetDecision:
        """Decide. After a failure or a new expansion it is not `patient`: any move beats a wait."""
        if self.order and _is_outdated(self.order, steps):
            self.order = self.delivered = None
        planner = self.planner(table, steps)
        if _unsafe(planner.knowledge, steps):
            return OpenSetDecision(table.planner().plan(steps, turns_left))
        plan = planner.plan(steps, turns_left)
        if turns_left < 1 or is_won(steps):
            return OpenSetDecision(plan)
        now = _Position(table, brief, steps, turns_left, planner, plan)
        in_time = turns_left > LEAD  # for what is requested now to be of use
        if not self._needs_expanding(now):
            wanted = in_time and self._is_thin(now)
            return OpenSetDecision(
                plan, ordered=self._request_next(now, plan.move) if wanted else None
            )

        stopgap = self._stopgap(now)
        is_due = self.order and (not stopgap or len(steps) - len(self.order.steps) >= LEAD)
        if is_due and self.delivered:
            self.pages.append(adopt(self.delivered, planner.knowledge, table.pack))
            self.order = self.delivered = None
            return self._decide(table, brief, steps, turns_left, patient=False)
        pack_asks_on = table.pack.questions and stopgap and stopgap.kind == "question"
        if is_due and not pack_asks_on:
            stopgap = None
        if not stopgap and (patient or plan.move is None):
            ordered = self._request_next(now, None)
            return OpenSetDecision(plan, wait=self.order is not None, ordered=ordered)
        move = stopgap or plan.move
        ordered = self._request_next(now, move) if in_time else None
        return OpenSetDecision(replace(plan, move=move), ordered=ordered)

    def _request_next(self, now: _Position, meanwhile: Move | None) -> ExpansionRequest | None:
        """Make a request, unless one is out, this turn has had its try, or the cap is reached."""
        steps = now.steps
        has_tried = len(steps) in (self.failed_at, self.pages[-1].depth if self.pages else None)
        most = round(CALLS_PER_TURN * (len(steps) + now.turns_left)) + self.retries
        if self.order or has_tried or self.orders >= most:
            return None
        upcoming = [*_coming(now, meanwhile), *unasked(self.pages, steps)]
        self.order = _request(now, upcoming)
        self.orders += 1
        return self.order

    def _chance(self, plan: Plan) -> float:
        """The chance that the best guess is right, given all that the expansions leave out."""
        coverage = self.pages[-1].coverage if self.pages else 1
        return float(plan.belief.probabilities.max(initial=0)) * coverage

    def _needs_expanding(self, now: _Position) -> bool:
        plan = now.plan
        if not self.pages:
            return not now.table.pack.possibilities or _has_run_out(now)
        if plan.move is None or plan.belief.fits_nothing:
            return True
        return plan.move.kind == "guess" and self._chance(plan) < WORTH_A_GUESS

    def _stopgap(self, now: _Position) -> Move | None:
        """A move that is not wasted, to make while an expansion is being written."""
        move = now.plan.move
        if not now.steps:
            return None
        if move and move.kind == "question":
            return move
        spare = spare_question(self.pages, now.steps) if now.turns_left > LEAD else None
        return spare or (move if self._chance(now.plan) >= LONG_SHOT else None)

    def _is_thin(self, now: _Position) -> bool:
        """Whether an expansion will be needed soon."""
        belief, steps = now.plan.belief, now.steps
        if not self.pages:
            return belief.none_of_these > DOUBT or _rejected(steps) > 0
        newest = self.pages[-1]
        if newest.coverage >= COMPLETE and not _rejected(steps[newest.depth :]):
            return belief.none_of_these > DOUBT
        few_questions = len(unasked(self.pages, steps)) <= LEAD + 1
        few_possibilities = np.square(shares(belief.probabilities)).sum() * THIN > 1
        return few_questions or bool(few_possibilities)


def _request(now: _Position, coming: Sequence[Move]) -> ExpansionRequest:
    upcoming = tuple(dict.fromkeys(move for move in coming if move.kind == "question"))[:UPCOMING]
    shown = {move.id for move in (*upcoming, *(step.move for step in now.steps))}
    others = [each for each in now.planner.knowledge.questions if each.id not in shown]
    leaders = now.plan.belief.leaders(LEADERS)
    close = (x.possibility for x in leaders if x.probability > leaders[0].probability / FAR_BEHIND)
    return ExpansionRequest(
        brief=now.brief,
        steps=tuple(now.steps),
        upcoming=upcoming,
        leaders=tuple(Move("guess", each.id, each.name) for each in close),
        others=tuple(Move("question", each.id, each.text) for each in others[-MOST_OTHERS:]),
    )


def _is_outdated(request: ExpansionRequest, steps: Sequence[Step]) -> bool:
    """Whether an answer that it was written for has been undone, or too many have followed."""
    depth = len(request.steps)
    return tuple(steps[:depth]) != request.steps or len(steps) - depth >= STALE


def _has_run_out(now: _Position) -> bool:
    """Whether a pack has had its chance. A team's advice gets more of one than a game's guesses."""
    if now.plan.move is None:
        return True
    missed, belief = _rejected(now.steps) >= WRONG_GUESSES, now.plan.belief
    if now.brief.task == "game":
        return missed or belief.fits_nothing
    return missed and (belief.fits_nothing or bool(belief.probabilities.max() < LONG_SHOT))


def _coming(now: _Position, move: Move | None) -> list[Move]:
    """List this move, and the one after each answer to it."""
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
