"""Calls and waits of a first game with a language model: the open set, and the paper's method.

    python -m benchmarks.open_set DATA_FOLDER

The folder holds animals/pack.csv and animals/player.csv. Each game has a real runtime, an empty
database and a stand-in model, which answers from the pack without showing it and drops items as
real models do. The fourth rater plays. It runs in real time, and takes a few minutes.
The wins say how the procedure copes with that table, and nothing about any real model.
"""

import asyncio
import json
import sys
import time
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from statistics import fmean
from tempfile import TemporaryDirectory

from askwise.bots.settings import Settings
from askwise.dialogue.events import Said
from askwise.engines.embedded.options import EmbeddedOptions
from askwise.engines.packs.load import load_pack
from askwise.engines.reading.judge import SentenceJudge
from askwise.engines.uot.moves import Move
from askwise.engines.uot.simulation import TablePlayer
from tests.chat import World
from tests.standins.knowing import Knowing
from tests.standins.models import Call, OpenAIStandIn, tokens

GAMES = 12
PAPER_GAMES = 4
DELAY = 1.0
TOKEN_DELAY = 1 / 200
READING = 4.0


@dataclass(frozen=True)
class Span:
    start: float
    end: float
    tokens: int = 0  # that a call wrote
    paused: bool = False  # whether a turn had to say that it was thinking


@dataclass
class Record:
    calls: list[Span] = field(default_factory=list)
    turns: list[Span] = field(default_factory=list)  # from the user's message to the next move
    won: bool = False

    def waited_for(self, turn: Span) -> list[Span]:
        return [call for call in self.calls if turn.paused and turn.start < call.end <= turn.end]

    def rounds(self, turn: Span) -> int:
        """The longest chain of calls, each begun after the one before had ended."""
        count, free = 0, 0.0
        for call in sorted(self.waited_for(turn), key=lambda call: call.end):
            if call.start >= free:
                count, free = count + 1, call.end
        return count


class Bench:
    def __init__(self, folder: Path) -> None:
        self.pack = folder / "animals" / "pack.csv"
        self.knowing = Knowing(load_pack(self.pack))
        self.player = TablePlayer(load_pack(folder / "animals" / "player.csv"))
        self._starting = asyncio.Lock()

    async def games(
        self, target: str, method: str, command: str, paces: list[float]
    ) -> list[Record]:
        """The same game once for each pace of the user's, in one chat."""
        records: list[Record] = []

        def script(call: Call) -> dict[str, object]:
            reply = self.knowing(call)
            written, now = tokens(json.dumps(reply)), time.monotonic()
            records[-1].calls.append(Span(now, now + DELAY + TOKEN_DELAY * written, written))
            return reply

        async with (
            OpenAIStandIn(script, delay=DELAY, token_delay=TOKEN_DELAY) as model,
        ):
            with TemporaryDirectory() as home:
                settings = Settings(
                    _env_file=None,
                    database_url=f"sqlite:///{home}/askwise.db",
                    line_up="openai:gpt-6-luna",
                    question_method=method,
                    messages_per_minute=0,
                    **model.settings,
                )
                world = World(settings, None, [self.pack])
                async with self._starting:
                    await world.start()
                for pace in paces:
                    records.append(Record())
                    await self._play(world, target, command, pace, records[-1])
                    await world.settle()
                await world.runtime.stop()
        return records

    async def _play(
        self, world: World, target: str, text: str, pace: float, record: Record
    ) -> None:
        user, answer = world.person(space=target), self.player.thinking_of(target)
        thinking = world.runtime.texts.fill("inquiry.thinking", {})
        while True:
            started, sent = time.monotonic(), len(world.platform.deliveries)
            await world.runtime.running.answer(user.event(Said(text=text)))
            reply = world.platform.deliveries[-1].reply
            if reply.kind not in ("question", "guess"):
                record.won = reply.kind == "solved"
                return
            paused = any(each.reply.text == thinking for each in world.platform.deliveries[sent:])
            record.turns.append(Span(started, time.monotonic(), paused=paused))
            await asyncio.sleep(pace)
            text = answer(Move(reply.kind, "", reply.subject)).replace("dont_know", "don't know")


def summary(records: list[Record]) -> dict[str, float]:
    turns = [(record, turn) for record in records for turn in record.turns]
    firsts = [(record, record.turns[0]) for record in records]
    return {
        "games": len(records),
        "won, %": 100 * fmean(record.won for record in records),
        "turns": len(turns) / len(records),
        "calls a game": fmean(len(record.calls) for record in records),
        "calls a game, most": max(len(record.calls) for record in records),
        "calls before the first question": fmean(len(r.waited_for(turn)) for r, turn in firsts),
        "rounds in a turn, most": max(record.rounds(turn) for record, turn in turns),
        "tokens written a call, most": max((c.tokens for r in records for c in r.calls), default=0),
        "tokens written a game": fmean(sum(c.tokens for c in r.calls) for r in records),
        "turns that wait for no model, %": 100 * fmean(not r.waited_for(turn) for r, turn in turns),
        "turns with no pause at all, %": 100 * fmean(not turn.paused for _, turn in turns),
        "seconds before the first question": fmean(turn.end - turn.start for _, turn in firsts),
        "seconds waited a game": sum(turn.end - turn.start for _, turn in turns) / len(records),
        "seconds of calls a game": fmean(sum(c.end - c.start for c in r.calls) for r in records),
    }


async def main(folder: Path) -> None:
    bench = Bench(folder)
    SentenceJudge(EmbeddedOptions()).load()  # as in a bot that has been up for a while
    targets = Random(0).sample(bench.knowing.names, GAMES)

    async def run(method: str, command: str, paces: list[float], count: int) -> list[list[Record]]:
        each = (bench.games(target, method, command, paces) for target in targets[:count])
        return await asyncio.gather(*each)

    ours = await run("askwise", "/play creatures", [READING, 0], GAMES)
    # The paper's method does nothing while the user reads, so its user need not take any time.
    paper_open = await run("paper", "/play creatures", [0], PAPER_GAMES)
    paper_closed = await run("paper", "/play", [0], PAPER_GAMES)
    columns = {
        "open set": summary([first for first, _ in ours]),
        "played again": summary([second for _, second in ours]),
        "paper, open": summary([first for (first,) in paper_open]),
        "paper, closed": summary([first for (first,) in paper_closed]),
    }
    print(" " * 34, *(f"{name:>14}" for name in columns))
    for measure in columns["open set"]:
        print(f"{measure:34}", *(f"{each[measure]:14,.1f}" for each in columns.values()))


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1])))
