"""What agents do in the team's chat: claim, resolve, write to a user, and read the queue."""

from typing import ClassVar

from askwise.dialogue.buttons import Press, in_rows
from askwise.dialogue.events import Edited, Pressed, Said
from askwise.dialogue.jobs import Job
from askwise.dialogue.services import Services
from askwise.dialogue.support.desk.chats import Desk, Ticket, desk_serving, is_team, staffed_desk
from askwise.dialogue.support.messages import is_team_tag
from askwise.dialogue.support.team import real_cause
from askwise.dialogue.support.team.handover import PRIORITIES, Handover
from askwise.dialogue.support.wording import age
from askwise.dialogue.turn import Turn

MOST_LISTED = 50
MOST_BUTTONS = 12


def act(turn: Turn, press: Press) -> None:
    """A button, or its command, that names a case by its id."""
    if (desk := staffed_desk(turn)) is None:
        return
    case = turn.session(press.value, Handover)
    if case is None or case.desk != desk:
        _pass_on(turn, desk, press)
    elif press.action == "resolve":
        case.resolve(turn)
        real_cause.ask(turn, case)
    elif press.action == "show":
        case.post_card(turn)
    else:
        case.try_team_again(turn)
        case.claim(turn, take_over=press.action == "take_over")


def _pass_on(turn: Turn, desk: Desk, press: Press) -> None:
    """To the conversation of the case's user."""
    ticket = desk.get(turn, Ticket, press.value)
    if ticket is None or ticket.incident:
        turn.note("card.no_such_case")
    elif ticket.place.conversation != turn.conversation:
        turn.forward(ticket.place, body=Pressed(data=press.button("").data), tag="")
    else:
        desk.delete(turn, Ticket, ticket.id)
        turn.note("card.user_left")


def observe(turn: Turn) -> None:
    """A message under a card, or in reply to anything of its case."""
    body, tag = turn.event.body, turn.event.tag
    if not (isinstance(body, Said | Edited) and is_team_tag(tag) and is_team(turn)):
        return
    case_id, text = tag.partition("/")[0], body.text.strip()
    case = turn.session(case_id, Handover)
    if isinstance(body, Edited):
        if case:
            case.amend(turn, text)
        return
    cause = turn.bot.texts.phrases("cause.lead_ins").after(text)
    if cause:
        real_cause.name(turn, desk_serving(turn), case_id, cause)
    if case:
        case.try_team_again(turn)
        case.relay_to_user(turn, text)
    elif not cause:
        turn.note("card.closed")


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
