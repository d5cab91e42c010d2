"""The /support command. Only a text that is exactly one of its subcommands is taken as one."""

from functools import partial

from askwise.dialogue.core.events import Command
from askwise.dialogue.core.replies import Press
from askwise.dialogue.core.turn import Feature, Subcommands, Turn
from askwise.dialogue.support import intake
from askwise.dialogue.support.case.machine import CASE
from askwise.dialogue.support.desk import desks, incidents, report
from askwise.dialogue.support.handover import agents, root_cause
from askwise.dialogue.support.handover.machine import HANDOVER


def _act(action: str, turn: Turn, case: str) -> None:
    agents.act(turn, Press(action, case))


def _cause(turn: Turn, case: str, text: str) -> None:
    root_cause.name(turn, desks.desk_serving(turn), case.lower(), text)


_ANYWHERE: Subcommands = {
    "queue": agents.queue,
    "report": report.report,
    **{action: partial(_act, action) for action in ("show", "claim", "resolve")},
    "incidents": incidents.show,
    "end_incident": incidents.end_numbered,
    "channel_on": partial(intake.set_help_channel, state="on"),
    "channel_off": partial(intake.set_help_channel, state="off"),
    "team": desks.explain_team,
    "link": desks.offer_link,
    "link_code": desks.link,
    "unlink": desks.unlink,
    "help": lambda turn: turn.note("desk.usage" if desks.is_team(turn) else "support.usage"),
}
# These end in free text. From anybody else, "incident with my laptop" is a problem.
_FOR_TEAMS: Subcommands = {"declare_incident": incidents.declare, "cause": _cause}


def _support(turn: Turn, command: Command) -> None:
    text = command.text.strip()
    if turn.dispatch("support", _ANYWHERE, " ".join(text.lower().split())):
        return
    if not (desks.is_team(turn) and turn.dispatch("support", _FOR_TEAMS, text)):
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
