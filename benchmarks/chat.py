"""`askwise chat --jsonl`, used as another program would use it."""

import json
import os
import subprocess
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from uuid import uuid4

from askwise.engines.uot.moves import Move, Step
from askwise.engines.uot.simulation import TURN_LIMIT, PlayedGame, TablePlayer

ASKWISE = str(Path(sys.executable).with_name("askwise"))


class Chat:
    def __init__(self, process: subprocess.Popen[str]) -> None:
        self._process = process

    def say(self, user: str, text: str) -> list[dict[str, str]]:
        print(json.dumps({"user": user, "text": text}), file=self._process.stdin, flush=True)
        return json.loads(self._process.stdout.readline())["replies"]

    def play(self, command: str, player: TablePlayer, target: str) -> PlayedGame:
        """The conversation that the command starts, for a user who has had none before."""
        user, answer, steps = new_user(), player.thinking_of(target), []
        last = self.say(user, command)[-1]
        while last["kind"] in ("question", "guess") and len(steps) < TURN_LIMIT:
            move = Move(last["kind"], "", last["subject"])
            steps.append(Step(move, answer(move)))
            last = self.say(user, steps[-1].answer)[-1]
        return PlayedGame(target, tuple(steps))


def new_user() -> str:
    """Each user is a scope of their own, so nothing that others taught the bot reaches them."""
    return uuid4().hex


def is_private(variable: str) -> bool:
    """A developer's own settings may hold real keys. Only where the models are kept is shared."""
    return variable.startswith("ASKWISE_") and not variable.startswith("ASKWISE_EMBEDDED_")


@contextmanager
def chatting(packs: Iterable[Path] = (), database: Path | None = None) -> Iterator[Chat]:
    """In an empty folder and with no settings but the models', so that no key is in reach."""
    command = [ASKWISE, "chat", "--jsonl", *(f"--pack={path.absolute()}" for path in packs)]
    settings = {name: value for name, value in os.environ.items() if not is_private(name)}
    with TemporaryDirectory() as folder:
        database = database or Path(folder, "askwise.db")
        settings["ASKWISE_DATABASE_URL"] = f"sqlite:///{database.absolute()}"
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with subprocess.Popen(command, cwd=folder, env=settings, text=True, **pipes) as process:
            yield Chat(process)
