"""What a handed-over case shows: one live card for its team, and its state for its user."""

from collections import Counter
from typing import Any

from askwise.dialogue.core.events import Said
from askwise.dialogue.core.replies import Press
from askwise.dialogue.core.turn import Turn
from askwise.dialogue.support.handover.state import DAYS_CUT_OFF, Handover, Phase
from askwise.dialogue.support.open_case import is_in_the_open, tell
from askwise.dialogue.support.wording import name_of, paragraphs


def card_tag(case: Handover) -> str:
    return f"{case.id}/team/card{case.cards}"


def tag_of(press: Press) -> str:
    """Return how the tag of the message with this button begins, if that is a card or a prompt."""
    is_card = press.action in ("claim", "take_over", "resolve")
    return f"{press.value}/team/card" if is_card else press.session


def post_card(turn: Turn, case: Handover, status: str = "") -> None:
    """Post the card anew, at the foot of the team's chat. Its arrival comes back as an event."""
    if case.cards:
        blank_card(turn, case, "card.moved")
    case.cards += 1
    card(turn, case, status, receipt=True)


def blank_card(turn: Turn, case: Handover, why: str) -> None:
    """Put a text in the card's place. `why` is its key."""
    text = turn.text(why, id=case.id)
    turn.say(text, to=case.desk.team, tag=card_tag(case), replace=True, minor=True)


def under_card(turn: Turn, case: Handover, text: str, part: str = "note", **fields: Any) -> None:
    turn.say(text, to=case.desk.team, tag=f"{case.id}/team/{part}", under=card_tag(case), **fields)


def card(
    turn: Turn, case: Handover, status: str = "", *, closed: bool = False, **fields: Any
) -> None:
    if case.agent:
        status = status or turn.text("card.claimed", agent=name_of(case.agent))
    moods = Counter(case.mood.labels)
    facts = turn.text(
        "card.facts_frustrated" if case.mood.frustrations else "card.facts",
        user=name_of(case.owner),
        reason=turn.text(f"card.{case.reason}"),
        negative=moods["negative"],
        messages=moods.total(),
    )
    actions = ("take_over" if case.agent else "claim", "resolve")
    buttons = tuple(Press(each, case.id).button(turn.text(f"card.{each}")) for each in actions)
    turn.say(
        paragraphs(facts, case.dossier.worded(turn)),
        title=turn.text(f"card.title_{case.priority}", id=case.id),
        footer=status or turn.text("card.unclaimed"),
        buttons=() if closed else (buttons,),
        to=case.desk.team,
        tag=card_tag(case),
        **fields,
    )


def arrived(turn: Turn, case: Handover) -> None:
    why = "handover.back" if case.phase is Phase.CUT_OFF else f"handover.{case.reason}"
    how = "handover.reply" if is_in_the_open(turn, case.place) else "handover.write_here"
    _state(turn, case, " ".join(turn.text(key) for key in (why, "handover.sent", how)))


def cut_off(turn: Turn, case: Handover) -> None:
    text = turn.text("handover.cut_off", days=DAYS_CUT_OFF)
    _state(turn, case, paragraphs(text, case.dossier.worded(turn)))


def _state(turn: Turn, case: Handover, text: str) -> None:
    withdraw = Press("stop", session=case.id).button(turn.text("handover.withdraw"))
    footer = turn.text("handover.reference", id=case.id)
    tell(turn, case, text, part="sent", kind="gave_up", footer=footer, buttons=((withdraw,),))


def unreached(turn: Turn, case: Handover, *keys: str) -> None:
    text = " ".join(turn.text(key, id=case.id) for key in (f"handover.{case.reason}", *keys))
    tell(turn, case, paragraphs(text, case.dossier.worded(turn)), kind="gave_up")


def from_agent(turn: Turn, case: Handover, text: str, **fields: Any) -> None:
    words, part = turn.event.verbatim or text, f"{turn.event.message}/relay"
    tell(turn, case, words, part=part, title=name_of(turn.user), **fields)


def mention_file(turn: Turn) -> str:
    """If a file stays behind, tell its sender, and return the footer that tells the other side."""
    if not (isinstance(turn.event.body, Said) and turn.event.body.attached):
        return ""
    turn.note("handover.file_not_sent")
    return turn.text("handover.file_left_out")
