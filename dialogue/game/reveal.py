"""After a lost game: finding the thing that the player names, and where the two differed."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache

from askwise.dialogue.game.lessons import CHANCE
from askwise.dialogue.turn import Turn
from askwise.engines.packs.pack import Pack
from askwise.engines.reading.phrases import plain
from askwise.engines.text import one_line
from askwise.engines.uot.moves import Answer, Step
from askwise.engines.uot.open_set.names import Names


def name_in(turn: Turn, text: str) -> str:
    """ "It was a red panda!" names "red panda"."""
    name = one_line(text).strip(" .!\"'“”")
    while rest := turn.bot.texts.phrases("game.lead_ins").after(name):
        name = rest
    return name


@lru_cache(maxsize=8)
def _names(pack: Pack) -> Names:
    return Names(pack.possibilities)


def row_named(pack: Pack, name: str) -> int | None:
    return _names(pack).row(name)


def differences(pack: Pack, row: int, steps: Sequence[Step]) -> Iterator[tuple[Step, Answer]]:
    """The answers that went against the pack, each with the one that the pack expected."""
    for step in steps:
        if step.move.kind == "guess":
            if step.move.id == pack.possibilities[row].id:
                yield step, Answer.YES
        elif step.move.id in pack.columns and step.answer in CHANCE:
            expected = float(pack.table[row, pack.columns[step.move.id]])
            if not math.isnan(expected) and (expected - 0.5) * (CHANCE[step.answer] - 0.5) < 0:
                yield step, min(CHANCE, key=lambda answer: abs(CHANCE[answer] - expected))


def is_remark(turn: Turn, text: str) -> bool:
    """Whether it is something like "thanks, good game", which names nothing."""
    return bool(turn.bot.texts.phrases("game.remarks").find(plain(text)))
