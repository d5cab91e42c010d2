"""Scores a set of games by the paper's measures. A guess counts as a turn."""

from collections import Counter
from collections.abc import Sequence
from math import sqrt
from statistics import fmean

from pydantic import BaseModel

from askwise.engines.uot.simulation import TURN_LIMIT, PlayedGame


class GameScores(BaseModel):
    """One method's results. Calls, tokens, dollars and wrong guesses are means per game."""

    method: str
    games: int
    success_rate: float  # SR
    interval: tuple[float, float]  # of SR: Wilson's, at 95%
    turns_in_successes: float | None  # MSC
    turns: float  # MCL
    wrong_guesses: float
    calls: float
    input_tokens: float
    output_tokens: float
    dollars: float
    seconds_per_turn: float
    success_by_turn: list[float]  # the share of games won within 1, 2, 3... turns
    failures: dict[str, int]


def score(games: Sequence[PlayedGame], method: str = "", turns: int = TURN_LIMIT) -> GameScores:
    """Score one game or more."""
    lengths = [len(game.steps) for game in games]
    wins = [len(game.steps) for game in games if game.won]
    return GameScores(
        method=method,
        games=len(games),
        success_rate=len(wins) / len(games),
        interval=_wilson(len(wins), len(games)),
        turns_in_successes=fmean(wins) if wins else None,
        turns=fmean(lengths),
        wrong_guesses=fmean(game.wrong_guesses for game in games),
        calls=fmean(game.usage.calls for game in games),
        input_tokens=fmean(game.usage.input_tokens for game in games),
        output_tokens=fmean(game.usage.output_tokens for game in games),
        dollars=fmean(game.usage.dollars for game in games),
        seconds_per_turn=sum(game.seconds for game in games) / max(sum(lengths), 1),
        success_by_turn=[sum(w <= turn for w in wins) / len(games) for turn in range(1, turns + 1)],
        failures=Counter(game.failure for game in games if game.failure),
    )


def _wilson(wins: int, games: int, z: float = 1.96) -> tuple[float, float]:
    centre = wins + z * z / 2
    spread = z * sqrt(wins * (games - wins) / games + z * z / 4)
    return max(centre - spread, 0) / (games + z * z), min((centre + spread) / (games + z * z), 1)
