"""Moves and answers. A conversation stores these, and the belief is derived from them."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal


class Answer(StrEnum):
    YES = "yes"
    PROBABLY = "probably"
    DONT_KNOW = "dont_know"
    PROBABLY_NOT = "probably_not"
    NO = "no"


# How far each answer leans to yes. One half says nothing.
LEANING = {
    Answer.YES: 1.0,
    Answer.PROBABLY: 0.8,
    Answer.DONT_KNOW: 0.5,
    Answer.PROBABLY_NOT: 0.2,
    Answer.NO: 0.0,
}


@dataclass(frozen=True, slots=True)
class Move:
    """A question, or a guess at a possibility, by its id and as the pack words it."""

    kind: Literal["question", "guess"]
    id: str
    text: str
    by_model: bool = field(default=False, compare=False)  # a model wrote it, and nobody reviewed it


@dataclass(frozen=True, slots=True)
class Step:
    move: Move
    answer: Answer


def is_won(steps: Sequence[Step]) -> bool:
    return any(step.move.kind == "guess" and step.answer is Answer.YES for step in steps)
