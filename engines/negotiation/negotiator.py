"""What the negotiation engine needs of those who take part."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from askwise.engines.negotiation.verdict import LABELS, Label, Speaker, Statement


class Negotiator(Protocol):
    """One party to the negotiations over one message, which it has already been given."""

    @property
    def speaker(self) -> Speaker: ...

    async def speak(self, heard: Sequence[Statement]) -> Statement:
        """Take the next turn, given the turns so far of this negotiation.

        With nothing heard, open as the generator. Otherwise answer `heard[-1]`, which is the
        other side's: giving its label agrees, and ends the negotiation. One negotiator is in
        several negotiations at once, so it keeps no state between turns. This runs on the event
        loop and must not compute for long. A language model may raise `ModelError`.
        """


@dataclass(frozen=True)
class Reading:
    """What the embedded classifiers made of one message."""

    negotiators: Sequence[Negotiator]
    """The strongest comes first: it is the first to stand in for a language model."""

    chances: Mapping[Label, float]
    """The calibrated chance of each allowed label: the verdict's confidence, and its tie-break."""

    doubt: str = ""
    """A sentence on why they cannot read this message, if so. It makes the verdict contested."""


class Panel(Protocol):
    """The embedded models. Both methods block, and are called off the event loop."""

    def read(self, texts: Sequence[str], labels: Sequence[Label] = LABELS) -> Sequence[Reading]:
        """Do all the computing for a batch of raw messages. Only `labels` may be spoken for."""

    def encode(self, texts: Sequence[str]) -> NDArray[np.float32]:
        """One unit-length row per text, for finding the nearest demonstrations."""
