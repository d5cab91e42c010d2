"""What is asked and answered. A conversation stores these, and the belief is derived from them."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal


class Answer(StrEnum):
    YES = "yes"
    PROBABLY = "probably"
    DONT_KNOW = "dont_know"
    PROBABLY_NOT = "probably_not"
    NO = "no"


@dataclass(frozen=True, slots=True)
class Move:
    """A question, or a guess at a possibility, by its id and as the pack words it."""

    kind: Literal["question", "guess"]
    id: str
    text: str
    by_model: bool = field(default=False, compare=False)  # and nobody has reviewed it


@dataclass(frozen=True, slots=True)
class Step:
    move: Move
    answer: Answer
