"""Defines a verdict and its exchange. They go to JSON and back unchanged."""

from typing import Any, Literal, NamedTuple

from pydantic import BaseModel, Field

from askwise.engines.models.base import Usage
from askwise.engines.negotiation.sentences import Sentence

Label = Literal["negative", "neutral", "positive"]
LABELS: tuple[Label, ...] = ("negative", "neutral", "positive")

VerdictOutcome = Literal["consensus", "one direction", "vote", "undecided", "corrected"]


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
    sentences: tuple[Sentence, ...] = ()  # `reasoning` again, unless a language model wrote it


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
    outcome: VerdictOutcome
    speakers: tuple[Speaker, ...] = ()
    absent: dict[str, str] = Field(
        default={}, description="Models that others stood in for, and why."
    )
    exchange: tuple[Negotiation, ...] = ()
    usage: Usage = Usage()
    reason_sentences: tuple[Sentence, ...] = ()  # `reason` again, unless a language model wrote it
    doubt_sentences: tuple[Sentence, ...] = ()

    @property
    def stood_in(self) -> bool:
        """Whether a configured language model could not take part."""
        return bool(self.absent)

    def transcript(self) -> dict[str, Any]:
        """Return the outcome, the exchange in English only, and the usage, as JSON values."""
        keys = {"exchange": {"__all__": {"statements": {"__all__": {"sentences"}}}}}
        return self.model_dump(mode="json", include={"outcome", "exchange", "usage"}, exclude=keys)
