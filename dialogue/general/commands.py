"""/start, /help, /undo and /stop."""

from askwise.dialogue.buttons import Press
from askwise.dialogue.events import Command
from askwise.dialogue.feature import Feature
from askwise.dialogue.general import privacy, settings
from askwise.dialogue.general.offers import offers
from askwise.dialogue.turn import Turn

OWN_PACKS = "packs"  # after /start, from a terminal that was given packs to try


def _start(turn: Turn, command: Command) -> None:
    if turn.bot.local and (session := turn.listener()) and session.resume(turn):
        return
    if turn.bot.local and command.text == OWN_PACKS:
        turn.say(turn.text("general.own_packs"), buttons=offers(turn))
    elif turn.has("game"):
        keys = ["general.start", *(["general.start_support"] if turn.has("support") else [])]
        turn.say(" ".join(map(turn.text, keys)), buttons=offers(turn))
    else:
        _help(turn, command)


def _help(turn: Turn, _: Command | Press) -> None:
    names = [name for f in turn.bot.features if turn.has(f.name) for name in f.commands]
    lines = [f"{turn.bot.spelling[n]} – {turn.text(f'menu.{n}')}" for n in names if n != "start"]
    title = turn.text("general.help")
    turn.say("\n".join(lines), title=title, buttons=offers(turn, with_help=False), private=True)


def _undo(turn: Turn, _: Command) -> None:
    if session := turn.listener():
        session.undo(turn)
    else:
        turn.note("general.nothing_running")


def _stop(turn: Turn, _: Command) -> None:
    if session := turn.listener():
        session.stop(turn)
    else:
        turn.note("general.nothing_running")


GENERAL = Feature(
    "",
    commands={
        "undo": _undo,
        "stop": _stop,
        "help": _help,
        "settings": settings.show,
        "privacy": privacy.show,
        "start": _start,
    },
    buttons={
        "help": _help,
        "toggle": settings.toggle,
        "my_data": privacy.list_data,
        "forget": privacy.forget,
        "erase": privacy.erase,
    },
    linkable=frozenset({"my_data", "forget"}),
    rank=90,
)
