"""A comparison in figures. Shares run from 0 to 1."""

from statistics import fmean

import numpy as np
from pydantic import BaseModel

from askwise.engines.models.base import Usage
from askwise.engines.negotiation import scores
from askwise.engines.negotiation.comparison import Attempt, Comparison
from askwise.engines.negotiation.verdict import Label


class Figures(BaseModel):
    """One method's results. Calls, dollars and seconds are means per message."""

    method: str
    accuracy: float
    macro_f1: float
    macro_f1_interval: tuple[float, float]
    calibration_error: float
    contested: float | None
    accuracy_when_contested: float | None
    confusion: list[list[int]]
    calls: float
    dollars: float
    seconds: float


class Gain(BaseModel):
    """What the whole method adds in macro-F1 to the best negotiator alone."""

    over: str
    macro_f1: float
    interval: tuple[float, float]


class Report(BaseModel):
    messages: int
    labels: tuple[Label, ...]
    methods: list[Figures]
    gain: Gain
    left_out: dict[str, int]
    out_of_budget: bool
    reading_seconds: float
    usage: Usage


def report(comparison: Comparison) -> Report:
    """Needs at least one message."""
    labels = comparison.labels
    truth = np.array([labels.index(label) for label in comparison.truth])
    methods, resampled = [], {}
    for method, attempts in comparison.attempts.items():
        given = np.array([labels.index(attempt.label) for attempt in attempts])
        resampled[method] = scores.resampled_f1(truth, given, len(labels))
        matrix = scores.confusion(truth, given, len(labels))
        methods.append(_figures(method, attempts, list(truth == given), matrix, resampled[method]))
    whole = methods[-1]
    best = max((each for each in methods if each.contested is None), key=lambda m: m.macro_f1)
    return Report(
        messages=len(truth),
        labels=labels,
        methods=methods,
        gain=Gain(
            over=best.method,
            macro_f1=whole.macro_f1 - best.macro_f1,
            interval=scores.interval(resampled[whole.method] - resampled[best.method]),
        ),
        left_out=comparison.left_out,
        out_of_budget=comparison.out_of_budget,
        reading_seconds=comparison.reading_seconds / (len(truth) + comparison.left_out.total()),
        usage=comparison.usage,
    )


def _figures(
    method: str,
    attempts: list[Attempt],
    right: list[bool],
    matrix: scores.Numbers,
    resampled: scores.Floats,
) -> Figures:
    doubted = [hit for hit, attempt in zip(right, attempts, strict=True) if attempt.contested]
    confidence = np.array([attempt.confidence for attempt in attempts])
    return Figures(
        method=method,
        accuracy=fmean(right),
        macro_f1=scores.macro_f1(matrix),
        macro_f1_interval=scores.interval(resampled),
        calibration_error=scores.calibration_error(np.array(right), confidence),
        contested=None if attempts[0].contested is None else len(doubted) / len(attempts),
        accuracy_when_contested=fmean(doubted) if doubted else None,
        confusion=matrix.tolist(),
        calls=fmean(attempt.usage.calls for attempt in attempts),
        dollars=fmean(attempt.usage.dollars for attempt in attempts),
        seconds=fmean(attempt.seconds for attempt in attempts),
    )
