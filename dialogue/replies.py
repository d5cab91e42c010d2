"""What a conversation says, in no platform's terms. All text is plain: adapters escape it."""

from typing import Literal

from askwise.dialogue.events import Frozen, Place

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
    minor: bool = False  # only shows progress or tidies up, so a line-by-line host leaves it out
