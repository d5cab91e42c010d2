"""How the assistant's part ends: solved, handed over, or given up."""

from __future__ import annotations

from typing import TYPE_CHECKING

from askwise.dialogue.support.assistant import advice
from askwise.dialogue.support.desk import priors
from askwise.dialogue.support.desk.outcomes import Ending, Outcome
from askwise.dialogue.support.dossier import Asked, Dossier, Reason, suspects
from askwise.dialogue.support.messages import tell
from askwise.dialogue.support.team.handover import Handover
from askwise.engines.reading.replies import wants_person

if TYPE_CHECKING:
    from askwise.dialogue.support.assistant.diagnosis import Diagnosis
    from askwise.dialogue.turn import Turn
    from askwise.engines.packs.pack import Possibility
    from askwise.engines.uot.moves import Move, Step


def confirmed(turn: Turn, case: Diagnosis, guess: Move) -> None:
    """The user said yes: the fix worked, or the emergency is what happened."""
    cause = advice.cause_of(case.planner(turn).knowledge, guess)
    if cause.urgent:
        raise_alarm(turn, case, cause, with_steps=True)
        return
    case.retire(turn)
    tell(turn, case, turn.text("support.solved"), kind="solved", subject=guess.text)
    outcome = close(turn, case, "solved")
    if not (case.is_models_own(guess) or case.owner.anonymous):
        priors.vote(turn, outcome, guess.id, priors.CONFIRMED)


def raise_alarm(turn: Turn, case: Diagnosis, cause: Possibility, *, with_steps: bool) -> None:
    if with_steps and cause.steps:
        said = advice.on_cause(turn, cause, "support.do_now")
        case.prompt(turn, said.text, title=said.title, link=said.link, footer=said.source)
        case.shown = ""
    hand_over(turn, case, "urgent", alarm=cause)


def hand_over(
    turn: Turn, case: Diagnosis, reason: Reason, *, alarm: Possibility | None = None
) -> None:
    case.retire(turn)
    dossier = _dossier(turn, case)
    close(turn, case, "handed_over", dossier, ran_out=reason == "ran_out")
    if alarm:
        dossier.alarm, dossier.alarm_by_model = alarm.name, alarm.by_model
    Handover(
        id=case.id,
        place=case.place,
        owner=case.owner,
        desk=case.desk,
        mood=case.mood,
        reason=reason,
        dossier=dossier,
        at=turn.now,
    ).begin(turn)


def give_up(turn: Turn, case: Diagnosis) -> None:
    """The user stopped, went quiet or began again."""
    case.retire(turn)
    if case.is_blank:
        turn.end(case)
    elif case.incident:
        close(turn, case, "incident")
    else:
        close(turn, case, "handed_over" if case.stepped_back else "abandoned")


def close(
    turn: Turn,
    case: Diagnosis,
    ending: Ending,
    dossier: Dossier | None = None,
    *,
    ran_out: bool = False,
) -> Outcome:
    """`dossier` is given if it is at hand."""
    outcome = Outcome.of(case, turn.now, ending, teaches=case.teaches)
    outcome.describe(dossier or _dossier(turn, case), ran_out=ran_out)
    outcome.save(turn)
    case.leave_incident(turn)
    turn.end(case)
    return outcome


def _dossier(turn: Turn, case: Diagnosis) -> Dossier:
    def asked(step: Step) -> Asked:
        by_model = advice.is_by_model(planner.knowledge, step.move)
        return Asked(text=step.move.text, answer=step.answer, by_model=by_model)

    planner, covered = case.planner(turn), case.start.opening.covered
    belief = planner.belief(case.steps)
    fixes = [step for step in case.steps if advice.is_fix(planner.knowledge, step.move)]
    # Noes to questions about other problems point to nothing.
    informed = bool(case.steps and not case.is_adrift(turn)) or bool(
        case.problem and covered and not case.start.unread
    )
    return Dossier(
        problem=case.problem,
        covered=covered or wants_person(case.problem, turn.bot.texts.words),
        notes=case.notes,
        answers=[asked(step) for step in case.steps if step not in fixes],
        fixes=[asked(step) for step in fixes],
        suspects=suspects(belief) if informed else [],
        none_of_these=round(belief.none_of_these, 3),
    )
