"""Troubleshooting on FloDial: python -m benchmarks.troubleshooting FLODIAL_FOLDER [--chat]

All twelve charts are loaded at once as Mermaid files, and each dialogue starts from its real
opening message. The simulated user gets one answer in ten wrong, tosses a coin for a question off
their fault's path, and is truthful about fixes. Nothing is learned between dialogues.
"""

import argparse
import tomllib
from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache
from importlib.resources import files
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory
from time import process_time

from askwise.engines.embedded.encoder import SentenceEncoder
from askwise.engines.packs.load import load_pack
from askwise.engines.packs.merge import merge
from askwise.engines.packs.pack import Pack
from askwise.engines.reading.judge import SentenceJudge
from askwise.engines.reading.openings import OpeningReader
from askwise.engines.reading.phrases import plain
from askwise.engines.reading.replies import Intent, read_reply
from askwise.engines.reading.words import Words
from askwise.engines.uot.moves import Answer, Move
from askwise.engines.uot.planner import Planner
from askwise.engines.uot.simulation import Game, TablePlayer, play, score
from benchmarks.flodial import TUNED_ON, Chart, Dialogue, read_charts, read_dialogues, write_charts

MISTAKES = 0.1
USELESS_FIX = 2
SIDES = {
    Answer.YES: "yes",
    Answer.PROBABLY: "yes",
    Answer.PROBABLY_NOT: "no",
    Answer.NO: "no",
}


def english_words() -> Words:
    text = (files("askwise.dialogue") / "texts" / "en.words.toml").read_text(encoding="utf-8")
    return Words(**tomllib.loads(text)["words"])


def user(chart: Chart, dialogue: Dialogue, seed: int) -> TablePlayer:
    dice = seed * 1_000_000 + int(dialogue.id)
    return TablePlayer(chart.truth(dialogue), mistakes=MISTAKES, tosses_coin=True, seed=dice)


class Engines:
    """The planner and the readers, with no conversation around them."""

    def __init__(self, charts: dict[str, Chart], paths: dict[str, Path]) -> None:
        self._charts = charts
        self._packs = {name: load_pack(path) for name, path in paths.items()}
        self._words, self._judge = english_words(), SentenceJudge()
        self._judge.load()
        self._loaded = cache(self._load)

    def _load(self, without: str) -> tuple[Pack, OpeningReader]:
        pack = merge([pack for name, pack in self._packs.items() if name != without])
        return pack, OpeningReader(pack, SentenceEncoder(), self._words, self._judge)

    def solve(self, dialogue: Dialogue, seeds: int) -> list[Game]:
        pack, reader = self._loaded("")
        opening = reader.read(dialogue.opening)
        planner = Planner(pack, weights=opening.weights(pack), settled=opening.settled)
        chart = self._charts[dialogue.chart]
        fault = chart.text(dialogue.fault)
        return [play(planner, user(chart, dialogue, seed), fault) for seed in range(seeds)]

    def doubts(self, opening: str, without: str) -> bool:
        return not self._loaded(without)[1].read(opening).covered

    def read(self, question: str, reply: str) -> str | None:
        reading = read_reply(Move("question", "", question), reply, self._words, self._judge)
        return SIDES.get(reading.answer) if reading.intent is Intent.ANSWER else None

    def by_negation(self, _question: str, reply: str) -> str:
        return "no" if self._words.lexicon.negations.find(plain(reply)) else "yes"


def solving(games: Sequence[Game]) -> str:
    result = score(games)
    low, high = result.interval
    return (
        f"solved {result.success_rate:.1%} ({low:.1%} to {high:.1%}) of {result.games}; effort "
        f"{result.turns + USELESS_FIX * result.wrong_guesses:.2f} = {result.turns:.2f} turns "
        f"+ {USELESS_FIX} x {result.wrong_guesses:.2f} useless fixes"
    )


def reading(
    read: Callable[[str, str], str | None], charts: dict[str, Chart], dialogues: Sequence[Dialogue]
) -> str:
    replies = Counter(
        (charts[dialogue.chart].text(reply["node"]), reply["text"], reply["answer"])
        for dialogue in dialogues
        for reply in dialogue.replies
    )
    outcomes: Counter[str] = Counter()
    started = process_time()
    for (question, text, answer), times in replies.items():
        heard = read(question, text)
        outcomes["asked again" if heard is None else "right" if heard == answer else "wrong"] += (
            times
        )
    total = replies.total()
    shares = ", ".join(
        f"{outcomes[key] / total:.1%} {key}" for key in ("right", "wrong", "asked again")
    )
    return f"{shares}, of {total}; {1000 * (process_time() - started) / len(replies):.1f} ms of CPU each"


def covering(doubts: Callable[[str, str], bool], dialogues: Sequence[Dialogue]) -> str:
    doubts = cache(doubts)
    missing = fmean(doubts(dialogue.opening, dialogue.chart) for dialogue in dialogues)
    loaded = fmean(doubts(dialogue.opening, "") for dialogue in dialogues)
    return f"doubted {missing:.1%} with their chart left out, {loaded:.1%} with it loaded"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="holds charts/ and dialogues.jsonl")
    parser.add_argument("--split", choices=["held-out", "tuning"], default="held-out")
    parser.add_argument("--seeds", type=int, default=3, help="simulated users per dialogue")
    arguments = parser.parse_args()
    charts = read_charts(arguments.folder)
    dialogues = [
        dialogue
        for dialogue in read_dialogues(arguments.folder)
        if (dialogue.chart in TUNED_ON) == (arguments.split == "tuning")
    ]
    with TemporaryDirectory() as folder:
        bot = Engines(charts, write_charts(charts, Path(folder)))
        print(
            "cases:", solving([game for d in dialogues for game in bot.solve(d, arguments.seeds)])
        )
        print("openings:", covering(bot.doubts, dialogues))
        print("replies:", reading(bot.read, charts, dialogues))
        print("replies, by looking for a negation:", reading(bot.by_negation, charts, dialogues))


if __name__ == "__main__":
    main()
