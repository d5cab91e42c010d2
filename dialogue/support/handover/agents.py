"""What agents do in the team's chat: claim, resolve, write to a user, and read the queue."""

import re
from collections.abc import Sequence
from typing import ClassVar

from askwise.dialogue.core.events import Command, Edited, Event, Pressed, Said
from askwise.dialogue.core.jobs import Job, Services
from askwise.dialogue.core.machine import send
from askwise.dialogue.core.replies import Press, in_rows
from askwise.dialogue.core.stored import Session
from askwise.dialogue.core.turn import Turn
from askwise.dialogue.language import Language
from askwise.dialogue.support.desk.desks import Desk, Ticket, desk_serving, is_team, staffed_desk
from askwise.dialogue.support.handover import root_cause
from askwise.dialogue.support.handover.state import (
    PRIORITIES,
    AgentEdited,
    AgentWrote,
    Claim,
    Handover,
    Resolve,
    ShowCard,
)
from askwise.dialogue.support.open_case import is_team_tag
from askwise.dialogue.support.wording import age

MOST_LISTED = 50
MOST_BUTTONS = 12


def act(turn: Turn, press: Press) -> None:
    """Take a button, or its command, that names a case by its id."""
    if (desk := staffed_desk(turn)) is None:
        return
    case = turn.session(press.value, Handover)
    if case is None or case.desk != desk:
        _pass_on(turn, desk, press)
    elif press.action == "resolve":
        send(turn, case, Resolve())
        root_cause.ask(turn, case)
    elif press.action == "show":
        send(turn, case, ShowCard())
    else:
        send(turn, case, Claim(take_over=press.action == "take_over"))


def _pass_on(turn: Turn, desk: Desk, press: Press) -> None:
    """Forward a press to the conversation of the case's user."""
    ticket = desk.get(turn, Ticket, press.value)
    if ticket is None or ticket.incident:
        turn.note("card.no_such_case")
    elif ticket.place.conversation != turn.conversation:
        turn.forward(ticket.place, body=Pressed(data=press.button("").data), tag="")
    else:
        desk.delete(turn, Ticket, ticket.id)
        turn.note("card.user_left")


def observe(turn: Turn) -> None:
    """Take a message under a card, or in reply to anything of its case."""
    body, tag = turn.event.body, turn.event.tag
    if not (isinstance(body, Said | Edited) and is_team_tag(tag) and is_team(turn)):
        return
    case, message = turn.session(tag, Handover), turn.message
    if isinstance(body, Edited):
        send(turn, case, AgentEdited(message))
        return
    if message.root_cause:
        root_cause.name(turn, desk_serving(turn), tag.partition("/")[0], message.root_cause)
    elif case is None:
        turn.note("card.closed")
    send(turn, case, AgentWrote(message))


def queue(turn: Turn) -> None:
    if desk := staffed_desk(turn):
        turn.start(ListQueue(desk=desk))


class ListQueue(Job):
    kind: ClassVar[str] = "list_queue"
    awaited: ClassVar[bool] = True

    desk: Desk

    async def run(self, services: Services) -> list[Ticket]:
        tickets = [each for each in await self.desk.read(services, Ticket) if not each.incident]
        return sorted(tickets, key=lambda t: (bool(t.agent), -PRIORITIES[t.priority], t.at))

    def finished(self, turn: Turn, result: list[Ticket]) -> None:
        if not result:
            turn.say(turn.text("queue.empty"))
            return
        buttons = [Press("show", each.id).button(each.id) for each in result[:MOST_BUTTONS]]
        more = len(result) - MOST_LISTED
        turn.say(
            "\n\n".join(_entry(turn, each) for each in result[:MOST_LISTED]),
            title=turn.text("queue.title", count=len(result)),
            footer=turn.text("queue.more" if more > 0 else "queue.usage", count=more),
            buttons=in_rows(buttons, 3),
        )


def _entry(turn: Turn, ticket: Ticket) -> str:
    return turn.text(
        "queue.entry",
        id=ticket.id,
        priority=turn.text(f"queue.{ticket.priority}"),
        age=age(turn, ticket.at),
        state=turn.text("queue.claimed" if ticket.agent else "queue.unclaimed", agent=ticket.agent),
        user=ticket.user,
        problem=ticket.problem or turn.text("dossier.undescribed"),
    )


_SUPPORT = re.compile(r"\s*/(?:askwise\s+)?support\s+(.+)", re.IGNORECASE | re.DOTALL)


def for_users(event: Event, sessions: Sequence[Session], language: Language) -> str:
    """Return the words of an event in a team's chat that reach users unmasked, as `verbatim`.

    They are an incident's notice, or a reply to somebody else's case. The event's body is masked
    all the same, so that whatever else reads or keeps it has no secret.
    """
    match event.body:
        case Command(name=name, text=text):
            return _notice(f"/{name} {text}", language)
        case Said(text=text, addressed=True) if notice := _notice(text, language):
            return notice
        case Said(text=text) | Edited(text=text) if is_team_tag(event.tag):
            case_id, writer = event.tag.partition("/")[0], event.place.person(event.user)
            if any(each.id == case_id and each.person != writer for each in sessions):
                return text.strip()
    return ""


def _notice(line: str, language: Language) -> str:
    command = _SUPPORT.fullmatch(line)
    found = command and language.match("support.declare_incident", command[1])
    return found[1].strip() if found else ""
