"""Between plain text and the form that Slack puts on the wire."""

import re

import emoji

from askwise.bots.lengths import clip

_CONTROL = re.compile(r"<([^<>|]+)(?:\|([^<>]*))?>")
_SKIN_TONE = re.compile(r":skin-tone-\d:")


def decode(wire: str) -> str:
    """What the writer saw: no escapes, and mentions, links and emoji spelled out."""
    text = emoji.emojize(_SKIN_TONE.sub("", _CONTROL.sub(_spell_out, wire)), language="alias")
    return text.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")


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


def escape(text: str, limit: int) -> str:
    """Text that notifies nobody and links to nothing, at most `limit` long once escaped."""
    escaped = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return re.sub(r"&[a-z]*…$", "…", clip(escaped, limit))
