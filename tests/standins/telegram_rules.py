"""What Telegram's Bot API refuses: the published spec where we have it, and the limits always."""

import functools
import json
import re

from tests.standins.chat import SPECS

_PLAIN = {"Integer": int, "String": str, "Boolean": bool, "Float": (int, float), "InputFile": bytes}
_TEXT_FIELDS = {"text", "caption", "url", "secret_token", "callback_query_id", "parse_mode"}


class RefusedError(Exception):
    def __init__(self, description, status=400, **parameters):
        super().__init__(description)
        self.status, self.parameters = status, parameters


def decode(form):
    """The arguments of a call. Whatever is not a string travels as JSON inside the form."""
    return {name: _decode(name, value) for name, value in form.items()}


def _decode(name, value):
    if not isinstance(value, str):
        return value.file.read()
    if name in _TEXT_FIELDS:
        return value
    try:
        return json.loads(value)
    except ValueError:
        return value


@functools.cache
def _spec():
    path = SPECS / "telegram-bot-api/api.json"
    return json.loads(path.read_bytes()) if path.exists() else None


def check_against_spec(method, arguments):
    if _spec() and (fault := _fault_in_fields(_spec()["methods"][method], arguments)):
        raise RefusedError(f"Bad Request: {fault}")


def fits_spec(type_name, value):
    """Whether a value is a valid Bot API object, as far as we can tell."""
    return not _spec() or _is(type_name, value)


def _fault_in_fields(described, given):
    fields = {field["name"]: field for field in described.get("fields", [])}
    if unknown := given.keys() - fields.keys():
        return f"unknown field {min(unknown)}"
    for name, field in fields.items():
        if name not in given:
            if field["required"]:
                return f"{name} is required"
        elif not any(_is(kind, given[name]) for kind in field["types"]):
            return f"{name} is not a valid {' or '.join(field['types'])}"
    return None


def _is(kind, value):
    if kind in _PLAIN:
        return isinstance(value, _PLAIN[kind])
    if kind.startswith("Array of "):
        return isinstance(value, list) and all(_is(kind[9:], item) for item in value)
    described = _spec()["types"][kind]
    if "subtypes" in described:
        return any(_is(subtype, value) for subtype in described["subtypes"])
    return isinstance(value, dict) and not _fault_in_fields(described, value)


def units(text):
    """Telegram measures text in UTF-16 code units."""
    return len(text.encode("utf-16-le")) // 2


def read_text(arguments, field, limit):
    """A text or caption as people will see it, with its links and whom it notifies."""
    text, mode = arguments.get(field, ""), arguments.get("parse_mode")
    entities = arguments.get("entities" if field == "text" else "caption_entities", [])
    links = [entity["url"] for entity in entities if entity["type"] == "text_link"]
    if mode:
        raise RefusedError(f"Bad Request: the stand-in does not read {mode}")
    if field == "text" and not text.strip():
        raise RefusedError("Bad Request: message text is empty")
    if units(text) > limit:
        raise RefusedError(f"Bad Request: message {field} is too long")
    if any(entity["offset"] + entity["length"] > units(text) for entity in entities):
        raise RefusedError("Bad Request: entity ends after the end of the text")
    pings = re.findall(r"(?<!\w)@\w{5,}", text) + [u for u in links if u.startswith("tg://user")]
    return {"text": text, "links": tuple(links), "pings": tuple(pings)}


def read_buttons(arguments):
    rows = arguments.get("reply_markup", {}).get("inline_keyboard", [])
    buttons = [button for row in rows for button in row]
    if len(buttons) > 100 or any(len(row) > 8 for row in rows):
        raise RefusedError("Bad Request: reply markup is too long")
    for button in buttons:
        if not button["text"] or len(button) != 2:
            raise RefusedError("Bad Request: a button needs a text and exactly one action")
        if "url" in button and not re.match(r"(https?|tg)://\S+$", button["url"]):
            raise RefusedError("Bad Request: BUTTON_URL_INVALID")
        if "url" not in button and not 1 <= len(button["callback_data"].encode()) <= 64:
            raise RefusedError("Bad Request: BUTTON_DATA_INVALID")
    return {button["text"]: button for button in buttons}


def check_commands(commands):
    for command in commands:
        if not re.fullmatch(r"[a-z0-9_]{1,32}", command["command"]):
            raise RefusedError("Bad Request: BOT_COMMAND_INVALID")
        if not 1 <= len(command["description"]) <= 256:
            raise RefusedError("Bad Request: command description must be 1-256 characters")
