"""A case's course: from the problem's description, through questions and fixes, to its end."""

from typing import ClassVar

from pydantic import Field, JsonValue

from askwise.dialogue.jobs import Job
from askwise.dialogue.lines import shortened
from askwise.dialogue.services import Services
from askwise.dialogue.support import advice, pauses, priors
from askwise.dialogue.support.desk import Desk, Ticket
from askwise.dialogue.support.dossier import Dossier, Reason, asked, suspects
from askwise.dialogue.support.handover import Handover
from askwise.dialogue.support.incidents import Incident, matching, open_incidents
from askwise.dialogue.support.outcomes import Ending, Outcome
from askwise.dialogue.support.prompting import Prompting
from askwise.dialogue.support.reading import Start, read_start
from askwise.dialogue.support.stage import tell
from askwise.dialogue.turn import Turn
from askwise.engines.packs.pack import Possibility
from askwise.engines.reading.replies import wants_person
from askwise.engines.uot.belief import Belief
from askwise.engines.uot.moves import Answer, Move
from askwise.engines.uot.open_set.brief import Brief, Table
from askwise.engines.uot.planner import Plan

LONGEST_PROBLEM = 4000
SURELY_URGENT = 0.6  # the chance of an urgent cause at which nothing more is asked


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

    def open(self, turn: Turn, problem: str, start: Start | None = None) -> None:
        """`start` is given if the problem has been read already."""
        self.describe(problem)
        self.await_answer(turn, None)
        if problem:
            self.label(turn, problem)
        if start is None:
            turn.start(
                ReadProblem(session=self.id, serial=self.serial, desk=self.desk, text=problem)
            )
        else:
            self.set_out(turn, start)

    def describe(self, text: str) -> None:
        self.problem = shortened(f"{self.problem}\n{text}".strip(), LONGEST_PROBLEM)
        self.compared = []

    def set_out(self, turn: Turn, start: Start) -> None:
        self.start, pack = start, turn.bot.library.support()
        if (row := pack.rows.get(start.opening.urgent or "")) is not None:
            cause = pack.possibilities[row]
            # Its steps may lie behind a safety question, which has not been asked.
            self._raise_alarm(turn, cause, with_steps=not cause.needs)
        elif wants_person(self.problem, turn.bot.texts.words):
            self.hand_over(turn, "asked")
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
        if new and self.problem:
            self.compared += [each.id for each in new]
            self.await_answer(turn, None)
            turn.start(Compare(session=self.id, serial=self.serial, text=self.problem, among=new))
        else:
            super().advance(turn)

    def proceed(self, turn: Turn, plan: Plan, *, failed: bool = False) -> None:
        """An urgent cause that the answers point to ends the questions. Others are asked about."""
        leader = next(iter(plan.belief.leaders(1)), None)
        if self.steps and leader and leader.probability >= SURELY_URGENT:
            cause = leader.possibility
            may_be_shown = not cause.needs or (plan.move and plan.move.id == cause.id)
            if cause.urgent and may_be_shown:
                self._raise_alarm(turn, cause, with_steps=True)
                return
        if not self.doubted and plan.belief.fits_nothing and self._fix_just_failed(turn):
            self.doubted, self.offer_due = True, self.offer_due or "support.long_shots"
        super().proceed(turn, plan, failed=failed)

    def _fix_just_failed(self, turn: Turn) -> bool:
        knowledge = self.planner(turn).knowledge
        return any(
            step.answer is Answer.NO and advice.is_fix(knowledge, step.move)
            for step in self.steps[-1:]
        )

    def _raise_alarm(self, turn: Turn, cause: Possibility, *, with_steps: bool) -> None:
        if with_steps and cause.steps:
            said = advice.on_cause(turn, cause, "support.do_now")
            self.prompt(turn, said.text, title=said.title, link=said.link, footer=said.source)
            self.shown = ""
        self.hand_over(turn, "urgent", alarm=cause.name)

    def succeed(self, turn: Turn, guess: Move) -> None:
        cause = advice.cause_of(self.planner(turn).knowledge, guess)
        if cause.urgent:
            self._raise_alarm(turn, cause, with_steps=True)
            return
        self.retire(turn)
        tell(turn, self, turn.text("support.solved"), kind="solved", subject=guess.text)
        outcome = self.close(turn, "solved")
        if not (self.is_models_own(guess) or self.owner.anonymous):
            priors.vote(turn, outcome, guess.id, priors.CONFIRMED)

    def run_out(self, turn: Turn, belief: Belief) -> None:
        self.hand_over(turn, "ran_out")

    def hand_over(self, turn: Turn, reason: Reason, *, alarm: str = "") -> None:
        self.retire(turn)
        dossier = self._dossier(turn)
        dossier.alarm = alarm
        self.close(turn, "handed_over", ran_out=reason == "ran_out")
        Handover(
            id=self.id,
            place=self.place,
            owner=self.owner,
            desk=self.desk,
            mood=self.mood,
            reason=reason,
            dossier=dossier,
            at=turn.now,
        ).begin(turn)

    def give_up(self, turn: Turn) -> None:
        """The user stopped, went quiet or began again."""
        self.retire(turn)
        if self.is_blank:
            turn.end(self)
        elif self.incident:
            self.close(turn, "incident")
        else:
            self.close(turn, "handed_over" if self.stepped_back else "abandoned")

    def close(self, turn: Turn, ending: Ending, *, ran_out: bool = False) -> Outcome:
        outcome = Outcome(
            id=self.id,
            desk=self.desk,
            person=self.person,
            at=turn.now,
            ending=ending,
            moods=self.mood.labels,
            frustrated=self.mood.frustrations > 0,
            teaches=self.teaches,
        )
        outcome.describe(self._dossier(turn), ran_out=ran_out)
        outcome.save(turn)
        self.leave_incident(turn)
        turn.end(self)
        return outcome

    def leave_incident(self, turn: Turn) -> None:
        if self.incident:
            self.desk.delete(turn, Ticket, self.id)
            self.incident = None

    def _dossier(self, turn: Turn) -> Dossier:
        planner = self.planner(turn)
        belief = planner.belief(self.steps)
        fixes = [step for step in self.steps if advice.is_fix(planner.knowledge, step.move)]
        informed = bool(self.steps) or bool(self.problem and self.start.opening.covered)
        return Dossier(
            problem=self.problem,
            covered=self.start.opening.covered or wants_person(self.problem, turn.bot.texts.words),
            notes=self.notes,
            answers=asked([step for step in self.steps if step not in fixes]),
            fixes=asked(fixes),
            suspects=suspects(belief) if informed else [],
            none_of_these=round(belief.none_of_these, 3),
        )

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
        """Without the embedded models, questions can still find the cause."""
        self.finished(turn, Start())


class Compare(ForOneMove):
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
