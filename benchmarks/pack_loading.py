"""CPU time to load packs, from their files and from the compiled cache.

Run as `python -m benchmarks.pack_loading DATA_FOLDER`.
"""

import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from time import process_time

from askwise.engines.packs.load import GAME_PACK, load_pack, read_pack
from askwise.engines.packs.merge import merge
from askwise.engines.packs.source import PackError
from benchmarks.speed.players import write_table


def seconds(work: Callable[[], object]) -> float:
    start = process_time()
    work()
    return process_time() - start


def compare(label: str, path: Path) -> None:
    rows, columns = load_pack(path).table.shape
    fresh, cached = seconds(lambda: read_pack(path)), seconds(lambda: load_pack(path))
    print(f"{label}, {rows:,} by {columns}: {fresh:.2f} s, cached {cached:.2f} s", end=" ")
    print(f"({fresh / cached:.0f} times faster)")


def show_specimen(path: Path) -> None:
    try:
        reading = read_pack(path)
    except PackError as error:
        print(f"{path.name}: refused: {error.problems[-1].message}")
    else:
        rows, columns = reading.pack.table.shape
        print(f"{path.name}: {rows} fixes, {columns} questions, {len(reading.warnings)} warnings")


def main(data: Path) -> None:
    for path in sorted((data / "questions" / "knowledge-files").glob("*.*")):
        if path.name != "SOURCE.txt":
            show_specimen(path)
    compare("the game", GAME_PACK)
    with tempfile.TemporaryDirectory() as name:
        compare("a CSV table", write_table(Path(name, "large.csv"), 25_000, 400))
        paths = [write_table(Path(name, f"{number}.csv"), 30, 30) for number in range(100)]
        spent = seconds(lambda: merge([load_pack(path) for path in paths]))
        print(f"100 packs of 30 by 30, loaded and merged: {spent:.2f} s")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
