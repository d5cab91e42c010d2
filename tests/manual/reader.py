"""Somebody who follows one page from top to bottom, in an empty folder, among the stand-ins.

What follows a block's opening fence says what to do with it:

    sh                  run each line; it must exit with 0
    console             the same after each `$ `, typing what follows `> `, and compare the output
    python              run it, with `app` as the page's platform would have it
    text output         compare it with what the Python above printed
    dotenv              add it to .env
    KIND title="NAME"   save it under that name

In shown output, `…` stands for anything, and as a line by itself for any number of lines.
"""

import asyncio
import contextlib
import io
import os
import re
import sys
from pathlib import Path
from subprocess import PIPE

from dotenv import dotenv_values
from slack_bolt import App
from slack_sdk import WebClient
from telegram.ext import Application

import askwise
from askwise.bots.settings import load_settings
from askwise.engines.uot.simulation import TablePlayer
from tests.bots.processes import ZOO, answers_for
from tests.manual.pages import read, words
from tests.standins.knowing import Knowing

# These install, need a daemon, or take an hour. `test_names` checks the files that they name.
NEVER_RUN = (
    "python3 dev.py ",
    "bash .ci/run",
    "pip install ",
    "python -m venv ",
    "python -m training",
    "docker ",
    "systemctl ",
    "micromamba ",
    "ollama ",
    "OLLAMA_CONTEXT_LENGTH=8192 ollama ",
)
POSTGRES = "postgresql://USER:PASSWORD@HOST/NAME"
THOUGHT_OF = "duck"
CAUSES = [
    {"name": "The clock is wrong", "symptoms": [], "steps": ["Set it to update by itself."]},
    {"name": "The password has expired", "symptoms": [], "steps": ["Change it in the portal."]},
]


def knowing_model(folder):
    """A model's script: it knows a few animals, and finds two causes in any page."""
    (folder / "zoo.csv").write_text(ZOO)
    knowing = Knowing(askwise.load_pack(folder / "zoo.csv"), careless=False)
    return lambda call: {"causes": CAUSES} if call.shape == "Causes" else knowing(call)


def assert_shows(shown, printed):
    pattern = ""
    for line in shown.splitlines():
        escaped = re.escape(line).replace("…", ".*")
        # Arithmetic in 8 bits can move a confidence by a point from one processor to another.
        pattern += r"(?:.*\n)*" if line == "…" else re.sub(r"\d+%", r"\\d+%", escaped) + r"\n"
    assert re.fullmatch(pattern, printed), f"The page shows:\n{shown}\nIt printed:\n{printed}"


class Reader:
    def __init__(self, page, monkeypatch, slack, telegram, openai):
        self._page, self._monkeypatch = page, monkeypatch
        self._slack, self._telegram, self._openai = slack, telegram, openai
        self._printed = ""
        monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
        monkeypatch.setenv("COLUMNS", "80")
        monkeypatch.setenv("ASKWISE_MONITOR_PORT", "0")

    async def follow(self, block):
        if saved := re.fullmatch(r'\w+ title="(.+)"', block.info):
            await self._save(Path(saved[1]), block.text)
        elif block.info == "dotenv":
            with Path(".env").open("a", encoding="utf-8") as file:
                file.write(block.text)
            self._use_stand_ins()
            load_settings()
        elif block.info == "python":
            self._printed = await asyncio.to_thread(self._execute, block.text)
        elif block.info == "text output":
            assert_shows(block.text, self._printed)
        else:
            assert block.commands, f"No test knows how to run a block of {block.info!r}."
            for command, shown in block.commands:
                if not command.startswith(NEVER_RUN):
                    await self._run(command, shown)

    async def _save(self, path, text):
        """A file must be a pack with no warnings, unless one of the page's commands reads it."""
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8")
        name = re.escape(path.parts[0])
        if not re.search(rf"^(\$ )?askwise .* {name}(\s|$)", read(self._page), re.MULTILINE):
            await self._run(f"askwise pack check --strict {path}", None)

    def _use_stand_ins(self):
        """The environment beats .env, so a page's tokens and addresses are never the ones used."""
        written = dotenv_values(".env")
        key = {"ASKWISE_OPENAI_API_KEY": "sk-stand-in"}
        for service in self._slack.env, self._telegram.env, self._openai.environment | key:
            if written.keys() & service.keys():
                for name, value in service.items():
                    if name in written or name.endswith("_URL"):
                        self._monkeypatch.setenv(name, value)
        elsewhere = [n for n in written if n.endswith(("_URL", "_KEY")) and n not in os.environ]
        assert not elsewhere, "no stand-in serves this setting"

    async def _run(self, command, shown):
        assert words(command)[0] in ("askwise", "echo", "python"), f"Cannot run {command!r}."
        self._use_stand_ins()
        if command == "askwise serve":
            await self._serve()
            return
        typed = re.findall(r"^> (.*\n)", shown or "", re.MULTILINE)
        process = await asyncio.create_subprocess_shell(
            command.replace(POSTGRES, "sqlite:///copy.db"), stdin=PIPE, stdout=PIPE, stderr=PIPE
        )
        printed, errors = map(bytes.decode, await process.communicate("".join(typed).encode()))
        assert process.returncode == 0, f"{command}\n{printed}{errors}"
        if shown is not None:
            # A terminal would echo each line after its prompt. The last prompt gets none.
            lines = iter(typed)
            echoed = re.sub(r"(?m)^> ", lambda _: f"> {next(lines, '')}", printed)
            assert_shows(shown, echoed.removesuffix("> \n"))

    async def _serve(self):
        """The bot must start a game on each platform that the page set up, and then stop well."""
        services = [s for s in (self._slack, self._telegram) if os.environ.keys() & s.env.keys()]
        assert services, "the page has set no token"
        process = await asyncio.create_subprocess_exec("askwise", "serve")
        try:
            for service in services:
                seat = service.person("Ann").dm
                await seat.command("/play")
                await seat.next(button="Yes")
        finally:
            process.terminate()
            await process.wait()
        assert process.returncode == 0

    def _execute(self, source):
        mount = askwise.mount
        with (
            contextlib.redirect_stdout(io.StringIO()) as printed,
            contextlib.ExitStack() as mounted,
            self._monkeypatch.context() as patch,
        ):

            def mount_for_now(*arguments, **options):
                plugin = mount(*arguments, **options)
                mounted.callback(plugin.stop)
                return plugin

            patch.setattr(askwise, "mount", mount_for_now)
            exec(source, {"input": _player(), "app": self._app()})
        return printed.getvalue()

    def _app(self):
        if self._page.stem == "slack":
            return App(client=WebClient(self._slack.bot_token, f"{self._slack.url}/api/"))
        if self._page.stem == "telegram":
            builder = Application.builder().token(self._telegram.token)
            return builder.base_url(f"{self._telegram.url}/bot").build()
        return None


def _player():
    """An `input` that tells the truth, whether the model asks or the built-in game does."""
    to_model = answers_for(ZOO, THOUGHT_OF)
    to_game = TablePlayer(askwise.load_pack(askwise.GAME_PACK)).thinking_of(THOUGHT_OF)

    def answer(prompt):
        text = prompt.strip()
        move = askwise.Move("question" if text.endswith("?") else "guess", "", text)
        return to_model.get(text) or to_game(move).value

    return answer
