"""Puts a verdict into words."""

from collections.abc import Sequence

from askwise.dialogue.core.turn import Turn
from askwise.engines.models.budget import BUDGET_SPENT
from askwise.engines.negotiation.protocol import REASON_LENGTH
from askwise.engines.negotiation.sentences import Sentence
from askwise.engines.negotiation.verdict import LABELS, Negotiation, Statement, Verdict
from askwise.engines.text import one_line

LONGEST_STATEMENT = 500


def headline(turn: Turn, verdict: Verdict) -> str:
    key = "sentiment.contested" if verdict.contested else "sentiment.verdict"
    # Rounding must not claim a certainty that no negotiator has.
    confidence = verdict.confidence if verdict.confidence == 1 else min(verdict.confidence, 0.99)
    return turn.text(key, label=turn.text(f"sentiment.{verdict.label}"), confidence=confidence)


def explanation(turn: Turn, verdict: Verdict) -> str:
    dissent = (_statement(turn, "sentiment.dissent", each) for each in verdict.dissent)
    doubt = _worded(turn, verdict.doubt_sentences) or verdict.doubt
    reason = one_line(_worded(turn, verdict.reason_sentences), REASON_LENGTH) or verdict.reason
    return "\n".join(filter(None, (doubt, reason, *dissent)))


def _worded(turn: Turn, sentences: Sequence[Sentence]) -> str:
    """Word the engine's own sentences. There are none where a language model wrote the text."""
    names = {label: label and turn.text(f"reason.{label}") for label in ("", *LABELS)}
    return " ".join(
        turn.text(f"reason.{s.key}", label=names[s.label], other=names[s.other], cues=s.cues)
        for s in sentences
    )


def credit(turn: Turn, verdict: Verdict) -> str:
    names = [speaker.name for speaker in verdict.speakers]
    parts = [turn.text("sentiment.speakers", names=names)] if names else []
    unpaid = [name for name, cause in verdict.absent.items() if cause == BUDGET_SPENT]
    if failed := [name for name in verdict.absent if name not in unpaid]:
        parts.append(turn.text("sentiment.absent", names=failed))
    if unpaid:
        parts.append(turn.text("sentiment.budget_spent", names=unpaid))
    return " ".join(parts)


def exchange(turn: Turn, verdict: Verdict) -> str:
    rounds = (_negotiation(turn, n, each) for n, each in enumerate(verdict.exchange, 1))
    return "\n\n".join(rounds)


def _negotiation(turn: Turn, number: int, negotiation: Negotiation) -> str:
    if agreed := negotiation.consensus:
        heading = turn.text(
            "sentiment.agreed", number=number, label=turn.text(f"sentiment.{agreed}")
        )
    else:
        heading = turn.text("sentiment.not_agreed", number=number)
    lines = (_statement(turn, "sentiment.statement", each) for each in negotiation.statements)
    return "\n".join([heading, *lines])


def _statement(turn: Turn, key: str, statement: Statement) -> str:
    reasoning = _worded(turn, statement.sentences) or statement.reasoning
    return turn.text(
        key,
        speaker=statement.speaker,
        label=turn.text(f"sentiment.{statement.label}"),
        reasoning=one_line(reasoning, LONGEST_STATEMENT),
    )
