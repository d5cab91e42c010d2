"""Chooses an inquiry's next move: from the table, with a model's help, or by the paper's method.

A model's work is a job. One that writes ahead runs in the background, and only leaves its result
in the inquiry. If the user has to wait, an awaited job joins that same call, and sends `Replan`.
"""

from dataclasses import dataclass
from typing import Any, ClassVar

from askwise.dialogue.asking.inputs import Replan
from askwise.dialogue.asking.state import Questioner
from askwise.dialogue.core.jobs import Job, Services
from askwise.dialogue.core.machine import send
from askwise.dialogue.core.turn import Turn
from askwise.engines.uot.open_set.brief import Brief, Table
from askwise.engines.uot.open_set.expansion import Expansion, ExpansionRequest
from askwise.engines.uot.open_set.writer import Writer
from askwise.engines.uot.paper import SearchRequest, SearchResult, run
from askwise.engines.uot.planner import Plan, Planner


def models_help(turn: Turn) -> bool:
    """Whether a language model takes part in choosing moves."""
    options = turn.bot.options
    return bool(turn.bot.models) and (options.open_set or options.question_method == "paper")


@dataclass(frozen=True)
class Planning:
    """One session's planner, for one turn."""

    turn: Turn
    session: Questioner
    table: Table
    brief: Brief  # what a model is told the conversation is about
    limit: int  # on its turns

    @property
    def planner(self) -> Planner:
        return self.session.inquiry.notebook.planner(self.table, self.session.inquiry.steps)

    def plan(self, request: Replan) -> tuple[Plan, bool] | None:
        """Return the plan and whether a model failed to help, or None if one must be waited for."""
        inquiry = self.session.inquiry
        steps, left = inquiry.steps, self.limit - len(inquiry.steps)
        if request.outcome is not None:
            move = inquiry.trail.follow(request.outcome, self.table, steps, left)
            return Plan(self.planner.belief(steps), move), False
        if request.searched or not models_help(self.turn):
            return self.planner.plan(steps, left), request.searched
        if self.turn.bot.options.question_method != "paper":
            return self._by_open_set(left)
        decided = inquiry.trail.decide(self.table, self.brief, steps, left)
        if not isinstance(decided, SearchRequest):
            return Plan(self.planner.belief(steps), decided), False
        self.turn.start(SearchTree(session=self.session.id, serial=self._wait(), errand=decided))
        return None

    def _by_open_set(self, turns_left: int) -> tuple[Plan, bool] | None:
        name, steps, book = (
            self.session.id,
            self.session.inquiry.steps,
            self.session.inquiry.notebook,
        )
        decision = book.decide(self.table, self.brief, steps, turns_left)
        if decision.wait and book.order:
            job = AwaitPage(session=name, number=book.orders, order=book.order, serial=self._wait())
            self.turn.start(job)
            return None
        if decision.ordered:
            self.turn.start(WriteAhead(session=name, number=book.orders, order=decision.ordered))
        return decision.plan, book.failed_at == len(steps)

    def _wait(self) -> int:
        self.session.set_move(None, self.turn.now)
        return self.session.inquiry.serial


def tell_of_budget(turn: Turn, session: Questioner) -> None:
    """Say once why the moves come without a model's help."""
    if session.inquiry.over_budget and not session.inquiry.told_of_budget:
        session.inquiry.told_of_budget = True
        turn.say(turn.text("common.budget_spent"), to=session.place)


def _writer(services: Services) -> Writer:
    return Writer(services.models[0], services.cache, services.scope, services.bot.options)


class ModelJob(Job):
    """A model's work for one inquiry. `deliver` gets None if the model failed."""

    session: str

    def deliver(self, turn: Turn, session: Questioner, result: Any) -> None:
        raise NotImplementedError

    def finished(self, turn: Turn, result: Any, *, over_budget: bool = False) -> None:
        if session := turn.session(self.session, Questioner):
            session.inquiry.over_budget = over_budget
            self.deliver(turn, session, result)

    def failed(self, turn: Turn) -> None:
        self.finished(turn, None)

    def over_budget(self, turn: Turn) -> None:
        self.finished(turn, None, over_budget=True)


class WriteAhead(ModelJob):
    kind: ClassVar[str] = "write_ahead"

    number: int
    order: ExpansionRequest

    async def run(self, services: Services) -> Expansion:
        return await _writer(services).write(self.order)

    def deliver(self, turn: Turn, session: Questioner, result: Expansion | None) -> None:
        session.inquiry.notebook.deliver(self.number, result, session.inquiry.steps)


class AwaitPage(WriteAhead):
    kind: ClassVar[str] = "await_page"
    awaited: ClassVar[bool] = True

    serial: int

    def deliver(self, turn: Turn, session: Questioner, result: Expansion | None) -> None:
        super().deliver(turn, session, result)
        if session.inquiry.serial == self.serial:
            send(turn, session, Replan())


class SearchTree(ModelJob):
    kind: ClassVar[str] = "search_tree"
    awaited: ClassVar[bool] = True

    serial: int
    errand: SearchRequest

    async def run(self, services: Services) -> SearchResult:
        return await run(self.errand, _writer(services))

    def deliver(self, turn: Turn, session: Questioner, result: SearchResult | None) -> None:
        if session.inquiry.serial == self.serial:
            send(turn, session, Replan(searched=True, outcome=result))
