"""The answer to text that nothing else took: its mood, and what the bot can do."""

from askwise.dialogue.feature import Feature
from askwise.dialogue.general.offers import offers
from askwise.dialogue.sentiment.labelling import label
from askwise.dialogue.turn import Turn


def respond(turn: Turn, text: str) -> None:
    if text and turn.has("sentiment"):
        label(turn, text, with_offers=True)
    else:
        turn.say(turn.text("general.offer"), buttons=offers(turn), quote=True)


def _hear(turn: Turn, text: str) -> bool:
    if turn.event.addressed:
        respond(turn, text)
    return turn.event.addressed


CHAT = Feature("chat", hear=_hear)
