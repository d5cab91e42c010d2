"""A reply as Telegram messages. Styles travel as entities, so no text is ever read as markup."""

import base64
import re
from typing import NamedTuple

from telegram import InlineKeyboardButton, InlineKeyboardMarkup, MessageEntity

from askwise.bots.platforms.lengths import clip, shorten, split, units
from askwise.dialogue.core.replies import Button, Reply

TEXT_LIMIT = 4096
CAPTION_LIMIT = 1024
MOST_PAGES = 4
_MENTION = re.compile(r"(?<!\w)@(?=\w{4})")
_WORD_JOINER = "\u2060"
_CALLBACK = "aw:"  # the two prefixes tell our buttons' data from a host app's
_LINK = "aw-"  # with base64, leaves a direct button 45 bytes of a deep link's 64 characters
_BUTTONS_IN_ROW = 8


class StyledText(NamedTuple):
    text: str
    entities: list[MessageEntity]


def pages(reply: Reply, *, in_group: bool) -> list[StyledText]:
    """Split a reply into messages. The title opens the first; link and footer close the last."""

    def quiet(text: str) -> str:
        # Telegram notifies whoever is named after an @, unless something invisible is in between.
        return _MENTION.sub("@" + _WORD_JOINER, text) if in_group else text

    title, footer = clip(quiet(reply.title), 256), clip(quiet(reply.footer), 512)
    link = clip(reply.link, 2048)
    room = TEXT_LIMIT - sum(units(part) + 2 for part in (title, link, footer) if part)
    text = quiet(reply.text)
    pieces = [shorten(text, room)] if _is_card(reply) else split(text, room, MOST_PAGES)
    parts: list[list[tuple[str, str]]] = [[(piece, "")] for piece in pieces or [""]]
    parts[0].insert(0, (title, MessageEntity.BOLD))
    parts[-1] += [(link, ""), (footer, MessageEntity.ITALIC)]
    return [_page(styled) for styled in parts]


def _is_card(reply: Reply) -> bool:
    """Whether it must stay one message, to be edited, answered and erased by its one id."""
    return bool(reply.tag) and not (reply.quote or reply.under)


def _page(parts: list[tuple[str, str]]) -> StyledText:
    text, entities = "", []
    for part, style in parts:
        if part := part.strip():
            text += "\n\n" if text else ""
            if style:
                entities.append(MessageEntity(style, units(text), units(part)))
            text += part
    return StyledText(text, entities)


def keyboard(reply: Reply, bot_name: str) -> InlineKeyboardMarkup | None:
    """Lay out the buttons. Without `bot_name`, as in private, a direct one is an ordinary one."""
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
