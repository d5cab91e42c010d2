"""How conversations are found."""

import json
import subprocess
import sys
from collections import Counter

import pytest

from askwise.dialogue.registry import FEATURES

DICE = """
from pathlib import Path
from typing import ClassVar

from askwise.dialogue.core.machine import END, Stop, machine, nothing
from askwise.dialogue.core.stored import Session
from askwise.dialogue.core.turn import Feature
from askwise.engines.reading.message import Message


class Roll(Session):
    kind: ClassVar[str] = "roll"

    bet: str = ""


def begin(turn, command):
    turn.begin(Roll(id=turn.new_id(), phase="betting", place=turn.place, owner=turn.user))
    turn.say(turn.text("dice.ask"))


def take_bet(turn, roll, message):
    roll.bet = message.text
    turn.say(turn.text("dice.ready"))


def throw(turn, roll, message):
    turn.say(turn.text("dice.rolled", bet=roll.bet, number=4))


ROLL = machine(Roll, [
    ({"betting"}, Message, take_bet, "shaking"),
    ({"shaking"}, Message, throw, END),
    ({"betting", "shaking"}, Stop, nothing, END),
])
DICE = Feature("dice", {"roll": begin}, machines=(ROLL,), texts=Path(__file__).with_name("texts"))
"""
TEXTS = {
    "menu.roll": "Roll a die",
    "settings.dice": "Dice",
    "dice.ask": "Which number?",
    "dice.ready": "Say when.",
    "dice.rolled": "You bet on {bet} and rolled {number}.",
}
DISTRIBUTION = {
    "dice/__init__.py": DICE,
    "dice/texts/en/texts.po": "".join(f'msgid "{k}"\nmsgstr "{v}"\n\n' for k, v in TEXTS.items()),
    "dice-1.0.dist-info/METADATA": "Metadata-Version: 2.1\nName: dice\nVersion: 1.0\n",
    "dice-1.0.dist-info/entry_points.txt": "[askwise.conversations]\ndice = dice:DICE\n",
}
# Features are found once, on import, so the new one needs a process of its own.
CHAT = """
import json, sys

sys.path += [sys.argv.pop(1), sys.argv.pop(1)]

from askwise.bots.cli import main
from askwise.bots.runtime import Runtime
from askwise.bots.settings import load_settings
from tests.chat import Platform

runtime = Runtime(load_settings())
runtime.attach(Platform())
print(json.dumps(runtime.menu("test")))
main()
"""


def test_another_package_adds_a_conversation(tmp_path, pytestconfig):
    for name, content in DISTRIBUTION.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(content)
    said = ("/roll", "six", "now", "/stop", "/help", "/settings")
    output = subprocess.check_output(
        [sys.executable, "-c", CHAT, tmp_path, pytestconfig.rootpath, "chat", "--jsonl"],
        input="".join(json.dumps({"user": "ann", "text": text}) + "\n" for text in said),
        text=True,
    )
    menu, *answers = map(json.loads, output.splitlines())
    *roll, stop, commands, settings = (answer["replies"][0]["text"] for answer in answers)
    assert menu["roll"] == "Roll a die"
    assert roll == ["Which number?", "Say when.", "You bet on six and rolled 4."]
    assert "Nothing is going on" in stop
    assert "/roll – Roll a die" in commands
    assert "Dice is on" in settings


def test_the_built_in_features_keep_their_order():
    built_in = ["sentiment", "game", "support", "", "chat"]
    assert [feature.name for feature in FEATURES if feature.name in built_in] == built_in


@pytest.mark.parametrize("kind", ["commands", "buttons"])
def test_no_feature_hides_anothers_command_or_button(kind):
    uses = Counter(name for feature in FEATURES for name in getattr(feature, kind))
    assert [name for name, count in uses.items() if count > 1] == []
