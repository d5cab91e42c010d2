"""An emergency is heard in any message, whatever else that message did."""

from typing import ClassVar

from askwise.dialogue.jobs import Job
from askwise.dialogue.services import Services
from askwise.dialogue.support.assistant.diagnosis import Diagnosis
from askwise.dialogue.support.desk.chats import Desk
from askwise.dialogue.support.opening import Start, read_start
from askwise.dialogue.turn import Turn


def sound_alarm(turn: Turn, session: str, text: str, start: Start) -> None:
    """It counts even if the case has moved on while the message was read."""
    if case := turn.session(session, Diagnosis):
        case.describe_by_note(text)
        case.set_out(turn, start)


class ListenForAlarm(Job):
    """Reads a message that is not taken as a description."""

    kind: ClassVar[str] = "listen_for_alarm"
    awaited: ClassVar[bool] = True

    session: str
    desk: Desk
    text: str

    async def run(self, services: Services) -> Start:
        return await read_start(services, self.desk, self.text)

    def finished(self, turn: Turn, result: Start) -> None:
        if result.opening.urgent:
            sound_alarm(turn, self.session, self.text, result)

    def failed(self, turn: Turn) -> None:
        """The message has had its reply, and is kept with the case."""
