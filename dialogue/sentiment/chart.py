"""The picture in a mood report: each day's shares, and under them its number of messages."""

import math
from collections.abc import Callable, Mapping
from datetime import date
from io import BytesIO
from typing import Any

import numpy as np
from numpy.typing import NDArray

from askwise.engines.figures import Axes, Figure, PercentFormatter, PolyCollection
from askwise.engines.negotiation.verdict import LABELS

# Orange, grey and blue stay apart for readers who cannot tell red from green.
_COLOURS = ("#d9622b", "#cfd3d8", "#2b7bba")
_INK, _FAINT_INK, _RULE = "#333333", "#7b838c", "#e6e8eb"

_MOST_NUMBERED = 14  # days; with more, a bar is too narrow for its number
_LEAST_NUMBERED = 0.08  # of a day; a smaller share is too low for its number
_MOST_DATES = 14
_FEWEST_PLACES = 5  # or a single day's bar would fill the picture


def draw(days: Mapping[date, tuple[int, int, int] | None], text: Callable[[str], str]) -> bytes:
    counts = np.array([day or (0, 0, 0) for day in days.values()])
    figure = Figure(figsize=(8, 4.2), dpi=130)
    # Fixed margins, since working them out would draw the whole picture twice.
    figure.subplots_adjust(left=0.075, right=0.97, bottom=0.11, top=0.9, hspace=0.1)
    shares, totals = figure.subplots(2, sharex=True, height_ratios=(5, 1))
    _draw_shares(shares, counts, text)
    _draw_totals(totals, counts.sum(axis=1))
    _mark_dates(totals, [f"{day:{text('mood.chart_date')}}" for day in days])
    totals.set_xlabel(text("mood.chart_axis"), fontsize=8, color=_INK)
    for axes in (shares, totals):
        axes.grid(axis="y", color=_RULE)
        axes.set_axisbelow(True)
        axes.tick_params(length=0, labelsize=8)
        axes.spines[:].set_visible(False)
    totals.tick_params(axis="x", length=3, color=_FAINT_INK)
    figure.legend(loc="upper right", ncols=3, frameon=False, reverse=True)
    picture = BytesIO()
    figure.savefig(picture, format="png")
    return picture.getvalue()


def _draw_shares(axes: Axes, counts: NDArray[np.int64], text: Callable[[str], str]) -> None:
    shares = counts / np.maximum(counts.sum(axis=1, keepdims=True), 1)
    for at, (label, colour) in enumerate(zip(LABELS, _COLOURS, strict=True)):
        bottoms, tops = shares[:, :at].sum(axis=1), shares[:, : at + 1].sum(axis=1)
        _bars(axes, bottoms, tops, colour).set_label(text(f"mood.chart_{label}"))
        if len(counts) <= _MOST_NUMBERED:
            ink = _INK if label == "neutral" else "white"
            for day in np.flatnonzero(shares[:, at] > _LEAST_NUMBERED).tolist():
                middle, share = (bottoms[day] + tops[day]) / 2, f"{shares[day, at]:.0%}"
                axes.text(day, middle, share, ha="center", va="center", color=ink, fontsize=9)
    axes.set_ylim(0, 1)
    axes.yaxis.set_major_formatter(PercentFormatter(1))


def _draw_totals(axes: Axes, totals: NDArray[np.int64]) -> None:
    """Draw each day's size: by shares alone, four messages would weigh as much as 400."""
    _bars(axes, 0 * totals, totals, _FAINT_INK)
    most = totals.max()
    axes.set_ylim(0, 1.4 * most)
    if len(totals) <= _MOST_NUMBERED:
        for day, total in enumerate(totals):
            number = f"{total:,}" if total else "–"
            axes.text(day, total, number, ha="center", va="bottom", color=_INK, fontsize=8)
        axes.set_yticks([0], [""])
    else:
        axes.set_yticks([0, most], ["0", f"{most:,}"])


def _bars(axes: Axes, bottoms: NDArray[Any], tops: NDArray[Any], colour: str) -> PolyCollection:
    """Draw bars as one shape. `Axes.bar` makes an object of each, which is slow for 90 days."""
    corners = [
        [(day - 0.4, bottom), (day - 0.4, top), (day + 0.4, top), (day + 0.4, bottom)]
        for day, (bottom, top) in enumerate(zip(bottoms, tops, strict=True))
    ]
    bars = PolyCollection(corners, facecolors=colour)
    axes.add_collection(bars)
    return bars


def _mark_dates(axes: Axes, dates: list[str]) -> None:
    """Label some of the days, counted back from the last so that today always has its date."""
    step = math.ceil(len(dates) / _MOST_DATES)
    axes.set_xticks(range(len(dates))[::-step], dates[::-step])
    margin = 0.6 + max(0, _FEWEST_PLACES - len(dates)) / 2
    axes.set_xlim(-margin, len(dates) - 1 + margin)
