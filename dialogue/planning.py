"""How an inquiry comes by its next move: from the table, with a model's help, or by the paper.

A model's work is a job. One that writes ahead runs in the background, and only leaves its page
in the notebook. If the user has to wait, an awaited job joins that same call and makes the move.
"""

from typing import Any, ClassVar

from pydantic import Field

from askwise.dialogue.jobs import Job
from askwise.dialogue.services import Services
from askwise.dialogue.sessions import Session
from askwise.dialogue.turn import Turn
from askwise.engines.uot.moves import Move, Step
from askwise.engines.uot.open_set import names
from askwise.engines.uot.open_set.brief import Brief, Table
from askwise.engines.uot.open_set.notebook import Notebook
from askwise.engines.uot.open_set.pages import Order, Page
from askwise.engines.uot.open_set.writer import Writer
from askwise.engines.uot.paper.search import Errand, Outcome, run
from askwise.engines.uot.paper.trail import Trail
from askwise.engines.uot.planner import Plan, Planner


def models_help(turn: Turn) -> bool:
    """Whether a language model takes part in choosing moves."""
    options = turn.bot.options
    return bool(turn.bot.models) and (options.open_set or options.question_method == "paper")


class Planning(Session):
    steps: list[Step] = Field(default_factory=list)
    serial: int = 0  # changes with the move, which is how an old button or result is known
    thinking: bool = False  # the user is waiting for a model
    notebook: Notebook = Field(default_factory=Notebook)
    trail: Trail = Field(default_factory=Trail)
    over_budget: bool = False  # why the model's latest job failed
    told_of_budget: bool = False

    def table(self, turn: Turn) -> Table:
        raise NotImplementedError

    def turns_left(self, turn: Turn) -> int:
        raise NotImplementedError

    def brief(self, turn: Turn) -> Brief | None:
        """What a model is told the conversation is about. None keeps models out of this turn."""
        return None

    def proceed(self, turn: Turn, plan: Plan, *, failed: bool = False) -> None:
        """Make the plan's move, or end. With `failed`, a model might have had a better one."""
        raise NotImplementedError

    def pause(self, turn: Turn) -> None:
        """Tell the user to wait, and change `serial`."""
        raise NotImplementedError

    def is_models_own(self, move: Move) -> bool:
        return names.is_models_own(move)

    def tell_of_budget(self, turn: Turn) -> None:
        """Say once why the moves come without a model's help."""
        if self.over_budget and not self.told_of_budget:
            self.told_of_budget = True
            turn.say(turn.text("common.budget_spent"), to=self.place)

    def planner(self, turn: Turn) -> Planner:
        return self.notebook.planner(self.table(turn), self.steps)

    def advance(self, turn: Turn) -> None:
        brief = self.brief(turn) if models_help(turn) else None
        if brief is None:
            self.proceed(turn, self._by_table(turn))
        elif turn.bot.options.question_method == "paper":
            self._by_paper(turn, brief)
        else:
            self._by_open_set(turn, brief)

    def _by_table(self, turn: Turn) -> Plan:
        return self.planner(turn).plan(self.steps, self.turns_left(turn))

    def _by_open_set(self, turn: Turn, brief: Brief) -> None:
        book, turns_left = self.notebook, self.turns_left(turn)
        decision = book.decide(self.table(turn), brief, self.steps, turns_left)
        if decision.wait and book.order:
            self.pause(turn)
            turn.start(
                AwaitPage(session=self.id, number=book.orders, order=book.order, serial=self.serial)
            )
            return
        if decision.ordered:
            turn.start(WriteAhead(session=self.id, number=book.orders, order=decision.ordered))
        self.proceed(turn, decision.plan, failed=book.failed_at == len(self.steps))

    def _by_paper(self, turn: Turn, brief: Brief) -> None:
        decided = self.trail.decide(self.table(turn), brief, self.steps, self.turns_left(turn))
        if isinstance(decided, Errand):
            self.pause(turn)
            turn.start(SearchTree(session=self.id, serial=self.serial, errand=decided))
        else:
            self._make(turn, decided)

    def _make(self, turn: Turn, move: Move | None) -> None:
        self.proceed(turn, Plan(self.planner(turn).belief(self.steps), move))

    def follow_paper(self, turn: Turn, outcome: Outcome | None) -> None:
        """None means that the model failed."""
        if outcome is None:
            self.proceed(turn, self._by_table(turn), failed=True)
        else:
            table, turns_left = self.table(turn), self.turns_left(turn)
            self._make(turn, self.trail.follow(outcome, table, self.steps, turns_left))


def _writer(services: Services) -> Writer:
    return Writer(services.models[0], services.cache, services.scope, services.bot.options)


class ModelsWork(Job):
    """A model's work for one inquiry. `deliver` gets None if the model failed."""

    session: str

    def deliver(self, turn: Turn, session: Planning, result: Any) -> None:
        raise NotImplementedError

    def finished(self, turn: Turn, result: Any, *, over_budget: bool = False) -> None:
        if session := turn.session(self.session, Planning):
            session.over_budget = over_budget
            self.deliver(turn, session, result)

    def failed(self, turn: Turn) -> None:
        self.finished(turn, None)

    def over_budget(self, turn: Turn) -> None:
        self.finished(turn, None, over_budget=True)


class WriteAhead(ModelsWork):
    kind: ClassVar[str] = "write_ahead"

    number: int
    order: Order

    async def run(self, services: Services) -> Page:
        return await _writer(services).write(self.order)

    def deliver(self, turn: Turn, session: Planning, result: Page | None) -> None:
        session.notebook.deliver(self.number, result, session.steps)


class AwaitPage(WriteAhead):
    kind: ClassVar[str] = "await_page"
    awaited: ClassVar[bool] = True

    serial: int

    def deliver(self, turn: Turn, session: Planning, result: Page | None) -> None:
        super().deliver(turn, session, result)
        if session.serial == self.serial:
            session.advance(turn)


class SearchTree(ModelsWork):
    kind: ClassVar[str] = "search_tree"
    awaited: ClassVar[bool] = True

    serial: int
    errand: Errand

    async def run(self, services: Services) -> Outcome:
        return await run(self.errand, _writer(services))

    def deliver(self, turn: Turn, session: Planning, result: Outcome | None) -> None:
        if session.serial == self.serial:
            session.follow_paper(turn, result)
