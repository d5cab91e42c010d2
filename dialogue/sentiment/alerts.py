"""Alerts about a watched channel, sent to a chat that its admin chose."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from pydantic import Field

from askwise.dialogue.admins import is_admin
from askwise.dialogue.buttons import Press, in_rows
from askwise.dialogue.events import DAY, Place
from askwise.dialogue.pairing import VALID_SECONDS, issue_code, redeem_code
from askwise.dialogue.records import Record
from askwise.dialogue.sentiment.drops import RECENT, USUAL, Drop, find_drop
from askwise.dialogue.services import Services
from askwise.dialogue.turn import Turn
from askwise.engines.negotiation.verdict import Verdict

Wanted = Literal["drops", "customers", "off"]
CHOICES: tuple[Wanted, ...] = ("drops", "customers", "off")

STRONG = 0.9  # the confidence at which one negative message is worth an alert
QUIET_SECONDS = 6 * 3600  # after an alert about a drop
REST_SECONDS = 600  # after an alert about one person's complaint
USUAL_SECONDS = 30 * DAY


class Alerts(Record):
    """Under the watched chat's `Place.channel`; and, until a chat takes them, under a code."""

    kind: ClassVar[str] = "alerts"

    about: Place
    to: Place
    wanted: Wanted
    by: str = ""  # a group may see the code, so only the admin who asked for it can use it
    last_drop_at: float = 0.0
    complained: dict[str, float] = Field(default_factory=dict)  # who, when, in the last rest


@dataclass(frozen=True)
class Findings:
    chat: str = ""
    drop: Drop | None = None
    complaint: str | None = None  # the message's address, where it has one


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


async def look(services: Services, wanted: Wanted, verdict: Verdict | None) -> Findings:
    """After a message has been labelled. Only a negative one can tip anything over."""
    if wanted == "off" or verdict is None or verdict.label != "negative":
        return Findings()
    origin, platform = services.origin, services.platform
    since = origin.at - USUAL_SECONDS
    history = await services.moods.latest(origin.place.channel, since, RECENT + USUAL)
    drop = find_drop(history, services.bot.options.mood_fewest_authors)
    strong = wanted == "customers" and verdict.confidence >= STRONG and not verdict.contested
    if not (drop or strong):
        return Findings()
    complaint = await platform.link(origin.place, origin.message) if strong else None
    return Findings(await platform.title(origin.place), drop, complaint)


def send(turn: Turn, findings: Findings) -> None:
    alerts = _alerts(turn)
    if alerts is None:
        return
    chat = findings.chat or turn.text("alerts.unnamed")
    before = alerts.model_copy()
    alerts.complained = {p: t for p, t in alerts.complained.items() if turn.now - t < REST_SECONDS}
    if findings.complaint is not None and turn.person not in alerts.complained:
        alerts.complained[turn.person] = turn.now
        turn.say(turn.text("alerts.complaint", chat=chat), link=findings.complaint, to=alerts.to)
    if (drop := findings.drop) and turn.now - alerts.last_drop_at > QUIET_SECONDS:
        alerts.last_drop_at = turn.now
        text = turn.text(
            "alerts.drop", chat=chat, negative=drop.negative, recent=RECENT, usual=drop.usual_share
        )
        turn.say(text, to=alerts.to)
    if alerts != before:
        turn.records.of(turn.place.scope).put(alerts, turn.place.channel)
