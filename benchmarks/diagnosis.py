"""Medical diagnosis on DX: python -m benchmarks.diagnosis DX_FOLDER

Five-fold cross-validation: a pack is counted from four fifths of the cases and plays the rest.
The symptoms that a parent gave unasked are settled at the start. This only measures the planner;
askwise gives no medical advice.
"""

import argparse
import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import fmean

import numpy as np

from askwise.engines.packs.pack import Pack, Possibility, Question
from askwise.engines.uot.options import QuestionOptions
from askwise.engines.uot.planner import Planner
from askwise.engines.uot.simulation import Game, TablePlayer, play, score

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


def count_pack(cases: Sequence[Case]) -> Pack:
    """A cell is the share of a disease's cases that had the symptom, with Jeffreys' smoothing."""
    symptoms = sorted({symptom for case in cases for symptom in case.symptoms})
    diseases, table = [], []
    for disease in sorted({case.disease for case in cases}):
        ill = [case for case in cases if case.disease == disease]
        diseases.append(Possibility(disease, disease, prior=len(ill)))
        had = [sum(case.symptoms.get(symptom, False) for case in ill) for symptom in symptoms]
        table.append((np.array(had) + 0.5) / (len(ill) + 1))
    questions = tuple(Question(symptom, symptom) for symptom in symptoms)
    return Pack("dx", tuple(diseases), questions, np.array(table, dtype=np.float32))


def consult(pack: Pack, case: Case, options: QuestionOptions, unrecorded: float) -> Game:
    cells = [case.symptoms.get(question.id, unrecorded) for question in pack.questions]
    truth = (Possibility(case.disease, case.disease),)
    parent = TablePlayer(replace(pack, possibilities=truth, table=np.array([cells], np.float32)))
    return play(Planner(pack, options, settled=case.volunteered), parent, case.disease, TURNS)


def naive_bayes(pack: Pack, case: Case) -> str:
    """The diagnosis when every symptom is told, and one that is not recorded is absent."""
    had = [case.symptoms.get(question.id, False) for question in pack.questions]
    evidence = np.log(np.where(had, pack.table, 1 - pack.table)).sum(axis=1)
    priors = np.log([disease.prior for disease in pack.possibilities])
    return pack.possibilities[(evidence + priors).argmax()].name


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    cases = read_cases(parser.parse_args().folder / "train.jsonl")
    trials = []
    for fold in range(FOLDS):
        pack = count_pack([case for place, case in enumerate(cases) if place % FOLDS != fold])
        trials += [(pack, case) for case in cases[fold::FOLDS]]

    told_all = fmean(naive_bayes(pack, case) == case.disease for pack, case in trials)
    print(f"{len(trials)} cases. Naive Bayes, told every symptom: {told_all:.1%}")
    for reply, unrecorded in UNRECORDED.items():
        for price, options in PRICES.items():
            games = [consult(pack, case, options, unrecorded) for pack, case in trials]
            result = score(games)
            first = fmean(game.won and not game.wrong_guesses for game in games)
            print(
                f"unrecorded is {reply!r}, {price}: SR {result.success_rate:.1%}"
                f"  first guess {first:.1%}  MSC {result.turns_in_successes:.2f}"
                f"  MCL {result.turns:.2f}"
            )


if __name__ == "__main__":
    main()
