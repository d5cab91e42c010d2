"""Telegram as `hosting` sees it. Its SDK is imported only once it is used."""

from collections.abc import Mapping
from contextlib import AbstractAsyncContextManager
from typing import Any

from askwise.bots.platforms import ChatPlatform, Findings
from askwise.bots.platforms.listener import Listener
from askwise.bots.platforms.plugin import Plugin
from askwise.bots.runtime import Runtime
from askwise.bots.settings import TelegramOptions
from askwise.bots.telegram import NAME


class Telegram(ChatPlatform[TelegramOptions]):
    name = NAME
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
        from askwise.bots.telegram.tokens import examine

        return examine(self.options)

    def mount(self, app: Any, plugin: Plugin, renamed: Mapping[str, str]) -> None:
        from askwise.bots.telegram.plugin import mount

        mount(app, plugin, renamed)
