"""What the message that opens a case says: where to look, and what need not be asked."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Collection, Sequence
from heapq import nlargest
from operator import itemgetter
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel, ConfigDict

from askwise.engines.packs.pack import Pack, Question
from askwise.engines.phrases import plain, sentences
from askwise.engines.reading.alarms import emergency
from askwise.engines.reading.index import Nearness, PackIndex, descriptions
from askwise.engines.reading.replies import LONGEST_REPLY
from askwise.engines.reading.words import Words
from askwise.engines.uot.belief import largest
from askwise.engines.uot.moves import Answer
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

QUESTIONS_TRIED = 4
QUESTIONS_RAISED = 3
LEAST_COSINE = 0.4
# Shares of a question's words. Nobody asked, so meaning alone is not enough to go on.
HAS_ITS_WORDS = 0.75
DENIES_ITS_WORDS = 0.65
HAS_MOST_WORDS = 0.5
SAYS_SO = 0.8

# People mention what bears on their fault, whether or not their answer can be made out. A
# question is raised by a cosine and a share of its words that sum to more than this.
RAISED = 0.85
RAISED_SCALE = 0.25
NOT_MENTIONED = 0.25  # the least weight left to a cause that a raised question is not about

CHANCE_OF_YES = {Answer.YES: 0.9, Answer.PROBABLY: 0.8, Answer.NO: 0.1}


class Opening(BaseModel):
    """What an opening message says, keyed by stable ids to be stored. The default says nothing."""

    model_config = ConfigDict(frozen=True)

    topics: dict[str, float] = {}  # likeliest first
    other_topics: float = 1.0  # the weight of any topic that is not listed
    causes: dict[str, float] = {}
    settled: dict[str, float] = {}  # the chance that a question's answer is yes
    raised: dict[str, float] = {}  # by question, the weight of causes that it is not about
    covered: bool = True
    urgent: str | None = None

    def weights(self, pack: Pack) -> NDArray[np.float64]:
        """Return the factor for each row's prior. The pack may have changed since the reading."""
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
    """Reads opening messages against one pack.

    Make it in a thread: it embeds the pack, or raises `ModelUnavailableError`.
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
        self._index = PackIndex(pack, encoder, words.grammar)
        self._general = np.array([topic in general for topic in self._index.topics], dtype=bool)
        self._priors = np.array([cause.prior for cause in pack.possibilities])
        self._has_symptoms = np.array([bool(cause.symptoms) for cause in pack.possibilities])
        described = {topic.id for topic in pack.topics if topic.about}
        self._undescribed = np.array([topic not in described for topic in self._index.topics])
        self._mentions: dict[int, Mentions] = {}

    def read(self, text: str) -> Opening:
        """Read a message. This blocks for some tens of milliseconds."""
        said = sentences(text[:LONGEST_REPLY])[:MOST_SENTENCES]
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
            settled=mentions.settled(said, cosines, self._judge),
            raised=mentions.raised(said, cosines),
            covered=self._is_covered(scores, near),
            urgent=self._urgent(said, near),
        )

    def _described(self, near: Nearness) -> Floats:
        """Score how well each topic's descriptions fit. With none, its contents stand in."""
        symptoms = near.causes * self._has_symptoms
        named = np.array([symptoms[rows].max() for rows in self._index.rows])
        return np.asarray(np.max([near.titles, named, near.details * self._undescribed], axis=0))

    def _team_first(self, scores: Floats, described: Floats) -> Floats:
        """Lower general advice, with all its details, below a team's own topic that fits."""
        ours = ~self._general & (described >= described.max() - SAME_SUBJECT)
        if not ours.any():
            return scores
        lead = scores[self._general].max(initial=-1) - scores[ours].max()
        return np.where(self._general, scores - max(lead + TEAMS_LEAD, 0), scores)

    def _boosts(self, near: Nearness, chances: Floats) -> Floats:
        """Return each cause's gain from being nearer to the message than its topic is."""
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
            self._mentions[topic] = Mentions(self._index.titles[topic], questions, self._words)
        return self._mentions[topic], near.questions[:, columns]

    def _urgent(self, said: list[str], near: Nearness) -> str | None:
        """Return the nearest cause, if it is urgent and the message says that it has happened."""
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


class Mentions:
    """Finds which of a topic's questions a message answers, or touches on, before they are asked.

    A word counts for less the more of them, or the title, have it.
    """

    def __init__(self, title: str, questions: Sequence[Question], words: Words) -> None:
        self._questions, self._words, grammar = questions, words, words.grammar
        stems = [grammar.stems(grammar.claim(question.text)) for question in questions]
        uses = Counter(stem for found in stems for stem in found)
        uses.update(dict.fromkeys(grammar.stems(title), len(questions)))
        self._weights = [
            {stem: math.log((2 * len(questions) + 1) / uses[stem]) for stem in found}
            for found in stems
        ]

    def settled(
        self, said: Sequence[str], cosines: Floats, judge: SentenceJudge
    ) -> dict[str, float]:
        """Return the chance of a yes, by question id. `cosines` is by sentence and question."""
        stems = [self._words.grammar.stems(sentence) for sentence in said]
        pairs = [
            max((self._share(place, stems[line]), line, place) for line in lines)
            for place, question in enumerate(self._questions)
            if not question.safety
            and (lines := [i for i, near in enumerate(cosines[:, place]) if near > LEAST_COSINE])
        ]
        settled = {}
        for share, line, place in sorted(pairs, reverse=True)[:QUESTIONS_TRIED]:
            question = self._questions[place]
            if answer := _answer(question.text, said[line], share, judge, self._words):
                settled[question.id] = CHANCE_OF_YES[answer]
        return settled

    def raised(self, said: Sequence[str], cosines: Floats) -> dict[str, float]:
        """Return the questions that it touches on, each with the weight of unrelated causes."""
        stems = [self._words.grammar.stems(sentence) for sentence in said]
        scores = {
            question.id: max(
                float(cosine) + self._share(place, found)
                for cosine, found in zip(cosines[:, place], stems, strict=True)
            )
            for place, question in enumerate(self._questions)
        }
        return {
            question: round(max(math.exp((RAISED - score) / RAISED_SCALE), NOT_MENTIONED), 2)
            for question, score in nlargest(QUESTIONS_RAISED, scores.items(), key=itemgetter(1))
            if score > RAISED
        }

    def _share(self, place: int, stems: set[str]) -> float:
        weights = self._weights[place]
        return sum(weights[stem] for stem in weights.keys() & stems) / (sum(weights.values()) or 1)


def _answer(
    question: str, sentence: str, share: float, judge: SentenceJudge, words: Words
) -> Answer | None:
    if share < HAS_MOST_WORDS:
        return None
    answer = judge.answer(question, sentence, words)
    if answer is Answer.NO:
        # The model takes any other fault for a contradiction.
        denied = words.negations.find(plain(sentence))
        return answer if denied and share >= DENIES_ITS_WORDS else None
    if answer not in CHANCE_OF_YES:
        return None
    claim = words.grammar.claim(question)
    clear = share >= HAS_ITS_WORDS or judge.follows(sentence, claim, words) > SAYS_SO
    return answer if clear else None
