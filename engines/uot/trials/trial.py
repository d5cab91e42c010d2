"""Plays a method against a player, and counts what it wins and what it costs."""

import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from statistics import fmean

from pydantic import BaseModel

from askwise.engines.cache import MemoryCache
from askwise.engines.models.base import Completion, ModelError, Prompt, Shape, Usage
from askwise.engines.models.budget import BudgetSpentError, Metered
from askwise.engines.packs.pack import Possibility
from askwise.engines.uot.knowledge import prepare, wording
from askwise.engines.uot.moves import Answer, Step
from askwise.engines.uot.open_set.brief import Brief, Table
from askwise.engines.uot.open_set.names import Names
from askwise.engines.uot.open_set.writer import Writer
from askwise.engines.uot.simulation import Game, score
from askwise.engines.uot.trials.methods import TABLE, WITH_A_MODEL, Strategy, TableAlone
from askwise.engines.uot.trials.players import Player


@dataclass
class Played:
    target: str
    steps: list[Step] = field(default_factory=list)
    usage: Usage = field(default_factory=Usage)  # the method's, without the player's
    seconds: float = 0.0  # likewise
    failure: str = ""  # a model's failure ends the game, which counts as lost

    @property
    def game(self) -> Game:
        return Game(self.target, tuple(self.steps))


class _Watched(Metered):
    """Remembers a spent budget, which askwise's own method would quietly play through."""

    spent: BudgetSpentError | None = None

    async def ask(self, prompt: Prompt, shape: type[Shape]) -> Completion[Shape]:
        try:
            return await super().ask(prompt, shape)
        except BudgetSpentError as error:
            self.spent = error
            raise


@dataclass(frozen=True)
class Trial:
    """`writer` may be None for the method `table`. With `cold`, no game sees another's cache."""

    table: Table
    brief: Brief
    player: Player
    turns: int
    writer: Writer | None = None
    cold: bool = False

    async def play(self, method: str, target: Possibility) -> Played:
        """Raises `BudgetSpentError`, since no later game could be played either."""
        played = Played(target.name)
        if method == TABLE or self.writer is None:
            await self._run(TableAlone(self.table), target, played)
            return played
        meter = _Watched(self.writer.model)
        writer = replace(self.writer, model=meter, scope=method)
        if self.cold:
            writer = replace(writer, cache=MemoryCache(), scope=f"{method} {id(played)}")
        brief = self.brief
        if brief.task == "support" and target.symptoms and not brief.subject:
            brief = replace(brief, subject=target.symptoms[0])
        await self._run(WITH_A_MODEL[method](writer, brief, self.table), target, played)
        if meter.spent:
            raise meter.spent
        played.usage = meter.usage
        return played

    async def _run(self, strategy: Strategy, target: Possibility, played: Played) -> None:
        steps = played.steps
        try:
            while len(steps) < self.turns and not played.game.won:
                started = time.perf_counter()
                move = await strategy.move(steps, self.turns - len(steps))
                played.seconds += time.perf_counter() - started
                if move is None:
                    break
                named = move.kind == "guess" and self._names(target, move.text)
                answer = Answer.YES if named else await self.player.answer(target.name, move)
                steps.append(Step(move, answer))
        except BudgetSpentError:
            raise
        except ModelError as error:
            played.failure = str(error)
        finally:
            await strategy.close()

    def _names(self, target: Possibility, guess: str) -> bool:
        """A pack's own names are taken strictly, since "bat" and "bats" may be two things there."""
        if prepare(self.table.pack).rows.alike(guess):
            return wording(guess) == wording(target.name)
        return Names([target]).row(guess) is not None


class Figures(BaseModel):
    """Calls, tokens, dollars and wrong guesses are means per game."""

    method: str
    games: int
    success_rate: float  # SR
    interval: tuple[float, float]  # Wilson's, at 95%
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


def figures(method: str, played: Sequence[Played], turns: int) -> Figures:
    games = [each.game for each in played]
    scored = score(games)
    wins = [len(game.steps) for game in games if game.won]
    return Figures(
        method=method,
        games=scored.games,
        success_rate=scored.success_rate,
        interval=scored.interval,
        turns_in_successes=scored.turns_in_successes if wins else None,
        turns=scored.turns,
        wrong_guesses=scored.wrong_guesses,
        calls=fmean(each.usage.calls for each in played),
        input_tokens=fmean(each.usage.input_tokens for each in played),
        output_tokens=fmean(each.usage.output_tokens for each in played),
        dollars=fmean(each.usage.dollars for each in played),
        seconds_per_turn=sum(x.seconds for x in played) / max(sum(len(x.steps) for x in played), 1),
        success_by_turn=[sum(w <= turn for w in wins) / len(games) for turn in range(1, turns + 1)],
        failures=Counter(each.failure for each in played if each.failure),
    )
