"""Inputs that nothing was tuned on, and a player for a game."""

import csv
import random
from functools import cache
from pathlib import Path

import numpy as np

from askwise.engines.packs.load import GAME_PACK, load_pack
from askwise.engines.packs.pack import Pack

_WORDS = "the build was late again and nobody liked it but support did a great job on friday"
_DEVICES = [
    "scanner",
    "projector",
    "till",
    "freezer",
    "doorbell",
    "lift",
    "boiler",
    "forklift",
    "camera",
    "kiosk",
]
_TROUBLES = [
    "hums",
    "leaks",
    "smells",
    "overheats",
    "flickers",
    "rattles",
    "freezes",
    "restarts",
    "beeps",
    "stalls",
]


def sentence(seed: int, words: int = 12) -> str:
    return " ".join(random.Random(seed).choices(_WORDS.split(), k=words)) + f" {seed}"


def write_table(path: Path, rows: int, columns: int) -> Path:
    cells = np.random.default_rng(0).random((rows, columns)) < 0.3
    with path.open("w", newline="") as file:
        table = csv.writer(file)
        table.writerow(["name", *(f"Is it of kind {n}?" for n in range(columns))])
        table.writerows([f"thing {n}", *row.astype(int)] for n, row in enumerate(cells))
    return path


def problem(number: int) -> str:
    return f"the {_DEVICES[number % 10]} {_TROUBLES[number // 10 % 10]}"


def write_charts(folder: Path, count: int) -> Path:
    """Flowcharts of 15 questions and 16 fixes each, for the first `count` problems."""
    folder.mkdir()
    for number in range(count):
        lines = ["---", f"title: {problem(number)}", "---", "flowchart TD"]
        for node in range(1, 32):
            part = f"part {number}-{node} of the {_DEVICES[number % 10]}"
            lines.append(f"n{node}{{Is {part} lit?}}" if node < 16 else f"n{node}[Replace {part}]")
        lines += [f"n{n // 2} -->|{'No' if n % 2 else 'Yes'}| n{n}" for n in range(2, 32)]
        (folder / f"chart{number}.mmd").write_text("\n".join(lines))
    return folder


@cache
def _game(path: Path) -> tuple[Pack, dict[str, int]]:
    pack = load_pack(path)
    return pack, {question.text: column for column, question in enumerate(pack.questions)}


class Player:
    """Thinks of any thing in a pack, and gets one answer in twenty wrong."""

    def __init__(self, seed: int, pack: Path = GAME_PACK) -> None:
        self._random = random.Random(seed)
        self._pack, self._columns = _game(pack)
        self.think()

    def think(self) -> None:
        self._row = self._random.randrange(len(self._pack.possibilities))

    def answer(self, message: str) -> str:
        """`message` has the move on a line of its own."""
        for line in message.splitlines():
            if line in self._columns:
                yes = self._random.random() < self._pack.table[self._row, self._columns[line]]
                return "Yes" if yes != (self._random.random() < 0.05) else "No"
        return "Yes" if f": {self._pack.possibilities[self._row].name}." in message else "No"
