"""What an open case does when the bot is removed from one of its chats, or its team's has moved."""

from typing import ClassVar, Literal

from askwise.dialogue.core.jobs import Job
from askwise.dialogue.core.machine import send
from askwise.dialogue.core.turn import Turn
from askwise.dialogue.support.desk.desks import Desk, Ticket
from askwise.dialogue.support.handover.state import ShowCard
from askwise.dialogue.support.open_case import OpenCase, TeamRemoved

Change = Literal["team_removed", "team_moved", "user_removed"]


class ChatChanged(Job):
    """Tells a case that one of its chats was removed or has moved.

    The runtime sends it as a job's report, since anybody can forge a press.
    """

    kind: ClassVar[str] = "chat_changed"

    change: Change
    desk: Desk
    ticket: str

    def finished(self, turn: Turn, result: None) -> None:
        if self.change == "user_removed":
            self._take_off_queue(turn)
        else:  # in a chat with a new id, replies to the old card no longer name it
            event = ShowCard() if self.change == "team_moved" else TeamRemoved()
            send(turn, turn.session(self.ticket, OpenCase), event)

    def _take_off_queue(self, turn: Turn) -> None:
        ticket = self.desk.get(turn, Ticket, self.ticket)
        self.desk.delete(turn, Ticket, self.ticket)
        if ticket and not ticket.incident:
            turn.say(turn.text("card.user_removed", id=self.ticket), to=self.desk.team)
