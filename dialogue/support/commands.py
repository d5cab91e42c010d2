"""/support. Only a text that is exactly one of its subcommands is taken as one."""

from askwise.dialogue.core.admins import CODE
from askwise.dialogue.core.events import Command
from askwise.dialogue.core.replies import Press
from askwise.dialogue.core.turn import Feature, Subcommands, Turn
from askwise.dialogue.support import intake
from askwise.dialogue.support.case.machine import CASE
from askwise.dialogue.support.desk import desks, incidents, report
from askwise.dialogue.support.handover import agents, root_cause
from askwise.dialogue.support.handover.machine import HANDOVER

_CASE = "#?([0-9a-f]{10})"


def _cause(turn: Turn, case: str, text: str) -> None:
    root_cause.name(turn, desks.desk_serving(turn), case.lower(), text)


_ANYWHERE: Subcommands = {
    "queue": agents.queue,
    r"report(?: (\d{1,6}) ?(?:d|days?)?)?": report.report,
    f"(show|claim|resolve) {_CASE}": lambda turn, verb, case: agents.act(turn, Press(verb, case)),
    "incidents?": incidents.show,
    r"incident (?:end|over)(?: (\d{1,3}))?": incidents.end_numbered,
    "channel(?: (on|off))?": intake.set_help_channel,
    "team": desks.explain_team,
    "link": desks.offer_link,
    f"link ({CODE})": desks.link,
    "unlink": desks.unlink,
    "help": lambda turn: turn.note("desk.usage" if desks.is_team(turn) else "support.usage"),
}
# These end in free text. From anybody else, "incident with my laptop" is a problem.
_FOR_TEAMS: Subcommands = {
    r"incident:?\s+(.+)": incidents.declare,
    rf"cause\s+{_CASE}\s+(.+)": _cause,
}


def _support(turn: Turn, command: Command) -> None:
    text = command.text.strip()
    words = " ".join(text.lower().split())
    if turn.dispatch(_ANYWHERE, words) or (desks.is_team(turn) and turn.dispatch(_FOR_TEAMS, text)):
        return
    intake.open_case(turn, turn.read(text))


SUPPORT = Feature(
    "support",
    commands={"support": _support},
    buttons={
        "support": lambda turn, _: intake.open_case(turn, turn.read("")),
        **dict.fromkeys(("show", "claim", "take_over", "resolve"), agents.act),
        "cause": root_cause.choose,
        "end_incident": incidents.press_end,
    },
    machines=(CASE, HANDOVER),
    hear=intake.hear,
    observe=agents.observe,
    rank=20,
)
