"""The bot in a terminal. Buttons are numbered, and a number presses one."""

import re
from contextlib import suppress

from rich.console import Console, Group, RenderableType
from rich.panel import Panel
from rich.text import Text

from askwise.bots.adapter import Delivery
from askwise.bots.local.adapter import LocalAdapter
from askwise.bots.local.host import hosted
from askwise.bots.runtime import Runtime
from askwise.dialogue.events import Body, Command, Pressed, Said
from askwise.dialogue.replies import Button, Reply

USER = "you"
WIDTH = 84
_COLOURS = {"question": "cyan", "guess": "magenta", "solved": "green", "gave_up": "yellow"}
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_LEAVE = ("/quit", "/exit")


def _plain(text: str, style: str = "") -> Text:
    """A pack's or a model's text must not drive the terminal."""
    return Text(_CONTROL.sub("", text), style=style)


class Screen:
    def __init__(self, console: Console) -> None:
        self._console = console
        self._buttons: list[Button] = []

    def show(self, delivery: Delivery) -> None:
        reply = delivery.reply
        if reply.minor:
            if not reply.replace:
                self._console.print(_plain(reply.text, "dim"))
            return
        if reply.buttons:
            self._buttons = [button for row in reply.buttons for button in row]
        self._console.print(self._panel(reply))

    def _panel(self, reply: Reply) -> Panel:
        asks = reply.kind in ("question", "guess")
        parts: list[RenderableType] = [_plain(reply.text, "bold" if asks else "")]
        parts += [_plain(reply.link, "underline")] if reply.link else []
        parts += [_plain(reply.footer, "dim")] if reply.footer else []
        colour = _COLOURS.get(reply.kind, "blue")
        if reply.buttons:
            choices = (
                Text.assemble((f"[{n}]", colour), _plain(f" {b.label}".replace(" ", "\u00a0")))
                for n, b in enumerate(self._buttons, 1)
            )
            parts += [Text(), Text("  ").join(choices)]
        return Panel(
            Group(*parts),
            title=_plain(reply.title, "bold") if reply.title else None,
            title_align="left",
            border_style=colour,
            width=min(WIDTH, self._console.width),
        )

    def read(self, line: str) -> Body:
        numbers = {str(number): button for number, button in enumerate(self._buttons, 1)}
        return Pressed(data=numbers[line].data) if line in numbers else Said(text=line)


def chat_in_terminal(runtime: Runtime, console: Console) -> None:
    with suppress(ImportError):  # Windows has none, and edits lines by itself
        import readline  # noqa: F401

    screen = Screen(console)
    adapter = LocalAdapter("terminal", screen.show)
    runtime.attach(adapter, local=True)
    with hosted(runtime) as answer, suppress(EOFError, KeyboardInterrupt):
        answer(adapter.event(USER, Command(name="start")))
        console.print(Text(runtime.texts.fill("general.terminal", {}), "dim"))
        while (line := input("> ").strip()).lower() not in _LEAVE:
            if line:
                answer(adapter.event(USER, screen.read(line)))
    console.print()
