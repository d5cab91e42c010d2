"""A first game in the open set, against the paper's own procedure with the same stand-in model.

The model knows the built-in pack's animals, and drops items from lists as real models do. The bot
has no such pack, and each game starts with an empty cache. The wins say how a procedure copes
with that model, and nothing about a real one.

askwise is timed by the clock, through the runtime, SQLite and the OpenAI SDK. The paper is charged
nothing but its calls' delays, so it need not sit through them, and all overhead counts against us.
"""

import asyncio
import json
import time
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path
from random import Random
from statistics import fmean
from typing import NamedTuple

import numpy as np

from askwise.bots.settings import Settings
from askwise.dialogue.core.events import Said
from askwise.engines.embedded.encoder import SentenceEncoder
from askwise.engines.embedded.entailment import entailment
from askwise.engines.evaluation.trial import Trial
from askwise.engines.models.base import Completion, Price, Prompt, Shape, Usage
from askwise.engines.packs.load import GAME_PACK, load_pack
from askwise.engines.packs.pack import Pack, Possibility
from askwise.engines.uot.moves import Move, Step
from askwise.engines.uot.open_set.brief import Brief, Table
from askwise.engines.uot.open_set.writer import Writer
from askwise.engines.uot.simulation import TURN_LIMIT, PlayedGame, TablePlayer
from tests.chat import Person, World
from tests.standins.knowing import Knowing, zoo
from tests.standins.models import OpenAIStandIn, tokens

GAMES = 12
THEME = "animals"

# In seconds. All three are halved to keep a run short, so askwise's own work counts double.
DELAY = 0.5
TOKEN_DELAY = 1 / 400
READING = 2.0

BETWEEN_STARTS = 1.0  # so that the games do not all want the processor at one moment


@dataclass(frozen=True)
class Side:
    """The games of one procedure. `calls` and `wait` are means per game."""

    games: list[PlayedGame]
    calls: float
    wait: float


def animals() -> Pack:
    """The built-in pack's, with the questions on which they differ."""
    pack = load_pack(GAME_PACK)
    rows = [row for row, thing in enumerate(pack.possibilities) if thing.topic == THEME]
    columns = np.flatnonzero(np.ptp(pack.table[rows], axis=0))
    return Pack(
        THEME,
        tuple(pack.possibilities[row] for row in rows),
        tuple(pack.questions[column] for column in columns),
        pack.table[np.ix_(rows, columns)],
    )


class Call(NamedTuple):
    round: tuple[str, int]  # the shape asked for, and the depth in the tree
    seconds: float


@dataclass
class TalliedModel:
    """The stand-in's script with no server around it. It notes each delay, and does not wait."""

    script: Knowing
    calls: list[Call] = field(default_factory=list)
    name: str = "stand-in"
    price: Price = field(default_factory=Price)

    async def ask(self, prompt: Prompt, shape: type[Shape]) -> Completion[Shape]:
        reply = json.dumps(self.script.write(shape.__name__, prompt.user))
        depth = len(json.loads(prompt.user)["conversation"])
        self.calls.append(Call((shape.__name__, depth), DELAY + TOKEN_DELAY * tokens(reply)))
        return Completion(shape.model_validate_json(reply), Usage(calls=1))

    def one_after_another(self) -> float:
        return sum(call.seconds for call in self.calls)

    def side_by_side(self) -> float:
        """A whole level of the tree takes as long as its slowest call."""
        rounds = groupby(self.calls, key=lambda call: call.round)
        return sum(max(call.seconds for call in calls) for _, calls in rounds)


async def by_the_paper(hidden: Pack, targets: list[Possibility]) -> tuple[Side, Side]:
    """With its calls one after another, and side by side."""
    model, player = TalliedModel(Knowing(hidden)), TablePlayer(hidden)
    trial = Trial(Table(), Brief("game", THEME), player, TURN_LIMIT, Writer(model), cold=True)
    games = [await trial.play("paper", target) for target in targets]
    calls = len(model.calls) / len(games)
    return (
        Side(games, calls, model.one_after_another() / len(games)),
        Side(games, calls, model.side_by_side() / len(games)),
    )


async def by_askwise(hidden: Pack, targets: list[Possibility], reading: float, home: Path) -> Side:
    home.mkdir()
    player = TablePlayer(hidden)
    async with OpenAIStandIn(Knowing(hidden), delay=DELAY, token_delay=TOKEN_DELAY) as model:
        settings = Settings(
            _env_file=None,
            database_url=f"sqlite:///{home}/askwise.db",
            line_up="openai:gpt-6-luna",
            messages_per_minute=0,
            **model.settings,
        )
        world = World(settings, None, [zoo(home)])  # in place of the pack that has the answers
        await world.start()
        await warm_up(world)
        model.calls.clear()
        playing = []
        for name in (target.name for target in targets):
            person = world.person(name, space=name)  # a scope of its own, and so a cache
            playing.append(asyncio.create_task(play(person, player, name, reading)))
            await asyncio.sleep(BETWEEN_STARTS)
        games, waits = zip(*await asyncio.gather(*playing), strict=True)
        await world.settle()
        await world.runtime.stop()
    return Side(list(games), len(model.calls) / len(games), fmean(waits))


async def warm_up(world: World) -> None:
    """Load the SDK and the embedded models, as in a bot that has been up for a while."""
    SentenceEncoder(world.settings).embed(["warm"])
    entailment(world.settings)
    await world.person(space="elsewhere").say("/play something else")


async def play(
    person: Person, player: TablePlayer, target: str, reading: float
) -> tuple[PlayedGame, float]:
    """The game, and the seconds from each of the person's messages to its reply, added up."""
    answer, steps, waited = player.thinking_of(target), [], 0.0
    text = f"/play {THEME}"
    while True:
        started = time.perf_counter()
        await person.world.runtime.running.answer(person.event(Said(text=text)))
        waited += time.perf_counter() - started
        reply = person.seen[-1].reply
        if reply.kind not in ("question", "guess"):
            return PlayedGame(target, tuple(steps)), waited
        move = Move(reply.kind, "", reply.subject)
        steps.append(Step(move, answer(move)))
        text = steps[-1].answer
        await asyncio.sleep(reading)


async def compare(folder: Path) -> None:
    hidden = animals()
    targets = Random(0).sample(hidden.possibilities, GAMES)
    in_turn, side_by_side = await by_the_paper(hidden, targets)
    ours = {
        f"reads for {READING:g} s": await by_askwise(hidden, targets, READING, folder / "reader"),
        "answers at once": await by_askwise(hidden, targets, 0, folder / "hasty"),
    }
    print(
        f"  {GAMES} first games about {len(hidden.possibilities)} {THEME}. "
        f"A call takes {DELAY:g} s, and 1 s more for each {1 / TOKEN_DELAY:g} tokens written."
    )
    print(f"  {'':40} calls   wait, s  won  turns")
    sides = {"the paper, calls one after another": in_turn, "the paper, side by side": side_by_side}
    sides |= {f"askwise, a player who {pace}": side for pace, side in ours.items()}
    for name, side in sides.items():
        won, turns = sum(x.won for x in side.games), fmean(len(x.steps) for x in side.games)
        print(f"  {name:40} {side.calls:5.1f} {side.wait:9.1f} {won:4} {turns:6.1f}")
    for pace, side in ours.items():
        print(
            f"  A player who {pace}: {side.calls / in_turn.calls:.3f} of the calls, "
            f"{side.wait / in_turn.wait:.3f} of the wait, "
            f"{side.wait / side_by_side.wait:.3f} of the wait side by side"
        )


def main(folder: Path) -> None:
    asyncio.run(compare(folder))
