"""How many turns each possibility takes, when the planner plays against the pack's own answers."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

import numpy as np

from askwise.engines.packs.flaws import spans_topics
from askwise.engines.packs.pack import Pack, Possibility
from askwise.engines.uot.planner import Planner
from askwise.engines.uot.simulation import TablePlayer, play


@dataclass(frozen=True, slots=True)
class Outcome:
    target: Possibility
    is_found: bool
    turns: int
    wrong_guesses: int


def self_play(pack: Pack, games: int, turns: int, mistakes: float = 0.0) -> Iterator[Outcome]:
    """Play for every possibility, or for the same random `games` of them on every run.

    Where the opening message would pick the topic, the planner is given that topic.
    """
    rows = range(len(pack.possibilities))
    topics = np.array([item.topic for item in pack.possibilities])
    spans = spans_topics(pack)
    player = TablePlayer(pack, mistakes=mistakes)
    for row in sorted(Random(0).sample(rows, min(games, len(rows)))):
        target = pack.possibilities[row]
        weights = None if spans[row] else (topics == target.topic).astype(np.float64)
        game = play(Planner(pack, weights=weights), player, target.name, turns)
        yield Outcome(target, game.won, len(game.steps), game.wrong_guesses)
