"""The examples in docs/library.md, run as they stand."""

import asyncio
import re
from pathlib import Path

import askwise
from askwise.engines.uot.simulation import TablePlayer
from tests.standins.knowing import Knowing, zoo
from tests.standins.models import OpenAIStandIn

PAGE = (Path(__file__).parents[1] / "docs" / "library.md").read_text(encoding="utf-8")
LABEL, GAME, OPEN_GAME = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)


def play(example, pack, target):
    """Run an example for somebody who thinks of the target, and return what it asked last."""
    answer, asked = TablePlayer(pack).thinking_of(target), []
    names = {each.name for each in pack.possibilities}

    def reply(prompt):
        text = (
            prompt.removeprefix("Is it: ").removesuffix("? ") if ":" in prompt else prompt.strip()
        )
        asked.append(text)
        return answer(askwise.Move("guess" if text in names else "question", "", text)).value

    exec(example, {"input": reply})
    return asked[-1]


def test_it_labels_a_text(capsys):
    exec(LABEL, {})
    assert capsys.readouterr().out.startswith("negative")


def test_it_plays_a_game(capsys):
    assert play(GAME, askwise.load_pack(askwise.GAME_PACK), "penguin") == "penguin"
    assert capsys.readouterr().out == "Got it!\n"
    assert not list(Path.cwd().glob("*.db"))


async def test_it_plays_with_no_pack(tmp_path, monkeypatch):
    hidden = askwise.load_pack(zoo(tmp_path))
    async with OpenAIStandIn(Knowing(hidden)) as model:
        for name, value in model.environment.items():
            monkeypatch.setenv(name, value)
        assert await asyncio.to_thread(play, OPEN_GAME, hidden, "beast 31") == "beast 31"


def test_every_public_name_loads():
    assert all(getattr(askwise, name) for name in askwise.__all__)
