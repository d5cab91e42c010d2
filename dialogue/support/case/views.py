"""What a case shows its user. One message at a time, the live prompt, has buttons."""

from typing import Any

from askwise.dialogue.asking.inputs import Answered
from askwise.dialogue.asking.state import answer_buttons, button
from askwise.dialogue.core.events import Pressed
from askwise.dialogue.core.machine import Input
from askwise.dialogue.core.replies import Button, Press
from askwise.dialogue.core.turn import Turn
from askwise.dialogue.support.case.advice import Advice, on_coverage
from askwise.dialogue.support.case.state import Case
from askwise.dialogue.support.open_case import is_in_the_open, tell
from askwise.engines.uot.moves import Move

_DOUBTS = ("support.not_covered", "support.none_fits")


def prompt(turn: Turn, case: Case, text: str, **fields: Any) -> None:
    """Show the next live prompt. Among other people's messages, a press changes its own."""
    pressed = isinstance(turn.event.body, Pressed) and turn.event.tag == case.id
    in_place = pressed and is_in_the_open(turn, case.place) and not turn.replies
    if not (in_place := in_place and bool(case.shown)):
        retire(turn, case)
    tell(turn, case, text, part="", replace=in_place, **fields)
    case.shown = text


def retire(turn: Turn, case: Case) -> None:
    """Take the buttons off the live prompt."""
    if case.shown:
        tell(turn, case, case.shown, part="", replace=True, minor=True)
        case.shown = ""


def mark(turn: Turn, case: Case, answer: str) -> None:
    """Add the user's answer, given as a text's key, to the live prompt's text."""
    if case.shown:
        case.shown = turn.text("support.answered", prompt=case.shown, answer=turn.text(answer))


def mark_answer(turn: Turn, case: Case, event: Answered) -> None:
    if event.move == case.inquiry.move:  # a correction is about an earlier one
        mark(turn, case, f"answers.{event.answer}")


def ways_out(turn: Turn, case: Case) -> tuple[Button, ...]:
    return button(turn, case, "stop", "inquiry.stop"), button(
        turn, case, "person", "support.person"
    )


def move(turn: Turn, case: Case, move: Move, said: Advice) -> None:
    named = case.owner.name and not case.place.private
    whose = turn.text("support.for_user", user=case.owner.name) if named else ""
    undo = button(turn, case, "undo", "inquiry.undo")
    prompt(
        turn,
        case,
        said.text,
        kind=move.kind,
        subject=move.text,
        title=said.title,
        link=said.link,
        footer=" ".join(filter(None, (said.source, whose, _introduce(turn, case)))),
        buttons=(*answer_buttons(turn, case, move), (undo, *ways_out(turn, case))),
    )
    case.shown = "\n".join(filter(None, (said.text, said.link, said.source)))


def _introduce(turn: Turn, case: Case) -> str:
    """Say what a handover shares, the first time that there is the chance of one."""
    is_due = not case.introduced and (case.desk.team or turn.bot.has_tickets)
    case.introduced = True
    return turn.text("support.what_is_shared") if is_due else ""


def offer(turn: Turn, case: Case, why: str) -> None:
    """Offer a person. `why` is the key of a text."""
    how = "support.offer" if case.desk.team else "support.offer_summary"
    buttons = () if turn.bot.local else ((button(turn, case, "person", "support.person"),),)
    footer = on_coverage(turn) if why in _DOUBTS else ""
    tell(turn, case, f"{turn.text(why)} {turn.text(how)}", footer=footer, buttons=buttons)


def not_ready(turn: Turn, case: Case) -> None:
    how = "support.not_ready_offer" if case.desk.team else "support.not_ready_summary"
    text = f"{turn.text('support.not_ready')} {turn.text(how)}"
    prompt(turn, case, text, footer=_introduce(turn, case), buttons=(ways_out(turn, case),))


def alarm(turn: Turn, case: Case, said: Advice) -> None:
    prompt(turn, case, said.text, title=said.title, link=said.link, footer=said.source)
    case.shown = ""  # it has no buttons to lose


def incident(turn: Turn, case: Case, notice: str) -> None:
    buttons = ((button(turn, case, "carry_on", "incident.not_mine"),), ways_out(turn, case))
    title, footer = turn.text("incident.title"), turn.text("incident.will_tell")
    prompt(turn, case, notice, title=title, footer=footer, buttons=buttons)


def incident_over(turn: Turn, case: Case, notice: str) -> None:
    again = Press("support").button(turn.text("incident.still_broken"))
    prompt(turn, case, turn.text("incident.over", notice=notice), buttons=((again,),))


def stepping_back(turn: Turn, case: Case) -> None:
    buttons = ((button(turn, case, "carry_on", "support.carry_on"),), ways_out(turn, case))
    prompt(turn, case, turn.text("support.stepping_back"), buttons=buttons)


def thinking(turn: Turn, case: Case, _: Input) -> None:
    turn.say(turn.text("inquiry.thinking"), minor=True)


def nothing_to_undo(turn: Turn, case: Case, _: Input) -> None:
    turn.whisper("common.nothing_to_undo")
