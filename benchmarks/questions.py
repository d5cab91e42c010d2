"""20 Questions against people: python -m benchmarks.questions QUESTIONS_FOLDER [--ablate] [--chat]

The folder holds animals/ (a pack from three raters, and a fourth rater to play) and nouns/ (one
rating from 1 to 5 for each cell). A guess counts as a turn, and the limit is 20.
"""

import argparse
import csv
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import fmean

import numpy as np

from askwise.engines.evaluation.game_scores import score
from askwise.engines.packs.load import load_pack
from askwise.engines.packs.pack import Pack, Possibility, Question
from askwise.engines.uot.options import QuestionOptions
from askwise.engines.uot.planner import Planner
from askwise.engines.uot.simulation import PlayedGame, TablePlayer, play
from askwise.engines.uot.tree import PAPER_LAMBDA
from benchmarks.chat import chatting

ABLATIONS = {
    "depth 1": QuestionOptions(question_depth=1),
    "depth 2": QuestionOptions(question_depth=2),
    "depth 3": QuestionOptions(question_depth=3),
    "depth 3, λ 0.4": QuestionOptions(question_depth=3, question_lambda=PAPER_LAMBDA),
}


@dataclass(frozen=True)
class Match:
    """A pack, and the players who each think of every one of its possibilities in turn."""

    name: str
    pack: Pack
    players: list[TablePlayer]

    def games(self, options: QuestionOptions) -> list[PlayedGame]:
        planner = Planner(self.pack, options)
        targets = [possibility.name for possibility in self.pack.possibilities]
        return [play(planner, player, target) for player in self.players for target in targets]


def seeded(player: TablePlayer, seeds: int) -> list[TablePlayer]:
    return [replace(player, seed=seed) for seed in range(seeds)]


def animal_matches(folder: Path, seeds: int) -> list[Match]:
    pack, rater = load_pack(folder / "pack.csv"), TablePlayer(load_pack(folder / "player.csv"))
    return [
        Match("animals, fourth rater", pack, [rater]),
        Match("withholds 3 yeses in 10", pack, seeded(replace(rater, withheld=0.3), seeds)),
        Match("doesn't know 1 in 5", pack, seeded(replace(rater, unsure=0.2), seeds)),
    ]


def noun_matches(folder: Path, seeds: int) -> list[Match]:
    """Every second noun: the others helped to set the planner's constants."""
    with (folder / "ratings.csv").open(encoding="utf-8-sig", newline="") as file:
        header, *rows = csv.reader(file)
    rows = rows[1::2]
    ratings = np.array([row[1:] for row in rows], dtype=np.float32)
    graded = Pack(
        "nouns",
        tuple(Possibility(row[0], row[0]) for row in rows),
        tuple(Question(text, text) for text in header[1:]),
        (ratings - 1) / 4,
    )
    rounded = replace(graded, table=(np.sign(ratings - 3) + 1) / 2)
    return [
        Match(name, pack, seeded(TablePlayer(answers, mistakes=0.05), seeds))
        for name, pack, answers in (
            ("nouns, rounded player", graded, rounded),
            ("nouns, sampled player", graded, graded),
            ("nouns, rounded pack", rounded, graded),
        )
    ]


def report(name: str, games: list[PlayedGame]) -> None:
    result = score(games)
    low, high = result.interval
    print(
        f"{name:26} {result.games:5} games  SR {result.success_rate:.1%} ({low:.0%}-{high:.0%})"
        f"  MSC {result.turns_in_successes or np.nan:.1f}  MCL {result.turns:.1f}"
        f"  wrong guesses {result.wrong_guesses:.2f}",
        flush=True,
    )


def report_strangers(match: Match) -> None:
    """How often the belief ends at "none of these", with a tenth of the pack taken out in turn."""
    pack, player = match.pack, match.players[0]
    noticed: dict[bool, list[bool]] = {True: [], False: []}
    for fold in range(10):
        kept = [row for row in range(len(pack.possibilities)) if row % 10 != fold]
        possibilities = tuple(pack.possibilities[row] for row in kept)
        smaller = Planner(replace(pack, possibilities=possibilities, table=pack.table[kept]))
        for target in pack.possibilities[fold::10]:
            for missing, planner in ((True, smaller), (False, Planner(pack))):
                steps = play(planner, player, target.name).steps
                beliefs = (planner.belief(steps[: turn + 1]) for turn in range(len(steps)))
                noticed[missing].append(any(belief.fits_nothing for belief in beliefs))
    print(
        f"said to fit nothing at some turn: {fmean(noticed[True]):.0%} of missing animals,"
        f" {fmean(noticed[False]):.0%} of known ones"
    )


def chat_games(pack_path: Path, match: Match) -> list[PlayedGame]:
    with chatting([pack_path]) as chat:
        return [chat.play("/play", match.players[0], x.name) for x in match.pack.possibilities]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seeds", type=int, default=2, help="for each player that rolls dice")
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--ablate", action="store_true", help="compare depths and the λ term")
    mode.add_argument("--chat", action="store_true", help="play through `askwise chat --jsonl`")
    args = parser.parse_args()

    animals = animal_matches(args.folder / "animals", args.seeds)
    if args.chat:
        report("through the chat", chat_games(args.folder / "animals" / "pack.csv", animals[0]))
        return
    matches = animals + noun_matches(args.folder / "nouns", max(args.seeds // 2, 1))
    for name, options in (ABLATIONS if args.ablate else {"defaults": QuestionOptions()}).items():
        print(name)
        everything = []
        for match in matches:
            games = match.games(options)
            report(match.name, games)
            everything += games
        report("all", everything)
    report_strangers(animals[0])


if __name__ == "__main__":
    main()
