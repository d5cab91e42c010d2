"""Trains every shipped weight: `python -m training DATA_FOLDER`.

RoBERTa reads calm complaints better than the small models do, but is too slow and too large to
serve. So it is trained first, as a teacher, and the two small transformers learn from its scores
as well as from the labels.
"""

import argparse
import random
from pathlib import Path
from typing import Any

import torch
from numpy.typing import NDArray
from safetensors.numpy import save

from askwise.engines.embedded.classifiers import (
    FIRST,
    PHRASES,
    TRANSFORMERS,
    WEIGHTS,
    Classifiers,
    weights_file,
)
from askwise.engines.embedded.hub import HubModel
from askwise.engines.embedded.options import EmbeddedOptions
from training.calibrate import calibrate
from training.data import Data
from training.fine_tune import Learner
from training.fit_phrases import fit_phrases

ROBERTA = HubModel(
    "FacebookAI/roberta-base",
    "e2da8e2f811d1448a5b465c236feacd80ffbac7b",
    (0xB00E724B, 0x4E987AD8, 0x1FC73287),
)

# Samples drawn from each source. The teacher ends on chat, so that chat's guidelines prevail.
TEACHER_STAGES = [
    ({"chat": 0, "dynasent": 3_300, "goemotions": 10_000, "tweet_extraction": 10_000}, 8e-4),
    ({"chat": 11_000, "dynasent": 3_300, "goemotions": 2_000, "tweet_extraction": 2_000}, 5e-4),
]
STUDENT_MIX = {"chat": 15_000, "dynasent": 5_000, "goemotions": 18_000, "tweet_extraction": 11_000}
STUDENT_SPLICES = 9_000
STUDENT_PASSES = {"e5-small": 2, "minilm": 1}
STUDENT_RATE = 1.5e-3
FINISH_MIX = {"chat": 12_000, "dynasent": 6_600, "goemotions": 30_000, "tweet_extraction": 10_000}
FINISH_RATE = 8e-4
FINISH_KEPT = 0.3
PHRASE_MIX = {"chat": 20_000, "dynasent": 3_300, "goemotions": 34_000, "tweet_extraction": 24_000}


def train_teacher(data: Data, chance: random.Random) -> Learner:
    teacher = Learner(ROBERTA)
    for counts, rate in TEACHER_STAGES:
        teacher.fit(data.mix(counts, chance), rate)
    return teacher


def train_students(teacher: Learner, data: Data, chance: random.Random, folder: Path) -> None:
    samples = data.mix(STUDENT_MIX, chance) + data.splices(STUDENT_SPLICES, chance)
    scores = teacher.scores([sample.text for sample in samples])
    for name, base in TRANSFORMERS.items():
        order = [
            at
            for _ in range(STUDENT_PASSES[name])
            for at in chance.sample(range(len(samples)), len(samples))
        ]
        student = Learner(base)
        student.fit([samples[at] for at in order], STUDENT_RATE, scores[order])
        delta = _finished(student, data, chance) if name == FIRST else student.model.delta()
        _write(delta, weights_file(folder, name))


def _finished(student: Learner, data: Data, chance: random.Random) -> dict[str, NDArray[Any]]:
    """Train on the labels as they are, with no teacher, and keep part of the change.

    All of it would fit the public sets better, and chat and unseen text worse.
    """
    before = student.model.delta()
    student.forget_sources()
    student.fit(data.mix(FINISH_MIX, chance), FINISH_RATE)
    after = student.model.delta()
    return {name: before[name] + FINISH_KEPT * (after[name] - before[name]) for name in before}


def train_phrases(data: Data, chance: random.Random, folder: Path) -> None:
    _write(fit_phrases(data.mix(PHRASE_MIX, chance)), weights_file(folder, PHRASES))


def _write(arrays: dict[str, NDArray[Any]], path: Path) -> None:
    path.write_bytes(save(arrays))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("data", type=Path, help="a folder with SET/train.jsonl for each public set")
    parser.add_argument("--out", type=Path, default=WEIGHTS, help="where the weights go")
    arguments = parser.parse_args()
    arguments.out.mkdir(parents=True, exist_ok=True)
    torch.manual_seed(0)
    data, chance = Data(arguments.data), random.Random(0)
    train_students(train_teacher(data, chance), data, chance, arguments.out)
    train_phrases(data, chance, arguments.out)
    calibrate(Classifiers(arguments.out, EmbeddedOptions()), data.held_out).save(arguments.out)


if __name__ == "__main__":
    main()
