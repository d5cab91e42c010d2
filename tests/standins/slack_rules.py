"""What Slack's Web API refuses: the published specs where we have them, and the limits always."""

import functools
import html
import json
import re

from tests.standins.chat import SPECS

SCOPES = {
    "chat.postEphemeral": "chat:write",
    "chat.postMessage": "chat:write",
    "chat.update": "chat:write",
    "conversations.info": "channels:read",
    "conversations.open": "im:write",
    "files.completeUploadExternal": "files:write",
    "files.getUploadURLExternal": "files:write",
    "users.info": "users:read",
}
_CONTROL = re.compile(r"<([^<>|]*)(?:\|([^<>]*))?>")


class RefusedError(Exception):
    """The first argument is Slack's error code; a second one explains it."""


@functools.cache
def _spec(method):
    path = SPECS / f"slack-methods/{method}.json"
    return json.loads(path.read_bytes()) if path.exists() else None


def check_against_spec(method, arguments, *, as_json):
    if not (spec := _spec(method)):
        return
    if as_json and not spec.get("json_input_supported"):
        raise RefusedError("invalid_arguments", "this method does not read JSON")
    # Bolt adds team_id to the calls that a listener makes.
    if unknown := arguments.keys() - spec["args"]["properties"].keys() - {"team_id"}:
        raise RefusedError("invalid_arguments", f"unknown argument {min(unknown)}")
    if missing := set(spec["args"].get("required", [])) - arguments.keys() - {"token"}:
        raise RefusedError("invalid_arguments", f"missing argument {min(missing)}")


def read_content(arguments):
    """A message's text and blocks as people will see them: the fields of a `Message`."""
    text, blocks = arguments.get("text") or "", arguments.get("blocks") or []
    if isinstance(blocks, str):
        blocks = json.loads(blocks)
    if not (text.strip() or blocks):
        raise RefusedError("no_text")
    if len(text) > 4000:
        raise RefusedError("msg_too_long")
    _require(len(blocks) <= 50, "more than 50 blocks")
    screen = _Screen()
    fallback = screen.mrkdwn(text)  # It notifies people even when blocks hide it.
    lines = [line for block in blocks if (line := screen.block(block))]
    return {
        "text": "\n".join(lines) if blocks else fallback,
        "buttons": screen.buttons,
        "links": tuple(dict.fromkeys(screen.links)),
        "pings": tuple(dict.fromkeys(screen.pings)),
        "raw": {"text": text, "blocks": blocks},
    }


def _require(holds, why):
    if not holds:
        raise RefusedError("invalid_blocks", why)


class _Screen:
    def __init__(self):
        self.buttons, self.links, self.pings = {}, [], []

    def block(self, block):
        _require(len(block.get("block_id", "")) <= 255, "block_id is too long")
        elements = block.get("elements", [])
        match block["type"]:
            case "section":
                lines = self._text(block["text"], 3000).split("\n")
                folded = len(lines) > 5 and not block.get("expand")
                return "\n".join([*lines[:5], "see more"] if folded else lines)
            case "header":
                return self._text(block["text"], 150)
            case "context":
                _require(1 <= len(elements) <= 10, "a context holds 1 to 10 elements")
                return " ".join(self._text(element, 3000) for element in elements)
            case "actions":
                _require(1 <= len(elements) <= 25, "an actions block holds 1 to 25 elements")
                _require(len({e["action_id"] for e in elements}) == len(elements), "same action_id")
                self.buttons |= {self._label(button): button for button in elements}
                return ""
        raise RefusedError("invalid_blocks", f"the stand-in does not read {block['type']}")

    def _label(self, button):
        _require(button["text"]["type"] == "plain_text", "a button's text must be plain_text")
        _require(len(button["action_id"]) <= 255, "action_id is too long")
        _require(1 <= len(button.get("value", "-")) <= 2000, "a value has 1 to 2000 characters")
        _require(len(button.get("url", "")) <= 3000, "url is too long")
        _require(button.get("style", "primary") in ("primary", "danger"), "unknown style")
        return self._text(button["text"], 75)

    def _text(self, text, limit):
        _require(1 <= len(text["text"]) <= limit, f"a text here has 1 to {limit} characters")
        if text["type"] == "plain_text":
            return text["text"]
        if not text.get("verbatim"):
            self.pings += re.findall(r"(?<!\w)@(?:channel|here|everyone)\b", text["text"])
        return self.mrkdwn(text["text"])

    def mrkdwn(self, text):
        def control(found):
            target, label = found.groups()
            (self.pings if target.startswith(("!", "@")) else self.links).append(target)
            return label or target

        return re.sub("&(amp|lt|gt);", lambda m: html.unescape(m[0]), _CONTROL.sub(control, text))
