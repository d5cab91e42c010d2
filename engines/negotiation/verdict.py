"""What a negotiation leaves behind. Plain data: it goes to JSON and back unchanged."""

from typing import Literal, NamedTuple

from pydantic import BaseModel, Field

from askwise.engines.models.base import Usage

Label = Literal["negative", "neutral", "positive"]
LABELS: tuple[Label, ...] = ("negative", "neutral", "positive")

Outcome = Literal["consensus", "one direction", "vote", "undecided", "corrected"]


class Example(NamedTuple):
    """A labelled message: one from the demonstration bank, or a user's correction."""

    text: str
    label: Label


class Speaker(BaseModel, frozen=True):
    name: str
    kind: Literal["language model", "embedded classifier"]


class Statement(BaseModel, frozen=True):
    """One turn. The generator speaks first; `confidence` is the speaker's own, in `label`."""

    speaker: str
    label: Label
    confidence: float = Field(ge=0, le=1)
    reasoning: str


class Negotiation(BaseModel, frozen=True):
    """The turns of one generator and one discriminator, who alternate."""

    statements: tuple[Statement, ...]

    @property
    def consensus(self) -> Label | None:
        """The label that both ended on, or None if the turns ran out first."""
        before, last = self.statements[-2:]
        return last.label if last.label == before.label else None


class Verdict(BaseModel, frozen=True):
    """A label and how it came about. Every text in it may quote the message or a model."""

    label: Label
    confidence: float = Field(ge=0, le=1)
    contested: bool = False
    doubt: str = Field(default="", description="Why the verdict is contested.")
    reason: str = Field(description="One line in favour of the label.")
    dissent: tuple[Statement, ...] = Field(
        default=(), description="Last words of those not convinced."
    )
    outcome: Outcome
    speakers: tuple[Speaker, ...] = ()
    absent: dict[str, str] = Field(
        default={}, description="Models that others stood in for, and why."
    )
    exchange: tuple[Negotiation, ...] = ()
    usage: Usage = Usage()

    @property
    def stood_in(self) -> bool:
        """Whether a configured language model could not take part."""
        return bool(self.absent)
