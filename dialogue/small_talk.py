"""The answer to text that nothing else took: its mood, and what the bot can do."""

from askwise.dialogue.feature import Feature
from askwise.dialogue.general.offers import offers
from askwise.dialogue.sentiment.labelling import label
from askwise.dialogue.turn import Turn
from askwise.engines.reading.phrases import plain


def only_opens(turn: Turn, text: str) -> bool:
    """Somebody who says "hi" or "help" wants to be shown round, not labelled."""
    return plain(text) in turn.bot.texts.phrases("general.opening_words")


def respond(turn: Turn, text: str) -> None:
    if text and turn.has("sentiment") and not only_opens(turn, text):
        label(turn, text, with_offers=True)
    else:
        turn.say(turn.text("general.offer"), buttons=offers(turn), quote=True)


def _hear(turn: Turn, text: str) -> bool:
    if turn.event.addressed:
        respond(turn, text)
    return turn.event.addressed


CHAT = Feature("chat", hear=_hear, rank=100)  # last, since it takes any text
