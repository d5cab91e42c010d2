"""A case in a team's hands. It never expires while the team can be reached.

It stays in its user's conversation, and so do its messages in the team's chat, by their tags.
What agents press on them or write to them therefore takes its turn in order with what the user
writes, and two claims cannot cross.
"""

from typing import Any, ClassVar

from pydantic import JsonValue

from askwise.dialogue.buttons import Press
from askwise.dialogue.events import DAY, Place, Said, User
from askwise.dialogue.jobs import Job
from askwise.dialogue.services import Services
from askwise.dialogue.step import MAX_TEXT
from askwise.dialogue.support.desk.chats import Desk, Ticket, successor
from askwise.dialogue.support.desk.outcomes import Outcome
from askwise.dialogue.support.dossier import Dossier, Reason, with_note
from askwise.dialogue.support.messages import is_in_the_open, is_team_tag, tell
from askwise.dialogue.support.mood import OpenCase
from askwise.dialogue.support.team import card, webhook
from askwise.dialogue.support.wording import age, name_of, paragraphs
from askwise.dialogue.turn import Turn
from askwise.engines.text import one_line

# What the wait before a reminder is divided by. Most pressing first.
PRIORITIES = {"urgent": 6, "high": 2, "normal": 1}

HOUR = 3600
DAYS_CUT_OFF = 14  # for which a case is kept while its team's chat cannot be reached


class Handover(OpenCase):
    kind: ClassVar[str] = "handover"

    owner: User
    reason: Reason
    dossier: Dossier
    at: float
    delivered: bool = False
    agent: User | None = None
    cards: int = 0  # how many were posted; the newest is the live one
    reminders: int = 0
    cut_off_at: float | None = None  # since when the team's chat cannot be reached
    serial: int = 0  # changes with each card that is awaited, and with each refusal

    @property
    def priority(self) -> str:
        if self.reason == "urgent":
            return "urgent"
        return "high" if self.mood.frustrations else "normal"

    def begin(self, turn: Turn) -> None:
        if webhook.is_set_up(turn):
            webhook.post(turn, self)
        if self.desk.team is None:
            self._unreached(turn, "handover.no_team", ticket=webhook.is_set_up(turn))
            return
        turn.begin(self)
        self.post_card(turn)

    def post_card(self, turn: Turn) -> None:
        """If the user has yet to hear that the team has the case, they do once it has arrived."""
        card.post(turn, self)
        if self.cut_off_at or not self.delivered:
            self.serial += 1
            turn.start(AwaitCard(session=self.id, serial=self.serial))

    def confirm(self, turn: Turn) -> None:
        """The card is in the team's chat."""
        why = "handover.back" if self.delivered else f"handover.{self.reason}"
        self.delivered, self.cut_off_at = True, None
        self._enqueue(turn)
        how = "handover.reply" if is_in_the_open(self.place) else "handover.write_here"
        self._tell_state(turn, " ".join(turn.text(k) for k in (why, "handover.sent", how)))

    def _tell_state(self, turn: Turn, text: str) -> None:
        withdraw = Press("stop", session=self.id).button(turn.text("handover.withdraw"))
        footer = turn.text("handover.reference", id=self.id)
        tell(turn, self, text, part="sent", kind="gave_up", footer=footer, buttons=((withdraw,),))

    def bounced(self, turn: Turn, tag: str) -> None:
        if not self.delivered and tag == card.tag(self):
            turn.end(self)
            self._unreached(turn, "handover.bounced", ticket=webhook.is_set_up(turn))
            return
        if is_team_tag(tag):
            card.unpost(self, tag)
            self.cut_off(turn)
        if tag.endswith("/relay"):  # a bounce is an event of whoever wrote the message
            turn.note("handover.kept" if is_team_tag(tag) else "handover.not_relayed")
        elif not is_team_tag(tag):
            card.write_under(turn, self, turn.text("card.user_unreachable"))

    def cut_off(self, turn: Turn) -> None:
        """The team's chat cannot be reached. The user is told once, and the case waits for it."""
        if not self.delivered:
            return
        self.serial += 1
        if not self.cut_off_at:
            self.cut_off_at = turn.now
            text = turn.text("handover.cut_off", days=DAYS_CUT_OFF)
            self._tell_state(turn, paragraphs(text, self.dossier.summary(turn)))
        self._enqueue(turn)
        self._restore_outcome(turn)

    def try_team_again(self, turn: Turn) -> None:
        if self.cut_off_at:
            self.post_card(turn)

    def _restore_outcome(self, turn: Turn) -> None:
        """The desk lacks it if its chat's data was deleted, or if the case is new to it."""
        if self.desk.get(turn, Outcome, self.id) is None:
            outcome = Outcome.of(self, self.at, "handed_over")
            outcome.describe(self.dossier, ran_out=self.reason == "ran_out")
            outcome.save(turn)

    def _unreached(self, turn: Turn, why: str, *, ticket: bool) -> None:
        """`ticket` is whether the webhook is on its way."""
        outcome = self.desk.get(turn, Outcome, self.id)
        if outcome and outcome.ticketed:
            rest = "handover.ticket_made"
        else:
            rest = "handover.ticket" if ticket else "handover.nobody"
            self._record(turn, ending="unreached")
        text = " ".join(turn.text(k, id=self.id) for k in (f"handover.{self.reason}", why, rest))
        tell(turn, self, paragraphs(text, self.dossier.summary(turn)), kind="gave_up")

    def _record(self, turn: Turn, **changes: object) -> None:
        if outcome := self.desk.get(turn, Outcome, self.id):
            outcome.model_copy(update=changes).save(turn)

    def _enqueue(self, turn: Turn) -> None:
        """Bring the queue's entry, and the time of the next reminder or check, up to date."""
        ticket = Ticket(
            id=self.id,
            place=self.place,
            at=self.at,
            user=name_of(self.owner),
            problem=one_line(self.dossier.problem, 80),
            priority=self.priority,
            agent=name_of(self.agent) if self.agent else "",
        )
        self.desk.put(turn, ticket, self.id, owner=self.person)
        first = turn.bot.options.support_reminder_minutes * 60 / PRIORITIES[self.priority]
        wait = min(first * 2 ** min(self.reminders, 20), max(first, DAY))
        if self.cut_off_at:
            wait = min(max(turn.now - self.cut_off_at, 60), HOUR)
        elif self.agent:
            wait = HOUR
        self.due = turn.now + wait

    def _has_lost_team(self, turn: Turn) -> bool:
        """A chat that the operator no longer names gets nothing more, and the user is told."""
        team = self.desk.team
        if team and team.chat in turn.bot.options.support_teams:
            return False
        if desk := team and successor(turn, team):
            self._move(turn, desk)
        else:
            self._end(turn)
            self._unreached(turn, "handover.disbanded", ticket=False)
        return True

    def _move(self, turn: Turn, desk: Desk) -> None:
        for shape in (Ticket, Outcome):
            self.desk.delete(turn, shape, self.id)
        self.desk, self.agent, self.delivered, self.cut_off_at = desk, None, False, None
        self.cards = self.reminders = 0
        self._restore_outcome(turn)
        self.post_card(turn)

    def wake(self, turn: Turn) -> None:
        if self._has_lost_team(turn):
            return
        if self.cut_off_at and turn.now - self.cut_off_at >= DAYS_CUT_OFF * DAY:
            self._end(turn)
            self._unreached(turn, "handover.bounced", ticket=False)
            return
        if self.cut_off_at:
            self.post_card(turn)
        elif not self.agent:
            self.reminders += 1
            card.post(turn, self, turn.text("card.reminder", age=age(turn, self.at)))
        elif self.desk.team and self.place.platform != "telegram":  # which tells of a removal
            turn.start(CheckTeam(session=self.id, team=self.desk.team))
        self._enqueue(turn)

    def frustrated(self, turn: Turn) -> None:
        if self.mood.frustrations == 1 and not self.cut_off_at:
            card.update(turn, self)
            if self.delivered:
                self._enqueue(turn)

    def claim(self, turn: Turn, *, take_over: bool = False) -> None:
        if self.agent and (self.agent.id == turn.user.id or not take_over):
            turn.note("card.already_claimed", agent=name_of(self.agent))
            return
        self.agent = turn.user
        self._enqueue(turn)
        card.update(turn, self)
        tell(turn, self, turn.text("handover.claimed", agent=name_of(self.agent)))

    def resolve(self, turn: Turn) -> None:
        agent = name_of(turn.user)
        self._close(turn, turn.text("card.resolved", agent=agent))
        self._record(turn, resolved=True)
        tell(turn, self, turn.text("handover.resolved", agent=agent), kind="solved")

    def stop(self, turn: Turn) -> None:
        if not self.belongs_to(turn):
            turn.whisper("inquiry.not_yours")
            return
        self._close(turn, turn.text("card.withdrawn"))
        if self.agent:
            card.write_under(turn, self, turn.text("card.withdrawn"))
        tell(turn, self, turn.text("handover.withdrawn"))

    def _close(self, turn: Turn, status: str) -> None:
        card.close(turn, self, status)
        self._end(turn)

    def forget(self, turn: Turn) -> None:
        card.blank(turn, self, "card.forgotten")
        self._end(turn)

    def _end(self, turn: Turn) -> None:
        self.desk.delete(turn, Ticket, self.id)
        turn.end(self)

    def hear(self, turn: Turn, text: str) -> None:
        """The user's side. What is written in the team's chat comes through `relay_to_user`."""
        if not self.belongs_to(turn) or is_team_tag(turn.event.tag):
            return
        if not text:
            turn.note("handover.text_only")
            return
        self.dossier.notes = with_note(self.dossier.notes, text)
        if self._has_lost_team(turn):
            return
        self.label(turn, text)
        self.try_team_again(turn)
        footer = _mention_file(turn)
        card.write_under(turn, self, text, "relay", title=name_of(self.owner), footer=footer)
        if not (self.agent or self.cut_off_at):
            turn.whisper("handover.added")

    def relay_to_user(self, turn: Turn, text: str) -> None:
        """Only from whoever has the case, so that the team can talk under its card."""
        if self.agent is None:
            turn.note("card.claim_first")
        elif self.agent.id != turn.user.id:
            turn.note("card.not_yours", agent=name_of(self.agent))
        elif not text:
            turn.note("handover.text_only")
        else:
            self._relay(turn, text, footer=_mention_file(turn))
            self._take_next_answer(turn)

    def amend(self, turn: Turn, text: str) -> None:
        """An agent edited a message. The user's copy follows, if there is one."""
        if 0 < len(text) <= MAX_TEXT:
            self._relay(turn, text, replace=True, minor=True)

    def _relay(self, turn: Turn, text: str, **fields: Any) -> None:
        words, part = turn.event.verbatim or text, f"{turn.event.message}/relay"
        tell(turn, self, words, part=part, title=name_of(turn.user), **fields)

    def _take_next_answer(self, turn: Turn) -> None:
        """Text goes to a user's newest session, so become the newest of their handovers."""
        newest = max(
            place
            for place, each in enumerate(turn.sessions)
            if isinstance(each, Handover) and each.person == self.person
        )
        turn.end(self)
        turn.sessions.insert(newest, self)

    def press(self, turn: Turn, press: Press) -> None:
        if press.action == "stop":
            self.stop(turn)
        else:
            turn.whisper("handover.with_team")

    def undo(self, turn: Turn) -> None:
        turn.note("handover.with_team")

    def personal(self) -> dict[str, JsonValue]:
        return self.dossier.model_dump(mode="json") | {"moods": list(self.mood.labels)}


def _mention_file(turn: Turn) -> str:
    """If a file stays behind, tell its sender, and give the footer that tells the other side."""
    if not (isinstance(turn.event.body, Said) and turn.event.body.attached):
        return ""
    turn.note("handover.file_not_sent")
    return turn.text("handover.file_left_out")


class AwaitCard(Job):
    """Holds the user's "they have it" back until it is true.

    A turn begins only when the replies before it were sent or refused, and a refusal is queued
    as it happens. So this job's second round always comes after any bounce of the card.
    """

    kind: ClassVar[str] = "await_card"
    awaited: ClassVar[bool] = True

    session: str
    serial: int = 0
    settled: bool = False

    async def run(self, services: Services) -> None:
        pass

    def finished(self, turn: Turn, result: None) -> None:
        if not self.settled:
            turn.start(self.model_copy(update={"settled": True}))
        elif (case := turn.session(self.session, Handover)) and case.serial == self.serial:
            case.confirm(turn)


class CheckTeam(Job):
    """Nothing is posted for a claimed case, so no refusal would show that its team is gone."""

    kind: ClassVar[str] = "check_team"

    session: str
    team: Place

    async def run(self, services: Services) -> bool:
        return await services.platform.can_read(self.team)

    def finished(self, turn: Turn, result: bool) -> None:
        if not result and (case := turn.session(self.session, Handover)):
            card.post(turn, case)  # only its refusal is proof
