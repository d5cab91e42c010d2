"""How a module offers commands and buttons. `features.py` lists the ones that exist."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from askwise.dialogue.buttons import Press
    from askwise.dialogue.events import Command
    from askwise.dialogue.turn import Turn


@dataclass(frozen=True)
class Feature:
    name: str  # "" for what is always on

    # Each command is described under [menu] in the texts.
    commands: dict[str, Callable[[Turn, Command], None]] = field(default_factory=dict)
    buttons: dict[str, Callable[[Turn, Press], None]] = field(default_factory=dict)

    # The actions of its `direct` buttons. On Telegram those are links, which anybody can forge.
    linkable: frozenset[str] = frozenset()

    # Offered the text that no session took; returns whether it dealt with it.
    hear: Callable[[Turn, str], bool] | None = None

    # Shown every message, edit and deletion, whoever else deals with it.
    observe: Callable[[Turn], None] | None = None
