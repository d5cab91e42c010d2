"""The settings that conversations read."""

from pydantic import Field

from askwise.dialogue.events import Place
from askwise.dialogue.sentiment.options import MoodOptions
from askwise.dialogue.support.options import SupportOptions
from askwise.engines.listed import Listed
from askwise.engines.uot.open_set.options import OpenSetOptions
from askwise.engines.uot.options import QuestionOptions


class Options(QuestionOptions, OpenSetOptions, MoodOptions, SupportOptions):
    telegram_support: Listed[str] = Field(
        default=(),
        description="The Telegram chats that may use /support, by id, or `*` for all. Anybody can "
        "write to a Telegram bot, so by default none may.",
    )

    def offers(self, feature: str, platform: str) -> bool:
        """Whether any chat of the platform may have the feature."""
        return (feature, platform) != ("support", "telegram") or bool(self.telegram_support)

    def allows(self, feature: str, place: Place) -> bool:
        if (feature, place.platform) != ("support", "telegram"):
            return True
        chats = (*self.telegram_support, *self.support_teams)
        return "*" in self.telegram_support or place.chat in chats
