"""Chooses the labelled examples that a language model is shown: those nearest to a message."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel

from askwise.engines.decoding import open_text
from askwise.engines.errors import AskwiseError
from askwise.engines.negotiation.verdict import LABELS, Example, Label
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
        """Read the given file's examples, or the built-in ones."""
        files = [path] if path else sorted(BUILT_IN.glob("*.tsv"))
        return cls([example for file in files for example in read_examples(file)])

    def shortlist(self, text: str) -> list[Example]:
        return [self.examples[position] for position in self._index.best(_terms(text), SHORTLIST)]

    def nearest(
        self, text: str, candidates: Sequence[Example], count: int, encode: Encode
    ) -> list[Example]:
        """Return the `count` candidates closest in meaning, the closest first.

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


@dataclass(frozen=True)
class Demonstration:
    """An example as an exchange: a generator proposes a label, and `correct` is the answer."""

    text: str
    proposed: Label
    correct: Label
    source: Literal["standing", "bank", "correction"]


class Rationale(BaseModel):
    """The reasons that one model wrote about a demonstration, for each of the two roles."""

    reasoning: str
    explanation: str


Rationales = dict[Demonstration, Rationale]


def same_text(text: str) -> str:
    """Return the form in which two messages count as the same one."""
    return " ".join(text.casefold().split())


def choose(
    text: str,
    *,
    bank: Bank,
    corrections: Sequence[Example],
    labels: Sequence[Label],
    count: int,
    encode: Encode,
) -> tuple[Demonstration, ...]:
    """Pick the standing examples, then the `count` nearest, ending on the closest. Blocks."""
    if not count:
        return ()
    standing = _standing(bank, labels)
    # The message itself is left out too, or measuring on the bank's texts would show the answer.
    taken = {same_text(text), *(same_text(shown.text) for shown in standing)}
    taken.update(same_text(correction.text) for correction in corrections)
    from_bank = [each for each in bank.shortlist(text) if same_text(each.text) not in taken]
    from_users = Bank(corrections).shortlist(text)
    candidates = [each for each in from_users + from_bank if each.label in labels]
    near = [
        Demonstration(
            each.text, each.label, each.label, "correction" if each in from_users else "bank"
        )
        for each in bank.nearest(text, candidates, count, encode)
    ]
    return (*standing, *reversed(near))


def _standing(bank: Bank, labels: Sequence[Label]) -> list[Demonstration]:
    """Pick one example of each label, and one wrong proposal, which only the discriminator sees.

    They are in every prompt, so there is always written reasoning to follow, and the discriminator
    has seen that it may disagree.
    """
    standing = []
    for label in labels:
        texts = (example.text for example in bank.examples if example.label == label)
        if text := next(texts, None):
            standing.append(Demonstration(text, label, label, "standing"))
        if label == labels[0] and (text := next(texts, None)):
            standing.append(Demonstration(text, labels[1], label, "standing"))
    return standing
