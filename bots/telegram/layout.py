"""A reply as Telegram messages. Styles travel as entities, so no text is ever read as markup."""

import re
from typing import NamedTuple

from telegram import MessageEntity

from askwise.bots.lengths import clip, shorten, split, units
from askwise.dialogue.core.replies import Reply

TEXT_LIMIT = 4096
CAPTION_LIMIT = 1024
MOST_PAGES = 4
_MENTION = re.compile(r"(?<!\w)@(?=\w{4})")
_WORD_JOINER = "\u2060"


class Page(NamedTuple):
    text: str
    entities: list[MessageEntity]


def pages(reply: Reply, *, in_group: bool) -> list[Page]:
    """The title opens the first page, and the link and footer close the last."""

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
    """A tagged message that stands by itself is edited, answered and erased by its one id."""
    return bool(reply.tag) and not (reply.quote or reply.under)


def _page(parts: list[tuple[str, str]]) -> Page:
    text, entities = "", []
    for part, style in parts:
        if part := part.strip():
            text += "\n\n" if text else ""
            if style:
                entities.append(MessageEntity(style, units(text), units(part)))
            text += part
    return Page(text, entities)
