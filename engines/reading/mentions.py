"""The questions that a message answers, or touches on, before they are asked."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Sequence
from heapq import nlargest
from operator import itemgetter
from typing import TYPE_CHECKING

from askwise.engines.packs.pack import Question
from askwise.engines.phrases import plain
from askwise.engines.reading import english
from askwise.engines.reading.words import Words
from askwise.engines.uot.moves import Answer
from askwise.engines.uot.tree import Floats

if TYPE_CHECKING:
    from askwise.engines.reading.judge import SentenceJudge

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


class Mentions:
    """One topic's questions. A word counts for less the more of them, or the title, have it."""

    def __init__(self, title: str, questions: Sequence[Question]) -> None:
        self._questions = questions
        stems = [english.stems(english.claim(question.text)) for question in questions]
        uses = Counter(stem for found in stems for stem in found)
        uses.update(dict.fromkeys(english.stems(title), len(questions)))
        self._weights = [
            {stem: math.log((2 * len(questions) + 1) / uses[stem]) for stem in found}
            for found in stems
        ]

    def settled(
        self, said: Sequence[str], cosines: Floats, judge: SentenceJudge, words: Words
    ) -> dict[str, float]:
        """The chance of a yes, by question id. `cosines` is by sentence and question."""
        stems = [english.stems(sentence) for sentence in said]
        pairs = [
            max((self._share(place, stems[line]), line, place) for line in lines)
            for place, question in enumerate(self._questions)
            if not question.safety
            and (lines := [i for i, near in enumerate(cosines[:, place]) if near > LEAST_COSINE])
        ]
        settled = {}
        for share, line, place in sorted(pairs, reverse=True)[:QUESTIONS_TRIED]:
            question = self._questions[place]
            if answer := _answer(question.text, said[line], share, judge, words):
                settled[question.id] = CHANCE_OF_YES[answer]
        return settled

    def raised(self, said: Sequence[str], cosines: Floats) -> dict[str, float]:
        """The questions that the message touches on, each with the weight of unrelated causes."""
        stems = [english.stems(sentence) for sentence in said]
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
    clear = (
        share >= HAS_ITS_WORDS or judge.follows(sentence, english.claim(question), words) > SAYS_SO
    )
    return answer if clear else None
