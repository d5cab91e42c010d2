"""The planner's time against the size of the pack: python -m benchmarks.planning_speed

The packs are random, with families of similar rows. A turn is what a server does for one answer:
make a planner, derive the belief from all the steps, and choose a move. Times are CPU time,
with the move cache off, so that every move is planned.
"""

from time import process_time

import numpy as np

from askwise.engines.packs.pack import Pack, Possibility, Question
from askwise.engines.uot import move_cache
from askwise.engines.uot.knowledge import Overlay, prepare
from askwise.engines.uot.planner import Planner
from askwise.engines.uot.simulation import TURN_LIMIT, TablePlayer, play

QUESTIONS = 400
SIZES = (2_500, 25_000)
FAMILIES = 40
GAMES = 20
TAUGHT = 100


def random_pack(size: int) -> Pack:
    dice = np.random.default_rng(0)
    families = dice.beta(0.15, 0.6, (FAMILIES, QUESTIONS))
    table = dice.random((size, QUESTIONS)) < families[dice.integers(FAMILIES, size=size)]
    return Pack(
        "random",
        tuple(Possibility(f"p{row}", f"thing {row}") for row in range(size)),
        tuple(Question(f"q{column}", f"Question {column}?") for column in range(QUESTIONS)),
        table.astype(np.float32),
    )


def taught_things() -> Overlay:
    things = [Possibility(f"t{number}", f"taught {number}") for number in range(TAUGHT)]
    cells = {
        thing.id: {f"q{number + column}": column % 2 for column in range(TURN_LIMIT)}
        for number, thing in enumerate(things)
    }
    return Overlay(things, cells=cells)


def turn_times(pack: Pack, overlay: Overlay | None) -> list[float]:
    """Milliseconds for each turn of some games."""
    times = []
    for target in pack.possibilities[:GAMES]:
        game = play(Planner(pack, overlay=overlay), TablePlayer(pack, mistakes=0.05), target.name)
        for turn in range(len(game.steps)):
            start = process_time()
            Planner(pack, overlay=overlay).plan(game.steps[:turn], TURN_LIMIT - turn)
            times.append((process_time() - start) * 1000)
    return times


def main() -> None:
    move_cache.POSITIONS = 0
    medians = []
    for size in SIZES:
        pack, start = random_pack(size), process_time()
        prepare(pack)
        print(f"{size:,} by {QUESTIONS}: prepared once in {process_time() - start:.2f} s")
        for name, overlay in (("plain", None), (f"{TAUGHT} taught things", taught_things())):
            median, slow = np.percentile(turn_times(pack, overlay), [50, 95])
            print(f"  {name}: a turn takes {median:.1f} ms, {slow:.1f} ms at the 95th percentile")
            if overlay is None:
                medians.append(median)
    print(
        f"{SIZES[1] // SIZES[0]} times the pack takes {medians[1] / medians[0]:.1f} times as long"
    )


if __name__ == "__main__":
    main()
