"""The two times when a case asks nothing: during a known incident, and once a person joins in."""

from __future__ import annotations

from typing import TYPE_CHECKING

from askwise.dialogue.buttons import Press
from askwise.dialogue.events import DAY
from askwise.dialogue.support.assistant import endings
from askwise.dialogue.support.desk.chats import Ticket
from askwise.dialogue.support.desk.incidents import Incident, open_incidents
from askwise.engines.reading.phrases import plain

if TYPE_CHECKING:
    from askwise.dialogue.support.assistant.diagnosis import Diagnosis
    from askwise.dialogue.turn import Turn

LONGEST_WAIT = 14 * DAY  # for an incident that nobody remembers to end


def wait_for(turn: Turn, case: Diagnosis, incident: Incident) -> None:
    for earlier in [each for each in turn.sessions if each.person == case.person]:
        if isinstance(earlier, type(case)) and earlier.incident == incident:
            endings.give_up(turn, earlier)  # so that asking again is not a second wait
    case.await_answer(turn, None)
    case.incident, case.teaches, case.due = incident, False, turn.now + LONGEST_WAIT
    ticket = Ticket(id=case.id, place=case.place, at=turn.now, incident=incident.id)
    case.desk.put(turn, ticket, case.id, owner=case.person, until=case.due)
    other = case.button(turn, "carry_on", "incident.not_mine")
    case.prompt(
        turn,
        incident.notice,
        title=turn.text("incident.title"),
        footer=turn.text("incident.will_tell"),
        buttons=((other,), case.ways_out(turn)),
    )
    end_if_over(turn, case)  # it may have ended while it was being matched


def end_if_over(turn: Turn, case: Diagnosis) -> None:
    incident = case.incident
    if incident is None or incident in open_incidents(turn, case.desk):
        return
    again = Press("support").button(turn.text("incident.still_broken"))
    case.prompt(turn, turn.text("incident.over", notice=incident.notice), buttons=((again,),))
    endings.close(turn, case, "incident")


def step_back(turn: Turn, case: Diagnosis, text: str) -> None:
    """Somebody else answered a request in a help channel."""
    said = turn.bot.texts.words.fillers.remove(plain(text))
    echoes = turn.bot.texts.phrases("support.me_too_words").at_start(said)
    if case.is_paused or echoes or not (said and turn.chat.help_channel):
        return
    case.await_answer(turn, None)
    case.stepped_back = True
    more = case.button(turn, "carry_on", "support.carry_on")
    buttons = ((more,), case.ways_out(turn))
    case.prompt(turn, turn.text("support.stepping_back"), buttons=buttons)


def carry_on(turn: Turn, case: Diagnosis) -> None:
    case.leave_incident(turn)
    case.stepped_back = False
    case.advance(turn)
