"""How a conversation offers its commands and buttons. `features.py` finds the ones that exist.

A whole conversation can be one module in this package:

    def roll(turn: Turn, command: Command) -> None:
        turn.say(turn.text("dice.rolled", number=randint(1, 6)))

    DICE = Feature(
        "dice",
        commands={"roll": roll},
        texts={"menu": {"roll": "Roll a die"}, "dice": {"rolled": "You rolled {number}."}},
    )
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from askwise.dialogue.buttons import Press
    from askwise.dialogue.events import Command
    from askwise.dialogue.turn import Turn


@dataclass(frozen=True, eq=False)
class Feature:
    # "" for what is always on. With a text `settings.NAME`, a chat's admins can turn it off.
    name: str

    # Each command needs a text `menu.COMMAND`, for /help and the platforms' menus.
    commands: dict[str, Callable[[Turn, Command], None]] = field(default_factory=dict)
    buttons: dict[str, Callable[[Turn, Press], None]] = field(default_factory=dict)

    # The actions of its `direct` buttons. On Telegram those are links, which anybody can forge.
    linkable: frozenset[str] = frozenset()

    # Offered the text that no session took; returns whether it dealt with it.
    hear: Callable[[Turn, str], bool] | None = None

    # Shown every message, edit and deletion, whoever else deals with it.
    observe: Callable[[Turn], None] | None = None

    # Its English texts, by table and key, if they are not in `texts/en.toml`.
    texts: dict[str, dict[str, str]] = field(default_factory=dict)

    # Lower ranks are listed first, and are offered text first.
    rank: int = 0
