"""Troubleshooting on FloDial: python -m benchmarks.troubleshooting FLODIAL_FOLDER [--chat]

All twelve charts are loaded at once as Mermaid files, and each dialogue starts from its real
opening message. The simulated user gets one answer in ten wrong, tosses a coin for a question off
their fault's path, and is truthful about fixes. Nothing is learned between dialogues.
With --chat, everything goes through `askwise chat --jsonl`, as a program would use it.
"""

import argparse
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory

from askwise.dialogue.language import Languages
from askwise.engines.embedded.encoder import SentenceEncoder
from askwise.engines.evaluation.game_scores import score
from askwise.engines.packs.load import load_pack
from askwise.engines.packs.merge import merge
from askwise.engines.packs.pack import Pack
from askwise.engines.phrases import plain
from askwise.engines.reading.judge import SentenceJudge
from askwise.engines.reading.openings import OpeningReader
from askwise.engines.reading.replies import Intent, read_reply
from askwise.engines.uot.moves import Answer, Move
from askwise.engines.uot.planner import Planner
from askwise.engines.uot.simulation import PlayedGame, TablePlayer, play
from benchmarks.chat import Chat, chatting, new_user
from benchmarks.flodial import (
    TUNED_ON,
    Chart,
    Dialogue,
    fork,
    read_charts,
    read_dialogues,
    write_charts,
)

MISTAKES = 0.1
USELESS_FIX = 2
SIDES = {Answer.YES: "yes", Answer.PROBABLY: "yes", Answer.PROBABLY_NOT: "no", Answer.NO: "no"}
TEXTS = Languages().choose()


def user(chart: Chart, dialogue: Dialogue, seed: int) -> TablePlayer:
    dice = seed * 1_000_000 + int(dialogue.id)
    return TablePlayer(chart.truth(dialogue), mistakes=MISTAKES, tosses_coin=True, seed=dice)


class Engines:
    """The planner and the readers, with no conversation around them."""

    def __init__(self, paths: dict[str, Path]) -> None:
        self._packs = {name: load_pack(path) for name, path in paths.items()}
        self._judge = SentenceJudge()
        self._judge.load()
        self._loaded = cache(self._load)
        self._opened = cache(lambda text, without: self._loaded(without)[1].read(text))

    def _load(self, without: str) -> tuple[Pack, OpeningReader]:
        pack = merge([pack for name, pack in self._packs.items() if name != without])
        return pack, OpeningReader(pack, SentenceEncoder(), TEXTS.words, self._judge)

    def solve(self, dialogue: Dialogue, player: TablePlayer, fault: str) -> PlayedGame:
        pack, opening = self._loaded("")[0], self._opened(dialogue.opening, "")
        planner = Planner(pack, weights=opening.weights(pack), settled=opening.settled)
        return play(planner, player, fault)

    def solve_on_its_chart(self, dialogue: Dialogue, player: TablePlayer, fault: str) -> PlayedGame:
        return play(Planner(self._packs[dialogue.chart]), player, fault)

    def doubts(self, opening: str, without: str) -> bool:
        return not self._opened(opening, without).covered

    def read(self, question: str, reply: str) -> str | None:
        reading = read_reply(Move("question", "", question), reply, TEXTS.words, self._judge)
        return SIDES.get(reading.answer) if reading.intent is Intent.ANSWER else None


class ThroughChat:
    """The same, through `askwise chat --jsonl`. Each case is a new user's."""

    def __init__(self, chat: Chat) -> None:
        self._chat = chat

    def solve(self, dialogue: Dialogue, player: TablePlayer, fault: str) -> PlayedGame:
        return self._chat.play(f"/support {dialogue.opening}", player, fault)

    def doubts(self, opening: str) -> bool:
        replies = self._chat.say(new_user(), f"/support {opening}")
        doubt = TEXTS.text("support.not_covered")
        return any(reply["text"].startswith(doubt) for reply in replies)

    def read(self, pack: str, reply: str) -> str | None:
        """Play a pack of one question, whose two leaves are named after its answers."""
        speaker = new_user()
        self._chat.say(speaker, f"/play {pack}")
        last = self._chat.say(speaker, reply)[-1]
        return last["subject"] if last["kind"] == "guess" else None


def solving(
    solve: Callable[[Dialogue, TablePlayer, str], PlayedGame],
    charts: dict[str, Chart],
    dialogues: Sequence[Dialogue],
    seeds: int,
) -> str:
    result = score(
        [
            solve(one, user(charts[one.chart], one, seed), charts[one.chart].text(one.fault))
            for one in dialogues
            for seed in range(seeds)
        ]
    )
    low, high = result.interval
    return (
        f"solved {result.success_rate:.1%} ({low:.1%} to {high:.1%}) of {result.games}; effort "
        f"{result.turns + USELESS_FIX * result.wrong_guesses:.2f} = {result.turns:.2f} turns "
        f"+ {USELESS_FIX} x {result.wrong_guesses:.2f} useless fixes"
    )


def reading(
    read: Callable[[str, str], str | None], charts: dict[str, Chart], dialogues: Sequence[Dialogue]
) -> str:
    read = cache(read)
    heard = [
        (read(charts[dialogue.chart].text(reply["node"]), reply["text"]), reply["answer"])
        for dialogue in dialogues
        for reply in dialogue.replies
    ]
    right = fmean(side == answer for side, answer in heard)
    again = fmean(side is None for side, _ in heard)
    wrong = 1 - right - again
    return f"{right:.1%} right, {wrong:.2%} wrong, {again:.1%} asked again, of {len(heard)}"


def covering(left_out: Sequence[bool], loaded: Sequence[bool]) -> str:
    return (
        f"doubted {fmean(left_out):.1%} with their chart left out, {fmean(loaded):.1%} with it in"
    )


def by_negation(_question: str, reply: str) -> str:
    return "no" if TEXTS.words.negations.find(plain(reply)) else "yes"


def measure_engines(
    charts: dict[str, Chart], paths: dict[str, Path], dialogues: Sequence[Dialogue], seeds: int
) -> None:
    bot = Engines(paths)
    print("cases:", solving(bot.solve, charts, dialogues, seeds))
    print(
        "  given the chart, no opening:", solving(bot.solve_on_its_chart, charts, dialogues, seeds)
    )
    print("replies:", reading(bot.read, charts, dialogues))
    print("  by looking for a negation:", reading(by_negation, charts, dialogues))
    left_out = [bot.doubts(dialogue.opening, dialogue.chart) for dialogue in dialogues]
    print("openings:", covering(left_out, [bot.doubts(one.opening, "") for one in dialogues]))


def measure_chat(
    charts: dict[str, Chart], paths: dict[str, Path], dialogues: Sequence[Dialogue], seeds: int
) -> None:
    with chatting(paths.values()) as chat:
        bot = ThroughChat(chat)
        print("cases:", solving(bot.solve, charts, dialogues, seeds))
        loaded = [bot.doubts(dialogue.opening) for dialogue in dialogues]
    left_out = []
    for name in sorted({dialogue.chart for dialogue in dialogues}):
        with chatting([path for other, path in paths.items() if other != name]) as chat:
            bot = ThroughChat(chat)
            left_out += [bot.doubts(one.opening) for one in dialogues if one.chart == name]
    print("openings:", covering(left_out, loaded))
    questions = {
        charts[one.chart].text(reply["node"]) for one in dialogues for reply in one.replies
    }
    names = {question: f"question{number}" for number, question in enumerate(sorted(questions))}
    forks = {name: fork(question) for question, name in names.items()}
    with (
        TemporaryDirectory() as folder,
        chatting(write_charts(forks, Path(folder)).values()) as chat,
    ):
        bot = ThroughChat(chat)
        print("replies:", reading(lambda q, text: bot.read(names[q], text), charts, dialogues))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="holds charts/ and dialogues.jsonl")
    parser.add_argument("--split", choices=["held-out", "tuning", "all"], default="held-out")
    parser.add_argument("--seeds", type=int, default=3, help="simulated users per dialogue")
    parser.add_argument("--chat", action="store_true", help="go through askwise chat --jsonl")
    arguments = parser.parse_args()
    charts = read_charts(arguments.folder)
    dialogues = [
        dialogue
        for dialogue in read_dialogues(arguments.folder)
        if arguments.split in ("all", "tuning" if dialogue.chart in TUNED_ON else "held-out")
    ]
    measure = measure_chat if arguments.chat else measure_engines
    with TemporaryDirectory() as folder:
        measure(charts, write_charts(charts, Path(folder)), dialogues, arguments.seeds)


if __name__ == "__main__":
    main()
