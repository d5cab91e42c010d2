"""How conversations are found."""

import json
import subprocess
import sys
from collections import Counter

import pytest

from askwise.dialogue.registry import FEATURES

DICE = """
from askwise.dialogue.feature import Feature

DICE = Feature(
    "dice",
    commands={"roll": lambda turn, _: turn.say(turn.text("dice.rolled", number=4))},
    texts={
        "menu": {"roll": "Roll a die"},
        "settings": {"dice": "Dice"},
        "dice": {"rolled": "You rolled {number}."},
    },
)
"""
# Features are found once, on import, so the new one needs a process of its own.
CHAT = """
import json, sys
import askwise.dialogue

askwise.dialogue.__path__.append(sys.argv.pop(1))

from askwise.bots.cli import main
from askwise.bots.runtime import Runtime
from askwise.bots.settings import load_settings

print(json.dumps(Runtime(load_settings()).menu("telegram")))
main()
"""


@pytest.mark.parametrize(
    "files",
    [
        {"dice.py": DICE},
        {"dice/__init__.py": "", "dice/commands.py": DICE, "dice/slow.py": "raise ImportError"},
    ],
    ids=["module", "package"],
)
def test_a_conversation_is_added_by_dropping_it_in(tmp_path, files):
    for name, code in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(code)
    said = ("/roll", "/help", "/settings")
    output = subprocess.check_output(
        [sys.executable, "-c", CHAT, tmp_path, "chat", "--jsonl"],
        input="".join(json.dumps({"user": "ann", "text": text}) + "\n" for text in said),
        text=True,
    )
    menu, *answers = map(json.loads, output.splitlines())
    rolled, commands, settings = (answer["replies"][0]["text"] for answer in answers)
    assert menu["roll"] == "Roll a die"
    assert rolled == "You rolled 4."
    assert "/roll – Roll a die" in commands
    assert "Dice is on" in settings


def test_the_built_in_features_keep_their_order():
    built_in = ["sentiment", "game", "support", "", "chat"]
    assert [feature.name for feature in FEATURES if feature.name in built_in] == built_in


@pytest.mark.parametrize("kind", ["commands", "buttons"])
def test_no_feature_hides_anothers_command_or_button(kind):
    uses = Counter(name for feature in FEATURES for name in getattr(feature, kind))
    assert [name for name, count in uses.items() if count > 1] == []
