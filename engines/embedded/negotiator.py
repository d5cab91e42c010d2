"""How an embedded classifier takes part in a negotiation."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from askwise.engines.embedded.worker import in_worker
from askwise.engines.negotiation.verdict import Label, Speaker, Statement

# How many times likelier the other side's label must be, on both sides' evidence, to be accepted.
# Closer calls stay open, and so go to the third negotiator and the vote.
CONVINCING = 1.5

# Nobody's word is taken as certain, or as impossible.
FLOOR = 0.01


@dataclass(frozen=True)
class ClassifierNegotiator:
    """A classifier that has read one message. It knows only its own reading and what it hears.

    `credit` is the weight of a speaker's word, by name. Anyone not in it has a weight of one.
    """

    speaker: Speaker
    chances: Mapping[Label, float]
    evidence: str
    credit: Mapping[str, float] = field(default_factory=dict)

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
        mine, theirs = f"mine for {self.label}", f"case for {other.label}"
        if together[other.label] >= CONVINCING * together[self.label]:
            reply = f"I yield: given our records, your {theirs} outweighs {mine}."
            return self._say(other.label, together, reply)
        reply = f"Your {theirs} does not clearly outweigh {mine}."
        if len(heard) == 1:
            reply += f" {self.evidence}"
        return self._say(self.label, self.chances, reply)

    def _weighed_with(self, other: Statement) -> dict[Label, float]:
        """The product of its own chances and the other side's, whose doubt is spread evenly."""
        doubt = (1 - other.confidence) / (len(self.chances) - 1)
        products = {
            label: self._credited(self.speaker.name, own)
            * self._credited(other.speaker, other.confidence if label == other.label else doubt)
            for label, own in self.chances.items()
        }
        return {label: product / sum(products.values()) for label, product in products.items()}

    def _credited(self, speaker: str, chance: float) -> float:
        return float(max(chance, FLOOR) ** self.credit.get(speaker, 1))

    def _say(self, label: Label, chances: Mapping[Label, float], reasoning: str) -> Statement:
        return Statement(
            speaker=self.speaker.name,
            label=label,
            confidence=round(chances[label], 3),
            reasoning=reasoning,
        )


class LateNegotiator:
    """Reads the message when it is first asked to speak. Most messages never need a third voice."""

    def __init__(self, speaker: Speaker, read: Callable[[], ClassifierNegotiator]) -> None:
        self.speaker = speaker
        self._read = read
        self._reading: asyncio.Future[ClassifierNegotiator] | None = None

    async def speak(self, heard: Sequence[Statement]) -> Statement:
        if self._reading is None:
            self._reading = asyncio.ensure_future(in_worker(self._read))
        return await (await self._reading).speak(heard)
