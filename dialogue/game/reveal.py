"""After a lost game: finding the thing that the player names, and where the two differed."""

import math
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from askwise.dialogue.game.lessons import CHANCE
from askwise.dialogue.turn import Turn
from askwise.engines.packs.pack import Pack
from askwise.engines.uot.moves import Answer, Step


def name_in(turn: Turn, text: str) -> str:
    """ "It was a red panda!" names "red panda"."""
    name = " ".join(text.split()).strip(" .!\"'“”")
    for lead_in in turn.text("game.lead_ins").split("|"):
        name = re.sub(rf"^{re.escape(lead_in)} ", "", name.replace("’", "'"), flags=re.IGNORECASE)
    return name


def _plain(name: str) -> str:
    return re.sub(r"[\W_]+", "", name.casefold())


@lru_cache(maxsize=8)
def _names(pack: Pack) -> dict[str, int]:
    rows = list(enumerate(pack.possibilities))
    aliases = {_plain(alias): row for row, each in rows for alias in each.aliases}
    # "bat" finds "bat (animal)" when nothing is called just that.
    short = {_plain(each.name.partition("(")[0]): row for row, each in reversed(rows)}
    return aliases | short | {_plain(each.name): row for row, each in rows}


def row_named(pack: Pack, name: str) -> int | None:
    plain, names = _plain(name), _names(pack)
    spellings = (plain, plain.removesuffix("s"), plain.removesuffix("es"), f"{plain}s")
    return next((names[each] for each in spellings if each and each in names), None)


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
