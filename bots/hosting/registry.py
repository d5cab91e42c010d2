"""The chat platforms: ours, and those of other packages' `askwise.platforms` entry points."""

from typing import Any

from askwise.bots.platforms import ChatPlatform
from askwise.bots.settings import Settings
from askwise.bots.slack.platform import Slack
from askwise.bots.telegram.platform import Telegram
from askwise.engines.extensions import extensions


def platforms() -> list[type[ChatPlatform[Any]]]:
    added: list[Any] = extensions("platforms", ChatPlatform)
    return [Slack, Telegram, *added]


def with_tokens(settings: Settings) -> list[ChatPlatform[Any]]:
    configured = (platform(settings) for platform in platforms())
    return [platform for platform in configured if platform.has_token()]
