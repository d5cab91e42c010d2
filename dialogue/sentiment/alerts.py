"""Alerts about a watched channel, sent to a chat that its admin chose."""

from dataclasses import dataclass
from typing import Annotated, ClassVar, Literal

from pydantic import BeforeValidator, Field

from askwise.dialogue.core.admins import VALID_SECONDS, is_admin, issue_code, redeem_code
from askwise.dialogue.core.events import DAY, Place
from askwise.dialogue.core.jobs import Services
from askwise.dialogue.core.records import Record
from askwise.dialogue.core.replies import Press, in_rows
from askwise.dialogue.core.turn import Turn
from askwise.dialogue.sentiment.drops import RECENT, USUAL, has_dropped, last_group
from askwise.engines.negotiation.verdict import Verdict

Wanted = Literal["drops", "customers", "off"]
CHOICES: tuple[Wanted, ...] = ("drops", "customers", "off")

STRONG = 0.9  # the confidence at which one negative message is worth an alert
QUIET_SECONDS = 6 * 3600  # after an alert about a drop
REST_SECONDS = 600  # after an alert about one person's complaint
USUAL_SECONDS = 30 * DAY


class Alerts(Record):
    """A chat's choice of alerts, keyed by `Place.channel`, or by a code until it is used."""

    kind: ClassVar[str] = "alerts"

    about: Place
    to: Place
    wanted: Wanted
    by: str = ""  # a group may see the code, so only the admin who asked for it can use it
    last_drop_at: float = 0.0
    looked_until: float = 0.0  # the time of the newest label, when a drop was last looked for


class Complained(Record):
    """A person's recent complaints, keyed by the person in the platform's own scope."""

    kind: ClassVar[str] = "complained"

    chats: dict[str, float] = Field(default_factory=dict)  # when, by `Place.channel`


@dataclass(frozen=True)
class DueAlerts:
    chat: str = ""
    drop: Annotated[bool, BeforeValidator(bool)] = False  # a stored one may hold figures
    complaint: str | None = None  # the message's address, where it has one
    group: tuple[float, float] = (0.0, 0.0)


def _alerts(turn: Turn) -> Alerts | None:
    return turn.records.of(turn.place.scope).get(Alerts, turn.place.channel)


def wanted(turn: Turn) -> Wanted:
    return alerts.wanted if (alerts := _alerts(turn)) else "off"


def offer(turn: Turn) -> None:
    buttons = [Press("alerts", each).button(turn.text(f"alerts.{each}")) for each in CHOICES]
    footer = "" if turn.chat.watched else turn.text("mood.not_watched")
    turn.say(turn.text("alerts.which"), footer=footer, buttons=in_rows(buttons, 1), private=True)


def choose(turn: Turn, press: Press) -> None:
    choice = next((each for each in CHOICES if each == press.value), None)
    if choice is None:
        direct(turn, press.value)
    elif not is_admin(turn):
        return
    elif choice == "off":
        turn.records.delete(Alerts, turn.place.channel)
        turn.say(turn.text("alerts.stopped"))
    else:
        code = issue_code(
            turn, Alerts(about=turn.place, to=turn.place, wanted=choice, by=turn.person)
        )
        here = Press("alerts", code).button(turn.text("alerts.here"))
        text = turn.text("alerts.where", code=code, minutes=VALID_SECONDS // 60)
        turn.say(text, buttons=((here,),), private=True)


def direct(turn: Turn, code: str) -> None:
    """Send the alerts that a code stands for to this chat."""
    if not is_admin(turn):
        return
    alerts = redeem_code(turn, Alerts, code, lambda offer: offer.by == turn.person)
    if alerts is None:
        turn.note("alerts.bad_code")
        return
    alerts.to, alerts.by = turn.place, ""
    turn.records.of(alerts.about.scope).put(alerts, alerts.about.channel)
    turn.say(turn.text(f"alerts.started_{alerts.wanted}"), to=alerts.about)
    if alerts.to.channel != alerts.about.channel:
        turn.say(turn.text("alerts.coming_here"))


async def look(services: Services, wanted: Wanted, verdict: Verdict | None) -> DueAlerts:
    """Look for a drop or a strong complaint, after a message has been labelled."""
    if wanted == "off" or verdict is None:
        return DueAlerts()
    origin, platform = services.origin, services.platform
    since, fewest = origin.at - USUAL_SECONDS, services.bot.options.mood_fewest_authors
    history = await services.moods.latest(origin.place.channel, since, RECENT + USUAL)
    drop = has_dropped(history, fewest)
    sure = verdict.confidence >= STRONG and not verdict.contested
    strong = wanted == "customers" and verdict.label == "negative" and sure
    chat = await platform.title(origin.place) if drop or strong else ""
    complaint = await platform.link(origin.place, origin.message) if strong else None
    return DueAlerts(chat, drop, complaint, last_group(history, fewest))


def send(turn: Turn, due: DueAlerts) -> None:
    """Send the alerts that are due. A drop has no figures, which would overlap with reports."""
    alerts = _alerts(turn)
    if alerts is None:
        return
    chat = due.chat or turn.text("alerts.unnamed")
    if due.complaint is not None and _begin_rest(turn):
        turn.say(turn.text("alerts.complaint", chat=chat), link=due.complaint, to=alerts.to)
    start, end = due.group
    if start <= alerts.looked_until:
        return
    alerts.looked_until = end
    if due.drop and turn.now - alerts.last_drop_at > QUIET_SECONDS:
        alerts.last_drop_at = turn.now
        turn.say(turn.text("alerts.drop", chat=chat, recent=RECENT), to=alerts.to)
    turn.records.of(turn.place.scope).put(alerts, turn.place.channel)


def _begin_rest(turn: Turn) -> bool:
    """Pause the alerts about this person in this chat, and return False if they are paused."""
    records, here = turn.records.of(turn.place.platform), turn.place.channel
    last = records.get(Complained, turn.person) or Complained()
    resting = {chat: at for chat, at in last.chats.items() if turn.now - at < REST_SECONDS}
    if here not in resting:
        rest = Complained(chats=resting | {here: turn.now})
        records.put(rest, turn.person, owner=turn.person, until=turn.now + REST_SECONDS)
    return here not in resting
