"""How an embedded classifier takes part in a negotiation."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from askwise.engines.negotiation.verdict import Label, Speaker, Statement

# How many times likelier the other side's label must be, on both sides' evidence, to be accepted.
# Closer calls stay open, and so go to the third negotiator and the vote.
CONVINCING = 1.5

# Nobody's word is taken as certain, or as impossible.
FLOOR = 0.01


@dataclass(frozen=True)
class ClassifierNegotiator:
    """A classifier that has read one message. It knows only its own reading and what it hears."""

    speaker: Speaker
    chances: Mapping[Label, float]
    evidence: str

    @property
    def label(self) -> Label:
        return max(self.chances, key=self.chances.__getitem__)

    async def speak(self, heard: Sequence[Statement]) -> Statement:
        """State its label and evidence, then hold to them unless the other side's is stronger."""
        if not heard:
            return self._say(self.label, self.chances, self.evidence)
        other = heard[-1]
        if other.label == self.label:
            return self._say(self.label, self.chances, f"I agree. {self.evidence}")
        together = self._weighed_with(other)
        mine = f"my {self.chances[self.label]:.0%} for {self.label}"
        theirs = f"{other.confidence:.0%} for {other.label}"
        if together[other.label] >= CONVINCING * together[self.label]:
            return self._say(other.label, together, f"I yield: {theirs} outweighs {mine}.")
        evidence = f" {self.evidence}" if len(heard) == 1 else ""
        return self._say(self.label, self.chances, f"{theirs} does not outweigh {mine}.{evidence}")

    def _weighed_with(self, other: Statement) -> dict[Label, float]:
        """The product of its own chances and the other side's, whose doubt is spread evenly."""
        doubt = (1 - other.confidence) / (len(self.chances) - 1)
        products = {
            label: max(own, FLOOR) * max(other.confidence if label == other.label else doubt, FLOOR)
            for label, own in self.chances.items()
        }
        return {label: product / sum(products.values()) for label, product in products.items()}

    def _say(self, label: Label, chances: Mapping[Label, float], reasoning: str) -> Statement:
        return Statement(
            speaker=self.speaker.name,
            label=label,
            confidence=round(chances[label], 3),
            reasoning=reasoning,
        )
