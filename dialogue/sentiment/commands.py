"""/sentiment."""

from askwise.dialogue.events import Command
from askwise.dialogue.feature import Feature
from askwise.dialogue.sentiment.labelling import label
from askwise.dialogue.turn import Turn


def _sentiment(turn: Turn, command: Command) -> None:
    if text := (command.text or command.quoted).strip():
        label(turn, text)
    else:
        turn.note("sentiment.usage")


SENTIMENT = Feature("sentiment", commands={"sentiment": _sentiment})
