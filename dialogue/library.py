"""The packs that conversations draw on. Any of them may change between two turns."""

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
        """By name. A plain /play takes the first."""

    def support(self) -> Pack:
        """Every support pack, merged."""

    def general_topics(self) -> frozenset[str]:
        """The topics of `support` that are built-in advice, standing behind a team's own."""

    def openings(self, words: Words) -> OpeningReader:
        """This runs embedded models, so it is for jobs, in a thread."""

    def nearness(self, text: str, others: Sequence[str]) -> list[float]:
        """The cosine of its meaning to each of theirs. For jobs too."""

    def judge(self) -> Judge:
        """For jobs too."""
