"""Slack as the rest of askwise sees it: its settings, and the ways to run it."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import AbstractAsyncContextManager
from typing import TYPE_CHECKING, Any

from pydantic import BaseModel, Field, SecretStr

from askwise.bots.platforms import ChatPlatform

if TYPE_CHECKING:
    from askwise.bots.doctor import Findings
    from askwise.bots.hosting.listener import Listener
    from askwise.bots.hosting.plugin import Plugin
    from askwise.bots.runtime import Runtime


class SlackOptions(BaseModel):
    slack_bot_token: SecretStr | None = Field(
        default=None, description="The Slack app's bot token (xoxb-…). It turns Slack on."
    )
    slack_app_token: SecretStr | None = Field(
        default=None, description="The Slack app-level token (xapp-…), for Socket Mode."
    )
    slack_signing_secret: SecretStr | None = Field(
        default=None,
        description="The Slack app's signing secret, to take requests over HTTP at /slack/events.",
    )
    slack_api_url: str = Field(
        default="https://slack.com/api/", description="The address of Slack's Web API."
    )
    slack_pacing: bool = Field(
        default=True, description="Space messages out to stay within Slack's rate limits."
    )


class Slack(ChatPlatform[SlackOptions]):
    name = "slack"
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
        from askwise.bots.slack.doctor import examine

        return examine(self.options)

    def mount(self, app: Any, plugin: Plugin, renamed: Mapping[str, str]) -> None:
        from askwise.bots.slack.plugin import mount

        mount(app, plugin, self.options, renamed)


PLATFORM = Slack
