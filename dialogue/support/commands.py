"""/support. Only a text that is exactly one of its subcommands is taken as one."""

import re
from collections.abc import Callable

from askwise.dialogue.buttons import Press
from askwise.dialogue.events import Command
from askwise.dialogue.feature import Feature
from askwise.dialogue.pairing import CODE
from askwise.dialogue.support import causes, desk, incidents, report, starting, team
from askwise.dialogue.turn import Turn

_CASE = "#?([0-9a-f]{10})"


def _cause(turn: Turn, case: str, text: str) -> None:
    causes.name(turn, desk.desk_serving(turn), case.lower(), text)


# Each is given the turn and what its pattern captured.
_ANYWHERE: dict[str, Callable[..., None]] = {
    "queue": team.queue,
    r"report(?: (\d{1,6}) ?(?:d|days?)?)?": report.report,
    f"(show|claim|resolve) {_CASE}": lambda turn, verb, case: team.act(turn, Press(verb, case)),
    "incidents?": incidents.show,
    r"incident (?:end|over)(?: (\d{1,3}))?": incidents.end_numbered,
    "channel(?: (on|off))?": starting.set_help_channel,
    "team": desk.explain_team,
    "link": desk.offer_link,
    f"link ({CODE})": desk.link,
    "unlink": desk.unlink,
    "help": lambda turn: turn.note("desk.usage" if desk.is_team(turn) else "support.usage"),
}
# These end in free text. From anybody else, "incident with my laptop" is a problem.
_FOR_TEAMS: dict[str, Callable[..., None]] = {
    r"incident:?\s+(.+)": incidents.declare,
    rf"cause\s+{_CASE}\s+(.+)": _cause,
}


def _support(turn: Turn, command: Command) -> None:
    text = command.text.strip()
    words = " ".join(text.lower().split())
    tables = ((_ANYWHERE, words), (_FOR_TEAMS if desk.is_team(turn) else {}, text))
    for table, typed in tables:
        for pattern, run in table.items():
            if match := re.fullmatch(pattern, typed, re.IGNORECASE | re.DOTALL):
                run(turn, *match.groups())
                return
    starting.open_case(turn, text)


SUPPORT = Feature(
    "support",
    commands={"support": _support},
    buttons={
        "support": lambda turn, _: starting.open_case(turn, ""),
        **dict.fromkeys(("show", "claim", "take_over", "resolve"), team.act),
        "cause": causes.choose,
        "end_incident": incidents.press_end,
    },
    hear=starting.hear,
    observe=team.observe,
    rank=20,
)
