import re
import tomllib
from pathlib import Path

import pytest

import askwise.dialogue
from askwise.dialogue.language import ENGLISH, Languages
from askwise.dialogue.registry import COMMANDS
from askwise.engines.errors import AskwiseError

SOURCE = Path(askwise.dialogue.__file__).parent
TABLES = tomllib.loads(ENGLISH.read_text(encoding="utf-8"))


def test_every_text_that_the_code_names_exists():
    code = "".join(path.read_text(encoding="utf-8") for path in SOURCE.rglob("*.py"))
    named = re.findall(rf'"({"|".join(TABLES)})\.(\w+)"', code) + [("menu", c) for c in COMMANDS]
    assert len(named) > 100
    texts = Languages()
    assert [(table, key) for table, key in named if f"{table}.{key}" not in texts] == []


async def test_a_translation_changes_what_is_said_and_what_is_understood(world, pets, tmp_path):
    path = tmp_path / "de.toml"
    path.write_text('\ufeff[game]\nturn = "Frage {turn}"\n[words]\nyes = ["jawohl"]', "utf-8")
    ann = (await world([pets], texts=path)).person()
    await ann.say("/play")
    [second] = await ann.say("Jawohl!")
    assert second.title == "Frage 2"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('[game]\nturn = "Frage {zug}"', r"game.turn uses \{zug\}"),
        ('[game]\nturn = "Frage {turn"', "unmatched brace"),
        ('[game]\nturn = "{cmd[spielen]}"', "spielen"),
        ('[game]\nzug = "x"', "not in the English file"),
        ("[game]\nturn = 3", "wrong type"),
        ('[spiel]\nturn = "x"', r"no table \[spiel\]"),
        ("[game", "cannot be read"),
    ],
)
def test_a_mistake_in_a_translation_is_named_at_the_start(tmp_path, content, cause):
    (tmp_path / "de.toml").write_text(content)
    with pytest.raises(AskwiseError, match=cause):
        Languages(tmp_path / "de.toml")
