"""What a Slack message says: its own text, the tables pasted into it and what it forwards."""

import html
import re
from typing import Any

import emoji

from askwise.bots.slack import Json

_OF_PARAGRAPHS = "rich_text", "rich_text_list"
_CONTROL = re.compile(r"<([^<>|]+)(?:\|([^<>]*))?>")
_SKIN_TONE = re.compile(r":skin-tone-\d:")
# In a link, in code and in a MAC or IPv6 address, ":x:" and ":ab:" are no emoji.
_LITERAL = re.compile(r"(?i)(://\S+|`[^`]+`|(?<![\w:])[0-9a-f]{1,4}(?:::?[0-9a-f]{1,4}){2,})")


def wire_text(message: Json) -> str:
    """Gather all but the previews of links, in the escaped form that `decode` reads."""
    parts = [message.get("text"), *_tables(message)]
    for attachment in message.get("attachments") or ():
        parts += [wire_text(attachment)] if attachment.get("is_share") else _tables(attachment)
    return "\n".join(filter(None, parts))


def decode(wire: str) -> str:
    """Return what the writer saw: no escapes, and mentions, links and emoji spelled out."""
    parts = _LITERAL.split(_CONTROL.sub(_spell_out, wire))
    parts[::2] = [emoji.emojize(_SKIN_TONE.sub("", each), language="alias") for each in parts[::2]]
    return "".join(parts).replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")


def _spell_out(control: re.Match[str]) -> str:
    target, label = control.groups()
    if target[0] in "@#":
        return target[0] + (label or target[1:])
    if target[0] == "!":
        return label or f"@{target[1:]}"
    # Slack links what people type, so "example.com" arrives as <http://example.com|example.com>.
    if label and target.endswith(label):
        return label
    return f"{label} ({target})" if label else target


def forwards(message: Json) -> list[Json]:
    return [each for each in message.get("attachments") or () if each.get("is_share")]


def files(message: Json) -> list[Json]:
    return [file for each in (message, *forwards(message)) for file in each.get("files") or ()]


def has_audio(message: Json) -> bool:
    """Whether it has a clip recorded in Slack, or a sound file."""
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
