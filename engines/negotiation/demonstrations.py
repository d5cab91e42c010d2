"""Which examples a language model is shown for a message."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from pydantic import BaseModel

from askwise.engines.negotiation.bank import Bank, Encode
from askwise.engines.negotiation.verdict import Example, Label


@dataclass(frozen=True)
class Demonstration:
    """An example as an exchange: a generator proposes a label, and `correct` is the answer."""

    text: str
    proposed: Label
    correct: Label
    source: Literal["standing", "bank", "correction"]


class Note(BaseModel):
    """What one model wrote about a demonstration, for each of the two roles."""

    reasoning: str
    explanation: str


def same_text(text: str) -> str:
    """The form in which two messages count as the same one."""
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
    """The standing examples, then the `count` nearest, ending on the closest. Blocks."""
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
    """One example of each label, and one wrong proposal, which only the discriminator sees.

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
