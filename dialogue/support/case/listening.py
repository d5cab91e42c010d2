"""The actions that work out what a message or a press means to a case. Each returns an input."""

from askwise.dialogue.asking import answers
from askwise.dialogue.asking.inputs import Repeat, Replan, TooEarly, Understood
from askwise.dialogue.core.machine import Bystander, Input, Stop
from askwise.dialogue.core.replies import Press
from askwise.dialogue.core.turn import Turn
from askwise.dialogue.support.case import views
from askwise.dialogue.support.case.advice import is_fix
from askwise.dialogue.support.case.diagnosis import heed_mood
from askwise.dialogue.support.case.jobs import ListenForAlarm, ReadAside
from askwise.dialogue.support.case.state import (
    AsideRead,
    CarryOn,
    Case,
    CheckIncident,
    Heard,
    HelpWanted,
    PersonJoined,
    PersonWanted,
    Phase,
    ProblemRead,
)
from askwise.dialogue.support.open_case import is_team_tag, label, tell
from askwise.dialogue.support.summary import with_note
from askwise.engines.reading.message import Message
from askwise.engines.reading.openings import Opening
from askwise.engines.reading.replies import Intent
from askwise.engines.uot.moves import Answer

EARLY_TURNS = 3  # until then, a description can still make up for a vague opening

_WAYS_OUT = {Intent.PERSON: PersonWanted(), Intent.STOP: Stop()}


def hear(turn: Turn, case: Case, message: Message) -> Input | None:
    """Label the user's message, and see first whether it replies to the offer of a person."""
    if is_team_tag(turn.event.tag) or not (turn.event.addressed or case.attends_to(turn.event)):
        return None
    _attend(turn, case)
    if message.text:
        label(turn, case, message)
    # A "yes please" to the offer must not close the case as solved.
    offer = "" if turn.too_early else case.offer
    if offer and message.offer == "taken":
        return PersonWanted()
    if offer == "made" and message.offer == "declined":
        case.offer = "declined"
        why = "support.carrying_on_blind" if case.is_adrift(turn) else "support.carrying_on"
        return Repeat("support.not_ready_declined" if case.start.unread else why)
    if message.informative and case.phase is not Phase.NOT_READY:
        case.notes = with_note(case.notes, message.text)
    return Heard(message)


def _attend(turn: Turn, case: Case) -> None:
    heed_mood(case)
    if turn.user.name:  # a platform may name a person in only some of their events
        case.owner = turn.user


def while_not_ready(turn: Turn, case: Case, event: Heard) -> Input:
    """Take a message while the models are missing: it is a way out, or adds to the problem."""
    message = event.message
    if message.intent in _WAYS_OUT or message.bare_answer is Answer.YES:
        return _WAYS_OUT.get(message.intent, PersonWanted())
    if message.informative:
        case.describe(message.text)
    return Replan()


def while_paused(turn: Turn, case: Case, event: Heard) -> Input | None:
    message = event.message
    if message.intent in _WAYS_OUT:
        return _WAYS_OUT[message.intent]
    _listen_for_alarm(turn, case, message)
    if case.phase is Phase.STEPPED_BACK or message.answer is Answer.NO:
        return CarryOn()
    tell(turn, case, turn.text("incident.still_open"))
    return None


def as_reply(turn: Turn, case: Case, event: Heard) -> Input | None:
    return answers.hear(turn, case, event.message)


def interpret(turn: Turn, case: Case, event: Understood) -> Input | None:
    """Return the message's answer or wish, unless it must first be read as a description."""
    message = event.message
    if message.intent is Intent.PERSON:
        return PersonWanted()
    if _may_describe(turn, case, message):
        text = f"{case.problem}\n{message.text}" if _is_vague(turn, case) else message.text
        serial = case.inquiry.serial
        turn.start(
            ReadAside(session=case.id, serial=serial, desk=case.desk, text=text, message=message)
        )
        return None
    if message.answer:
        _listen_for_alarm(turn, case, message)
    return _meaning(turn, case, message)


def _may_describe(turn: Turn, case: Case, message: Message) -> bool:
    # A description that was asked for can pass for an answer, or for a request for help.
    invited = case.is_blank or (case.is_adrift(turn) and case.offer)
    if invited and message.intent is Intent.ANSWER:
        return message.by_model
    return message.intent in (Intent.UNCLEAR, Intent.HELP) and message.informative


def _is_vague(turn: Turn, case: Case) -> bool:
    described = case.problem and case.start.opening.covered
    return case.is_adrift(turn) or (len(case.inquiry.steps) < EARLY_TURNS and not described)


def _meaning(turn: Turn, case: Case, message: Message) -> Input:
    move = case.inquiry.move
    if message.intent is Intent.HELP:
        return HelpWanted()
    is_noted = message.informative or (message.acknowledges and case.phase is Phase.FIX)
    if move and message.intent is Intent.UNCLEAR and is_noted:
        to_try = is_fix(case.planning(turn).planner.knowledge, move)
        return Repeat("support.noted_guess" if to_try else "support.noted_question")
    return answers.meaning(case, message)


def take_in(turn: Turn, case: Case, event: AsideRead) -> Input | None:
    """Start afresh from a description that says more than the opening did."""
    message, start, opening = event.message, event.start, event.start.opening
    describes = _is_vague(turn, case) and (case.is_blank or message.intent is not Intent.HELP)
    if describes and ((opening.topics and opening.covered) or start.unread):
        answers_too = message.intent is Intent.ANSWER and not case.is_blank
        case.describe(message.text)
        if start.unread or not answers_too:
            return ProblemRead(start)
        case.start = start
    elif case.is_blank and message.intent is Intent.UNCLEAR and message.describes:
        case.describe(message.text)
        if not opening.covered:
            case.start.opening, case.offer_due = Opening(covered=False), "support.not_covered"
    return _meaning(turn, case, message) if case.inquiry.move else None


def refuse_early(turn: Turn, case: Case, event: TooEarly) -> None:
    turn.whisper("support.too_early")
    _listen_for_alarm(turn, case, event.message)


def _listen_for_alarm(turn: Turn, case: Case, message: Message) -> None:
    if message.informative:
        turn.start(ListenForAlarm(session=case.id, desk=case.desk, text=message.text))


def to_bystander(turn: Turn, case: Case, event: Bystander) -> Input | None:
    helps = event.message.advises and not is_team_tag(turn.event.tag)
    return PersonJoined() if helps and turn.chat.help_channel else None


def press(turn: Turn, case: Case, press: Press) -> Input | None:
    if press.action == "incident_over":  # no button: the team's chat sends it
        return CheckIncident()
    if case.belongs_to(turn.event):
        _attend(turn, case)
        if press.action == "person":
            views.mark(turn, case, "support.person")
            return PersonWanted()
        if press.action == "carry_on" and case.phase in (Phase.INCIDENT, Phase.STEPPED_BACK):
            return CarryOn()
    return answers.pressed(turn, case, press)
