"""A desk is a team's chat and the chats it serves. What it stores shows at no other desk.

Only the operator can name a team's chat. Anybody can make a channel or a group and be its admin,
so being one is no proof of the right to read other people's cases.
"""

from typing import ClassVar, Self

from askwise.dialogue.core.admins import VALID_SECONDS, is_admin, issue_code, redeem_code
from askwise.dialogue.core.events import Frozen, Place
from askwise.dialogue.core.jobs import Services
from askwise.dialogue.core.records import R, Record
from askwise.dialogue.core.turn import Bot, Turn


class Desk(Frozen):
    """A team's chat and its records. With no team, it is the scope that a case was opened in."""

    scope: str
    team: Place | None = None

    @classmethod
    def holding(cls, scope: str, key: str) -> Self:
        """Return the desk of the record that is stored at this address."""
        channel = key.partition(" ")[0]
        return cls(scope=scope, team=Place.of(channel) if channel else None)

    def _key(self, name: str) -> str:
        # A workspace can have several desks, and all of them go when it does.
        return f"{self.team.channel if self.team else ''} {name}"

    def get(self, turn: Turn, shape: type[R], name: str = "") -> R | None:
        return turn.records.of(self.scope).get(shape, self._key(name))

    def put(
        self,
        turn: Turn,
        record: Record,
        name: str = "",
        *,
        owner: str = "",
        until: float | None = None,
    ) -> None:
        turn.records.of(self.scope).put(record, self._key(name), owner=owner, until=until)

    def delete(self, turn: Turn, shape: type[Record], name: str = "") -> None:
        turn.records.of(self.scope).delete(shape, self._key(name))

    async def fetch(self, services: Services, shape: type[R], name: str) -> R | None:
        return await services.archive.record(shape, self.scope, self._key(name))

    async def read(self, services: Services, shape: type[R]) -> list[R]:
        records = await services.archive.records(shape, self.scope)
        return [record for key, record in records.items() if key.startswith(self._key(""))]


class Link(Record):
    """A chat's choice of team, keyed by `Place.channel`, or by a code until that is used."""

    kind: ClassVar[str] = "desk_link"

    team: Place


class Ticket(Record):
    """An open case as its desk knows it, under its id. The case lives in its user's chat."""

    kind: ClassVar[str] = "ticket"

    id: str
    place: Place
    at: float
    incident: str = ""  # the one that it is waiting for, if it was not handed over
    user: str = ""
    problem: str = ""
    priority: str = "normal"
    agent: str = ""


def _desk_in(chat: str, near: Place) -> Desk:
    space = chat if near.space == near.chat else near.space
    team = Place(platform=near.platform, space=space, chat=chat)
    return Desk(scope=team.scope, team=team)


def desk_serving(turn: Turn) -> Desk:
    place, teams = turn.place, turn.bot.rules.team_chats
    if not teams:
        return Desk(scope=place.scope)
    link = turn.records.of(place.scope).get(Link, place.channel)
    chosen = (place.chat, link.team.chat if link else "", teams[0])
    return _desk_in(next(chat for chat in chosen if chat in teams), place)


def successor(turn: Turn, team: Place) -> Desk | None:
    """Return the desk that takes this chat's cases from a team that the operator no longer names.

    None does where that team was chosen: the usual one may have no business reading them.
    """
    link = turn.records.of(turn.place.scope).get(Link, turn.place.channel)
    desk = desk_serving(turn)
    chosen = turn.place.chat == team.chat or (link and link.team != desk.team)
    return desk if desk.team and not chosen else None


def is_linked(turn: Turn) -> bool:
    """Whether this chat has chosen its desk."""
    return turn.records.of(turn.place.scope).get(Link, turn.place.channel) is not None


def is_team_chat(bot: Bot, place: Place) -> bool:
    """Whether a place is a team's chat. In a terminal, the operator is their own team."""
    return bot.local or (not place.private and place.chat in bot.rules.team_chats)


def is_team(turn: Turn) -> bool:
    """Whether the event is from a team's chat."""
    return is_team_chat(turn.bot, turn.place)


def staffed_desk(turn: Turn) -> Desk | None:
    """Return the desk whose team the event is from. Anybody else is told why not."""
    if is_team(turn):
        return desk_serving(turn)
    turn.note("desk.team_only")
    return None


def explain_team(turn: Turn) -> None:
    if turn.place.private:
        turn.note("desk.groups_only")
    else:
        turn.note("desk.is_team" if is_team(turn) else "desk.not_team", chat=turn.place.chat)


def offer_link(turn: Turn) -> None:
    desk = staffed_desk(turn)
    if desk and desk.team:
        code = issue_code(turn, Link(team=desk.team))
        turn.note("desk.link_code", code=code, minutes=VALID_SECONDS // 60)
    elif desk:
        turn.note("desk.groups_only")


def link(turn: Turn, code: str) -> None:
    if not is_admin(turn):
        return
    found = redeem_code(turn, Link, code)
    if found is None or found.team != _desk_in(found.team.chat, turn.place).team:
        turn.note("desk.bad_code")
        return
    turn.records.of(turn.place.scope).put(found, turn.place.channel)
    turn.say(turn.text("desk.linked"))


def unlink(turn: Turn) -> None:
    if is_admin(turn):
        turn.records.of(turn.place.scope).delete(Link, turn.place.channel)
        turn.say(turn.text("desk.unlinked"))
