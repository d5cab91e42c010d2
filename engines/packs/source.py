"""One file of a pack while it is read: its content, and a record of its problems."""

from dataclasses import dataclass, field
from pathlib import Path

from askwise.engines.decoding import open_text
from askwise.engines.packs import limits
from askwise.engines.packs.plain_text import one_line
from askwise.engines.packs.problems import NoKnowledgeError, PackError, Problem
from askwise.engines.text import normalized

# The keys and list positions that lead to a value in a document.
Location = tuple[str | int, ...]


def tidy(text: str) -> str:
    """Text that looks the same is made the same, whichever program saved it."""
    return normalized("NFC", text).replace("\N{NO-BREAK SPACE}", " ")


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
    def title(self) -> str:
        """The file's name in words, for a file that has no title of its own."""
        return one_line(self.path.stem.replace("_", " ").replace("-", " "))

    def text(self, limit: int) -> str:
        """The content with plain line ends, unless it is longer than `limit` bytes."""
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

    def line(self, location: Location) -> int:
        """The line of a value, or of the nearest thing around it whose line is known."""
        while location and location not in self.lines:
            location = location[:-1]
        return self.lines.get(location, 0)

    def warn(self, line: int, message: str) -> None:
        self.problems.append(Problem(str(self.path), line, message, is_error=False))

    def error(self, line: int, message: str) -> None:
        """Record a mistake and read on, so that one run finds them all."""
        self.problems.append(Problem(str(self.path), line, message))
        self._errors += 1
        if self._errors >= limits.PROBLEMS:
            raise self.failure(line, f"Stopped after {self._errors} errors. Mend these first.")

    def failure(self, line: int, message: str) -> PackError:
        """The exception for a mistake that cannot be read past."""
        return PackError([*self.problems, Problem(str(self.path), line, message)])

    def no_knowledge(self, message: str) -> NoKnowledgeError:
        return NoKnowledgeError([*self.problems, Problem(str(self.path), 0, message)])
