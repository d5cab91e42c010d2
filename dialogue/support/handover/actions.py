"""The actions of a handed-over case. `machine` says when each is taken."""

from typing import ClassVar

from askwise.dialogue.core.events import DAY, MAX_TEXT, Bounced, Delivered, Place
from askwise.dialogue.core.jobs import Job, Services
from askwise.dialogue.core.machine import Input, Stop, send
from askwise.dialogue.core.replies import Press
from askwise.dialogue.core.turn import Turn
from askwise.dialogue.support.desk.desks import Ticket, successor
from askwise.dialogue.support.desk.outcomes import Outcome
from askwise.dialogue.support.handover import views
from askwise.dialogue.support.handover.destinations import destinations
from askwise.dialogue.support.handover.state import (
    DAYS_CUT_OFF,
    PRIORITIES,
    AgentWrote,
    Claim,
    Handover,
    Phase,
    ShowCard,
    TeamRefused,
    TeamReplaced,
    Unreached,
)
from askwise.dialogue.support.open_case import is_team_tag, label, tell
from askwise.dialogue.support.summary import with_note
from askwise.dialogue.support.wording import age, name_of
from askwise.engines.reading.message import Message
from askwise.engines.text import one_line

HOUR = 3600


def open_everywhere(turn: Turn, case: Handover, _: Input) -> Input | None:
    for destination in destinations(turn, case):
        destination.open(turn, case)
    return None if case.desk.team else Unreached("handover.no_team", turn.bot.has_tickets)


def confirm(turn: Turn, case: Handover, _: Input) -> None:
    case.cut_off_at = None
    _enqueue(turn, case)
    views.arrived(turn, case)


def _enqueue(turn: Turn, case: Handover) -> None:
    """Bring the queue's entry, and the time of the next reminder or check, up to date."""
    ticket = Ticket(
        id=case.id,
        place=case.place,
        at=case.at,
        user=name_of(case.owner),
        problem=one_line(case.dossier.problem, 80),
        priority=case.priority,
        agent=name_of(case.agent) if case.agent else "",
    )
    case.desk.put(turn, ticket, case.id, owner=case.person)
    first = turn.bot.options.support_reminder_minutes * 60 / PRIORITIES[case.priority]
    wait = min(first * 2 ** min(case.reminders, 20), max(first, DAY))
    if case.cut_off_at:
        wait = min(max(turn.now - case.cut_off_at, 60), HOUR)
    elif case.agent:
        wait = HOUR
    case.due = turn.now + wait


def sort_refusal(turn: Turn, case: Handover, event: Bounced) -> Input | None:
    if is_team_tag(event.tag):
        return TeamRefused(event.tag)
    if event.tag.endswith("/relay"):  # a bounce is an event of whoever wrote the message
        turn.note("handover.not_relayed")
    else:
        views.under_card(turn, case, turn.text("card.user_unreachable"))
    return None


def fail_to_send(turn: Turn, case: Handover, event: TeamRefused) -> Input | None:
    if event.tag == views.card_tag(case):
        return Unreached("handover.bounced", turn.bot.has_tickets)
    _take_back(turn, case, event.tag)
    return None


def lose_contact(turn: Turn, case: Handover, event: TeamRefused) -> None:
    cut_off(turn, case, event)
    _take_back(turn, case, event.tag)


def _take_back(turn: Turn, case: Handover, refused: str) -> None:
    _, is_card, number = refused.partition("/team/card")
    if is_card:  # so the one before it is still the live one
        case.cards = min(case.cards, int(number) - 1)
    elif refused.endswith("/relay"):
        turn.note("handover.kept")


def cut_off(turn: Turn, case: Handover, _: Input) -> None:
    """Tell the user once that the team's chat cannot be reached, and wait for it."""
    if not case.cut_off_at:
        case.cut_off_at = turn.now
        views.cut_off(turn, case)
    _enqueue(turn, case)
    _restore_outcome(turn, case)


def _try_team_again(turn: Turn, case: Handover) -> None:
    if case.phase is Phase.CUT_OFF:
        views.post_card(turn, case)


def _restore_outcome(turn: Turn, case: Handover) -> None:
    """Store the case's outcome at a desk that lacks it: a new one, or one that was deleted."""
    if case.desk.get(turn, Outcome, case.id) is None:
        outcome = case.outcome(case.at, "handed_over")
        outcome.describe(case.dossier, ran_out=case.reason == "ran_out")
        outcome.save(turn)


def _team_lost(turn: Turn, case: Handover) -> Input | None:
    """Return what follows if the operator no longer names the team's chat."""
    team = case.desk.team
    if team and team.chat in turn.bot.rules.team_chats:
        return None
    desk = successor(turn, team) if team else None
    return TeamReplaced(desk) if desk else Unreached("handover.disbanded")


def move(turn: Turn, case: Handover, event: TeamReplaced) -> None:
    for shape in (Ticket, Outcome):
        case.desk.delete(turn, shape, case.id)
    case.desk, case.agent, case.cut_off_at = event.desk, None, None
    case.cards = case.reminders = 0
    _restore_outcome(turn, case)
    views.post_card(turn, case)


def remind(turn: Turn, case: Handover, _: Input) -> Input | None:
    if lost := _team_lost(turn, case):
        return lost
    if case.cut_off_at and turn.now - case.cut_off_at >= DAYS_CUT_OFF * DAY:
        return Unreached("handover.bounced")
    if case.cut_off_at:
        views.post_card(turn, case)
    elif not case.agent:
        case.reminders += 1
        views.post_card(turn, case, turn.text("card.reminder", age=age(turn, case.at)))
    elif case.desk.team and not turn.bot.rules.reports_removal:
        turn.start(CheckTeam(session=case.id, team=case.desk.team))
    _enqueue(turn, case)
    return None


def relay_to_team(turn: Turn, case: Handover, message: Message) -> Input | None:
    if is_team_tag(turn.event.tag):
        return None
    if not message.text:
        turn.note("handover.text_only")
        return None
    case.dossier.notes = with_note(case.dossier.notes, message.text)
    if lost := _team_lost(turn, case):
        return lost
    label(turn, case, message)
    _try_team_again(turn, case)
    footer = views.mention_file(turn)
    for destination in destinations(turn, case):
        destination.comment(turn, case, message.text, footer)
    if not (case.agent or case.cut_off_at):
        turn.whisper("handover.added")
    return None


def raise_priority(turn: Turn, case: Handover, _: Input) -> None:
    if case.mood.frustrations == 1:
        _update(turn, case)
        if case.phase is Phase.WITH_TEAM:
            _enqueue(turn, case)


def _update(turn: Turn, case: Handover) -> None:
    for destination in destinations(turn, case):
        destination.update(turn, case)


def press(turn: Turn, case: Handover, press: Press) -> Input | None:
    if press.action == "stop":
        return Stop() if turn.may_answer(case) else None
    turn.whisper("handover.with_team")
    return None


def refuse_undo(turn: Turn, case: Handover, _: Input) -> None:
    turn.note("handover.with_team")


def show_card(turn: Turn, case: Handover, _: Input) -> None:
    views.post_card(turn, case)


def claim(turn: Turn, case: Handover, event: Claim) -> None:
    _try_team_again(turn, case)
    if case.agent and (case.agent.id == turn.user.id or not event.take_over):
        turn.note("card.already_claimed", agent=name_of(case.agent))
        return
    case.agent = turn.user
    _enqueue(turn, case)
    _update(turn, case)
    tell(turn, case, turn.text("handover.claimed", agent=name_of(case.agent)))


def relay_to_user(turn: Turn, case: Handover, event: AgentWrote) -> None:
    """Pass on only the words of whoever has the case, so that the team can talk under its card."""
    _try_team_again(turn, case)
    if case.agent is None:
        turn.note("card.claim_first")
    elif case.agent.id != turn.user.id:
        turn.note("card.not_yours", agent=name_of(case.agent))
    elif not event.message.text:
        turn.note("handover.text_only")
    else:
        views.from_agent(turn, case, event.message.text, footer=views.mention_file(turn))
        # Text goes to a user's newest session, so this becomes the newest of their handovers.
        theirs = [isinstance(s, Handover) and s.person == case.person for s in turn.sessions]
        turn.end(case)
        turn.sessions.insert(max(at for at, found in enumerate(theirs) if found), case)


def amend(turn: Turn, case: Handover, event: AgentWrote) -> None:
    """Edit the user's copy of an agent's message, if there is one."""
    if 0 < len(event.message.text) <= MAX_TEXT:
        views.from_agent(turn, case, event.message.text, replace=True, minor=True)


def resolve(turn: Turn, case: Handover, _: Input) -> None:
    agent = name_of(turn.user)
    _close(turn, case, turn.text("card.resolved", agent=agent))
    _record(turn, case, resolved=True)
    tell(turn, case, turn.text("handover.resolved", agent=agent), kind="solved")


def withdraw(turn: Turn, case: Handover, _: Input) -> None:
    _close(turn, case, turn.text("card.withdrawn"))
    if case.agent:
        views.under_card(turn, case, turn.text("card.withdrawn"))
    tell(turn, case, turn.text("handover.withdrawn"))


def _close(turn: Turn, case: Handover, status: str) -> None:
    for destination in destinations(turn, case):
        destination.close(turn, case, status)
    case.desk.delete(turn, Ticket, case.id)


def give_back(turn: Turn, case: Handover, event: Unreached) -> None:
    """Give the user the summary, and say who has been notified, if anybody."""
    case.desk.delete(turn, Ticket, case.id)
    outcome = case.desk.get(turn, Outcome, case.id)
    if outcome and outcome.ticketed:
        rest = "handover.ticket_made"
    else:
        rest = "handover.ticket" if event.ticket_on_its_way else "handover.nobody"
        _record(turn, case, ending="unreached")
    views.unreached(turn, case, event.why, rest)


def _record(turn: Turn, case: Handover, **changes: object) -> None:
    if outcome := case.desk.get(turn, Outcome, case.id):
        outcome.model_copy(update=changes).save(turn)


def forget(turn: Turn, case: Handover, _: Input) -> None:
    views.blank_card(turn, case, "card.forgotten")
    case.desk.delete(turn, Ticket, case.id)


class CheckTeam(Job):
    """Looks for the team's chat. Nothing is posted for a claimed case, so no refusal would show."""

    kind: ClassVar[str] = "check_team"

    session: str
    team: Place

    async def run(self, services: Services) -> bool:
        return await services.platform.can_read(self.team)

    def finished(self, turn: Turn, result: bool) -> None:
        if not result:  # only a card's refusal is proof
            send(turn, turn.session(self.session, Handover), ShowCard())


class StoredCardWait(Job):
    """Migrates the wait for a card that format 0001 stored, whose reply asks for no receipt."""

    kind: ClassVar[str] = "await_card"
    awaited: ClassVar[bool] = True

    session: str

    def finished(self, turn: Turn, result: None) -> None:
        # The card has been sent by now, and a refusal of it is ahead of this in the inbox.
        turn.forward(turn.conversation, body=Delivered(tag=self.session))
