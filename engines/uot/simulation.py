"""Games against simulated players, and the paper's measures of how they went."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import isnan, nan, sqrt
from random import Random
from statistics import fmean

from askwise.engines.packs.pack import Pack
from askwise.engines.uot.knowledge import prepare, wording
from askwise.engines.uot.moves import Answer, Move, Step
from askwise.engines.uot.planner import Planner

TURN_LIMIT = 20


@dataclass(frozen=True)
class TablePlayer:
    """Answers from a table whose cells are the chance of a yes: a person's, or the pack's own.

    Moves are matched to the table by wording. An answer depends only on the seed, the target and
    the question, so two methods meet the very same person.
    """

    answers: Pack
    mistakes: float = 0.0  # the share of answers that are turned round
    withheld: float = 0.0  # the share of yeses that become no
    unsure: float = 0.0  # the share of questions that get "don't know"
    tosses_coin: bool = False  # for an unknown cell, in place of "don't know"
    seed: int = 0

    def thinking_of(self, target: str) -> Callable[[Move], Answer]:
        """The player's answers when the truth is the possibility with this name."""
        knowledge = prepare(self.answers)
        cells = self.answers.table[knowledge.rows.alike(target)[0]]

        def answer(move: Move) -> Answer:
            if move.kind == "guess":
                return Answer.YES if wording(move.text) == wording(target) else Answer.NO
            stated = (float(cells[column]) for column in knowledge.columns.alike(move.text))
            cell = next((cell for cell in stated if not isnan(cell)), nan)
            return self._say(cell, Random(f"{self.seed}/{target}/{move.text}"))

        return answer

    def _say(self, cell: float, dice: Random) -> Answer:
        if dice.random() < self.unsure or (isnan(cell) and not self.tosses_coin):
            return Answer.DONT_KNOW
        yes = dice.random() < (0.5 if isnan(cell) else cell)
        yes ^= dice.random() < self.mistakes
        return Answer.YES if yes and dice.random() >= self.withheld else Answer.NO


@dataclass(frozen=True, slots=True)
class Game:
    target: str
    steps: tuple[Step, ...]

    @property
    def won(self) -> bool:
        return any(s.move.kind == "guess" and s.answer is Answer.YES for s in self.steps[-1:])

    @property
    def wrong_guesses(self) -> int:
        return sum(step.move.kind == "guess" for step in self.steps) - self.won


def play(planner: Planner, player: TablePlayer, target: str, turns: int = TURN_LIMIT) -> Game:
    """One game, until a right guess, the turn limit, or the planner has no move left."""
    answer = player.thinking_of(target)
    steps: list[Step] = []
    while move := planner.plan(steps, turns - len(steps)).move:
        steps.append(Step(move, answer(move)))
    return Game(target, tuple(steps))


@dataclass(frozen=True, slots=True)
class Score:
    games: int
    success_rate: float  # SR
    interval: tuple[float, float]  # of SR: Wilson's, at 95%
    turns_in_successes: float  # MSC; NaN with no success
    turns: float  # MCL
    wrong_guesses: float


def score(games: Sequence[Game]) -> Score:
    """The measures of one game or more. A guess counts as a turn."""
    wins = [len(game.steps) for game in games if game.won]
    return Score(
        len(games),
        len(wins) / len(games),
        _wilson(len(wins), len(games)),
        fmean(wins) if wins else nan,
        fmean(len(game.steps) for game in games),
        fmean(game.wrong_guesses for game in games),
    )


def _wilson(wins: int, games: int, z: float = 1.96) -> tuple[float, float]:
    centre = wins + z * z / 2
    spread = z * sqrt(wins * (games - wins) / games + z * z / 4)
    return max(centre - spread, 0) / (games + z * z), min((centre + spread) / (games + z * z), 1)
