"""Buttons for what the bot can do in this chat."""

from askwise.dialogue.buttons import Press, in_rows
from askwise.dialogue.replies import Button
from askwise.dialogue.turn import Turn

_OFFERS = (("game", "play"), ("game", "themes"), ("support", "support"))


def offers(turn: Turn, *, with_help: bool = True) -> tuple[tuple[Button, ...], ...]:
    actions = [action for feature, action in _OFFERS if turn.has(feature)]
    actions += ["help"] if with_help else []
    return in_rows([Press(action).button(turn.text(f"offers.{action}")) for action in actions], 2)
