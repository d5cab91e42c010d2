"""Where a handover goes: to a ticket system and to the team's chat, behind one interface."""

import json
from typing import ClassVar

from askwise.dialogue.core.events import Place
from askwise.dialogue.core.jobs import Job, Services
from askwise.dialogue.core.turn import Turn
from askwise.dialogue.support.desk.desks import Desk
from askwise.dialogue.support.desk.outcomes import Outcome
from askwise.dialogue.support.handover import views
from askwise.dialogue.support.handover.state import Handover
from askwise.dialogue.support.wording import name_of


class Destination:
    """A place where a team sees its cases. It overrides what it can do."""

    def open(self, turn: Turn, case: Handover) -> None:
        raise NotImplementedError

    def update(self, turn: Turn, case: Handover) -> None:
        """Show the case's new priority or agent."""

    def comment(self, turn: Turn, case: Handover, text: str, footer: str) -> None:
        """Pass on what the user wrote."""

    def close(self, turn: Turn, case: Handover, status: str) -> None:
        """Show that the case is over."""


class TeamChat(Destination):
    def open(self, turn: Turn, case: Handover) -> None:
        views.post_card(turn, case)

    def update(self, turn: Turn, case: Handover) -> None:
        views.card(turn, case, replace=True)

    def comment(self, turn: Turn, case: Handover, text: str, footer: str) -> None:
        views.under_card(turn, case, text, "relay", title=name_of(case.owner), footer=footer)

    def close(self, turn: Turn, case: Handover, status: str) -> None:
        views.card(turn, case, status, replace=True, closed=True)


class TicketQueue(Destination):
    """The ticket system that the runtime provides, as `Services.tickets`."""

    def open(self, turn: Turn, case: Handover) -> None:
        ticket = {
            "event": "handover",
            "id": case.id,
            "at": case.at,
            "reason": case.reason,
            "priority": case.priority,
            "platform": case.place.platform,
            "chat": case.place.chat,
            "user": {"id": case.owner.id, "name": case.owner.name},
            "moods": case.mood.labels,
            "summary": case.dossier.worded(turn),
            **case.dossier.model_dump(mode="json"),
        }
        body = json.dumps(ticket)
        turn.start(CreateTicket(case=case.id, desk=case.desk, place=case.place, body=body))


def destinations(turn: Turn, case: Handover) -> list[Destination]:
    set_up = ((TicketQueue(), turn.bot.has_tickets), (TeamChat(), case.desk.team))
    return [destination for destination, is_set_up in set_up if is_set_up]


class CreateTicket(Job):
    kind: ClassVar[str] = "post_webhook"
    attempts: ClassVar[int] = 16  # over about five hours

    case: str
    desk: Desk
    place: Place
    body: str

    async def run(self, services: Services) -> None:
        if await self.desk.fetch(services, Outcome, self.case):  # or its user deleted their data
            await services.tickets.create(self.case, self.body)

    def finished(self, turn: Turn, result: None) -> None:
        if outcome := self.desk.get(turn, Outcome, self.case):
            if outcome.ending == "unreached":
                turn.say(turn.text("handover.ticket_made", id=self.case), to=self.place)
            outcome.ending, outcome.ticketed = "handed_over", True
            outcome.save(turn)

    def failed(self, turn: Turn) -> None:
        outcome = self.desk.get(turn, Outcome, self.case)
        if outcome and outcome.ending == "unreached":
            turn.say(turn.text("handover.ticket_failed"), to=self.place)
        elif self.desk.team:
            turn.say(turn.text("card.ticket_failed", id=self.case), to=self.desk.team)
