"""A game's themes: a whole pack, one of its topics, or whatever a player names."""

from dataclasses import dataclass
from functools import lru_cache
from typing import ClassVar
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from askwise.dialogue.core.events import DAY
from askwise.dialogue.core.records import Record
from askwise.dialogue.core.turn import Turn
from askwise.engines.packs.pack import Pack
from askwise.engines.uot.open_set.names import Names


@dataclass(frozen=True)
class Theme:
    pack: str
    topic: str
    title: str
    open: bool = False  # a player's own, which has no pack: `pack` only keeps its lessons apart

    @classmethod
    def invented(cls, title: str) -> "Theme":
        return cls(f"open: {title.casefold()}", "", title, open=True)

    @property
    def code(self) -> str:
        """An id that fits in a button, and stays the same after the packs are edited."""
        return f"{crc32(f'{self.pack}/{self.topic}'.encode()):x}"


class OwnTheme(Record):
    """A player's own theme, keyed by its code for the button that plays it again."""

    kind: ClassVar[str] = "own_theme"

    theme: Theme


def keep_for_replay(turn: Turn, theme: Theme, person: str) -> None:
    if theme.open:
        turn.records.put(OwnTheme(theme=theme), theme.code, owner=person, until=turn.now + 30 * DAY)


def themes(turn: Turn) -> list[Theme]:
    """List the packs' themes. A plain /play takes the first."""
    packs = turn.bot.library.games()
    found = []
    for name, pack in packs.items():
        title = turn.text("game.anything") if len(packs) == 1 else pack.title or name
        found.append(Theme(name, "", title))
        if len(pack.topics) > 1:
            found += [Theme(name, topic.id, topic.title) for topic in pack.topics]
    return found


def theme_named(turn: Turn, name: str) -> Theme | None:
    """Find a theme by its pack's or topic's name, or by a word of its title, such as "animal"."""
    every, wanted = themes(turn), name.casefold()
    if wanted in ("", turn.text("game.anything").casefold()):
        return every[0]
    for theme in every:
        if wanted in ((theme.topic or theme.pack).casefold(), theme.title.casefold()):
            return theme
    singular = turn.language.words.grammar.singular
    for theme in every:
        if singular(wanted) in map(singular, theme.title.casefold().replace(",", " ").split()):
            return theme
    return None


@lru_cache(maxsize=32)
def only(pack: Pack, topic: str) -> NDArray[np.float32] | None:
    """Return weights that rule out the other topics, unless this one has gone from the pack."""
    weights = np.array([each.topic == topic for each in pack.possibilities], np.float32)
    return weights if topic and weights.any() else None


def row_named(pack: Pack, name: str) -> int | None:
    return _names(pack).row(name)


@lru_cache(maxsize=8)
def _names(pack: Pack) -> Names:
    return Names(pack.possibilities)
