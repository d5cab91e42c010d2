"""What a real process sends and writes, from an empty home and an environment of its own.

Native code escapes Python's audit hooks, so the files that it leaves are looked at too.
"""

import asyncio
import json
import subprocess
import sys

import pytest

from tests.standins.hub import Hub

WATCH = """
import atexit, json, sys
reached = set()

def note(event, arguments):
    if event == "socket.getaddrinfo":
        reached.add(arguments[0])
    elif event in ("socket.connect", "socket.sendto"):
        reached.add(arguments[1][0])

sys.addaudithook(note)
atexit.register(lambda: print(json.dumps(sorted(reached))))
"""
COMMAND = """
sys.argv = ["askwise", "chat", "--jsonl"]
from askwise.bots.cli import main
main()
"""
LIBRARY = """
import asyncio, datetime, askwise
from askwise.dialogue.sentiment.chart import draw
print(asyncio.run(askwise.SentimentEngine().label("I love the new build")).label)
print(draw({datetime.date.today(): (1, 2, 3)}, str)[:4])
"""
LINES = "/sentiment I love the new build", "/play", "yes", "no", "it lives in the sea, I believe"
OURS = ".cache/askwise/", ".cache/huggingface/", ".local/share/askwise/"


@pytest.mark.parametrize(
    ("program", "shown"),
    [
        (COMMAND, "question"),
        (LIBRARY, "PNG"),
        (f"import huggingface_hub.constants{LIBRARY}", "PNG"),
    ],
    ids=["command", "library", "host-imported-the-hub"],
)
async def test_nothing_but_the_download_leaves_and_only_our_folders_are_written(
    tmp_path, program, shown
):
    async with Hub() as hub:
        done = await asyncio.to_thread(
            subprocess.run,
            [sys.executable, "-B", "-c", WATCH + program],
            input="".join(f"{json.dumps({'user': 'ann', 'text': line})}\n" for line in LINES),
            env={"HOME": str(tmp_path), "TMPDIR": str(tmp_path), "HF_ENDPOINT": hub.url},
            cwd=tmp_path,
            capture_output=True,
            text=True,
        )
    assert "positive" in done.stdout, done.stderr
    assert shown in done.stdout
    assert json.loads(done.stdout.splitlines()[-1]) == ["127.0.0.1"]
    assert [
        path for path, _ in hub.requests if "minilm" not in path.lower() and "e5" not in path
    ] == []
    written = (f"{path.relative_to(tmp_path)}/" for path in tmp_path.rglob("*"))
    strays = [x for x in written if not any(x.startswith(o) or o.startswith(x) for o in OURS)]
    assert strays == []
