"""A case's course: from the problem's description to each next question or fix."""

from typing import ClassVar

from pydantic import Field, JsonValue

from askwise.dialogue.jobs import Job
from askwise.dialogue.planning import models_help
from askwise.dialogue.services import Services
from askwise.dialogue.support.assistant import advice, endings, pauses
from askwise.dialogue.support.assistant.prompting import Prompting
from askwise.dialogue.support.desk.chats import Desk, Ticket
from askwise.dialogue.support.desk.incidents import Incident, matching, open_incidents
from askwise.dialogue.support.dossier import as_note
from askwise.dialogue.support.messages import tell
from askwise.dialogue.support.opening import Start, read_start
from askwise.dialogue.turn import Turn
from askwise.engines.embedded.hub import ModelUnavailableError
from askwise.engines.packs.pack import Possibility
from askwise.engines.reading.replies import wants_person
from askwise.engines.text import shortened
from askwise.engines.uot.belief import Belief
from askwise.engines.uot.moves import Answer, Move
from askwise.engines.uot.open_set.brief import Brief, Table
from askwise.engines.uot.planner import Plan

LONGEST_PROBLEM = 4000
SURELY_URGENT = 0.6  # the chance of an urgent cause at which nothing more is asked

# For a problem that no pack seems to cover, this many questions with no yes bring the offer of a
# person again, and make the next fix that fails the last. Fixes do not count: in a flowchart, a
# run of them is how a case recovers from a wrong answer.
NOES_BEFORE_OFFER = 3
NOES_BEFORE_END = 7


class Diagnosis(Prompting):
    problem: str = ""
    notes: list[str] = Field(default_factory=list)
    start: Start = Start()
    compared: list[str] = Field(default_factory=list)  # incidents that the problem was held against
    incident: Incident | None = None  # the one that it is waiting for
    stepped_back: bool = False
    teaches: bool = True
    doubted: bool = False  # it has said that only long shots are left

    @property
    def is_blank(self) -> bool:
        return not (self.problem or self.steps)

    @property
    def is_paused(self) -> bool:
        return self.stepped_back or self.incident is not None

    def is_adrift(self, turn: Turn) -> bool:
        """No pack seems to cover the problem, no answer has said otherwise, and no model helps."""
        agreed = any(step.answer in (Answer.YES, Answer.PROBABLY) for step in self.steps)
        return not (self.start.opening.covered or agreed or models_help(turn))

    def open(self, turn: Turn, problem: str, start: Start | None = None) -> None:
        """`start` is given if the problem has been read already."""
        self.describe(problem)
        self.await_answer(turn, None)
        if problem:
            self.label(turn, problem)
        if start is None:
            self.read_problem(turn, ReadProblem)
        else:
            self.set_out(turn, start)

    def read_problem(self, turn: Turn, job: type["ReadProblem"]) -> None:
        turn.start(job(session=self.id, serial=self.serial, desk=self.desk, text=self.problem))

    def describe(self, text: str) -> None:
        self.problem = shortened(f"{self.problem}\n{text}".strip(), LONGEST_PROBLEM)
        self.compared = []

    def describe_by_note(self, text: str) -> None:
        """What was kept as a note turns out to be the problem."""
        self.notes = [note for note in self.notes if note != as_note(text)]
        self.describe(text)

    def set_out(self, turn: Turn, start: Start) -> None:
        self.start, pack = start, turn.bot.library.support()
        if (row := pack.rows.get(start.opening.urgent or "")) is not None:
            cause = pack.possibilities[row]
            # Its steps may lie behind a safety question, which has not been asked.
            endings.raise_alarm(turn, self, cause, with_steps=not cause.needs)
        elif wants_person(self.problem, turn.bot.texts.words):
            endings.hand_over(turn, self, "asked")
        elif start.unread:
            self.show_not_ready(turn)
            if not turn.bot.local:  # there, the next message waits for the models
                self.read_problem(turn, ReadOnceReady)
        else:
            if pack.possibilities and not self.problem:
                tell(turn, self, turn.text("support.what_is_wrong"))
            if not start.opening.covered:
                self.offer_due = "support.not_covered"
            self.advance(turn)

    def table(self, turn: Turn) -> Table:
        library = turn.bot.library
        pack = library.support()
        weights = self.start.weights(pack, library.general_topics())
        return Table(pack, turn.bot.options, weights=weights, settled=self.start.opening.settled)

    def brief(self, turn: Turn) -> Brief | None:
        return Brief("support", self.problem)

    def advance(self, turn: Turn) -> None:
        new = [each for each in open_incidents(turn, self.desk) if each.id not in self.compared]
        if self.start.unread:
            self.await_answer(turn, None)
            self.read_problem(turn, ReadProblem)
        elif new and self.problem:
            self.compared += [each.id for each in new]
            self.await_answer(turn, None)
            turn.start(
                CompareWithIncidents(
                    session=self.id, serial=self.serial, text=self.problem, among=new
                )
            )
        else:
            super().advance(turn)

    def proceed(self, turn: Turn, plan: Plan, *, failed: bool = False) -> None:
        if emergency := self._emergency_in(plan):
            endings.raise_alarm(turn, self, emergency, with_steps=True)
            return
        questions = [step for step in self.steps if step.move.kind == "question"]
        noes = len(questions) if self.is_adrift(turn) else 0
        if noes >= NOES_BEFORE_END and self._fix_just_failed(turn):
            self.run_out(turn, plan.belief)
            return
        if noes == NOES_BEFORE_OFFER and self.steps[-1] is questions[-1]:
            self.offer_due = self.offer_due or "support.none_fits"
        if not self.doubted and plan.belief.fits_nothing and self._fix_just_failed(turn):
            self.doubted, self.offer_due = True, self.offer_due or "support.long_shots"
        super().proceed(turn, plan, failed=failed)

    def _emergency_in(self, plan: Plan) -> Possibility | None:
        """An urgent cause that the answers point to ends the questions. Others are asked about."""
        leader = next(iter(plan.belief.leaders(1)), None)
        if not (self.steps and leader and leader.probability >= SURELY_URGENT):
            return None
        cause = leader.possibility
        may_be_shown = not cause.needs or (plan.move and plan.move.id == cause.id)
        return cause if cause.urgent and may_be_shown else None

    def _fix_just_failed(self, turn: Turn) -> bool:
        knowledge = self.planner(turn).knowledge
        return any(
            step.answer is Answer.NO and advice.is_fix(knowledge, step.move)
            for step in self.steps[-1:]
        )

    def succeed(self, turn: Turn, guess: Move) -> None:
        endings.confirmed(turn, self, guess)

    def run_out(self, turn: Turn, belief: Belief) -> None:
        endings.hand_over(turn, self, "ran_out")

    def leave_incident(self, turn: Turn) -> None:
        if self.incident:
            self.desk.delete(turn, Ticket, self.id)
            self.incident = None

    def forget(self, turn: Turn) -> None:
        self.retire(turn)
        self.leave_incident(turn)
        turn.end(self)

    def personal(self) -> dict[str, JsonValue]:
        return {
            "problem": self.problem,
            "notes": list(self.notes),
            "answers": super().personal(),
            "moods": list(self.mood.labels),
        }


class ForOneMove(Job):
    """Its result counts only if the case has not moved on."""

    awaited: ClassVar[bool] = True

    session: str
    serial: int
    text: str

    def case(self, turn: Turn) -> Diagnosis | None:
        case = turn.session(self.session, Diagnosis)
        return case if case and case.serial == self.serial else None


class ReadProblem(ForOneMove):
    kind: ClassVar[str] = "read_problem"

    desk: Desk

    async def run(self, services: Services) -> Start:
        return await read_start(services, self.desk, self.text)

    def finished(self, turn: Turn, result: Start) -> None:
        if case := self.case(turn):
            case.set_out(turn, result)

    def failed(self, turn: Turn) -> None:
        self.finished(turn, Start(unread=True))


class ReadOnceReady(ReadProblem):
    """Takes a case up by itself when the models have come."""

    kind: ClassVar[str] = "read_once_ready"
    awaited: ClassVar[bool] = False
    attempts: ClassVar[int] = 12

    async def run(self, services: Services) -> Start:
        if (start := await super().run(services)).unread:
            raise ModelUnavailableError("The embedded models are not ready.")
        return start

    def failed(self, turn: Turn) -> None:
        """The offer of a person stands, and the user's next message is read anew."""


class CompareWithIncidents(ForOneMove):
    kind: ClassVar[str] = "compare_with_incidents"

    among: list[Incident]

    async def run(self, services: Services) -> Incident | None:
        return await matching(services.bot, self.text, self.among)

    def finished(self, turn: Turn, result: Incident | None) -> None:
        case = self.case(turn)
        if case and result:
            pauses.wait_for(turn, case, result)
        elif case:
            case.advance(turn)

    def failed(self, turn: Turn) -> None:
        self.finished(turn, None)
