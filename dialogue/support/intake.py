"""Where cases come from: /support, a private message, a mention, or a help channel."""

from typing import ClassVar, Literal

from askwise.dialogue.admins import BeginReading, is_admin
from askwise.dialogue.events import Place
from askwise.dialogue.general.privacy import destination
from askwise.dialogue.jobs import Job
from askwise.dialogue.library import Library
from askwise.dialogue.sentiment.corrections import negotiate
from askwise.dialogue.services import Services
from askwise.dialogue.small_talk import only_opens, respond
from askwise.dialogue.support.assistant import endings, pauses
from askwise.dialogue.support.assistant.case import Case
from askwise.dialogue.support.desk.chats import Desk, desk_serving, is_linked
from askwise.dialogue.support.desk.incidents import Incident, matching, open_incidents
from askwise.dialogue.support.messages import is_team_tag
from askwise.dialogue.support.mood import OpenCase
from askwise.dialogue.support.opening import Start, read_start
from askwise.dialogue.support.team.handover import Handover
from askwise.dialogue.turn import Turn
from askwise.engines.embedded.hub import ModelUnavailableError
from askwise.engines.reading.phrases import plain
from askwise.engines.reading.replies import wants_person
from askwise.engines.reading.requests import is_request, names_a_fault

MOST_HANDOVERS = 5  # that one person can have open in one chat
SURELY_PRAISE = 0.9  # the confidence in a positive label at which no case is opened
TALK_SECONDS = 3600  # after a person joined in; a later request is taken to be a new one

Triaged = Start | Literal["uncovered", "unread"] | None


def _home(turn: Turn) -> Place | None:
    """The place of the conversation that has this turn, if the event is from there.

    A thread under one of the bot's messages belongs to the conversation that sent the message.
    """
    places = (turn.place, turn.place.without_thread())
    return next((place for place in places if place.conversation == turn.conversation), None)


def open_case(turn: Turn, problem: str, start: Start | None = None) -> None:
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
            endings.give_up(turn, earlier)
    desk, message = desk_serving(turn), turn.event.message
    case = Case(id=turn.new_id(), place=place, owner=turn.user, desk=desk, message=message)
    turn.begin(case).open(turn, problem, start)


def hear(turn: Turn, text: str) -> bool:
    if is_team_tag(turn.event.tag):
        return True
    event, words = turn.event, turn.bot.texts.words
    if turn.chat.help_channel and not event.addressed:
        return _overhear(turn, text)
    if not event.addressed or _home(turn) is None:
        return False
    if wants_person(text, words) or (turn.chat.help_channel and is_request(text, words)):
        open_case(turn, text)
        return True
    return _triage(turn, text)


def _triage(turn: Turn, text: str) -> bool:
    if only_opens(turn, text) or not is_request(text, turn.bot.texts.words, however_short=True):
        return False
    desk, overheard = desk_serving(turn), not turn.event.addressed
    incidents = open_incidents(turn, desk)
    turn.start(Triage(desk=desk, text=text, incidents=incidents, overheard=overheard))
    return True


def _overhear(turn: Turn, text: str) -> bool:
    """Where there are no threads, a help channel's cases all hear the same messages."""
    about = turn.event.about
    answered = [s for s in turn.sessions if isinstance(s, Case) and about and s.message == about]
    if answered and not answered[0].belongs_to(turn):
        pauses.step_back(turn, answered[0], text)
    elif about and not answered:
        return False  # people talking to each other
    elif case := _case_under_way(turn):
        case.hear(turn, text)
    elif is_request(text, turn.bot.texts.words):
        open_case(turn, text)
    else:
        return _triage(turn, text)
    return True


def _case_under_way(turn: Turn) -> OpenCase | None:
    case = turn.listener()
    if isinstance(case, Case) and case.stepped_back and turn.now - case.asked_at > TALK_SECONDS:
        return None
    return case if isinstance(case, OpenCase) else None


def _has_own_packs(library: Library) -> bool:
    """Without them, somebody who writes to the bot is likelier to be trying its labels."""
    return len(library.support().topics) > len(library.general_topics())


class Triage(Job):
    """Text that may or may not ask for help opens a case if a pack or an incident is about it."""

    kind: ClassVar[str] = "triage"
    awaited: ClassVar[bool] = True

    desk: Desk
    text: str
    incidents: list[Incident]
    overheard: bool = False

    async def run(self, services: Services) -> Triaged:
        start = await read_start(services, self.desk, self.text)
        if start.opening.urgent:
            return start
        if start.unread:
            return self._by_words(services, start)
        if start.opening.covered or await matching(services.bot, self.text, self.incidents):
            return None if await self._is_praise(services) else start
        if self.overheard or not _has_own_packs(services.bot.library):
            return None
        return "uncovered" if await self._is_trouble(services) else None

    def _by_words(self, services: Services, start: Start) -> Triaged:
        text, words = self.text, services.bot.texts.words
        if self.overheard:
            return None
        if names_a_fault(text, words) or words.pleas.find(plain(text)):
            return start
        return "unread" if is_request(text, words) else None

    async def _is_trouble(self, services: Services) -> bool:
        """No list of words holds every fault, such as "the fridge is leaking"."""
        text, words = self.text, services.bot.texts.words
        if names_a_fault(text, words):
            return True
        try:
            return is_request(text, words) and (await negotiate(services, text)).label == "negative"
        except ModelUnavailableError:
            return True

    async def _is_praise(self, services: Services) -> bool:
        """A pack is about "I love my new laptop" too. A polite request is still a request."""
        text, words = self.text, services.bot.texts.words
        if "?" in text or words.pleas.find(plain(text)) or names_a_fault(text, words):
            return False
        try:
            verdict = await negotiate(services, text)
        except ModelUnavailableError:
            return False
        return verdict.label == "positive" and verdict.confidence >= SURELY_PRAISE

    def finished(self, turn: Turn, result: Triaged) -> None:
        if case := _case_under_way(turn):
            case.hear(turn, self.text)  # the message before this one has opened it
        elif isinstance(result, Start):
            open_case(turn, self.text, result)
        elif result == "unread":
            turn.note("support.not_ready_no_case")
        elif turn.has("chat") and not self.overheard:
            if result == "uncovered":
                turn.note("support.no_case")
            respond(turn, self.text)

    def failed(self, turn: Turn) -> None:
        self.finished(turn, None)


def set_help_channel(turn: Turn, state: str | None) -> None:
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
