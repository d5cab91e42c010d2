"""Where cases come from: /support, a private message, a mention, or a help channel."""

from dataclasses import replace
from typing import ClassVar, Literal

from askwise.dialogue.core.admins import BeginReading, is_admin
from askwise.dialogue.core.events import Place
from askwise.dialogue.core.jobs import Job, Services
from askwise.dialogue.core.library import Library
from askwise.dialogue.core.machine import Replaced, pass_message, send
from askwise.dialogue.core.turn import Turn
from askwise.dialogue.general.privacy import destination
from askwise.dialogue.sentiment.corrections import negotiate
from askwise.dialogue.sentiment.small_talk import respond
from askwise.dialogue.support.case.state import Case, Opened, Phase
from askwise.dialogue.support.desk.desks import Desk, desk_serving, is_linked
from askwise.dialogue.support.desk.incidents import Incident, matching, open_incidents
from askwise.dialogue.support.desk.opening import Start, read_start
from askwise.dialogue.support.handover.state import Handover
from askwise.dialogue.support.open_case import OpenCase, is_team_tag
from askwise.engines.embedded.hub import ModelUnavailableError
from askwise.engines.reading.message import Message

MOST_HANDOVERS = 5  # that one person can have open in one chat
SURELY_PRAISE = 0.9  # the confidence in a positive label at which no case is opened
TALK_SECONDS = 3600  # after a person joined in; a later request is taken to be a new one

Triaged = Start | Literal["uncovered", "unread"] | None


def _home(turn: Turn) -> Place | None:
    """Return the place of the conversation that has this turn, if the event is from there.

    A thread under one of the bot's messages belongs to the conversation that sent the message.
    """
    places = (turn.place, turn.place.without_thread())
    return next((place for place in places if place.conversation == turn.conversation), None)


def open_case(turn: Turn, problem: Message, start: Start | None = None) -> None:
    # Where the bot is not a member, neither typed answers nor an agent's replies would arrive.
    # A linked chat's case stays all the same, or it would go to the wrong desk.
    if (direct := turn.event.direct) and not is_linked(turn):
        turn.note("support.moved")
        turn.forward(direct, place=direct, direct=None, handle="", about="", tag="")
        return
    place = _home(turn)
    if place is None:
        turn.forward(turn.place, tag="")
        return
    theirs = [each for each in turn.sessions if each.person == turn.person]
    if sum(isinstance(each, Handover) for each in theirs) >= MOST_HANDOVERS:
        turn.note("support.too_many", limit=MOST_HANDOVERS)
        return
    for earlier in theirs:
        if isinstance(earlier, Case) and earlier.incident is None:
            send(turn, earlier, Replaced())
    case = Case(
        id=turn.new_id(),
        phase=Phase.READING,
        place=place,
        owner=turn.user,
        desk=desk_serving(turn),
        message=turn.event.message,
    )
    send(turn, turn.begin(case), Opened(problem, start))


def hear(turn: Turn, message: Message) -> bool:
    if is_team_tag(turn.event.tag):
        return True
    if turn.chat.help_channel and not turn.event.addressed:
        return _overhear(turn, message)
    if not turn.event.addressed or _home(turn) is None:
        return False
    return _open_or_triage(turn, message)


def _open_or_triage(turn: Turn, message: Message) -> bool:
    overheard, is_request = not turn.event.addressed, message.request == "surely"
    if (message.wants_person and not overheard) or (turn.chat.help_channel and is_request):
        open_case(turn, message)
    elif message.request and not message.greets:
        desk = desk_serving(turn)
        incidents = open_incidents(turn, desk)
        turn.start(Triage(desk=desk, message=message, incidents=incidents, overheard=overheard))
    else:
        return False
    return True


def _overhear(turn: Turn, message: Message) -> bool:
    """Take a message in a help channel without threads, whose cases all hear the same ones."""
    about = turn.event.about
    answered = [s for s in turn.sessions if isinstance(s, Case) and about and s.message == about]
    if about and not answered:
        return False  # people talking to each other
    others = [case for case in answered[:1] if not case.belongs_to(turn.event)]
    if (case := others[0] if others else _case_under_way(turn)) is None:
        return _open_or_triage(turn, message)
    pass_message(turn, case, message)
    return True


def _case_under_way(turn: Turn) -> OpenCase | None:
    case = turn.listener()
    if case and case.phase == Phase.STEPPED_BACK and turn.now - case.asked_at > TALK_SECONDS:
        return None
    return case if isinstance(case, OpenCase) else None


def _has_own_packs(library: Library) -> bool:
    """Whether a team has packs. If not, whoever writes is likelier to be trying the labels."""
    return len(library.support().topics) > len(library.general_topics())


class Triage(Job):
    """Reads text that may ask for help, and opens a case if a pack or an incident is about it."""

    kind: ClassVar[str] = "triage"
    awaited: ClassVar[bool] = True

    desk: Desk
    message: Message
    incidents: list[Incident]
    overheard: bool = False

    async def run(self, services: Services) -> Triaged:
        message = self.message
        start = await read_start(services, self.desk, message.text)
        if start.opening.urgent:
            return start
        if start.unread:
            return None if self.overheard else self._by_words(start)
        if start.opening.covered or await matching(services, message.text, self.incidents):
            return None if await self._is_praise(services) else start
        if self.overheard or not _has_own_packs(services.bot.library):
            return None
        return "uncovered" if message.names_fault or await self._is_trouble(services) else None

    def _by_words(self, start: Start) -> Triaged:
        return start if self.message.names_fault or self.message.pleads else "unread"

    async def _is_trouble(self, services: Services) -> bool:
        """Whether it tells of a fault that no word list holds, as "the fridge is leaking" does."""
        if self.message.request != "surely":
            return False
        try:
            return (await negotiate(services, self.message.text)).label == "negative"
        except ModelUnavailableError:
            return True

    async def _is_praise(self, services: Services) -> bool:
        """Whether it is like "I love my new laptop". No case waits for a language model on that."""
        if self.message.is_question or self.message.pleads or self.message.names_fault:
            return False
        try:
            verdict = await negotiate(replace(services, models=()), self.message.text)
        except ModelUnavailableError:
            return False
        return verdict.label == "positive" and verdict.confidence >= SURELY_PRAISE

    def finished(self, turn: Turn, result: Triaged) -> None:
        if case := _case_under_way(turn):  # the message before has opened it, and this is a reply
            reply = turn.read(self.message.text, case, forwarded=self.message.forwarded)
            pass_message(turn, case, reply)
        elif isinstance(result, Start):
            open_case(turn, self.message, result)
        elif result == "unread":
            turn.note("support.not_ready_no_case")
        elif turn.has("chat") and not self.overheard:
            if result == "uncovered":
                turn.note("support.no_case")
            respond(turn, self.message)

    def failed(self, turn: Turn) -> None:
        self.finished(turn, None)


def set_help_channel(turn: Turn, state: Literal["on", "off"]) -> None:
    if turn.place.private:
        turn.note("desk.groups_only")
    elif not is_admin(turn):
        return
    elif state == "off":
        turn.change_chat(help_channel=False)
        turn.say(turn.text("desk.channel_off"))
    else:
        turn.start(OpenHelpChannel(asked_at=turn.now))


class OpenHelpChannel(BeginReading):
    kind: ClassVar[str] = "open_help_channel"

    def begin(self, turn: Turn) -> None:
        turn.change_chat(help_channel=True)
        turn.say(f"{turn.text('desk.channel_on')}\n{destination(turn)}")
