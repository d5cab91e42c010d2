"""What a conversation says, and what its buttons carry. All text is plain: adapters escape it."""

from dataclasses import dataclass
from typing import Literal

from askwise.dialogue.core.events import Frozen, Place

Kind = Literal["question", "guess", "solved", "gave_up", "sentiment", "notice"]


class Button(Frozen):
    """Comes back as `Pressed(data)`. `data` is at most 45 bytes."""

    label: str
    data: str
    style: Literal["", "primary", "danger"] = ""
    direct: bool = False  # the press arrives in the presser's private chat with the bot


class Reply(Frozen):
    text: str
    kind: Kind = "notice"
    subject: str = ""
    title: str = ""  # a bold line above the text
    footer: str = ""  # a quiet line below it
    link: str = ""  # an http(s) address, shown after the text
    buttons: tuple[tuple[Button, ...], ...] = ()  # in rows
    image: bytes = b""  # a PNG; the text goes with it

    to: Place | None = None  # by default, where the event happened
    private: bool = False  # for the event's user alone, where the platform can do that
    quote: bool = False  # in a group, attach it to the user's message

    tag: str = ""  # names the message, so that it can be edited and what is said to it comes back
    replace: bool = False  # edit the newest message with this tag in this chat, if there is one
    under: str = ""  # attach it to the first message with this tag in this chat
    receipt: bool = False  # once the platform has it, `Delivered` comes back with its tag
    minor: bool = False  # only shows progress or tidies up, so a line-by-line host leaves it out


MAX_BYTES = 45  # what fits a 64-character link parameter once it is in base64


@dataclass(frozen=True)
class Press:
    """What a button carries.

    With a session, it goes to that session, and names the turn that the button was made for.
    Without one, it goes to the feature that registered the action.
    """

    action: str
    value: str = ""
    session: str = ""
    turn: int = 0

    def button(
        self, label: str, *, style: Literal["", "primary", "danger"] = "", direct: bool = False
    ) -> Button:
        data = f"{self.action}:{self.session}:{self.turn}:{self.value}"
        if len(data.encode()) > MAX_BYTES:
            raise ValueError(f"the data of the {self.action} button is over {MAX_BYTES} bytes")
        return Button(label=label, data=data, style=style, direct=direct)

    @classmethod
    def unpack(cls, data: str) -> "Press | None":
        try:
            action, session, turn, value = data.split(":", 3)
            return cls(action, value, session, int(turn))
        except ValueError:
            return None


def in_rows(buttons: list[Button], width: int) -> tuple[tuple[Button, ...], ...]:
    return tuple(tuple(buttons[start : start + width]) for start in range(0, len(buttons), width))
