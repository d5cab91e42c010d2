"""What an open case does when the bot is removed from one of its chats, or its team's has moved."""

from typing import ClassVar, Literal

from askwise.dialogue.jobs import Job
from askwise.dialogue.services import Services
from askwise.dialogue.support.assistant import pauses
from askwise.dialogue.support.assistant.diagnosis import Diagnosis
from askwise.dialogue.support.desk.chats import Desk, Ticket
from askwise.dialogue.support.messages import tell
from askwise.dialogue.support.team.handover import Handover
from askwise.dialogue.turn import Turn

Change = Literal["team_removed", "team_moved", "user_removed"]


class Upheaval(Job):
    """The runtime hands its report to the case's conversation. Unlike a press, nobody else can."""

    kind: ClassVar[str] = "upheaval"

    change: Change
    desk: Desk
    ticket: str

    async def run(self, services: Services) -> None:
        pass

    def finished(self, turn: Turn, result: None) -> None:
        if self.change == "user_removed":
            self._take_off_queue(turn)
        elif handover := turn.session(self.ticket, Handover):
            # In a chat with a new id, replies to the old card no longer name it.
            (handover.post_card if self.change == "team_moved" else handover.cut_off)(turn)
        elif self.change == "team_removed":
            case = turn.session(self.ticket, Diagnosis)
            if case and case.incident:  # which went with the team's data, so it would never end
                tell(turn, case, turn.text("incident.cut_off"))
                pauses.carry_on(turn, case)

    def _take_off_queue(self, turn: Turn) -> None:
        ticket = self.desk.get(turn, Ticket, self.ticket)
        self.desk.delete(turn, Ticket, self.ticket)
        if ticket and not ticket.incident:
            turn.say(turn.text("card.user_removed", id=self.ticket), to=self.desk.team)
