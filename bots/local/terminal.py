"""The bot in a terminal. Buttons are numbered, and a number presses one."""

import re
from collections.abc import Iterable
from contextlib import suppress

from rich.console import Console, Group, RenderableType
from rich.panel import Panel
from rich.text import Text

from askwise.bots.adapter import Delivery
from askwise.bots.local.host import LocalAdapter, hosted
from askwise.bots.runtime import Runtime
from askwise.dialogue.core.events import Body, Command, Pressed, Said
from askwise.dialogue.core.replies import Button, Reply
from askwise.dialogue.general.commands import OWN_PACKS

USER = "you"
WIDTH = 84
_FRAME = 4  # a panel's borders and padding
_COLOURS = {"question": "cyan", "guess": "magenta", "solved": "green", "gave_up": "yellow"}
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_LEAVE = ("/quit", "/exit")


def _plain(text: str, style: str = "") -> Text:
    """Strip control characters: a pack's or a model's text must not drive the terminal."""
    return Text(_CONTROL.sub("", text), style=style)


def _in_lines(choices: Iterable[Text], width: int) -> list[Text]:
    """Wrap the choices into lines, never breaking inside one."""
    lines: list[Text] = []
    for choice in choices:
        if lines and lines[-1].cell_len + 2 + choice.cell_len <= width:
            lines[-1].append("  ").append(choice)
        else:
            lines.append(choice)
    return lines


class Screen:
    """Prints replies, and remembers the latest buttons for `read`."""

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
        colour, width = _COLOURS.get(reply.kind, "blue"), min(WIDTH, self._console.width)
        if reply.buttons:
            choices = (
                Text.assemble((f"[{n}] ", colour), _plain(b.label))
                for n, b in enumerate(self._buttons, 1)
            )
            parts += [Text(), *_in_lines(choices, width - _FRAME)]
        return Panel(
            Group(*parts),
            title=_plain(reply.title, "bold") if reply.title else None,
            title_align="left",
            border_style=colour,
            width=width,
        )

    def read(self, line: str) -> Body:
        numbers = {str(number): button for number, button in enumerate(self._buttons, 1)}
        return Pressed(data=numbers[line].data) if line in numbers else Said(text=line)


def chat_in_terminal(runtime: Runtime, console: Console, *, own_packs: bool = False) -> None:
    with suppress(ImportError):  # Windows has none, and edits lines by itself
        import readline  # noqa: F401

    screen = Screen(console)
    adapter = LocalAdapter("terminal", screen.show)
    runtime.attach(adapter, local=True)
    with hosted(runtime) as answer, suppress(EOFError, KeyboardInterrupt):
        answer(adapter.event(USER, Command(name="start", text=OWN_PACKS if own_packs else "")))
        console.print(Text(runtime.languages.choose().text("general.terminal"), "dim"))
        while (line := input("> ").strip()).lower() not in _LEAVE:
            if line:
                answer(adapter.event(USER, screen.read(line)))
    console.print()
