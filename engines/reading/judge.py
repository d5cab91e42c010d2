"""Reads a sentence as the answer to a question, with two small models and no key.

The question is restated as a claim. A reply that follows from the claim, or the claim from it,
means yes, and one that contradicts it means no. Both directions count, because a reply may say
more than was asked or, with "it" and "that", less. The model takes unrelated sentences for
contradictions, so a reply must first be about the claim.
"""

import math
import re
from time import monotonic

from askwise.engines.embedded.encoder import SentenceEncoder
from askwise.engines.embedded.hub import ModelUnavailableError
from askwise.engines.embedded.options import EmbeddedOptions
from askwise.engines.logs import log
from askwise.engines.reading import english
from askwise.engines.reading.entailment import Relation, entailment
from askwise.engines.reading.phrases import clauses, plain
from askwise.engines.reading.words import Lexicon, Words
from askwise.engines.uot.moves import Answer

# A lean runs from about -2 (no) to 2 (yes).
CLEAR_LEAN = 0.6
FIRM_LEAN = 0.9
NEGATION_LEAN = 0.5
ECHO_LEAN = 0.8
ODDS_LEAN = 0.05
# Cosines between a reply and the claim.
ABOUT_THE_CLAIM = 0.25
ECHOES_THE_CLAIM = 0.6

MOST_SENTENCES = 6
RETRY_SECONDS = 300

_POINTS_BACK = re.compile(
    r"\b(?:it|its|that|thats|they|theyre|them|those|there|any|nothing|none)\b"
)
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

    def answer(self, question: str, statement: str, words: Words) -> Answer | None:
        """The answer that `statement` gives, or None: also when the models cannot be had."""
        said = [
            sentence
            for sentence in english.sentences(statement)[:MOST_SENTENCES]
            if not words.lexicon.pending.find(plain(sentence))
        ]
        if words.language != "en" or not said or _is_out_of_date(question, statement):
            return None
        if _picks_the_rival(question, statement, words.lexicon):
            return Answer.NO
        if not self._is_ready():
            return None
        lean = self._lean(english.claim(question), said, words.lexicon)
        if abs(lean) < CLEAR_LEAN:
            return None
        if abs(lean) < FIRM_LEAN or words.lexicon.hedges.find(plain(statement)):
            return Answer.PROBABLY if lean > 0 else Answer.PROBABLY_NOT
        return Answer.YES if lean > 0 else Answer.NO

    def follows(self, text: str, claim: str, words: Words) -> float:
        """From -1, if `text` contradicts the claim, to 1 if it says so outright."""
        if words.language != "en" or not self._is_ready():
            return 0.0
        relation = entailment(self._options).relate(text, claim)
        return relation.entails - relation.contradicts

    def _is_ready(self) -> bool:
        if monotonic() < self._retry_at:
            return False
        try:
            self.load()
        except ModelUnavailableError as error:
            log.warning("reply_model_unavailable", reason=str(error))
            self._retry_at = monotonic() + RETRY_SECONDS
            return False
        return True

    def _lean(self, claim: str, said: list[str], lexicon: Lexicon) -> float:
        vectors = self._encoder.embed([claim, *said])
        cosines = vectors[1:] @ vectors[0]
        reply, nearest = " ".join(said), said[int(cosines.argmax())]
        denied = _is_negated(nearest, lexicon)
        own = english.stems(reply)
        shared = own & english.stems(claim)
        points_back = bool(_POINTS_BACK.search(plain(reply)))
        elliptical = points_back and len(own) <= (3 if denied else 1)
        if not (shared or elliptical or cosines.max() > ABOUT_THE_CLAIM):
            return 0.0
        model = entailment(self._options)
        lean = _leaning(model.relate(reply, claim)) + _leaning(model.relate(claim, reply))
        if _is_negated(claim, lexicon) or lexicon.denials.find(plain(claim)):
            # To "Is there a problem?", "it won't start" is a yes, and "no problems" is a no.
            troubled = bool(lexicon.denials.find(plain(nearest)))
            return lean + NEGATION_LEAN * (-1 if denied and troubled else denied or troubled)
        if denied:
            return lean - NEGATION_LEAN
        predicate = _shares_predicate(claim, shared)
        repeats = len(shared) > len(english.stems(nearest)) / 3 and (predicate or points_back)
        return lean + ECHO_LEAN * (repeats or (predicate and cosines.max() > ECHOES_THE_CLAIM))


def _leaning(relation: Relation) -> float:
    """The odds count a little, since they still say something when the model says neutral."""
    odds = relation.entails / relation.contradicts
    return relation.entails - relation.contradicts + ODDS_LEAN * math.log(odds)


def _shares_predicate(claim: str, shared: set[str]) -> bool:
    """Naming the thing is no answer: "the printer is an HP" says nothing of its light."""
    return len(shared) > 1 or bool(shared & english.stems(claim.rpartition(" ")[2]))


def _is_negated(sentence: str, lexicon: Lexicon) -> bool:
    return any(lexicon.negations.find(english.main_clause(part)) for part in clauses(sentence))


def _is_out_of_date(question: str, statement: str) -> bool:
    """How things were yesterday doesn't say how they are."""
    said = plain(statement)
    asks_now = _PRESENT_QUESTION.match(plain(english.asked(question)))
    return bool(asks_now and _PAST.search(said) and not _NOW.search(said))


def _picks_the_rival(question: str, statement: str, lexicon: Lexicon) -> bool:
    ours, theirs = english.stems(english.claim(question)), english.stems(english.rival(question))
    said = english.stems(statement)
    return bool(said & (theirs - ours)) and not (
        _is_negated(statement, lexicon) or len(said & (ours - theirs)) > 1
    )
