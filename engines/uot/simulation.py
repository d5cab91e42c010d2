"""A simulated player, and games against it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from math import isnan, nan
from random import Random

from askwise.engines.models.base import Usage
from askwise.engines.packs.pack import Pack
from askwise.engines.uot.knowledge import prepare, wording
from askwise.engines.uot.moves import Answer, Move, Step, is_won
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
        """Return the player's answer to any move, when the truth has this name."""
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
class PlayedGame:
    target: str
    steps: tuple[Step, ...]
    usage: Usage = field(default_factory=Usage)  # the questioner's, without the player's
    seconds: float = 0.0  # likewise
    failure: str = ""  # a model's failure ends the game, which counts as lost

    @property
    def won(self) -> bool:
        return is_won(self.steps)

    @property
    def wrong_guesses(self) -> int:
        return sum(step.move.kind == "guess" for step in self.steps) - self.won


def play(planner: Planner, player: TablePlayer, target: str, turns: int = TURN_LIMIT) -> PlayedGame:
    """Play one game, until a right guess, the turn limit, or the planner has no move left."""
    answer = player.thinking_of(target)
    steps: list[Step] = []
    while move := planner.plan(steps, turns - len(steps)).move:
        steps.append(Step(move, answer(move)))
    return PlayedGame(target, tuple(steps))
