"""The picture in a mood report: each day's shares, with its count."""

from collections.abc import Callable, Mapping
from datetime import date
from io import BytesIO

import numpy as np
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from askwise.engines.negotiation.verdict import LABELS

# Orange, grey and blue stay apart for readers who cannot tell red from green.
_COLOURS = ("#d9622b", "#cfd3d8", "#2b7bba")
_MOST_LABELS = 14


def draw(days: Mapping[date, tuple[int, int, int] | None], text: Callable[[str], str]) -> bytes:
    counts = np.array([day or (0, 0, 0) for day in days.values()])
    totals = counts.sum(axis=1)
    shares = counts / np.maximum(totals, 1)[:, None]
    figure = Figure(figsize=(8, 3.8), dpi=130, layout="constrained")
    axes = figure.subplots()
    places, roomy = np.arange(len(days)), len(days) <= _MOST_LABELS
    for at, (label, colour) in enumerate(zip(LABELS, _COLOURS, strict=True)):
        bars = axes.bar(
            places,
            shares[:, at],
            bottom=shares[:, :at].sum(axis=1),
            color=colour,
            label=text(f"mood.chart_{label}"),
        )
        if roomy:
            numbers = [
                str(n) if fits else ""
                for n, fits in zip(counts[:, at], shares[:, at] > 0.06, strict=True)
            ]
            ink = "#333333" if label == "neutral" else "white"
            axes.bar_label(bars, numbers, label_type="center", color=ink, fontsize=9)
    step = -(-len(days) // (_MOST_LABELS if roomy else 10))
    pattern = text("mood.chart_date")
    ticks = [f"{day:{pattern}}\n{total or '–'}" for day, total in zip(days, totals, strict=True)]
    axes.set_xticks(places[::-step], ticks[::-step], fontsize=8)
    axes.set_xlabel(text("mood.chart_axis"), fontsize=8, color="#555555")
    axes.set_xlim(min(-0.6, len(days) / 2 - 2.5), max(len(days) - 0.4, len(days) / 2 + 1.5))
    axes.set_ylim(0, 1)
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.tick_params(length=0, labelsize=8)
    axes.spines[:].set_visible(False)
    figure.legend(loc="outside upper right", ncols=3, frameon=False, reverse=True)
    picture = BytesIO()
    figure.savefig(picture, format="png")
    return picture.getvalue()
