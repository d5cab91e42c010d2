"""What the message that opens a case says: where to look, and what need not be asked."""

from __future__ import annotations

from collections.abc import Collection
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel, ConfigDict

from askwise.engines.packs.pack import Pack
from askwise.engines.reading import english
from askwise.engines.reading.alarms import emergency
from askwise.engines.reading.index import Nearness, PackIndex, descriptions
from askwise.engines.reading.mentions import NOT_MENTIONED, SAYS_SO, Mentions
from askwise.engines.reading.replies import LONGEST_REPLY
from askwise.engines.reading.words import Words
from askwise.engines.uot.belief import largest
from askwise.engines.uot.tree import Floats

if TYPE_CHECKING:
    from askwise.engines.embedded.encoder import SentenceEncoder
    from askwise.engines.reading.judge import SentenceJudge

MOST_SENTENCES = 12
TOPICS_KEPT = 30
CAUSES_KEPT = 12

# Differences of cosine that make a topic, or a cause, e times likelier.
TOPIC_SCALE = 0.022
CAUSE_SCALE = 0.06
# A flowchart's fix names the parts that its neighbours name, so its nearness says little.
NAME_SCALE = 0.4
# No topic is ruled out, so that answers can overturn a misread opening.
LEAST_TOPIC_WEIGHT = 0.002
# A team's topic that is described nearly as well as the best one leads all general advice.
SAME_SUBJECT = 0.18
TEAMS_LEAD = 0.07

# A covered problem is near one topic, and nearer to it than to the next.
COVERED = 0.57
LEAST_RUNNER_UP = 0.25
NAMES_A_CAUSE = 0.65
NAMES_AN_EMERGENCY = 0.6


class Opening(BaseModel):
    """Keyed by stable ids, to be stored with the case. The default says nothing at all."""

    model_config = ConfigDict(frozen=True)

    topics: dict[str, float] = {}  # likeliest first
    other_topics: float = 1.0  # the weight of any topic that is not listed
    causes: dict[str, float] = {}
    settled: dict[str, float] = {}  # the chance that a question's answer is yes
    raised: dict[str, float] = {}  # by question, the weight of causes that it is not about
    covered: bool = True
    urgent: str | None = None

    def weights(self, pack: Pack) -> NDArray[np.float64]:
        """What to multiply each row's prior by. The pack may have changed since the reading."""
        weights = np.array(
            [
                self.topics.get(cause.topic, self.other_topics) * self.causes.get(cause.id, 1.0)
                for cause in pack.possibilities
            ]
        )
        for question, weight in (self.raised | dict.fromkeys(self.settled, NOT_MENTIONED)).items():
            if question in pack.columns:
                weights[np.isnan(pack.table[:, pack.columns[question]])] *= weight
        return weights


class OpeningReader:
    """Make one per pack, in a thread: it embeds the pack, or raises `ModelUnavailableError`.

    The topics in `general` hold general advice, which comes behind the team's own.
    """

    def __init__(
        self,
        pack: Pack,
        encoder: SentenceEncoder,
        words: Words,
        judge: SentenceJudge,
        general: Collection[str] = (),
    ) -> None:
        self._pack = pack
        self._words = words
        self._judge = judge
        self._index = PackIndex(pack, encoder)
        self._general = np.array([topic in general for topic in self._index.topics], dtype=bool)
        self._priors = np.array([cause.prior for cause in pack.possibilities])
        self._has_symptoms = np.array([bool(cause.symptoms) for cause in pack.possibilities])
        described = {topic.id for topic in pack.topics if topic.about}
        self._undescribed = np.array([topic not in described for topic in self._index.topics])
        self._mentions: dict[int, Mentions] = {}

    def read(self, text: str) -> Opening:
        """This blocks for some tens of milliseconds."""
        said = english.sentences(text[:LONGEST_REPLY])[:MOST_SENTENCES]
        if not said or not self._index.topics:
            return Opening()
        near = self._index.nearness(said)
        described = self._described(near)
        scores = (described + near.details) / 2
        ranked = self._team_first(scores, described)
        chances = np.exp((ranked - ranked.max()) / TOPIC_SCALE)
        boosts = self._boosts(near, chances)
        # A topic's chance is shared among its causes, so that a large topic gains nothing by size.
        masses = np.array([self._priors[rows] @ boosts[rows] for rows in self._index.rows])
        weights = chances / masses.clip(np.finfo(float).eps)
        mentions, cosines = self._questions_of(int(chances.argmax()), near)
        return Opening(
            topics={
                self._index.topics[topic]: _short(weights[topic])
                for topic in largest(chances, TOPICS_KEPT)
                if chances[topic] > LEAST_TOPIC_WEIGHT
            },
            other_topics=_short(LEAST_TOPIC_WEIGHT / masses.mean()),
            causes={
                self._pack.possibilities[row].id: _short(boosts[row])
                for row in np.flatnonzero(boosts > 1)
            },
            settled=mentions.settled(said, cosines, self._judge, self._words),
            raised=mentions.raised(said, cosines),
            covered=self._is_covered(scores, near),
            urgent=self._urgent(said, near),
        )

    def _described(self, near: Nearness) -> Floats:
        """How well each topic's descriptions fit. Where it has none, its contents stand in."""
        symptoms = near.causes * self._has_symptoms
        named = np.array([symptoms[rows].max() for rows in self._index.rows])
        return np.asarray(np.max([near.titles, named, near.details * self._undescribed], axis=0))

    def _team_first(self, scores: Floats, described: Floats) -> Floats:
        """General advice is rich in details, which must not outweigh a team's own short chart."""
        ours = ~self._general & (described >= described.max() - SAME_SUBJECT)
        if not ours.any():
            return scores
        lead = scores[self._general].max(initial=-1) - scores[ours].max()
        return np.where(self._general, scores - max(lead + TEAMS_LEAD, 0), scores)

    def _boosts(self, near: Nearness, chances: Floats) -> Floats:
        """A cause gains by being nearer to the message than its topic's own description is."""
        gains, standing = np.zeros_like(near.causes), np.zeros_like(near.causes)
        for topic, rows in enumerate(self._index.rows):
            usual = max(near.titles[topic], np.median(near.causes[rows]))
            telling = self._has_symptoms[rows] | (len(self._index.columns[topic]) == 0)
            scales = np.where(telling, CAUSE_SCALE, NAME_SCALE)
            gains[rows] = np.exp((near.causes[rows] - usual).clip(0) / scales)
            standing[rows] = gains[rows] * chances[topic]
        boosts = np.ones_like(gains)
        kept = largest(standing * (gains > 1), CAUSES_KEPT)
        boosts[kept] = gains[kept]
        return boosts

    def _is_covered(self, scores: Floats, near: Nearness) -> bool:
        # General advice on the same subject is no rival to the team's, so each is judged alone.
        for group in (scores[self._general], scores[~self._general]):
            second, first = np.sort(np.append(group, [LEAST_RUNNER_UP] * 2))[-2:]
            if first + (first - second) >= COVERED:
                return True
        return bool((near.causes * self._has_symptoms).max() >= NAMES_A_CAUSE)

    def _questions_of(self, topic: int, near: Nearness) -> tuple[Mentions, Floats]:
        columns = np.union1d(self._index.columns[topic], self._index.shared_columns)
        if topic not in self._mentions:
            questions = [self._pack.questions[column] for column in columns]
            self._mentions[topic] = Mentions(self._index.titles[topic], questions)
        return self._mentions[topic], near.questions[:, columns]

    def _urgent(self, said: list[str], near: Nearness) -> str | None:
        """The nearest cause, if it is urgent and the message says that it has happened."""
        cause = self._pack.possibilities[int(near.causes.argmax())]
        if not cause.urgent or near.causes.max() < NAMES_AN_EMERGENCY:
            return None
        text = " ".join(said)
        if not self._judge.can_read(self._words):
            return emergency(text, self._pack, self._words)
        leans = (self._judge.follows(text, claim, self._words) for claim in descriptions(cause))
        return cause.id if any(lean > SAYS_SO for lean in leans) else None


def _short(number: float) -> float:
    return float(f"{number:.3g}")
