"""What is wrong with a pack's files: where, and how to mend it."""

import difflib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice

from askwise.engines.errors import AskwiseError
from askwise.engines.packs.plain_text import one_line

_SHOWN = 10
_CANDIDATES = 200


@dataclass(frozen=True, slots=True)
class Problem:
    """An error stops the pack from loading. A warning says what was left out or reinterpreted."""

    file: str
    line: int  # 0 for the file as a whole
    message: str
    is_error: bool = True

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}" if self.line else self.file
        return f"{place}: {'error' if self.is_error else 'warning'}: {self.message}"


class PackError(AskwiseError):
    """A pack cannot be loaded. `problems` holds the errors and any warnings."""

    def __init__(self, problems: Sequence[Problem]) -> None:
        self.problems = tuple(problems)
        errors = [str(problem) for problem in problems if problem.is_error]
        if len(errors) > _SHOWN:
            errors[_SHOWN:] = [f"{len(errors) - _SHOWN} more: `askwise pack check` lists them."]
        super().__init__("\n".join(errors))


class NoKnowledgeError(PackError):
    """A file holds nothing to import. In a folder that is a warning, since the rest may."""


def quote(text: object, width: int = 60) -> str:
    """The start of a value from a file, on one line and in quotation marks."""
    line = one_line(str(text)[: width * 4])
    printable = "".join(char if char.isprintable() else "?" for char in line)
    return f'"{printable[: width - 1]}…"' if len(printable) > width else f'"{printable}"'


def suggest(word: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest known word, or nothing."""
    likely = (other for other in known if other[:1] == word[:1] or other[-1:] == word[-1:])
    nearest = difflib.get_close_matches(word[:80], list(islice(likely, _CANDIDATES)), n=1)
    return f" Did you mean {quote(nearest[0])}?" if nearest else ""
