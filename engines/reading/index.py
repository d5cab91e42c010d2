"""A pack's texts as vectors, and how near a message is to each topic, cause and question."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from askwise.engines.packs.pack import Pack, Possibility
from askwise.engines.reading.words import Grammar
from askwise.engines.uot.tree import Floats
from askwise.engines.word_index import WordIndex

if TYPE_CHECKING:
    from askwise.engines.embedded.encoder import SentenceEncoder

MOST_TEXTS_PER_CAUSE = 12
MOST_WINDOWS = 60
WINDOW_WORDS = 6
DETAILS_THAT_COUNT = 3
# A topic with more causes or questions would take minutes to embed, so shared words choose a few.
MOST_EMBEDDED = 1_000
SHORTLIST = 40


@dataclass(frozen=True)
class Nearness:
    """Cosines with one message."""

    titles: Floats  # by topic: the whole message, with the topic's title and descriptions
    details: Floats  # by topic: any part of it, with the nearest few causes and questions
    causes: Floats  # by row: the whole or a sentence, with the cause's name and symptoms
    questions: Floats  # by sentence and column


class _Texts:
    """A few texts for each of several owners, whose places are given topic by topic."""

    def __init__(
        self,
        groups: Sequence[Sequence[str]],
        encoder: SentenceEncoder,
        topics: Iterable[NDArray[np.intp]] = (),
    ) -> None:
        self._groups = groups
        self._encoder = encoder
        waits = np.zeros(len(groups), bool)
        for owners in topics:
            waits[owners] = len(owners) > MOST_EMBEDDED
        self._waiting = np.flatnonzero(waits)
        self._words = WordIndex(_terms(groups[owner]) for owner in self._waiting.tolist())
        self._embedded = self._embed(np.flatnonzero(~waits))

    def cosines(self, parts: Floats, said: Sequence[str]) -> Floats:
        """Return the best cosine by part and owner, or 0 for an owner that is not shortlisted."""
        cosines = np.zeros((len(parts), len(self._groups)), np.float32)
        shortlist = self._embed(self._waiting[self._words.best(_terms(said), SHORTLIST)])
        for owners, vectors, starts in (self._embedded, shortlist):
            cosines[:, owners] = np.maximum.reduceat(parts @ vectors.T, starts, axis=1)
        return cosines

    def _embed(self, owners: NDArray[np.intp]) -> tuple[NDArray[np.intp], Floats, NDArray[np.intp]]:
        groups = [self._groups[owner] for owner in owners]
        sizes = np.array([len(group) for group in groups], dtype=np.intp)
        vectors = self._encoder.embed([text for group in groups for text in group])
        return owners, vectors, np.cumsum(sizes) - sizes


def _terms(texts: Iterable[str]) -> set[str]:
    """Return the words, and their starts too, so that "blinks" meets "blinking"."""
    words = re.findall(r"\w+", " ".join(texts).casefold())
    return {*words, *(word[:4] for word in words)}


class PackIndex:
    """Embeds the pack once, at about a millisecond a text. Safe to share between threads."""

    def __init__(self, pack: Pack, encoder: SentenceEncoder, grammar: Grammar) -> None:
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
        self._titles = _Texts([list(map(grammar.first_person, one)) for one in titles], encoder)
        self._causes = _Texts([descriptions(one) for one in pack.possibilities], encoder, self.rows)
        self._questions = _Texts([[one.text] for one in pack.questions], encoder, columns.values())

    def nearness(self, said: Sequence[str]) -> Nearness:
        """Compare a message, given as its sentences, with the pack."""
        wholes = [" ".join(said), *said] if len(said) > 1 else said
        parts = self._encoder.embed([*wholes, *_windows(said)])
        by_part = self._causes.cosines(parts, said)
        causes = by_part.max(axis=0)
        questions = self._questions.cosines(parts, said)
        best = questions.max(axis=0)
        details = [
            np.sort(np.concatenate([causes[rows], best[columns]]))[-DETAILS_THAT_COUNT:].mean()
            if len(columns)
            else causes[rows].max()  # articles stand alone
            for rows, columns in zip(self.rows, self.columns, strict=True)
        ]
        return Nearness(
            titles=self._titles.cosines(parts[:1], said)[0],
            details=np.array(details, dtype=np.float32),
            causes=by_part[: len(wholes)].max(axis=0),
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
    """Return runs of a few words, since the fault is often a small part of a long story."""
    return [
        " ".join(words[start : start + WINDOW_WORDS])
        for words in map(str.split, said)
        if len(words) > WINDOW_WORDS
        for start in range(0, len(words) - WINDOW_WORDS + 2, 2)
    ][:MOST_WINDOWS]
