"""Slack as `hosting` sees it. Its SDK is imported only once it is used."""

from collections.abc import Mapping
from contextlib import AbstractAsyncContextManager
from typing import Any

from askwise.bots.platforms import ChatPlatform, Findings
from askwise.bots.platforms.listener import Listener
from askwise.bots.platforms.plugin import Plugin
from askwise.bots.runtime import Runtime
from askwise.bots.settings import SlackOptions
from askwise.bots.slack import NAME


class Slack(ChatPlatform[SlackOptions]):
    name = NAME
    options_class = SlackOptions
    set_up = (
        "at https://api.slack.com/apps, create an app from the manifest that `askwise manifest` "
        "prints, and install it. Set ASKWISE_SLACK_BOT_TOKEN to its bot token (xoxb-…) and "
        "ASKWISE_SLACK_APP_TOKEN to an app-level token (xapp-…) with the connections:write scope."
    )
    hosts = ("slack_bolt:App", "slack_bolt.app.async_app:AsyncApp")
    command_pattern = r"[\w-]{1,31}"

    def has_token(self) -> bool:
        return bool(self.options.slack_bot_token or self.options.slack_app_token)

    def connect(self, runtime: Runtime) -> AbstractAsyncContextManager[Listener]:
        from askwise.bots.slack.server import connect

        return connect(self.options, runtime)

    def examine(self) -> Findings:
        from askwise.bots.slack.tokens import examine

        return examine(self.options)

    def mount(self, app: Any, plugin: Plugin, renamed: Mapping[str, str]) -> None:
        from askwise.bots.slack.bolt import mount

        mount(app, plugin, renamed)
