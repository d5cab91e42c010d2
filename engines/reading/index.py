"""A pack's texts as vectors, and how near a message is to each topic, cause and question."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from askwise.engines.packs.pack import Pack, Possibility
from askwise.engines.reading import english
from askwise.engines.uot.tree import Floats

if TYPE_CHECKING:
    from askwise.engines.embedded.encoder import SentenceEncoder

MOST_TEXTS_PER_CAUSE = 12
MOST_WINDOWS = 60
WINDOW_WORDS = 6
DETAILS_THAT_COUNT = 3


@dataclass(frozen=True)
class Nearness:
    """Cosines with one message."""

    titles: Floats  # by topic: the whole message, with the topic's title and descriptions
    details: Floats  # by topic: any part of it, with the nearest few causes and questions
    causes: Floats  # by row: the whole or a sentence, with the cause's name and symptoms
    questions: Floats  # by sentence and column


class _Texts:
    """Vectors of a few texts for each of several owners."""

    def __init__(self, groups: Sequence[Sequence[str]], encoder: SentenceEncoder) -> None:
        self.vectors = encoder.embed([text for group in groups for text in group])
        sizes = np.array([len(group) for group in groups], dtype=np.intp)
        self._starts = np.cumsum(sizes) - sizes

    def nearest(self, parts: Floats) -> Floats:
        """For each owner, the best cosine between any of its texts and any of the parts."""
        return np.maximum.reduceat((self.vectors @ parts.T).max(axis=1), self._starts)


class PackIndex:
    """Embeds the pack once, at about a millisecond a text. Safe to share between threads."""

    def __init__(self, pack: Pack, encoder: SentenceEncoder) -> None:
        self._encoder = encoder
        rows = _places([possibility.topic for possibility in pack.possibilities])
        columns = _places([question.topic for question in pack.questions])
        self.topics = list(rows)
        self.rows = list(rows.values())
        none = np.empty(0, np.intp)
        self.columns = [columns.get(topic, none) for topic in self.topics]
        self.shared_columns = columns.get("", none)
        about = {topic.id: (topic.title, *topic.about) for topic in pack.topics}
        titles = [dict.fromkeys(about.get(topic, [pack.title])) for topic in self.topics]
        self.titles = [next(iter(texts)) for texts in titles]
        self._titles = _Texts([list(map(english.first_person, one)) for one in titles], encoder)
        self._causes = _Texts([descriptions(one) for one in pack.possibilities], encoder)
        self._questions = encoder.embed([question.text for question in pack.questions])

    def nearness(self, said: Sequence[str]) -> Nearness:
        """`said` is the message's sentences."""
        wholes = [" ".join(said), *said] if len(said) > 1 else said
        parts = self._encoder.embed([*wholes, *_windows(said)])
        causes = self._causes.nearest(parts)
        questions = parts @ self._questions.T
        best = questions.max(axis=0)
        details = [
            np.sort(np.concatenate([causes[rows], best[columns]]))[-DETAILS_THAT_COUNT:].mean()
            if len(columns)
            else causes[rows].max()  # articles stand alone
            for rows, columns in zip(self.rows, self.columns, strict=True)
        ]
        return Nearness(
            titles=self._titles.nearest(parts[:1]),
            details=np.array(details, dtype=np.float32),
            causes=self._causes.nearest(parts[: len(wholes)]),
            questions=questions[len(wholes) - len(said) : len(wholes)],
        )


def descriptions(cause: Possibility) -> list[str]:
    return [cause.name, *cause.symptoms, *cause.aliases][:MOST_TEXTS_PER_CAUSE]


def _places(topics: Sequence[str]) -> dict[str, NDArray[np.intp]]:
    places = defaultdict(list)
    for place, topic in enumerate(topics):
        places[topic].append(place)
    return {topic: np.array(found, dtype=np.intp) for topic, found in places.items()}


def _windows(said: Sequence[str]) -> list[str]:
    """Runs of a few words, since the fault is often a small part of a long story."""
    return [
        " ".join(words[start : start + WINDOW_WORDS])
        for words in map(str.split, said)
        if len(words) > WINDOW_WORDS
        for start in range(0, len(words) - WINDOW_WORDS + 2, 2)
    ][:MOST_WINDOWS]
