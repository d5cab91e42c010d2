"""Telegram as the rest of askwise sees it: its settings, and the ways to run it."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import AbstractAsyncContextManager
from typing import TYPE_CHECKING, Any

from pydantic import BaseModel, Field, SecretStr

from askwise.bots.platforms import ChatPlatform
from askwise.engines.listed import Listed

if TYPE_CHECKING:
    from askwise.bots.doctor import Findings
    from askwise.bots.hosting.listener import Listener
    from askwise.bots.hosting.plugin import Plugin
    from askwise.bots.runtime import Runtime


class TelegramOptions(BaseModel):
    telegram_token: SecretStr | None = Field(
        default=None, description="The bot's token from @BotFather. It turns Telegram on."
    )
    telegram_webhook_url: str = Field(
        default="",
        description="A public HTTPS address that leads to /telegram here. Without one, it polls.",
    )
    telegram_api_url: str = Field(
        default="https://api.telegram.org", description="The address of the Bot API server."
    )
    telegram_pacing: bool = Field(
        default=True, description="Space messages out to stay within Telegram's flood limits."
    )
    telegram_support: Listed[str] = Field(
        default=(),
        description="The Telegram chats that may use /support, by id, or `*` for all. Anybody can "
        "write to a Telegram bot, so by default none may.",
    )


class Telegram(ChatPlatform[TelegramOptions]):
    name = "telegram"
    options_class = TelegramOptions
    set_up = "send /newbot to @BotFather, and set ASKWISE_TELEGRAM_TOKEN to the token it gives."
    hosts = ("telegram.ext:Application",)
    command_pattern = r"[a-z0-9_]{1,32}"

    def has_token(self) -> bool:
        return bool(self.options.telegram_token)

    def connect(self, runtime: Runtime) -> AbstractAsyncContextManager[Listener]:
        from askwise.bots.telegram.server import connect

        return connect(self.options, runtime)

    def examine(self) -> Findings:
        from askwise.bots.telegram.doctor import examine

        return examine(self.options, offers_support=bool(self.options.telegram_support))

    def mount(self, app: Any, plugin: Plugin, renamed: Mapping[str, str]) -> None:
        from askwise.bots.telegram.plugin import mount

        mount(app, plugin, self.options, renamed)


PLATFORM = Telegram
