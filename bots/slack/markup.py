"""Between plain text and the form that Slack puts on the wire."""

import re

import emoji

from askwise.bots.lengths import clip

_CONTROL = re.compile(r"<([^<>|]+)(?:\|([^<>]*))?>")
_SKIN_TONE = re.compile(r":skin-tone-\d:")
# In a link, in code and in a MAC or IPv6 address, ":x:" and ":ab:" are no emoji.
_LITERAL = re.compile(r"(?i)(://\S+|`[^`]+`|(?<![\w:])[0-9a-f]{1,4}(?:::?[0-9a-f]{1,4}){2,})")


def decode(wire: str) -> str:
    """What the writer saw: no escapes, and mentions, links and emoji spelled out."""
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


def escape(text: str, limit: int) -> str:
    """Text that notifies nobody and links to nothing, at most `limit` long once escaped."""
    escaped = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return re.sub(r"&[a-z]*…$", "…", clip(escaped, limit))
