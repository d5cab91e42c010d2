"""The /sentiment command. Only a text that is exactly one of its subcommands is taken as one."""

import math
from functools import partial

from askwise.dialogue.core.events import Command
from askwise.dialogue.core.turn import Feature, Subcommands, Turn
from askwise.dialogue.sentiment import alerts, labelling, watching
from askwise.dialogue.sentiment.reports import report, schedule


def _usage(turn: Turn) -> None:
    turn.note("sentiment.usage" if turn.place.private else "sentiment.usage_in_channel")


def _refuse(turn: Turn, *_: object) -> None:
    turn.note("mood.channels_only")


_ANYWHERE: Subcommands = {
    "help": _usage,
    "opt_out": watching.opt_out,
    "opt_in": watching.opt_in,
    "alerts_code": alerts.direct,
}
_IN_CHANNELS: Subcommands = {
    "watch": watching.watch,
    "unwatch": watching.unwatch,
    "report": partial(report, days=7),
    "report_hours": lambda turn, number: report(turn, math.ceil(int(number) / 24)),
    "report_days": lambda turn, number: report(turn, int(number)),
    "report_weeks": lambda turn, number: report(turn, 7 * int(number)),
    "report_today": partial(report, days=1),
    "report_week": partial(report, days=7),
    "report_month": partial(report, days=30),
    **{f"digest_{each}": partial(schedule, how_often=each) for each in ("daily", "weekly", "off")},
    "digest": lambda turn: turn.note("mood.digest_usage"),
    "alerts": alerts.offer,
}


def _sentiment(turn: Turn, command: Command) -> None:
    words = " ".join(command.text.lower().split())
    in_channels = dict.fromkeys(_IN_CHANNELS, _refuse) if turn.place.private else _IN_CHANNELS
    if turn.dispatch("sentiment", {**_ANYWHERE, **in_channels}, words):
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
