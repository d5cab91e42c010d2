"""A case in a team's hands. It never expires.

It stays in its user's conversation, and so do its messages in the team's chat, by their tags.
What agents press on them or write to them therefore takes its turn in order with what the user
writes, and two claims cannot cross.
"""

from typing import Any, ClassVar

from pydantic import JsonValue

from askwise.dialogue.buttons import Press
from askwise.dialogue.events import DAY, Said, User
from askwise.dialogue.jobs import Job
from askwise.dialogue.services import Services
from askwise.dialogue.step import MAX_TEXT
from askwise.dialogue.support.desk.chats import Ticket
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
        card.post(turn, self)
        turn.start(AwaitCard(session=self.id))

    def confirm(self, turn: Turn) -> None:
        """The card is in the team's chat."""
        self.delivered = True
        self._enqueue(turn)
        how = "handover.reply" if is_in_the_open(self.place) else "handover.write_here"
        text = " ".join(turn.text(k) for k in (f"handover.{self.reason}", "handover.sent", how))
        withdraw = Press("stop", session=self.id).button(turn.text("handover.withdraw"))
        footer = turn.text("handover.reference", id=self.id)
        tell(turn, self, text, part="sent", kind="gave_up", footer=footer, buttons=((withdraw,),))

    def bounced(self, turn: Turn, tag: str) -> None:
        if not self.delivered and tag == card.tag(self):
            turn.end(self)
            self._unreached(turn, "handover.bounced", ticket=webhook.is_set_up(turn))
        elif tag.endswith("/relay"):
            turn.note("handover.not_relayed")  # a bounce is an event of whoever wrote the message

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
        """Bring the queue's entry, and the time of the next reminder, up to date."""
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
        self.due = None if self.agent else turn.now + wait

    def _has_lost_team(self, turn: Turn) -> bool:
        """A chat that the operator no longer names gets nothing more, and the user is told."""
        if self.desk.team and self.desk.team.chat in turn.bot.options.support_teams:
            return False
        self._end(turn)
        self._unreached(turn, "handover.disbanded", ticket=False)
        return True

    def wake(self, turn: Turn) -> None:
        if self._has_lost_team(turn):
            return
        self.reminders += 1
        card.post(turn, self, turn.text("card.reminder", age=age(turn, self.at)))
        self._enqueue(turn)

    def frustrated(self, turn: Turn) -> None:
        if self.mood.frustrations == 1:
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
        if not self.belongs_to(turn) or is_team_tag(turn.event.tag) or self._has_lost_team(turn):
            return
        if not text:
            turn.note("handover.text_only")
            return
        self.label(turn, text)
        self.dossier.notes = with_note(self.dossier.notes, text)
        footer = _mention_file(turn)
        card.write_under(turn, self, text, "relay", title=name_of(self.owner), footer=footer)
        if self.agent is None:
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
    settled: bool = False

    async def run(self, services: Services) -> None:
        pass

    def finished(self, turn: Turn, result: None) -> None:
        if not self.settled:
            turn.start(AwaitCard(session=self.session, settled=True))
        elif handover := turn.session(self.session, Handover):
            handover.confirm(turn)
