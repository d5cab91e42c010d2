"""Inputs that nothing was tuned on, and a player for the built-in game."""

import csv
import random
from functools import cache
from pathlib import Path

import numpy as np

from askwise.engines.packs.load import GAME_PACK, load_pack
from askwise.engines.packs.pack import Pack

_WORDS = "the build was late again and nobody liked it but support did a great job on friday"


def sentence(seed: int, words: int = 12) -> str:
    return " ".join(random.Random(seed).choices(_WORDS.split(), k=words)) + f" {seed}"


def write_table(path: Path, rows: int, columns: int) -> Path:
    cells = np.random.default_rng(0).random((rows, columns)) < 0.3
    with path.open("w", newline="") as file:
        table = csv.writer(file)
        table.writerow(["name", *(f"Is it of kind {n}?" for n in range(columns))])
        table.writerows([f"thing {n}", *row.astype(int)] for n, row in enumerate(cells))
    return path


@cache
def _game() -> tuple[Pack, dict[str, int]]:
    pack = load_pack(GAME_PACK)
    return pack, {question.text: column for column, question in enumerate(pack.questions)}


class Player:
    """Thinks of any thing in the built-in pack, and gets one answer in twenty wrong."""

    def __init__(self, seed: int) -> None:
        self._random = random.Random(seed)
        self.think()

    def think(self) -> None:
        self._row = self._random.randrange(len(_game()[0].possibilities))

    def answer(self, message: str) -> str:
        """`message` has the move on a line of its own."""
        pack, columns = _game()
        for line in message.splitlines():
            if line in columns:
                yes = self._random.random() < pack.table[self._row, columns[line]]
                return "Yes" if yes != (self._random.random() < 0.05) else "No"
        return "Yes" if f": {pack.possibilities[self._row].name}." in message else "No"
