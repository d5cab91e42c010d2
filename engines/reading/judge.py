"""Reads a sentence as the answer to a question, with two small models and no key."""

import re
from time import monotonic

from askwise.engines.embedded.encoder import SentenceEncoder
from askwise.engines.embedded.hub import ModelComingError, ModelUnavailableError
from askwise.engines.embedded.options import EmbeddedOptions
from askwise.engines.logs import log
from askwise.engines.phrases import plain
from askwise.engines.reading import english
from askwise.engines.reading.entailment import entailment
from askwise.engines.reading.statements import is_negated, weigh
from askwise.engines.reading.words import Words
from askwise.engines.uot.moves import Answer

MOST_SENTENCES = 6
RETRY_SECONDS = 300

_HEDGED = {Answer.YES: Answer.PROBABLY, Answer.NO: Answer.PROBABLY_NOT}
_SMOOTHLY = re.compile(r" (?:with no|without(?: any| a)?) (?:problem|issue|trouble|error)s?\b")
_PAST = re.compile(r"\b(?:yesterday|earlier|last (?:night|week|time)|used to be)\b")
_PRESENT_QUESTION = re.compile(r"(?:is|are|does|do|can)\b")
_NOW = re.compile(r"\b(?:now|today|still|since|anymore)\b")


class SentenceJudge:
    """Free to make and safe between threads. Its models load with the first sentence."""

    def __init__(self, options: EmbeddedOptions | None = None) -> None:
        self._options = options or EmbeddedOptions()
        self._encoder = SentenceEncoder(self._options)
        self._retry_at = 0.0

    def load(self) -> None:
        """Load the models now, or raise `ModelUnavailableError`."""
        entailment(self._options)
        self._encoder.embed([""])
        self._retry_at = 0.0

    def answer(self, question: str, statement: str, words: Words) -> Answer | None:
        """The answer that `statement` gives, or None: also when the models cannot be had."""
        said = [
            _SMOOTHLY.sub(" fine", sentence)
            for sentence in english.sentences(statement)[:MOST_SENTENCES]
            if not words.pending.find(plain(sentence))
        ]
        if words.language != "en" or not said or _is_out_of_date(question, statement):
            return None
        if _picks_the_rival(question, statement, words):
            return Answer.NO
        if not self.can_read(words):
            return None
        model = entailment(self._options)
        answer = weigh(english.claim(question), said, words, self._encoder, model)
        if answer in _HEDGED and words.hedges.find(plain(statement)):
            return _HEDGED[answer]
        return answer

    def follows(self, text: str, claim: str, words: Words) -> float:
        """From -1, if `text` contradicts the claim, to 1 if it says so outright."""
        if not self.can_read(words):
            return 0.0
        relation = entailment(self._options).relate(text, claim)
        return relation.entails - relation.contradicts

    def can_read(self, words: Words) -> bool:
        if words.language != "en" or monotonic() < self._retry_at:
            return False
        try:
            self.load()
        except ModelComingError:
            return False
        except ModelUnavailableError as error:
            log.warning("reply_model_unavailable", reason=str(error))
            self._retry_at = monotonic() + RETRY_SECONDS
            return False
        return True


def _is_out_of_date(question: str, statement: str) -> bool:
    """How things were yesterday doesn't say how they are."""
    said = plain(statement)
    asks_now = _PRESENT_QUESTION.match(plain(english.asked(question)))
    return bool(asks_now and _PAST.search(said) and not _NOW.search(said))


def _picks_the_rival(question: str, statement: str, words: Words) -> bool:
    ours, theirs = english.stems(english.claim(question)), english.stems(english.rival(question))
    said = english.stems(statement)
    return bool(said & (theirs - ours)) and not (
        is_negated(statement, words) or len(said & (ours - theirs)) > 1
    )
