"""Known incidents: a case that matches one gets its notice in place of questions."""

import asyncio
from typing import ClassVar

from pydantic import BaseModel, Field

from askwise.dialogue.core.events import Pressed
from askwise.dialogue.core.jobs import Job, Services
from askwise.dialogue.core.records import Record
from askwise.dialogue.core.replies import Press, in_rows
from askwise.dialogue.core.turn import Turn
from askwise.dialogue.support.desk.desks import Desk, Ticket, staffed_desk
from askwise.dialogue.support.desk.opening import read_opening
from askwise.dialogue.support.wording import age
from askwise.engines.phrases import sentences

MOST_INCIDENTS = 10
LONGEST_NOTICE = 1000

# Cosines between a problem and a notice. The lower is enough if a pack puts both in one topic.
ALIKE = 0.5
ALIKE_IN_TOPIC = 0.25


class Incident(BaseModel):
    id: str
    notice: str
    at: float


class Incidents(Record):
    """A desk's open incidents, oldest first."""

    kind: ClassVar[str] = "incidents"

    open: list[Incident] = Field(default_factory=list)


def open_incidents(turn: Turn, desk: Desk) -> list[Incident]:
    return (desk.get(turn, Incidents) or Incidents()).open


async def matching(services: Services, problem: str, incidents: list[Incident]) -> Incident | None:
    return await asyncio.to_thread(_best_match, services, problem, incidents) if incidents else None


def _best_match(services: Services, problem: str, incidents: list[Incident]) -> Incident | None:
    def topic(text: str) -> str:
        opening = read_opening(services, text)
        return next(iter(opening.topics), "") if opening.covered else ""

    def margin(incident: Incident) -> float:
        # A notice starts with what is broken. What follows is about the repair, or a workaround.
        headline = next(iter(sentences(incident.notice)), incident.notice)
        near = max(services.bot.library.nearness(problem, [headline, incident.notice]))
        return near - (ALIKE_IN_TOPIC if subject and topic(headline) == subject else ALIKE)

    subject = topic(problem)
    margins = [margin(incident) for incident in incidents]
    return incidents[margins.index(max(margins))] if max(margins) >= 0 else None


def declare(turn: Turn, notice: str) -> None:
    if (desk := staffed_desk(turn)) is None:
        return
    known, notice = open_incidents(turn, desk), turn.event.verbatim or notice
    if len(notice) > LONGEST_NOTICE:
        turn.note("common.too_long", limit=LONGEST_NOTICE)
    elif len(known) >= MOST_INCIDENTS:
        turn.note("incident.too_many", limit=MOST_INCIDENTS)
    else:
        incident = Incident(id=turn.new_id(), notice=notice, at=turn.now)
        desk.put(turn, Incidents(open=[*known, incident]))
        button = Press("end_incident", incident.id).button(turn.text("incident.end"))
        turn.say(turn.text("incident.declared", notice=notice), buttons=((button,),))


def show(turn: Turn) -> None:
    if (desk := staffed_desk(turn)) is None:
        return
    lines, buttons = [], []
    for number, each in enumerate(open_incidents(turn, desk), 1):
        since = age(turn, each.at)
        lines.append(turn.text("incident.line", number=number, notice=each.notice, age=since))
        label = turn.text("incident.end_number", number=number)
        buttons.append(Press("end_incident", each.id).button(label))
    text = "\n".join(lines) or turn.text("incident.none")
    turn.say(text, footer=turn.text("incident.usage"), buttons=in_rows(buttons, 3))


def end_numbered(turn: Turn, number: str | None) -> None:
    """End an incident by its number, which may be left out when there is only one."""
    if (desk := staffed_desk(turn)) is None:
        return
    known = dict(enumerate(open_incidents(turn, desk), 1))
    if number is None and len(known) == 1:
        number = "1"
    if number and (incident := known.get(int(number))):
        _end(turn, desk, incident.id)
    else:
        show(turn)


def press_end(turn: Turn, press: Press) -> None:
    if desk := staffed_desk(turn):
        _end(turn, desk, press.value)


def _end(turn: Turn, desk: Desk, incident: str) -> None:
    known = open_incidents(turn, desk)
    rest = [each for each in known if each.id != incident]
    if len(rest) == len(known):
        turn.note("common.old_button")
        return
    desk.put(turn, Incidents(open=rest))
    turn.start(TellWaiting(desk=desk, incident=incident))


class TellWaiting(Job):
    kind: ClassVar[str] = "tell_waiting"
    awaited: ClassVar[bool] = True
    attempts: ClassVar[int] = 3

    desk: Desk
    incident: str

    async def run(self, services: Services) -> list[Ticket]:
        return [t for t in await self.desk.read(services, Ticket) if t.incident == self.incident]

    def finished(self, turn: Turn, result: list[Ticket]) -> None:
        turn.say(turn.text("incident.ended", count=len(result)))
        for ticket in result:
            nudge = Press("incident_over", session=ticket.id).button("")
            turn.forward(ticket.place, body=Pressed(data=nudge.data), tag="")
