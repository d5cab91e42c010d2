"""What a chat's own people have turned on and off."""

from typing import ClassVar

from askwise.dialogue.records import Record


class ChatSettings(Record):
    """Kept in the chat's scope, under `Place.channel`."""

    kind: ClassVar[str] = "chat"

    off: frozenset[str] = frozenset()  # names of features
    watched: bool = False
    help_channel: bool = False
    stopped_at: float = 0.0  # when either was last turned off

    @property
    def reads(self) -> bool:
        """Until this is true, messages that are not meant for the bot are never stored."""
        return self.watched or self.help_channel
