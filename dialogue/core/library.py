"""The packs that conversations draw on. Any of them may change between two turns.

A server loads them as it starts. A built-in pack that is needed sooner is loaded by that turn.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from askwise.engines.packs.pack import Pack
    from askwise.engines.reading.openings import OpeningReader
    from askwise.engines.reading.replies import Judge
    from askwise.engines.reading.words import Words


class Library(Protocol):
    def games(self) -> Mapping[str, Pack]:
        """Return the game packs, by name. A plain /play takes the first."""

    def support(self) -> Pack:
        """Return every support pack, merged."""

    def general_topics(self) -> frozenset[str]:
        """Return the topics of `support` that are built-in advice, behind a team's own."""

    def openings(self, words: Words) -> OpeningReader:
        """Return the reader of problems. It blocks: call it from a job, in a thread."""

    def nearness(self, text: str, others: Sequence[str]) -> list[float]:
        """Return the cosine of a text's meaning to each of the others'. It blocks too."""

    def judge(self) -> Judge:
        """Return the entailment model that reads sentences as answers. It blocks too."""
