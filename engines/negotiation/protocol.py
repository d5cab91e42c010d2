"""Runs the method: who negotiates with whom, and what verdict their exchange adds up to."""

import asyncio
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Protocol

from askwise.engines.negotiation.sentences import Sentence, in_english
from askwise.engines.negotiation.verdict import (
    Label,
    Negotiation,
    Speaker,
    Statement,
    Verdict,
    VerdictOutcome,
)
from askwise.engines.text import one_line

REASON_LENGTH = 240
MOST_WHEN_UNREADABLE = 0.5


class Negotiator(Protocol):
    """One party to the negotiations over one message, which it has already been given."""

    @property
    def speaker(self) -> Speaker: ...

    async def speak(self, heard: Sequence[Statement]) -> Statement:
        """Take the next turn, given the turns so far of this negotiation.

        With nothing heard, open as the generator. Otherwise answer `heard[-1]`, which is the
        other side's: giving its label agrees, and ends the negotiation. One negotiator is in
        several negotiations at once, so it keeps no state between turns. This runs on the event
        loop and must not compute for long. A language model may raise `ModelError`.
        """


@dataclass(frozen=True)
class ClassifierScores:
    """The embedded classifiers' scores for one message, and their negotiators for it."""

    negotiators: Sequence[Negotiator]  # strongest first: it is the first to stand in for a model
    chances: Mapping[Label, float]  # calibrated: the verdict's confidence, and its tie-break
    doubt: Sentence | None = None  # why they cannot read it, which makes the verdict contested


@dataclass(frozen=True)
class Settlement:
    """The winning label, or for an undecided outcome those still in the running."""

    outcome: VerdictOutcome
    labels: tuple[Label, ...]


async def one_direction(
    generator: Negotiator, discriminator: Negotiator, turn_limit: int
) -> Negotiation:
    """Let the two take turns until one gives the other's label, or the turns run out."""
    heard: list[Statement] = []
    for turn in range(turn_limit):
        heard.append(await (discriminator if turn % 2 else generator).speak(tuple(heard)))
        if turn and heard[-1].label == heard[-2].label:
            break
    return Negotiation(statements=tuple(heard))


async def negotiate(negotiators: Sequence[Negotiator], turn_limit: int) -> tuple[Negotiation, ...]:
    """Run both directions between the first two and, if that settles nothing, with the third.

    A lone negotiator plays both parts, once: flipping its roles would change nothing.
    """
    if len(negotiators) == 1:
        return (await one_direction(negotiators[0], negotiators[0], turn_limit),)
    first, second = negotiators[:2]
    exchange = await _both_ways([(first, second)], turn_limit)
    if len(negotiators) > 2 and settle(exchange).outcome == "undecided":
        third = negotiators[2]
        exchange += await _both_ways([(third, first), (third, second)], turn_limit)
    return exchange


def settle(exchange: Sequence[Negotiation]) -> Settlement:
    """Find the most frequent consensus. A negotiation that reached none has no vote."""
    votes = Counter(label for negotiation in exchange if (label := negotiation.consensus))
    if not votes:
        return Settlement("undecided", tuple(dict.fromkeys(s.label for s in _last_words(exchange))))
    leaders = tuple(label for label, count in votes.items() if count == max(votes.values()))
    if len(leaders) > 1:
        return Settlement("undecided", leaders)
    if len(exchange) > 2:
        return Settlement("vote", leaders)
    return Settlement("consensus" if votes.total() == 2 else "one direction", leaders)


def _last_words(exchange: Sequence[Negotiation]) -> list[Statement]:
    """Return where each side of each negotiation ended."""
    return [statement for negotiation in exchange for statement in negotiation.statements[-2:]]


async def _both_ways(
    pairs: Sequence[tuple[Negotiator, Negotiator]], turn_limit: int
) -> tuple[Negotiation, ...]:
    """Run all at once. A failure waits for the rest, so that no paid call is left running."""
    directions = [direction for pair in pairs for direction in (pair, pair[::-1])]
    results = await asyncio.gather(
        *(one_direction(*direction, turn_limit) for direction in directions), return_exceptions=True
    )
    exchange = []
    for result in results:
        if isinstance(result, BaseException):
            raise result
        exchange.append(result)
    return tuple(exchange)


def rule(
    exchange: Sequence[Negotiation], negotiators: Sequence[Negotiator], scores: ClassifierScores
) -> Verdict:
    """Turn an exchange into a verdict: the label, how sure it is, why, and who disagrees."""
    seated = {negotiator.speaker.name: negotiator.speaker for negotiator in negotiators}
    openings = {n.statements[0].speaker: n.statements[0] for n in exchange}
    spoke = dict.fromkeys(s.speaker for negotiation in exchange for s in negotiation.statements)
    speakers = tuple(seated[name] for name in spoke)

    chances, doubt = scores.chances, scores.doubt
    if any(speaker.kind == "language model" for speaker in speakers):
        chances, doubt = _stated_chances(exchange, list(scores.chances)), None
    result = settle(exchange)
    label = max(result.labels, key=chances.__getitem__)
    confidence = min(chances[label], MOST_WHEN_UNREADABLE if doubt else 1)
    if not doubt and result.outcome == "undecided":
        one, other, *third = sorted(result.labels)
        doubt = Sentence(key="split_all" if third else "split", label=one, other=other)
    doubts = (doubt,) if doubt else ()
    best = _best_case(exchange, label, seated)

    # Someone who yields in one negotiation and holds out in another still dissents.
    dissent = {
        last.speaker: last
        for last in _last_words(exchange)
        if last.label != label and last.label == openings.get(last.speaker, last).label
    }
    return Verdict(
        label=label,
        confidence=round(confidence, 3),
        contested=bool(doubt),
        doubt=in_english(doubts),
        doubt_sentences=doubts,
        reason=one_line(best.reasoning, REASON_LENGTH),
        reason_sentences=best.sentences,
        dissent=tuple(dissent.values()),
        outcome=result.outcome,
        speakers=speakers,
        exchange=tuple(exchange),
    )


def _stated_chances(exchange: Sequence[Negotiation], labels: Sequence[Label]) -> dict[Label, float]:
    """Average what the sides ended up believing, each one's doubt spread evenly."""
    ends = _last_words(exchange)
    return {
        label: fmean(
            end.confidence if end.label == label else (1 - end.confidence) / (len(labels) - 1)
            for end in ends
        )
        for label in labels
    }


def _best_case(
    exchange: Sequence[Negotiation], label: Label, seated: Mapping[str, Speaker]
) -> Statement:
    """Pick the argument for the label that reads best alone. Later turns answer the other side."""
    cases = [
        ((seated[said.speaker].kind == "language model", turn == 0, said.confidence), said)
        for negotiation in exchange
        for turn, said in enumerate(negotiation.statements)
        if said.label == label
    ]
    return max(cases, key=lambda case: case[0])[1]
