"""Puts a verdict into words."""

from askwise.dialogue.core.turn import Turn
from askwise.engines.models.budget import BUDGET_SPENT
from askwise.engines.negotiation.verdict import Negotiation, Statement, Verdict
from askwise.engines.text import one_line

LONGEST_STATEMENT = 500


def headline(turn: Turn, verdict: Verdict) -> str:
    key = "sentiment.contested" if verdict.contested else "sentiment.verdict"
    # Rounding must not claim a certainty that no negotiator has.
    confidence = verdict.confidence if verdict.confidence == 1 else min(verdict.confidence, 0.99)
    return turn.text(key, label=turn.text(f"sentiment.{verdict.label}"), confidence=confidence)


def explanation(turn: Turn, verdict: Verdict) -> str:
    dissent = (_statement(turn, "sentiment.dissent", each) for each in verdict.dissent)
    return "\n".join(filter(None, (verdict.doubt, verdict.reason, *dissent)))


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
    return turn.text(
        key,
        speaker=statement.speaker,
        label=turn.text(f"sentiment.{statement.label}"),
        reasoning=one_line(statement.reasoning, LONGEST_STATEMENT),
    )
