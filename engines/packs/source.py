"""Holds one file of a pack while it is read, and the errors and warnings about it."""

import difflib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path

from askwise.engines.decoding import open_text
from askwise.engines.errors import AskwiseError
from askwise.engines.packs import limits
from askwise.engines.text import single_spaced, tidy

_SHOWN = 10
_CANDIDATES = 200
# The keys and list positions that lead to a value in a document.
Location = tuple[str | int, ...]


@dataclass(frozen=True, slots=True)
class Problem:
    """An error, which stops a pack from loading, or a warning of what was left out or changed."""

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
    """Quote the start of a value from a file, on one line."""
    line = single_spaced(str(text)[: width * 4])
    printable = "".join(char if char.isprintable() else "?" for char in line)
    return f'"{printable[: width - 1]}…"' if len(printable) > width else f'"{printable}"'


def suggest(word: str, known: Iterable[str]) -> str:
    """Return a sentence that offers the nearest known word, or nothing."""
    likely = (other for other in known if other[:1] == word[:1] or other[-1:] == word[-1:])
    nearest = difflib.get_close_matches(word[:80], list(islice(likely, _CANDIDATES)), n=1)
    return f" Did you mean {quote(nearest[0])}?" if nearest else ""


@dataclass
class Source:
    path: Path
    name: str  # the path inside the pack
    data: bytes = field(repr=False)
    in_folder: bool = False
    problems: list[Problem] = field(default_factory=list)
    lines: dict[Location, int] = field(default_factory=dict, repr=False)
    _errors: int = 0

    @property
    def suffix(self) -> str:
        return self.path.suffix.lower()

    @property
    def title(self) -> str:
        """The file's name in words, for a file that has no title of its own."""
        return single_spaced(self.path.stem.replace("_", " ").replace("-", " "))

    def text(self, limit: int) -> str:
        """Decode the content, with plain line ends. Refuses more than `limit` bytes."""
        self.check_size(len(self.data), limit)
        advice = "This is damaged, or is not text. Open it and save it again."
        try:
            text = open_text(self.data).read()
        except UnicodeError:
            raise self.failure(0, advice) from None
        if "\0" in text:
            raise self.failure(text.count("\n", 0, text.index("\0")) + 1, advice)
        return tidy(text.replace("\r\n", "\n").replace("\r", "\n"))

    def check_size(self, size: int, limit: int) -> None:
        if size > limit:
            megabytes = limit // limits.MEGABYTE
            raise self.failure(0, f"Its content is over the limit of {megabytes} MB. Split it up.")

    def line(self, at: int | Location) -> int:
        """Find the line of a value, or of the nearest thing around it whose line is known."""
        if isinstance(at, int):
            return at
        while at and at not in self.lines:
            at = at[:-1]
        return self.lines.get(at, 0)

    def warn(self, at: int | Location, message: str) -> None:
        self.problems.append(Problem(str(self.path), self.line(at), message, is_error=False))

    def error(self, at: int | Location, message: str) -> None:
        """Record a mistake and read on, so that one run finds them all."""
        self.problems.append(Problem(str(self.path), self.line(at), message))
        self._errors += 1
        if self._errors >= limits.PROBLEMS:
            raise self.failure(at, f"Stopped after {self._errors} errors. Mend these first.")

    def failure(self, at: int | Location, message: str) -> PackError:
        """Make the exception for a mistake that cannot be read past."""
        return PackError([*self.problems, Problem(str(self.path), self.line(at), message)])

    def no_knowledge(self, message: str) -> NoKnowledgeError:
        return NoKnowledgeError([*self.problems, Problem(str(self.path), 0, message)])
