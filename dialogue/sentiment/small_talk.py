"""The answer to text that nothing else took: its mood, and what the bot can do."""

from askwise.dialogue.core.turn import Feature, Turn
from askwise.dialogue.general.commands import offers
from askwise.dialogue.sentiment.labelling import label
from askwise.engines.reading.message import Message


def respond(turn: Turn, message: Message) -> None:
    if message.text and turn.has("sentiment") and not message.greets:
        label(turn, message.text, with_offers=True)
    else:
        turn.say(turn.text("general.offer"), buttons=offers(turn), quote=True)


def _hear(turn: Turn, message: Message) -> bool:
    if turn.event.addressed:
        respond(turn, message)
    return turn.event.addressed


CHAT = Feature("chat", hear=_hear, rank=100)  # last, since it takes any text
