"""The posterior over the possibilities, and over how the user answers."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from askwise.engines.packs.pack import Possibility
from askwise.engines.uot.answer_models import MODEL_PRIORS, PROBABLY, PROBABLY_NOT, YES_RATES
from askwise.engines.uot.knowledge import Knowledge
from askwise.engines.uot.moves import LEANING, Answer, Step
from askwise.engines.uot.tree import TINY, Floats

HEDGES = {Answer.PROBABLY: PROBABLY, Answer.PROBABLY_NOT: PROBABLY_NOT}


@dataclass(frozen=True, slots=True)
class Evidence:
    """A conversation's answers, by row and column of the table."""

    heard: dict[int, float]  # leanings, once for each wording
    leanings: dict[int, float]  # the same under every id that has the wording
    asked: set[int]  # put to the user, as opposed to settled by the opening message
    answers: dict[int, Answer]  # to those
    guessed: dict[int, float]  # leanings, by row


def gather(knowledge: Knowledge, steps: Sequence[Step], settled: Mapping[str, float]) -> Evidence:
    """Place the steps in the table. The latest answer to a question is the one that counts."""
    evidence = Evidence({}, {}, set(), {}, {})

    def hear(id_: str, leaning: float) -> tuple[int, ...]:
        column = knowledge.columns.by_id.get(id_)
        if column is None:
            return ()
        twins = knowledge.columns.alike(knowledge.questions[column].text)
        evidence.heard[twins[0]] = leaning
        evidence.leanings.update(dict.fromkeys(twins, leaning))
        return twins

    for id_, leaning in settled.items():
        hear(id_, leaning)
    for step in steps:
        move, leaning = step.move, LEANING[step.answer]
        if move.kind == "question":
            twins = hear(move.id, leaning)
            evidence.asked.update(twins, knowledge.columns.alike(move.text))
            evidence.answers.update(dict.fromkeys(twins, step.answer))
            continue
        evidence.guessed.update(dict.fromkeys(knowledge.rows.alike(move.text), leaning))
        if move.id in knowledge.rows.by_id:
            evidence.guessed[knowledge.rows.by_id[move.id]] = leaning
    return evidence


@dataclass(frozen=True, slots=True)
class Leader:
    possibility: Possibility
    probability: float


@dataclass(frozen=True, slots=True)
class Belief:
    """A posterior: `probabilities`, one for each possibility, and `none_of_these` sum to 1."""

    possibilities: tuple[Possibility, ...] = field(repr=False)
    probabilities: NDArray[np.float64] = field(repr=False)
    none_of_these: float
    closeness: float  # the share of the opening uncertainty that is gone, from 0 to 1
    yes_rates: Floats = field(repr=False)  # how often this person says yes, by cell code

    @property
    def fits_nothing(self) -> bool:
        return self.none_of_these > 0.5

    def leaders(self, count: int = 5) -> list[Leader]:
        """The likeliest possibilities, likeliest first, without any that are ruled out."""
        return [
            Leader(self.possibilities[row], float(self.probabilities[row]))
            for row in largest(self.probabilities, count)
            if self.probabilities[row] > 0
        ]


def largest(values: Floats, count: int) -> NDArray[np.intp]:
    """Return the indices of the `count` largest values, largest first. Ties keep their order."""
    places = np.arange(len(values))
    if 0 < count < len(values):
        places = np.flatnonzero(values >= np.partition(values, -count)[-count])
    return places[np.argsort(-values[places], kind="stable")[:count]]


def believe(knowledge: Knowledge, priors: NDArray[np.float64], evidence: Evidence) -> Belief:
    """Apply Bayes' rule to every pair of a possibility and an answer model."""
    joint = priors[:, None] * MODEL_PRIORS.take(knowledge.is_thing.astype(np.intp), axis=0)
    for count, (column, leaning) in enumerate(evidence.heard.items(), 1):
        likelihood = _likelihood(leaning, evidence.answers.get(column))
        joint *= likelihood.take(knowledge.column(column), axis=0)
        if count % 32 == 0:  # long before the products underflow
            joint /= joint.sum() or 1
    known, missing = joint.T[:-1].copy(), joint[:, -1].sum()
    for row, leaning in evidence.guessed.items():
        known[:, row] *= leaning / max(1 - leaning, TINY)
    weights = known.sum(axis=0)
    if not weights.any():
        return Belief(knowledge.possibilities, weights, 1.0, 0.0, YES_RATES[0])
    models = known.sum(axis=1) / weights.sum()
    total = weights.sum() + missing
    none_of_these = float(missing / total)
    left = _bits(weights / weights.sum()) / max(_bits(priors), TINY)
    return Belief(
        knowledge.possibilities,
        weights / total,
        none_of_these,
        closeness=max(1 - left, 0) * (1 - none_of_these),
        yes_rates=(models @ YES_RATES[:-1]).astype(np.float32),
    )


@lru_cache(maxsize=64)
def _likelihood(leaning: float, answer: Answer | None) -> NDArray[np.float64]:
    """The likelihood of an answer, by cell code and answer model. An opening gives no `answer`."""
    if answer in HEDGES:
        return HEDGES[answer][:, None].astype(np.float64)
    return (leaning * YES_RATES + (1 - leaning) * (1 - YES_RATES)).T.astype(np.float64, order="C")


def _bits(probabilities: Floats) -> float:
    return -float((probabilities * np.log2(np.maximum(probabilities, TINY))).sum())
