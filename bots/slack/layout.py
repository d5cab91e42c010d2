"""A reply as Block Kit. Text goes in `plain_text`, where nothing is markup."""

import re
from typing import NamedTuple

from askwise.bots.platforms.lengths import clip, split
from askwise.bots.slack import Json
from askwise.dialogue.core.replies import Button, Reply

_SECTIONS = 4  # of 3,000 characters each
_BUTTON_ROWS = 40  # keeps a message within Slack's 50 blocks
_BUTTONS_IN_ROW = 25


class ActionId(NamedTuple):
    """What a button's `action_id` says about it."""

    direct: bool
    alias: str  # our name for a message whose id Slack never tells us

    def pack(self, position: int) -> str:
        return f"askwise:{position}:{'direct' if self.direct else 'here'}:{self.alias}"

    @classmethod
    def unpack(cls, action_id: str) -> "ActionId | None":
        match action_id.split(":"):
            case ["askwise", _, where, alias]:
                return cls(where == "direct", alias)
        return None


def escape(text: str, limit: int) -> str:
    """Make text notify nobody and link to nothing, and clip it to `limit` once escaped."""
    escaped = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return re.sub(r"&[a-z]*…$", "…", clip(escaped, limit))


def plain_text(reply: Reply) -> str:
    """Write the reply without blocks, for notifications, screen readers and image comments."""
    parts = reply.title, reply.text, reply.link, reply.footer
    return escape("\n".join(part for part in parts if part), 4000)


def message(reply: Reply, alias: str = "") -> Json:
    """Build the `text` and `blocks` of a message."""
    blocks: list[Json] = []
    if reply.title:
        blocks.append({"type": "header", "text": _plain(reply.title, 150)})
    blocks += [
        {"type": "section", "text": _plain(piece, 3000), "expand": True}
        for piece in split(reply.text, 3000, _SECTIONS)
    ]
    if reply.link:
        link = f"<{escape(reply.link.replace('|', '%7C'), 2998)}>"
        blocks.append({"type": "section", "text": {"type": "mrkdwn", "text": link}, "expand": True})
    if reply.footer:
        blocks.append({"type": "context", "elements": [_plain(reply.footer, 3000)]})
    blocks += [
        {"type": "actions", "elements": [_button(b, at, alias) for at, b in enumerate(row)]}
        for row in _rows(reply)
    ]
    return {"text": plain_text(reply), "blocks": blocks}


def _rows(reply: Reply) -> list[tuple[Button, ...]]:
    rows = [row for row in reply.buttons if row]
    if len(rows) <= _BUTTON_ROWS and all(len(row) <= _BUTTONS_IN_ROW for row in rows):
        return rows
    buttons = tuple(button for row in rows for button in row)
    return [buttons[at : at + _BUTTONS_IN_ROW] for at in range(0, len(buttons), _BUTTONS_IN_ROW)]


def _button(button: Button, position: int, alias: str) -> Json:
    return {
        "type": "button",
        "text": _plain(button.label, 75),
        "action_id": ActionId(button.direct, alias).pack(position),
        "value": button.data,
        **({"style": button.style} if button.style else {}),
    }


def _plain(text: str, limit: int) -> Json:
    return {"type": "plain_text", "text": clip(text, limit), "emoji": False}
