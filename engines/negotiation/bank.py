"""The labelled examples, and the search for those nearest to a message."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from askwise.engines.decoding import open_text
from askwise.engines.errors import AskwiseError
from askwise.engines.negotiation.verdict import LABELS, Example
from askwise.engines.word_index import WordIndex

Encode = Callable[[Sequence[str]], NDArray[np.float32]]

BUILT_IN = Path(__file__).parent / "chat"
SHORTLIST = 40
_TERM = re.compile(r"\w+|[^\w\s]")


def read_examples(path: Path) -> list[Example]:
    """Read lines of `label<TAB>text`."""
    try:
        lines = open_text(path.read_bytes()).readlines()
    except UnicodeError:
        raise AskwiseError(f"{path} is damaged, or is not text.") from None
    examples = []
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        written, _, text = (part.strip() for part in line.partition("\t"))
        label = next((label for label in LABELS if label == written.lower()), None)
        if not label or not text:
            raise AskwiseError(
                f"{path}, line {number}: write negative, neutral or positive, a tab, and the text."
            )
        examples.append(Example(text, label))
    return examples


class Bank:
    """Examples indexed by their words.

    Shared words give a shortlist and the sentence encoder ranks it. Encoding a whole bank would
    hold up the first label by seconds.
    """

    def __init__(self, examples: Sequence[Example]) -> None:
        self.examples = list(dict.fromkeys(examples))
        self._index = WordIndex(_terms(example.text) for example in self.examples)
        self._vectors: dict[str, NDArray[np.float32] | None] = {e.text: None for e in self.examples}

    @classmethod
    def load(cls, path: Path | None) -> "Bank":
        """The given file's examples, or the built-in ones."""
        files = [path] if path else sorted(BUILT_IN.glob("*.tsv"))
        return cls([example for file in files for example in read_examples(file)])

    def shortlist(self, text: str) -> list[Example]:
        return [self.examples[position] for position in self._index.best(_terms(text), SHORTLIST)]

    def nearest(
        self, text: str, candidates: Sequence[Example], count: int, encode: Encode
    ) -> list[Example]:
        """The `count` candidates closest in meaning, the closest first.

        This bank's own examples are encoded once. No other text is remembered.
        """
        texts = [text, *(candidate.text for candidate in candidates)]
        found = {each: vector for each in texts if (vector := self._vectors.get(each)) is not None}
        new = [each for each in texts if each not in found]
        found.update(zip(new, encode(new), strict=True))
        self._vectors.update((each, found[each].copy()) for each in new if each in self._vectors)
        vectors = np.stack([found[each] for each in texts])
        order = np.argsort(-(vectors[1:] @ vectors[0]), kind="stable")
        return [candidates[position] for position in order[:count]]


def _terms(text: str) -> set[str]:
    return set(_TERM.findall(text.casefold()))
