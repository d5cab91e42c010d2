"""Medical diagnosis on DX: python -m benchmarks.diagnosis DX_FOLDER

Five-fold cross-validation: a pack is counted from four fifths of the cases and plays the rest.
The symptoms that a parent gave unasked are the opening message. This only measures the planner;
askwise gives no medical advice.
"""

import argparse
import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import fmean

import numpy as np

from askwise.engines.evaluation.game_scores import score
from askwise.engines.packs.pack import Pack, Possibility, Question
from askwise.engines.uot.moves import Move, Step
from askwise.engines.uot.options import QuestionOptions
from askwise.engines.uot.planner import Planner
from askwise.engines.uot.simulation import PlayedGame, TablePlayer, play

FOLDS = 5
TURNS = 5
PRICES = {"default price": QuestionOptions(), "price 50": QuestionOptions(wrong_guess_price=50)}
UNRECORDED = {"don't know": np.nan, "no": 0.0}


@dataclass(frozen=True)
class Case:
    disease: str
    volunteered: dict[str, bool]
    symptoms: dict[str, bool]


def read_cases(path: Path) -> list[Case]:
    records = map(json.loads, path.read_text(encoding="utf-8-sig").splitlines())
    return [Case(r["disease"], r["explicit"], r["implicit"] | r["explicit"]) for r in records]


class Counts:
    """What the training cases say, for a parent who gives `unrecorded` where a case is silent."""

    def __init__(self, cases: Sequence[Case], unrecorded: float) -> None:
        self._unrecorded = unrecorded
        self._symptoms = sorted({symptom for case in cases for symptom in case.symptoms})
        self._diseases = sorted({case.disease for case in cases})
        self._ill = np.array([[case.disease == d for case in cases] for d in self._diseases], float)
        answers = np.array([self._cells(case.symptoms, unrecorded) for case in cases])
        volunteered = np.array([self._cells(case.volunteered, np.nan) for case in cases])
        self._had = self._shares(np.nan_to_num(answers))
        self._volunteers = self._shares(np.nan_to_num(volunteered))
        # Only what the opening left out gets asked, and a question seldom answered costs more.
        replies = np.where(np.isnan(volunteered), answers, np.nan)
        costs = (np.isnan(volunteered).sum(axis=0) + 1) / (np.isfinite(replies).sum(axis=0) + 1)
        self._pack = Pack(
            "dx",
            tuple(
                Possibility(disease, disease, prior=count)
                for disease, count in zip(self._diseases, self._ill.sum(axis=1), strict=True)
            ),
            tuple(Question(s, s, cost=c) for s, c in zip(self._symptoms, costs, strict=True)),
            self._shares(replies).astype(np.float32),
        )

    def consult(self, case: Case, options: QuestionOptions) -> PlayedGame:
        return play(self._planner(case, options), self._parent(case), case.disease, TURNS)

    def leader(self, case: Case, *, asks_all: bool) -> str:
        """The planner's diagnosis from the opening alone, or after every other question too."""
        answer = self._parent(case).thinking_of(case.disease)
        moves = [Move("question", s, s) for s in self._symptoms if s not in case.volunteered]
        steps = [Step(move, answer(move)) for move in moves] if asks_all else []
        return self._planner(case).belief(steps).leaders(1)[0].possibility.name

    def _parent(self, case: Case) -> TablePlayer:
        truth = replace(
            self._pack,
            possibilities=(Possibility(case.disease, case.disease),),
            table=self._cells(case.symptoms, self._unrecorded)[None],
        )
        return TablePlayer(truth)

    def _planner(self, case: Case, options: QuestionOptions | None = None) -> Planner:
        # The opening counts through the weights, so settling its symptoms must add nothing.
        return Planner(
            self._pack,
            options,
            weights=self._likelihoods(self._volunteers, case.volunteered),
            settled=dict.fromkeys(case.volunteered, 0.5),
        )

    def naive_bayes(self, case: Case) -> str:
        """The diagnosis when every symptom is told, and one that is not recorded is absent."""
        posterior = self._ill.sum(axis=1) * self._likelihoods(self._had, case.symptoms)
        return self._diseases[posterior.argmax()]

    def _cells(self, stated: dict[str, bool], otherwise: float) -> np.ndarray:
        return np.array([stated.get(symptom, otherwise) for symptom in self._symptoms], np.float32)

    def _shares(self, cells: np.ndarray) -> np.ndarray:
        """The share of yes among each disease's known cells, with Jeffreys' smoothing."""
        return (self._ill @ np.nan_to_num(cells) + 0.5) / (self._ill @ np.isfinite(cells) + 1)

    def _likelihoods(self, shares: np.ndarray, stated: dict[str, bool]) -> np.ndarray:
        return np.where(self._cells(stated, 0), shares, 1 - shares).prod(axis=1)


def trials(cases: Sequence[Case], unrecorded: float) -> Iterator[tuple[Counts, Case]]:
    for fold in range(FOLDS):
        counts = Counts([case for n, case in enumerate(cases) if n % FOLDS != fold], unrecorded)
        yield from ((counts, case) for case in cases[fold::FOLDS])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    cases = read_cases(parser.parse_args().folder / "train.jsonl")
    told_all = fmean(counts.naive_bayes(case) == case.disease for counts, case in trials(cases, 0))
    print(f"{len(cases)} cases. Naive Bayes, told every symptom: {told_all:.1%}")
    for reply, unrecorded in UNRECORDED.items():
        tests = list(trials(cases, unrecorded))
        for asked, asks_all in (("nothing", False), ("everything", True)):
            right = fmean(c.leader(case, asks_all=asks_all) == case.disease for c, case in tests)
            print(f"unrecorded is {reply!r}, asking {asked}: leader right {right:.1%}")
        for price, options in PRICES.items():
            games = [counts.consult(case, options) for counts, case in tests]
            result = score(games)
            first = fmean(game.won and not game.wrong_guesses for game in games)
            print(
                f"unrecorded is {reply!r}, {price}: SR {result.success_rate:.1%}"
                f"  first guess {first:.1%}  MSC {result.turns_in_successes or np.nan:.2f}"
                f"  MCL {result.turns:.2f}"
            )


if __name__ == "__main__":
    main()
