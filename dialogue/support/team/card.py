"""A handed-over case as its team sees it: one live card, with its messages under it."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING, Any

from askwise.dialogue.buttons import Press
from askwise.dialogue.support.wording import name_of, paragraphs

if TYPE_CHECKING:
    from askwise.dialogue.support.team.handover import Handover
    from askwise.dialogue.turn import Turn


def tag(case: Handover) -> str:
    return f"{case.id}/team/card{case.cards}"


def unpost(case: Handover, refused: str) -> None:
    """If the message with this tag was a card, the one before it is still the live one."""
    _, is_card, number = refused.partition("/team/card")
    if is_card:
        case.cards = min(case.cards, int(number) - 1)


def post(turn: Turn, case: Handover, status: str = "") -> None:
    """Post it anew, at the foot of the team's chat."""
    if case.cards:
        blank(turn, case, "card.moved")
    case.cards += 1
    _show(turn, case, status)


def update(turn: Turn, case: Handover) -> None:
    _show(turn, case, replace=True)


def close(turn: Turn, case: Handover, status: str) -> None:
    _show(turn, case, status, replace=True, closed=True)


def blank(turn: Turn, case: Handover, why: str) -> None:
    """`why` is the key of the text that takes its place."""
    turn.say(turn.text(why, id=case.id), to=case.desk.team, tag=tag(case), replace=True, minor=True)


def write_under(turn: Turn, case: Handover, text: str, part: str = "note", **fields: Any) -> None:
    turn.say(text, to=case.desk.team, tag=f"{case.id}/team/{part}", under=tag(case), **fields)


def _show(
    turn: Turn, case: Handover, status: str = "", *, replace: bool = False, closed: bool = False
) -> None:
    if case.agent:
        status = status or turn.text("card.claimed", agent=name_of(case.agent))
    moods = Counter(case.mood.labels)
    facts = turn.text(
        "card.facts",
        user=name_of(case.owner),
        reason=turn.text(f"card.{case.reason}"),
        mood=turn.text("card.frustrated") if case.mood.frustrations else "",
        negative=moods["negative"],
        messages=moods.total(),
    )
    actions = ("take_over" if case.agent else "claim", "resolve")
    buttons = tuple(Press(each, case.id).button(turn.text(f"card.{each}")) for each in actions)
    turn.say(
        paragraphs(facts, case.dossier.summary(turn)),
        title=turn.text(f"card.title_{case.priority}", id=case.id),
        footer=status or turn.text("card.unclaimed"),
        buttons=() if closed else (buttons,),
        to=case.desk.team,
        tag=tag(case),
        replace=replace,
    )
