"""Reads a sentence as the answer to a question, with two small models and no key.

A statement that follows from the claim, or the claim from it, leans to yes, and one that
contradicts it leans to no. Both directions count, because a reply may say more than was asked or,
with "it" and "that", less. The model is slow to see agreement and takes unrelated sentences for
contradictions, so a statement must first be about the claim, and a no must lean further than a yes.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from time import monotonic

from askwise.engines import english
from askwise.engines.embedded.encoder import SentenceEncoder
from askwise.engines.embedded.entailment import Entailment, Relation, entailment
from askwise.engines.embedded.hub import ModelComingError, ModelUnavailableError
from askwise.engines.embedded.options import EmbeddedOptions
from askwise.engines.logs import log
from askwise.engines.phrases import clauses, plain, sentences
from askwise.engines.reading.words import Words
from askwise.engines.uot.moves import Answer

MOST_SENTENCES = 6
RETRY_SECONDS = 300

# A lean runs from about -2 (no) to 2 (yes). These are what an answer needs.
LEAST_FOR_YES = 0.15
LEAST_FOR_YES_BY_NAME = 0.7
LEAST_FOR_NO = 0.9
LEAST_FOR_NEGATED_NO = 0.4
FIRM = 0.9
# And these are what the rules add.
NEGATION_LEAN = 0.5
ECHO_LEAN = 0.3
ONLY_LEAN = 0.8
ODDS_LEAN = 0.05
# Cosines between a statement and the claim.
NEAR_IF_TERSE = 0.1
ABOUT_THE_CLAIM = 0.25
ECHOES_THE_CLAIM = 0.6

_HEDGED = {Answer.YES: Answer.PROBABLY, Answer.NO: Answer.PROBABLY_NOT}


class SentenceJudge:
    """The reader of English sentences. It is thread-safe, and loads its models on first use."""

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
        """Return the answer that `statement` gives, or None: also without the models."""
        said = [
            english.as_statement(sentence)
            for sentence in sentences(statement)[:MOST_SENTENCES]
            if not words.pending.find(plain(sentence))
        ]
        if not (words.has_models and said) or english.is_out_of_date(question, plain(statement)):
            return None
        if _picks_the_rival(question, statement, words):
            return Answer.NO
        if not self.can_read(words):
            return None
        model = entailment(self._options)
        answer = _weigh(english.claim(question), said, words, self._encoder, model)
        if answer in _HEDGED and words.hedges.find(plain(statement)):
            return _HEDGED[answer]
        return answer

    def follows(self, text: str, claim: str, words: Words) -> float:
        """Score from -1, if `text` contradicts the claim, to 1 if it says so outright."""
        if not self.can_read(words):
            return 0.0
        relation = entailment(self._options).relate(text, claim)
        return relation.entails - relation.contradicts

    def can_read(self, words: Words) -> bool:
        if not words.has_models or monotonic() < self._retry_at:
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


def _picks_the_rival(question: str, statement: str, words: Words) -> bool:
    ours, theirs = english.stems(english.claim(question)), english.stems(english.rival(question))
    said = english.stems(statement)
    return bool(said & (theirs - ours)) and not (
        _is_negated(statement, words) or len(said & (ours - theirs)) > 1
    )


@dataclass(frozen=True)
class _Statement:
    text: str  # plain
    nearest: str  # the sentence that is nearest to the claim
    cosine: float
    shared: set[str]  # stems that the claim has too
    negated: bool
    troubled: bool
    is_terse: bool  # a pronoun and a word or two, such as "it's off"


def _weigh(
    claim: str, said: Sequence[str], words: Words, encoder: SentenceEncoder, model: Entailment
) -> Answer | None:
    """Whether the sentences in `said` uphold the claim, or None if they leave it open."""
    vectors = encoder.embed([claim, *said])
    cosines = vectors[1:] @ vectors[0]
    whole, nearest = " ".join(said), said[int(cosines.argmax())]
    statement = _Statement(
        plain(whole),
        nearest,
        float(cosines.max()),
        shared=english.stems(whole) & english.stems(claim),
        negated=_is_negated(nearest, words),
        troubled=bool(words.denials.find(plain(nearest))),
        is_terse=bool(english.PRONOUN_SUBJECT.match(plain(nearest)))
        and len(english.stems(nearest)) <= 2,
    )
    if not _is_about_the_claim(statement):
        return None
    both_ways = _lean(model.relate(whole, claim)), _lean(model.relate(claim, whole))
    lean = sum(both_ways)
    if not (statement.shared or statement.negated or statement.is_terse):
        # "Another cable is plugged in" seems to contradict a claim, but only one way round.
        lean = max(lean, min(2 * max(both_ways), 0.0))
    lean += _by_polarity(claim, statement, words) + _by_only(claim, statement)
    if lean > (LEAST_FOR_YES_BY_NAME if _only_names(claim, statement) else LEAST_FOR_YES):
        return Answer.YES if lean > FIRM else Answer.PROBABLY
    if -lean > (LEAST_FOR_NEGATED_NO if statement.negated else LEAST_FOR_NO):
        return Answer.NO if -lean > FIRM else Answer.PROBABLY_NOT
    return None


def _is_negated(sentence: str, words: Words) -> bool:
    return any(words.negations.find(english.main_clause(part)) for part in clauses(sentence))


def _is_about_the_claim(statement: _Statement) -> bool:
    if statement.cosine > (NEAR_IF_TERSE if statement.is_terse else ABOUT_THE_CLAIM):
        return True
    # "I don't see any" has next to no words of its own.
    is_brief = len(english.stems(statement.text)) <= (3 if statement.negated else 1)
    return bool(statement.shared or (is_brief and english.POINTS_BACK.search(statement.text)))


def _lean(relation: Relation) -> float:
    """Score entailment as positive and contradiction as negative. Odds count a little too."""
    odds = relation.entails / relation.contradicts
    return relation.entails - relation.contradicts + ODDS_LEAN * math.log(odds)


def _by_polarity(claim: str, statement: _Statement, words: Words) -> float:
    untroubled = statement.negated and statement.troubled
    if _is_negated(claim, words) or words.denials.find(plain(claim)):
        # To "Is there a problem?", "it won't start" is a yes, and "no problems" is a no.
        return NEGATION_LEAN * (-1 if untroubled else statement.negated or statement.troubled)
    if statement.negated:
        return 0.0 if untroubled else -NEGATION_LEAN
    return ECHO_LEAN * _echoes(claim, statement)


def _only_names(claim: str, statement: _Statement) -> bool:
    """Whether it only names the claim's subject, as "the printer is an HP" does."""
    if english.PRONOUN_SUBJECT.match(plain(statement.nearest)):
        return False  # "it" names the thing, so the shared word says something of it
    predicate = english.stems(claim.rpartition(" ")[2])
    return len(statement.shared) == 1 and not statement.shared & predicate


def _echoes(claim: str, statement: _Statement) -> bool:
    shared = statement.shared
    has_predicate = bool(shared) and not _only_names(claim, statement)
    if has_predicate and statement.cosine > ECHOES_THE_CLAIM:
        return True
    repeats = len(shared) > len(english.stems(statement.nearest)) / 3
    return repeats and (has_predicate or bool(english.POINTS_BACK.search(statement.text)))


def _by_only(claim: str, statement: _Statement) -> float:
    """Correct the lean for the "only" of "only when cold", which the model overlooks."""
    if not english.LIMITED.search(plain(claim)):
        return 0.0
    said = statement.text
    return ONLY_LEAN * (bool(english.ONLY.search(said)) - bool(english.NOT_ONLY.search(said)))
