"""A case's jobs. Each reads text with the embedded models, and sends the case an input."""

from typing import ClassVar

from askwise.dialogue.asking.inputs import Replan
from askwise.dialogue.core.jobs import Job, Services
from askwise.dialogue.core.machine import Input, send
from askwise.dialogue.core.turn import Turn
from askwise.dialogue.support.case.state import AsideRead, Case, IncidentMatched, ProblemRead
from askwise.dialogue.support.desk.desks import Desk
from askwise.dialogue.support.desk.incidents import Incident, matching
from askwise.dialogue.support.desk.opening import Start, read_start
from askwise.engines.embedded.hub import ModelUnavailableError
from askwise.engines.reading.message import Message


class CaseJob(Job):
    awaited: ClassVar[bool] = True

    session: str
    serial: int = 0
    text: str

    def tell_case(self, turn: Turn, event: Input) -> None:
        """Send the result, unless the case has moved on."""
        case = turn.session(self.session, Case)
        if case and case.inquiry.serial == self.serial:
            send(turn, case, event)


class ReadProblem(CaseJob):
    kind: ClassVar[str] = "read_problem"

    desk: Desk

    async def run(self, services: Services) -> Start:
        return await read_start(services, self.desk, self.text)

    def finished(self, turn: Turn, result: Start) -> None:
        self.tell_case(turn, ProblemRead(result))

    def failed(self, turn: Turn) -> None:
        self.finished(turn, Start(unread=True))

    def sound_alarm(self, turn: Turn, text: str, result: Start) -> None:
        """Send an emergency, which counts even if the case has moved on."""
        if result.opening.urgent and (case := turn.session(self.session, Case)):
            case.describe(text)
            send(turn, case, ProblemRead(result))


class ReadOnceReady(ReadProblem):
    """Takes a case up by itself when the models have come."""

    kind: ClassVar[str] = "read_once_ready"
    awaited: ClassVar[bool] = False
    attempts: ClassVar[int] = 12

    async def run(self, services: Services) -> Start:
        if (start := await super().run(services)).unread:
            raise ModelUnavailableError("The embedded models are not ready.")
        return start

    def failed(self, turn: Turn) -> None:
        """Do nothing: the offer of a person stands, and the next message is read anew."""


class ReadAside(ReadProblem):
    """Reads a message in mid-case as a description."""

    kind: ClassVar[str] = "read_aside"

    message: Message

    def finished(self, turn: Turn, result: Start) -> None:
        if result.opening.urgent:
            self.sound_alarm(turn, self.message.text, result)
        else:
            self.tell_case(turn, AsideRead(self.message, result))


class ListenForAlarm(ReadProblem):
    """Reads any other message, since an emergency is heard whatever else that message did."""

    kind: ClassVar[str] = "listen_for_alarm"

    def finished(self, turn: Turn, result: Start) -> None:
        self.sound_alarm(turn, self.text, result)


class CompareWithIncidents(CaseJob):
    kind: ClassVar[str] = "compare_with_incidents"

    among: list[Incident]

    async def run(self, services: Services) -> Incident | None:
        return await matching(services, self.text, self.among)

    def finished(self, turn: Turn, result: Incident | None) -> None:
        self.tell_case(turn, IncidentMatched(result) if result else Replan())

    def failed(self, turn: Turn) -> None:
        self.finished(turn, None)
