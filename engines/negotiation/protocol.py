"""The method: who negotiates with whom, and what the results add up to."""

import asyncio
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from askwise.engines.negotiation.negotiator import Negotiator
from askwise.engines.negotiation.verdict import Label, Negotiation, Outcome, Statement


@dataclass(frozen=True)
class Result:
    """The winning label, or for an undecided outcome those still in the running."""

    outcome: Outcome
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
    """Both directions between the first two and, if they settle nothing, four more with the third.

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


def settle(exchange: Sequence[Negotiation]) -> Result:
    """The most frequent consensus wins. A negotiation that reached none has no vote."""
    votes = Counter(label for negotiation in exchange if (label := negotiation.consensus))
    if not votes:
        return Result("undecided", tuple(dict.fromkeys(s.label for s in last_words(exchange))))
    leaders = tuple(label for label, count in votes.items() if count == max(votes.values()))
    if len(leaders) > 1:
        return Result("undecided", leaders)
    if len(exchange) > 2:
        return Result("vote", leaders)
    return Result("consensus" if votes.total() == 2 else "one direction", leaders)


def last_words(exchange: Sequence[Negotiation]) -> list[Statement]:
    """Where each side of each negotiation ended."""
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
