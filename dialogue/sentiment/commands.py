"""/sentiment. Only a text that is exactly one of its subcommands is taken as one."""

import math

from askwise.dialogue.core.admins import CODE
from askwise.dialogue.core.events import Command
from askwise.dialogue.core.turn import Feature, Subcommands, Turn
from askwise.dialogue.sentiment import alerts, labelling, reports, watching

_DAYS_IN = {"h": 1 / 24, "d": 1, "w": 7, "": 1}
_PERIODS = {"today": 1, "day": 1, "week": 7, "month": 30}


def _report(turn: Turn, number: str | None, unit: str | None) -> None:
    reports.report(turn, math.ceil(int(number) * _DAYS_IN[unit or ""]) if number else 7)


def _report_on(turn: Turn, period: str) -> None:
    reports.report(turn, _PERIODS[period])


def _usage(turn: Turn) -> None:
    turn.note("sentiment.usage" if turn.place.private else "sentiment.usage_in_channel")


def _refuse(turn: Turn, *_: object) -> None:
    turn.note("mood.channels_only")


_ANYWHERE: Subcommands = {
    "help": _usage,
    "opt[ -]?out": watching.opt_out,
    "opt[ -]?in": watching.opt_in,
    f"alerts ({CODE})": alerts.direct,
}
_IN_CHANNELS: Subcommands = {
    "watch": watching.watch,
    "unwatch": watching.unwatch,
    r"report(?: (\d{1,6}) ?(?:(h|d|w)(?:ours?|ays?|eeks?)?)?)?": _report,
    f"report (?:for )?(?:the )?(?:this |last |past )?({'|'.join(_PERIODS)})": _report_on,
    "digest (daily|weekly|off)": reports.schedule,
    "digest": lambda turn: turn.note("mood.digest_usage"),
    "alerts": alerts.offer,
}


def _sentiment(turn: Turn, command: Command) -> None:
    words = " ".join(command.text.lower().split())
    in_channels = dict.fromkeys(_IN_CHANNELS, _refuse) if turn.place.private else _IN_CHANNELS
    if turn.dispatch({**_ANYWHERE, **in_channels}, words):
        return
    if text := command.text.strip() or command.quoted.strip():
        labelling.label(turn, text)
    else:
        _usage(turn)


SENTIMENT = Feature(
    "sentiment",
    commands={"sentiment": _sentiment},
    buttons={
        **dict.fromkeys(("exchange", "share", "wrong", "keep", "discard"), labelling.press),
        "opt_out": lambda turn, _: watching.opt_out(turn),
        "alerts": alerts.choose,
    },
    observe=watching.observe,
)
