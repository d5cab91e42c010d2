"""What a button carries. One form serves every platform."""

from dataclasses import dataclass
from typing import Literal

from askwise.dialogue.replies import Button

MAX_BYTES = 45  # what fits a Telegram start link once it is in base64


@dataclass(frozen=True)
class Press:
    """With a session, it goes to that session, and names the turn that the button was made for.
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
