"""A real bot process against the stand-ins, with two small packs."""

import asyncio
import os
import re
import sys
from pathlib import Path

SERVE = (str(Path(sys.executable).with_name("askwise")), "serve")

ZOO = """\
name,Can it fly?,Does it swim?,Does it have fur?,Is it a pet?,Is it large?
robin,yes,no,no,no,no
parrot,yes,no,no,yes,no
duck,yes,yes,no,no,no
goldfish,no,yes,no,yes,no
shark,no,yes,no,no,yes
otter,no,yes,yes,no,no
cat,no,no,yes,yes,no
bear,no,no,yes,no,yes
"""
OFFICE = """\
name,Is the printer's light on?,Does it show an error?,Can others print?,Is the tray empty?
Plug the printer in,no,no,no,no
Clear the paper jam,yes,yes,no,no
Load more paper,yes,yes,no,yes
Add the printer again,yes,no,yes,no
Restart the print server,yes,no,no,no
"""


def answers_for(table, target):
    """Maps each question and each possibility of a CSV table to its true answer."""
    header, *rows = [line.split(",") for line in table.splitlines()]
    truth = {row[0]: "yes" if row[0] == target else "no" for row in rows}
    cells = next(row for row in rows if row[0] == target)
    return truth | dict(zip(header[1:], cells[1:], strict=True))


def write_packs(folder):
    """Gives the settings that name them."""
    (folder / "zoo.csv").write_text(ZOO)
    (folder / "office.csv").write_text(OFFICE)
    return {
        "ASKWISE_GAME_PACKS": str(folder / "zoo.csv"),
        "ASKWISE_SUPPORT_PACKS": str(folder / "office.csv"),
        "ASKWISE_GENERAL_ADVICE": "false",
        "ASKWISE_TELEGRAM_SUPPORT": "*",
        "ASKWISE_DATABASE_URL": f"sqlite:///{folder / 'askwise.db'}",
    }


class BotProcess:
    """Runs while in `async with`, and can be stopped and started again on the same database."""

    def __init__(self, folder, env, command=SERVE):
        settings = re.compile("ASKWISE_(?!EMBEDDED_)|SLACK_|TELEGRAM_")
        inherited = {name: value for name, value in os.environ.items() if not settings.match(name)}
        self._env = inherited | {"ASKWISE_MONITOR_PORT": "0"} | write_packs(folder) | env
        self._folder, self._command = folder, command

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, *_):
        await self.kill()
        print(self.log)

    @property
    def log(self):
        return (self._folder / "bot.log").read_text()

    async def start(self):
        with (self._folder / "bot.log").open("ab") as log:
            self.process = await asyncio.create_subprocess_exec(
                *self._command, env=self._env, cwd=self._folder, stdout=log, stderr=log
            )

    async def stop(self):
        """Send SIGTERM, and give the exit status."""
        self.process.terminate()
        return await asyncio.wait_for(self.process.wait(), 60)

    async def kill(self):
        if self.process.returncode is None:
            self.process.kill()
        await self.process.wait()


async def next_move(seat, truth):
    """Wait for a question or a guess out of `truth`, and give it with the message that has it."""

    def subject(message):
        # A footer may repeat the last question, so the earliest match is the move.
        found = [each for each in truth if re.search(rf"\b{re.escape(each)}", message.text)]
        return min(found, key=message.text.index, default=None)

    message = await seat.next(button="Yes", where=subject)
    return subject(message), message


async def answer_until(seat, truth, *, turns=20):
    """Press the true answers. Gives the moves, up to the right guess or the number of turns."""
    moves = []
    for _ in range(turns):
        move, message = await next_move(seat, truth)
        moves.append(move)
        await seat.press(truth[move], on=message)
        if truth[move] == "yes" and not move.endswith("?"):
            break
    return moves
