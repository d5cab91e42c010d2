"""A button's data on its way through Telegram. The prefixes tell ours from a host app's."""

import base64

from telegram import InlineKeyboardButton, InlineKeyboardMarkup

from askwise.bots.lengths import clip
from askwise.dialogue.core.replies import Button, Reply

_CALLBACK = "aw:"
_LINK = "aw-"  # with base64, leaves a direct button 45 bytes of a deep link's 64 characters
_BUTTONS_IN_ROW = 8


def keyboard(reply: Reply, bot_name: str) -> InlineKeyboardMarkup | None:
    """Without `bot_name`, as in a private chat, a direct button is an ordinary one."""
    rows = [
        [_button(button, bot_name) for button in row[at : at + _BUTTONS_IN_ROW]]
        for row in reply.buttons
        for at in range(0, len(row), _BUTTONS_IN_ROW)
    ]
    return InlineKeyboardMarkup(rows) if rows else None


def _button(button: Button, bot_name: str) -> InlineKeyboardButton:
    label = clip(button.label, 64)
    if button.direct and bot_name:
        data = base64.urlsafe_b64encode(button.data.encode()).decode().rstrip("=")
        return InlineKeyboardButton(label, url=f"https://t.me/{bot_name}?start={_LINK}{data}")
    return InlineKeyboardButton(label, callback_data=_CALLBACK + button.data)


def from_callback(data: object) -> str | None:
    ours = isinstance(data, str) and data.startswith(_CALLBACK)
    return str(data).removeprefix(_CALLBACK) if ours else None


def from_link(start: str) -> str | None:
    if not start.startswith(_LINK):
        return None
    try:
        return base64.urlsafe_b64decode(start.removeprefix(_LINK) + "==").decode()
    except ValueError:
        return None
