"""A button's data on its way through Telegram, and telling ours from a host app's."""

import base64

from telegram import InlineKeyboardButton, InlineKeyboardMarkup

from askwise.bots.lengths import clip
from askwise.dialogue.buttons import Press
from askwise.dialogue.replies import Button, Reply

_CALLBACK = "aw:"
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
        return InlineKeyboardButton(label, url=f"https://t.me/{bot_name}?start={data}")
    return InlineKeyboardButton(label, callback_data=_CALLBACK + button.data)


def from_callback(data: object) -> str | None:
    ours = isinstance(data, str) and data.startswith(_CALLBACK)
    return str(data).removeprefix(_CALLBACK) if ours else None


def from_link(start: str) -> str | None:
    """The data fills a link's 64 characters, so its form has to do for a prefix."""
    try:
        data = base64.urlsafe_b64decode(start + "==").decode()
    except ValueError:
        return None
    return data if Press.unpack(data) else None
