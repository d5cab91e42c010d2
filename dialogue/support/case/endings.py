"""The actions that end the bot's part of a case: solved, handed over, or given up."""

from askwise.dialogue.core.machine import Input, send
from askwise.dialogue.core.turn import Turn
from askwise.dialogue.support.case import advice, views
from askwise.dialogue.support.case.diagnosis import leave_incident
from askwise.dialogue.support.case.state import Case, Emergency, Phase, Solved
from askwise.dialogue.support.desk import outcomes
from askwise.dialogue.support.desk.outcomes import Ending, Outcome
from askwise.dialogue.support.handover import state as handover
from askwise.dialogue.support.open_case import tell
from askwise.dialogue.support.summary import Asked, Reason, Summary, suspects
from askwise.engines.packs.pack import Possibility
from askwise.engines.uot.moves import Step
from askwise.engines.uot.open_set.names import is_from_open_set


def solved(turn: Turn, case: Case, event: Solved) -> None:
    views.retire(turn, case)
    tell(turn, case, turn.text("support.solved"), kind="solved", subject=event.fix.text)
    outcome = _close(turn, case, "solved", _summary(turn, case))
    if not (is_from_open_set(event.fix) or case.owner.anonymous):
        outcomes.vote(turn, outcome, event.fix.id, outcomes.CONFIRMED)


def raise_alarm(turn: Turn, case: Case, event: Emergency) -> None:
    if event.with_steps and event.cause.steps:
        views.alarm(turn, case, advice.on_cause(turn, event.cause, "support.do_now"))
    _hand_over(turn, case, "urgent", event.cause)


def fetch_person(turn: Turn, case: Case, _: Input) -> None:
    _hand_over(turn, case, "asked")


def run_out(turn: Turn, case: Case, _: Input) -> None:
    _hand_over(turn, case, "ran_out")


def _hand_over(turn: Turn, case: Case, reason: Reason, alarm: Possibility | None = None) -> None:
    views.retire(turn, case)
    summary = _summary(turn, case)
    _close(turn, case, "handed_over", summary, ran_out=reason == "ran_out")
    if alarm:
        summary.alarm, summary.alarm_by_model = alarm.name, alarm.by_model
    taken = handover.Handover(
        id=case.id,
        phase=handover.Phase.SENDING,
        place=case.place,
        owner=case.owner,
        desk=case.desk,
        mood=case.mood,
        reason=reason,
        dossier=summary,
        at=turn.now,
    )
    send(turn, turn.begin(taken), handover.HandedOver())


def incident_over(turn: Turn, case: Case, _: Input) -> None:
    views.incident_over(turn, case, case.incident.notice if case.incident else "")
    _close(turn, case, "incident", _summary(turn, case))


def stopped(turn: Turn, case: Case, event: Input) -> None:
    views.mark(turn, case, "inquiry.stop")
    abandon(turn, case, event)
    tell(turn, case, turn.text("support.stopped"))


def expired(turn: Turn, case: Case, event: Input) -> None:
    views.mark(turn, case, "support.expired")
    abandon(turn, case, event)


def abandon(turn: Turn, case: Case, _: Input) -> None:
    """Close a case whose user stopped, went quiet or began again."""
    views.retire(turn, case)
    paused: dict[Phase, Ending] = {Phase.INCIDENT: "incident", Phase.STEPPED_BACK: "handed_over"}
    if not case.is_blank:
        _close(turn, case, paused.get(case.phase, "abandoned"), _summary(turn, case))


def forget(turn: Turn, case: Case, _: Input) -> None:
    views.retire(turn, case)
    leave_incident(turn, case)


def _close(
    turn: Turn, case: Case, ending: Ending, summary: Summary, *, ran_out: bool = False
) -> Outcome:
    outcome = case.outcome(turn.now, ending)
    outcome.teaches = case.teaches
    outcome.describe(summary, ran_out=ran_out)
    outcome.save(turn)
    leave_incident(turn, case)
    return outcome


def _summary(turn: Turn, case: Case) -> Summary:
    def asked(step: Step) -> Asked:
        by_model = advice.is_by_model(planner.knowledge, step.move)
        return Asked(text=step.move.text, answer=step.answer, by_model=by_model)

    planner, steps, start = case.planning(turn).planner, case.inquiry.steps, case.start
    belief = planner.belief(steps)
    fixes = [step for step in steps if advice.is_fix(planner.knowledge, step.move)]
    # Noes to questions about other problems point to nothing.
    described = case.problem and start.opening.covered and not start.unread
    informed = described or (steps and not case.is_adrift(turn))
    return Summary(
        problem=case.problem,
        covered=start.opening.covered or start.wants_person,
        notes=case.notes,
        answers=[asked(step) for step in steps if step not in fixes],
        fixes=[asked(step) for step in fixes],
        suspects=suspects(belief) if informed else [],
        none_of_these=round(belief.none_of_these, 3),
    )
