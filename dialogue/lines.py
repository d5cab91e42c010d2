"""Text cut down to fit."""

from askwise.engines.text import one_line, shortened

__all__ = ["one_line", "shortened"]
