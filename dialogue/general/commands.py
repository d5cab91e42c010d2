"""The commands /start, /help, /undo and /stop."""

from askwise.dialogue.core.events import Command
from askwise.dialogue.core.machine import Input, Resume, Stop, Undo, send
from askwise.dialogue.core.replies import Button, Press, in_rows
from askwise.dialogue.core.turn import Feature, Turn
from askwise.dialogue.general import privacy, settings

OWN_PACKS = "packs"  # after /start, from a terminal that was given packs to try

_OFFERS = (("game", "play"), ("game", "themes"), ("support", "support"))


def offers(turn: Turn, *, with_help: bool = True) -> tuple[tuple[Button, ...], ...]:
    """Make buttons for what the bot can do in this chat."""
    actions = [action for feature, action in _OFFERS if turn.has(feature)]
    actions += ["help"] if with_help else []
    return in_rows([Press(action).button(turn.text(f"offers.{action}")) for action in actions], 2)


def _start(turn: Turn, command: Command) -> None:
    if turn.bot.local:
        send(turn, turn.listener(), Resume())
    if turn.replies:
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
    menu = {turn.bot.spelling[name]: turn.text(f"menu.{name}") for name in names if name != "start"}
    lines = [turn.text("general.help_line", command=c, description=d) for c, d in menu.items()]
    title = turn.text("general.help")
    turn.say("\n".join(lines), title=title, buttons=offers(turn, with_help=False), private=True)


def _tell_session(turn: Turn, event: Input) -> None:
    if (session := turn.listener()) is None:
        turn.note("general.nothing_running")
    elif turn.may_answer(session):
        send(turn, session, event)


GENERAL = Feature(
    "",
    commands={
        "undo": lambda turn, _: _tell_session(turn, Undo()),
        "stop": lambda turn, _: _tell_session(turn, Stop()),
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
