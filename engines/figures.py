"""Imports Matplotlib so that its settings and its list of fonts lie in askwise's cache folder."""

import os

from platformdirs import user_cache_path

os.environ.setdefault("MPLCONFIGDIR", str(user_cache_path("askwise") / "matplotlib"))

from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

__all__ = ["Axes", "Figure", "MaxNLocator", "PercentFormatter", "PolyCollection"]
