"""What the message that opens a case says: where to look, and what need not be asked."""

from collections.abc import Collection

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel, ConfigDict

from askwise.engines.embedded.checkpoint import Floats
from askwise.engines.embedded.encoder import SentenceEncoder
from askwise.engines.packs.pack import Pack
from askwise.engines.reading import english
from askwise.engines.reading.index import Nearness, PackIndex, descriptions
from askwise.engines.reading.judge import SentenceJudge
from askwise.engines.reading.replies import LONGEST_REPLY
from askwise.engines.reading.words import Words
from askwise.engines.uot.belief import largest
from askwise.engines.uot.moves import Answer

MOST_SENTENCES = 12
TOPICS_KEPT = 8
CAUSES_KEPT = 12
QUESTIONS_TRIED = 5

# Differences of cosine that make a topic, or a cause, e times likelier.
TOPIC_SCALE = 0.022
CAUSE_SCALE = 0.06
# No topic is ruled out, so that answers can overturn a misread opening.
LEAST_TOPIC_WEIGHT = 0.002
GENERAL_HANDICAP = 0.1

# A covered problem is near one topic, and nearer to it than to the next.
COVERED = 0.57
LEAST_RUNNER_UP = 0.25
NAMES_A_CAUSE = 0.65

MENTIONS = 0.4
RESTATES = 0.6
WORDS_SHARED = 0.6
SAYS_SO = 0.7
SETTLED_TRUST = 0.9


class Opening(BaseModel):
    """Keyed by stable ids, to be stored with the case. The default says nothing at all."""

    model_config = ConfigDict(frozen=True)

    topics: dict[str, float] = {}
    other_topics: float = 1.0  # the weight of any topic that is not listed
    causes: dict[str, float] = {}
    settled: dict[str, float] = {}  # the chance that a question's answer is yes
    covered: bool = True
    urgent: str | None = None

    def weights(self, pack: Pack) -> NDArray[np.float64]:
        """What to multiply each row's prior by. The pack may have changed since the reading."""
        return np.array(
            [
                self.topics.get(cause.topic, self.other_topics) * self.causes.get(cause.id, 1.0)
                for cause in pack.possibilities
            ]
        )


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

    def read(self, text: str) -> Opening:
        """This blocks for some tens of milliseconds."""
        said = english.sentences(text[:LONGEST_REPLY])[:MOST_SENTENCES]
        if not said or not self._index.topics:
            return Opening()
        near = self._index.nearness(said)
        scores = self._scores(near)
        ranked = scores - GENERAL_HANDICAP * self._general
        chances = np.exp((ranked - ranked.max()) / TOPIC_SCALE).clip(LEAST_TOPIC_WEIGHT)
        boosts = self._boosts(near, chances)
        # A topic's chance is shared among its causes, so that a large topic gains nothing by size.
        masses = np.array([self._priors[rows] @ boosts[rows] for rows in self._index.rows])
        weights = chances / masses.clip(np.finfo(float).eps)
        return Opening(
            topics={
                self._index.topics[topic]: _short(weights[topic])
                for topic in largest(chances, TOPICS_KEPT)
            },
            other_topics=_short(LEAST_TOPIC_WEIGHT / masses.mean()),
            causes={
                self._pack.possibilities[row].id: _short(boosts[row])
                for row in np.flatnonzero(boosts > 1)
            },
            settled=self._settled(said, near, chances),
            covered=self._is_covered(scores, near),
            urgent=self._urgent(said, near),
        )

    def _scores(self, near: Nearness) -> Floats:
        """By topic: how well its description fits the message, and how well its contents do.

        Symptoms are descriptions too. A topic with none of its own has its contents stand in.
        """
        symptoms = near.causes * self._has_symptoms
        named = np.array([symptoms[rows].max() for rows in self._index.rows])
        described = np.max([near.titles, named, near.details * self._undescribed], axis=0)
        return np.asarray((described + near.details) / 2, dtype=np.float32)

    def _boosts(self, near: Nearness, chances: Floats) -> Floats:
        """A cause gains by being nearer to the message than its topic's own description is."""
        gains, standing = np.zeros_like(near.causes), np.zeros_like(near.causes)
        for topic, rows in enumerate(self._index.rows):
            usual = max(near.titles[topic], np.median(near.causes[rows]))
            gains[rows] = np.exp((near.causes[rows] - usual).clip(0) / CAUSE_SCALE)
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

    def _settled(self, said: list[str], near: Nearness, chances: Floats) -> dict[str, float]:
        topic = self._index.topics[int(chances.argmax())]
        askable = [q.topic in (topic, "") and not q.safety for q in self._pack.questions]
        mentions = near.questions.max(axis=0) * askable
        settled = {}
        for column in largest(mentions, QUESTIONS_TRIED):
            if mentions[column] < MENTIONS:
                break
            question = self._pack.questions[column]
            sentence = said[int(near.questions[:, column].argmax())]
            if (says := self._says(sentence, question.text)) is not None:
                settled[question.id] = _short(SETTLED_TRUST if says else 1 - SETTLED_TRUST)
        return settled

    def _says(self, sentence: str, question: str) -> bool | None:
        """Nobody asked, so the sentence must have the question's words as well as its meaning."""
        wanted = english.stems(english.claim(question))
        if len(wanted & english.stems(sentence)) < WORDS_SHARED * len(wanted):
            return None
        answer = self._judge.answer(question, sentence, self._words)
        return {Answer.YES: True, Answer.NO: False, None: None}.get(answer)

    def _urgent(self, said: list[str], near: Nearness) -> str | None:
        """The nearest cause, if it is urgent and the message says that it has happened."""
        cause = self._pack.possibilities[int(near.causes.argmax())]
        if not cause.urgent or near.causes.max() < RESTATES:
            return None
        text = " ".join(said)
        leans = (self._judge.follows(text, claim, self._words) for claim in descriptions(cause))
        return cause.id if any(lean > SAYS_SO for lean in leans) else None


def _short(number: float) -> float:
    return float(f"{number:.3g}")
