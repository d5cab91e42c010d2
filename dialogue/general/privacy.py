"""The /privacy command: says what is kept, and lists or deletes a person's own data."""

import json
from datetime import UTC, datetime
from typing import ClassVar

from pydantic import JsonValue

from askwise.dialogue.core.events import Command, Forgotten
from askwise.dialogue.core.jobs import Job, Services
from askwise.dialogue.core.replies import Press
from askwise.dialogue.core.stored import load_sessions
from askwise.dialogue.core.turn import Turn

_WORKING = ("exchange", "speakers")  # of a verdict: the models' working, not the person's data


def destination(turn: Turn) -> str:
    """Return a sentence that says where text is sent."""
    if turn.bot.models:
        return turn.text("privacy.sent_to", models=list(turn.bot.models))
    return turn.text("privacy.sent_nowhere")


def show(turn: Turn, _: Command) -> None:
    direct = not turn.place.private
    buttons = (
        Press("my_data").button(turn.text("privacy.see"), direct=direct),
        Press("forget").button(turn.text("privacy.delete"), direct=direct),
    )
    text = f"{turn.text('privacy.kept')}\n\n{destination(turn)}"
    turn.say(text, title=turn.text("privacy.title"), buttons=(buttons,), private=True)


def list_data(turn: Turn, _: Press) -> None:
    if turn.place.private:
        turn.start(ListData())


def forget(turn: Turn, _: Press) -> None:
    if turn.place.private:
        button = Press("erase").button(turn.text("privacy.confirm"), style="danger")
        turn.say(turn.text("privacy.sure"), buttons=((button,),))


def erase(turn: Turn, _: Press) -> None:
    turn.start(Erase())


def _listed(services: Services, name: str, value: JsonValue, margin: str = "") -> str:
    """List stored data, indented, by the names that it is stored under."""
    if isinstance(value, list) and any(isinstance(each, dict | list) for each in value):
        value = {str(number): each for number, each in enumerate(value, 1)}
    if isinstance(value, dict):
        heading = margin + services.text("privacy.heading", name=name)
        shown = (k for k, v in value.items() if v not in (None, "", [], {}) and k not in _WORKING)
        return "\n".join([heading, *(_listed(services, k, value[k], f"{margin}  ") for k in shown)])
    if name == "at" and isinstance(value, float):
        value = services.text("privacy.time", at=datetime.fromtimestamp(value, UTC))
    return margin + services.text("privacy.entry", name=name, value=value)


def _parsed(record: bytes) -> JsonValue:
    try:
        parsed: JsonValue = json.loads(record)
    except ValueError:
        return "?"
    return parsed


class ListData(Job):
    kind: ClassVar[str] = "list_data"
    awaited: ClassVar[bool] = True

    async def run(self, services: Services) -> list[str]:
        data = await services.archive.data_of(services.person)
        sessions = (each for state in data.states.values() for each in load_sessions(state))
        return [_listed(services, kind, _parsed(value)) for _, kind, value in data.records] + [
            _listed(services, session.kind, session.personal())
            for session in sessions
            if session.person == services.person
        ]

    def finished(self, turn: Turn, result: list[str]) -> None:
        text = "\n\n".join(result) or turn.text("privacy.nothing")
        turn.say(text, title=turn.text("privacy.yours"), footer=turn.text("privacy.not_listed"))


class Erase(Job):
    kind: ClassVar[str] = "erase"
    awaited: ClassVar[bool] = True
    attempts: ClassVar[int] = 3

    async def run(self, services: Services) -> list[str]:
        await services.archive.forget(services.person)
        return list((await services.archive.data_of(services.person)).states)

    def finished(self, turn: Turn, result: list[str]) -> None:
        for conversation in result:
            turn.forward(conversation, body=Forgotten())
        turn.say(turn.text("privacy.deleted"))
