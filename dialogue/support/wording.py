"""Small pieces of wording that the support modules share."""

from askwise.dialogue.core.events import User
from askwise.dialogue.core.turn import Turn


def name_of(user: User) -> str:
    return user.name or user.id


def section(heading: str, lines: list[str]) -> str:
    """Return a heading and its list, or nothing if the list is empty."""
    return "\n".join([heading, *(f"• {line}" for line in lines)]) if lines else ""


def paragraphs(*parts: str) -> str:
    return "\n\n".join(filter(None, parts))


def age(turn: Turn, since: float) -> str:
    minutes = max(int(turn.now - since) // 60, 0)
    if minutes < 120:
        return turn.text("desk.minutes", count=minutes)
    if minutes < 48 * 60:
        return turn.text("desk.hours", count=minutes // 60)
    return turn.text("desk.days", count=minutes // (24 * 60))
