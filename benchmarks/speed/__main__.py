"""Times every feature through every interface, and prints ratios from this one run.

python -m benchmarks.speed [PART]...
"""

import os
import sys
import tempfile
from contextlib import chdir
from pathlib import Path

from benchmarks.chat import is_private
from benchmarks.speed import commands, features, paper_game, paper_label, serving, stores

PARTS = {
    "commands": commands.main,
    "features": features.main,
    "throughput": serving.throughput,
    "crowd": serving.crowd,
    "memory": serving.memory,
    "stores": stores.main,
    "paper_game": paper_game.main,
    "paper_label": paper_label.main,
}

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(PARTS):
        sys.exit(f"There is no part {min(unknown)}. Choose from: {' '.join(PARTS)}")
    for variable in filter(is_private, list(os.environ)):
        del os.environ[variable]
    for name in sys.argv[1:] or PARTS:
        print(f"\n{name}", flush=True)
        with tempfile.TemporaryDirectory() as folder, chdir(folder):  # away from any .env file
            os.environ["ASKWISE_DATABASE_URL"] = f"sqlite:///{folder}/askwise.db"
            PARTS[name](Path(folder))
