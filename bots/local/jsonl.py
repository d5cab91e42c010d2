"""The bot for programs: one line of JSON out for each line in."""

import json
import re
from collections.abc import Callable, Iterable
from typing import IO

from pydantic import BaseModel, StrictInt, StrictStr, ValidationError

from askwise.bots.adapter import Delivery
from askwise.bots.lines import NOT_UTF8, UNDECODED
from askwise.bots.local.host import LocalAdapter, hosted
from askwise.bots.runtime import Runtime
from askwise.dialogue.core.events import Event, Said
from askwise.dialogue.core.replies import Reply
from askwise.storage.errors import StorageError

MAX_LINE = 1 << 20
MAX_USER = 200
_LANGUAGE_TAG = re.compile(r"[A-Za-z]{2,3}([-_][A-Za-z0-9]{1,8}){0,6}")
_EXPECTED = 'Each line must be like {"user": "u1", "text": "/play"}'


class InputLine(BaseModel):
    user: StrictStr | StrictInt
    text: StrictStr
    language: StrictStr | None = None


def serve_lines(runtime: Runtime, lines: Iterable[str], sink: IO[str]) -> bool:
    """Answer each line. Return False if there were lines, and every one of them failed."""
    sent: list[Delivery] = []
    adapter = LocalAdapter("jsonl", sent.append)
    runtime.attach(adapter, local=True)

    def respond(raw: str, answer: Callable[[Event], None]) -> dict[str, object]:
        line = _parsed(raw)
        event = adapter.event(str(line.user), Said(text=line.text), line.language or "")
        sent.clear()
        answer(event)
        # What an earlier line or an earlier run left unsaid is not this line's reply.
        replies = [each.reply for each in sent if each.origin.id == event.id]
        return {"user": line.user, "replies": [_shown(each) for each in replies if not each.minor]}

    failed: set[bool] = set()
    with hosted(runtime) as answer:
        for raw in lines:
            try:
                result = respond(raw, answer)
            except (ValueError, StorageError) as error:
                result = {"error": str(error)}
            print(json.dumps(result), file=sink, flush=True)
            failed.add("error" in result)
    return failed != {True}


def _parsed(raw: str) -> InputLine:
    if len(raw) > MAX_LINE:
        raise ValueError(f"The line is longer than {MAX_LINE:,} characters.")
    if UNDECODED.search(raw):
        raise ValueError(NOT_UTF8)
    try:
        line = InputLine.model_validate(json.loads(raw.removeprefix("\ufeff")))
    except ValidationError as error:
        fault = error.errors()[0]
        cause = f'"{fault["loc"][0]}": {fault["msg"]}' if fault["loc"] else "it is not an object"
        raise ValueError(f"{_EXPECTED}; {cause}.") from None
    except (ValueError, RecursionError) as error:
        raise ValueError(f"{_EXPECTED}; this is not JSON: {error}.") from None
    user = str(line.user)
    if not 0 < len(user) <= MAX_USER or not user.isprintable():
        raise ValueError(f'"user" must be 1 to {MAX_USER} printable characters.')
    if line.language and not _LANGUAGE_TAG.fullmatch(line.language):
        raise ValueError('"language" must be a language tag, such as "en" or "pt-BR".')
    return line


def _shown(reply: Reply) -> dict[str, str]:
    text = "\n".join(filter(None, (reply.title, reply.text, reply.link, reply.footer)))
    return {"kind": reply.kind, "text": text, "subject": reply.subject}
