"""What a Slack message says: its own text, the tables pasted into it and what it forwards."""

import html
from typing import Any

from askwise.bots.slack.layout import Json

_OF_PARAGRAPHS = "rich_text", "rich_text_list"


def wire_text(message: Json) -> str:
    """All of it but the previews of links, in the form that `markup.decode` reads."""
    parts = [message.get("text"), *_tables(message)]
    for attachment in message.get("attachments") or ():
        parts += [wire_text(attachment)] if attachment.get("is_share") else _tables(attachment)
    return "\n".join(filter(None, parts))


def files(message: Json) -> list[Json]:
    forwards = [each for each in message.get("attachments") or () if each.get("is_share")]
    return [file for each in (message, *forwards) for file in each.get("files") or ()]


def has_audio(message: Json) -> bool:
    """A clip recorded in Slack, or a sound file."""
    return any(
        file.get("subtype") in ("slack_audio", "slack_video")
        or (file.get("mimetype") or "").startswith("audio/")
        for file in files(message)
    )


def _tables(holder: Json) -> list[str]:
    tables = (block for block in holder.get("blocks") or () if block.get("type") == "table")
    return [" | ".join(map(_cell, row)) for table in tables for row in table.get("rows", ())]


def _cell(element: Any) -> str:
    match element:
        case {"elements": [*inner]}:
            return (" " if element.get("type") in _OF_PARAGRAPHS else "").join(map(_cell, inner))
        case {"type": "emoji", "name": name}:
            return f":{name}:"
        case {"user_id": user}:
            return f"<@{user}>"
        case {"channel_id": channel}:
            return f"<#{channel}>"
        case {"text": value} | {"url": value} | {"value": value}:
            return html.escape(str(value), quote=False)
    return ""
