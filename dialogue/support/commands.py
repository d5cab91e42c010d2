"""/support. Only a text that is exactly one of its subcommands is taken as one."""

import re
from collections.abc import Callable

from askwise.dialogue.buttons import Press
from askwise.dialogue.events import Command
from askwise.dialogue.feature import Feature
from askwise.dialogue.pairing import CODE
from askwise.dialogue.support import intake
from askwise.dialogue.support.desk import chats, incidents, report
from askwise.dialogue.support.team import agents, real_cause
from askwise.dialogue.turn import Turn

_CASE = "#?([0-9a-f]{10})"


def _cause(turn: Turn, case: str, text: str) -> None:
    real_cause.name(turn, chats.desk_serving(turn), case.lower(), text)


# Each is given the turn and what its pattern captured.
_ANYWHERE: dict[str, Callable[..., None]] = {
    "queue": agents.queue,
    r"report(?: (\d{1,6}) ?(?:d|days?)?)?": report.report,
    f"(show|claim|resolve) {_CASE}": lambda turn, verb, case: agents.act(turn, Press(verb, case)),
    "incidents?": incidents.show,
    r"incident (?:end|over)(?: (\d{1,3}))?": incidents.end_numbered,
    "channel(?: (on|off))?": intake.set_help_channel,
    "team": chats.explain_team,
    "link": chats.offer_link,
    f"link ({CODE})": chats.link,
    "unlink": chats.unlink,
    "help": lambda turn: turn.note("desk.usage" if chats.is_team(turn) else "support.usage"),
}
# These end in free text. From anybody else, "incident with my laptop" is a problem.
_FOR_TEAMS: dict[str, Callable[..., None]] = {
    r"incident:?\s+(.+)": incidents.declare,
    rf"cause\s+{_CASE}\s+(.+)": _cause,
}


def _support(turn: Turn, command: Command) -> None:
    text = command.text.strip()
    words = " ".join(text.lower().split())
    tables = ((_ANYWHERE, words), (_FOR_TEAMS if chats.is_team(turn) else {}, text))
    for table, typed in tables:
        for pattern, run in table.items():
            if match := re.fullmatch(pattern, typed, re.IGNORECASE | re.DOTALL):
                run(turn, *match.groups())
                return
    intake.open_case(turn, text)


SUPPORT = Feature(
    "support",
    commands={"support": _support},
    buttons={
        "support": lambda turn, _: intake.open_case(turn, ""),
        **dict.fromkeys(("show", "claim", "take_over", "resolve"), agents.act),
        "cause": real_cause.choose,
        "end_incident": incidents.press_end,
    },
    hear=intake.hear,
    observe=agents.observe,
    rank=20,
)
