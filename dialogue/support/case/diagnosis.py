"""The actions that take a case from its problem to each next question or fix, or pause it."""

from askwise.dialogue.asking.inputs import (
    Answered,
    Chosen,
    OutOfMoves,
    Repeat,
    Replan,
    Waiting,
    chosen,
)
from askwise.dialogue.asking.planning import tell_of_budget
from askwise.dialogue.core.events import DAY
from askwise.dialogue.core.machine import Input, Replaced, send
from askwise.dialogue.core.turn import Turn
from askwise.dialogue.support.case import advice, views
from askwise.dialogue.support.case.jobs import CompareWithIncidents, ReadOnceReady, ReadProblem
from askwise.dialogue.support.case.state import (
    CarryOn,
    Case,
    CheckIncident,
    Comparing,
    Emergency,
    IncidentMatched,
    IncidentOver,
    ModelsMissing,
    Opened,
    PersonWanted,
    ProblemRead,
    Rereading,
    Solved,
)
from askwise.dialogue.support.desk.desks import Ticket
from askwise.dialogue.support.desk.incidents import open_incidents
from askwise.dialogue.support.open_case import label, tell
from askwise.engines.uot.moves import Answer, Move, Step
from askwise.engines.uot.planner import Plan

SURELY_URGENT = 0.6  # the chance of an urgent cause at which nothing more is asked
LONGEST_WAIT = 14 * DAY  # for an incident that nobody remembers to end
TURNS_AFTER_OUTBURST = 9
TURNS_AFTER_ANOTHER = 3

# For a problem that no pack seems to cover, this many questions with no yes bring the offer of a
# person again, and make the next fix that fails the last. Fixes do not count: in a flowchart, a
# run of them is how a case recovers from a wrong answer.
NOES_BEFORE_OFFER = 3
NOES_BEFORE_END = 7


def open_case(turn: Turn, case: Case, event: Opened) -> Input | None:
    case.describe(event.problem.text)
    case.set_move(None, turn.now)
    if event.problem.text:
        label(turn, case, event.problem)
    if event.start:
        return ProblemRead(event.start)
    _read_problem(turn, case, ReadProblem)
    return None


def _read_problem(turn: Turn, case: Case, job: type[ReadProblem]) -> None:
    turn.start(job(session=case.id, serial=case.inquiry.serial, desk=case.desk, text=case.problem))


def set_out(turn: Turn, case: Case, event: ProblemRead) -> Input:
    case.start, pack = event.start, turn.bot.library.support()
    if (row := pack.rows.get(case.start.opening.urgent or "")) is not None:
        cause = pack.possibilities[row]
        # Its steps may lie behind a safety question, which has not been asked.
        return Emergency(cause, with_steps=not cause.needs)
    if case.start.wants_person:
        return PersonWanted()
    if case.start.unread:
        return ModelsMissing()
    if pack.possibilities and not case.problem:
        tell(turn, case, turn.text("support.what_is_wrong"))
    if not case.start.opening.covered:
        case.offer_due = "support.not_covered"
    return Replan()


def wait_for_models(turn: Turn, case: Case, _: Input) -> None:
    case.set_move(None, turn.now)
    views.not_ready(turn, case)
    case.offer = "made"
    if not turn.bot.local:  # there, the next message waits for the models
        _read_problem(turn, case, ReadOnceReady)


def record_answer(turn: Turn, case: Case, event: Answered) -> Input:
    """Add the answer to the steps. The planner then counts it against the fix or the causes."""
    views.mark_answer(turn, case, event)
    case.inquiry.steps.append(Step(event.move, event.answer))
    return Replan()


def confirm(turn: Turn, case: Case, event: Answered) -> Input:
    """Take a yes to a guess: the fix worked, or the emergency is what happened."""
    record_answer(turn, case, event)
    cause = advice.cause_of(case.planning(turn).planner.knowledge, event.move)
    return Emergency(cause) if cause.urgent else Solved(event.move)


def insist(turn: Turn, case: Case, event: Answered) -> Input:
    views.mark_answer(turn, case, event)
    return Repeat("inquiry.yes_or_no")


def plan(turn: Turn, case: Case, request: Replan) -> Input:
    """Choose the next move, once the problem has been read and is no known incident."""
    if not request.searched and (detour := _before_planning(turn, case)):
        return detour
    if (planned := case.planning(turn).plan(request)) is None:
        return Waiting()
    plan, steps = planned[0], case.inquiry.steps
    if emergency := _emergency_in(case, plan):
        return emergency
    questions = [step for step in steps if step.move.kind == "question"]
    noes = len(questions) if case.is_adrift(turn) else 0
    if noes >= NOES_BEFORE_END and _fix_just_failed(turn, case):
        return OutOfMoves()
    if noes == NOES_BEFORE_OFFER and steps[-1] is questions[-1]:
        case.offer_due = case.offer_due or "support.none_fits"
    if not case.doubted and plan.belief.fits_nothing and _fix_just_failed(turn, case):
        case.doubted, case.offer_due = True, case.offer_due or "support.long_shots"
    tell_of_budget(turn, case)
    return chosen(plan.move, plan.belief)


def _before_planning(turn: Turn, case: Case) -> Input | None:
    if case.start.unread:
        case.set_move(None, turn.now)
        _read_problem(turn, case, ReadProblem)
        return Rereading()
    new = [each for each in open_incidents(turn, case.desk) if each.id not in case.compared]
    if not (new and case.problem):
        return None
    case.compared += [each.id for each in new]
    case.set_move(None, turn.now)
    serial = case.inquiry.serial
    turn.start(CompareWithIncidents(session=case.id, serial=serial, text=case.problem, among=new))
    return Comparing()


def _emergency_in(case: Case, plan: Plan) -> Emergency | None:
    """Return an urgent cause that the answers point to. A less sure one is asked about."""
    leader = next(iter(plan.belief.leaders(1)), None)
    if not (case.inquiry.steps and leader and leader.probability >= SURELY_URGENT):
        return None
    cause = leader.possibility
    may_be_shown = not cause.needs or (plan.move and plan.move.id == cause.id)
    return Emergency(cause) if cause.urgent and may_be_shown else None


def _fix_just_failed(turn: Turn, case: Case) -> bool:
    knowledge, last = case.planning(turn).planner.knowledge, case.inquiry.steps[-1:]
    return any(step.answer is Answer.NO and advice.is_fix(knowledge, step.move) for step in last)


def ask(turn: Turn, case: Case, event: Chosen) -> None:
    case.set_move(event.move, turn.now)
    _put(turn, case, event.move)


def _put(turn: Turn, case: Case, move: Move) -> None:
    """Show a move, after the offer of a person if one is due."""
    knowledge = case.planning(turn).planner.knowledge
    if case.offer != "declined" and advice.refers_on(turn, knowledge, move):
        case.offer_due = case.offer_due or "support.referred"
    _offer_person(turn, case)
    views.move(turn, case, move, advice.on_move(turn, knowledge, move))


def _offer_person(turn: Turn, case: Case) -> None:
    if case.offer_due:
        views.offer(turn, case, case.offer_due)
        case.offer_due, case.offer = "", "made"


def repeat(turn: Turn, case: Case, event: Repeat) -> None:
    tell(turn, case, turn.text(event.why))
    if case.inquiry.move:
        _put(turn, case, case.inquiry.move)


def explain(turn: Turn, case: Case, _: Input) -> Input | None:
    if (move := case.inquiry.move) is None:
        return None
    if not (hint := advice.question_of(case.planning(turn).planner.knowledge, move).help):
        return Repeat(f"support.no_help_{move.kind}")
    tell(turn, case, turn.text("support.hint", hint=hint))
    _put(turn, case, move)
    return None


def calm(turn: Turn, case: Case, _: Input) -> None:
    # Locally it counts from the next message on, whenever in this one its label came back.
    if not turn.bot.local:
        heed_mood(case)
        if case.inquiry.move:
            _offer_person(turn, case)


def heed_mood(case: Case) -> None:
    """Cut the case short for a user who is frustrated, and have a person offered."""
    if case.mood.frustrations > case.heeded:
        left = TURNS_AFTER_OUTBURST if case.mood.frustrations == 1 else TURNS_AFTER_ANOTHER
        case.limit = min(case.limit, len(case.inquiry.steps) + 1 + left)
        case.heeded, case.offer_due = case.mood.frustrations, "support.sorry"


def await_incident(turn: Turn, case: Case, event: IncidentMatched) -> Input:
    incident = event.incident
    for earlier in [each for each in turn.sessions if each.person == case.person]:
        if isinstance(earlier, Case) and earlier.incident == incident:
            send(turn, earlier, Replaced())  # so that asking again is not a second wait
    case.set_move(None, turn.now)
    case.incident, case.teaches, case.due = incident, False, turn.now + LONGEST_WAIT
    ticket = Ticket(id=case.id, place=case.place, at=turn.now, incident=incident.id)
    case.desk.put(turn, ticket, case.id, owner=case.person, until=case.due)
    views.incident(turn, case, incident.notice)
    return CheckIncident()  # it may have ended while it was being matched


def check_incident(turn: Turn, case: Case, _: Input) -> Input | None:
    return None if case.incident in open_incidents(turn, case.desk) else IncidentOver()


def lose_incident(turn: Turn, case: Case, _: Input) -> Input:
    """Go back to questions: the incident went with the team's data, so it would never end."""
    tell(turn, case, turn.text("incident.cut_off"))
    return CarryOn()


def step_back(turn: Turn, case: Case, _: Input) -> None:
    case.set_move(None, turn.now)
    views.stepping_back(turn, case)


def carry_on(turn: Turn, case: Case, _: Input) -> Input:
    leave_incident(turn, case)
    return Replan()


def leave_incident(turn: Turn, case: Case) -> None:
    if case.incident:
        case.desk.delete(turn, Ticket, case.id)
        case.incident = None
