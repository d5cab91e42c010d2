"""The /settings command, by which a chat's admins choose its features."""

from typing import ClassVar

from askwise.dialogue.core.admins import is_admin
from askwise.dialogue.core.events import Command
from askwise.dialogue.core.jobs import Job, Services
from askwise.dialogue.core.records import ChatSettings
from askwise.dialogue.core.replies import Press, in_rows
from askwise.dialogue.core.turn import Turn

# Turning a feature off also withdraws the leave to read the chat that was given for it.
_READS_FOR = {"sentiment": "watched", "support": "help_channel"}


def _choices(turn: Turn) -> list[str]:
    names = (feature.name for feature in turn.bot.features)
    return [name for name in names if f"settings.{name}" in turn.language and turn.offers(name)]


def show(turn: Turn, _: Command | Press, *, replace: bool = False) -> None:
    lines, buttons = [], []
    for feature in _choices(turn):
        name = turn.text(f"settings.{feature}")
        state, wanted = ("on", "off") if turn.has(feature) else ("off", "on")
        lines.append(turn.text(f"settings.is_{state}", feature=name))
        label = turn.text(f"settings.turn_{wanted}", feature=name)
        buttons.append(Press("toggle", f"{feature} {wanted}").button(label))
    lines += [turn.text(f"settings.{f}") for f in _READS_FOR.values() if getattr(turn.chat, f)]
    notes = [] if turn.place.private else [turn.text("settings.who")]
    notes += [] if turn.bot.local else [turn.text("settings.id", chat=turn.place.chat)]
    turn.say(
        "\n".join(lines) or turn.text("settings.nothing"),
        title=turn.text("settings.title"),
        footer=" ".join(notes),
        buttons=in_rows(buttons, 1),
        private=True,
        tag="settings",
        replace=replace,
    )


def toggle(turn: Turn, press: Press) -> None:
    feature, _, wanted = press.value.partition(" ")
    if feature not in _choices(turn) or not is_admin(turn):
        return
    if wanted == "on":
        turn.change_chat(off=turn.chat.off - {feature})
    else:
        withdrawn = {_READS_FOR[feature]: False} if feature in _READS_FOR else {}
        turn.change_chat(off=turn.chat.off | {feature}, **withdrawn)
    turn.start(UpdateMenu())
    show(turn, press, replace=True)


class UpdateMenu(Job):
    """Updates a chat's menu. It reads the settings itself, so a retry restores no old choice."""

    kind: ClassVar[str] = "update_menu"
    attempts: ClassVar[int] = 5

    async def run(self, services: Services) -> None:
        place, bot = services.origin.place, services.bot
        chat = await services.archive.record(ChatSettings, place.scope, place.channel)
        off = chat.off if chat else ()
        hidden = [name for each in bot.features if each.name in off for name in each.commands]
        await services.platform.hide_commands(place, hidden)
