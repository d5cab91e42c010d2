"""The one call that puts askwise in an existing bot."""

import re
from collections.abc import Collection, Mapping
from typing import Any

from slack_bolt import App
from slack_bolt.async_app import AsyncApp
from telegram.ext import Application

from askwise.bots.hosting.plugin import Plugin
from askwise.bots.runtime import Runtime
from askwise.bots.settings import Settings, load_settings
from askwise.bots.slack import plugin as slack
from askwise.bots.slack.manifest import SLASH_COMMANDS
from askwise.bots.telegram import plugin as telegram
from askwise.engines.errors import AskwiseError

_COMMANDS = {*SLASH_COMMANDS, "help", "privacy", "settings", "start", "stop", "undo"}


def mount(
    app: App | AsyncApp | Application[Any, Any, Any, Any, Any, Any],
    *,
    features: Collection[str] = ("sentiment", "game", "support"),
    commands: Mapping[str, str] | None = None,
    settings: Settings | None = None,
) -> Plugin:
    """Add askwise to a Bolt app or a python-telegram-bot application, and start it.

    `features` may also hold "chat", which answers private text that belongs to no conversation.
    `commands` renames commands, as in `{"support": "helpdesk"}`. Settings come from `ASKWISE_*`
    variables unless given; the token is the app's own.
    """
    chosen = settings or load_settings()
    plugin = Plugin(lambda: Runtime(chosen, features=set(features)))
    if isinstance(app, App | AsyncApp):
        slack.mount(app, plugin, chosen, _renamed(commands, r"[\w-]{1,31}"))
    elif isinstance(app, Application):
        telegram.mount(app, plugin, chosen, _renamed(commands, r"[a-z0-9_]{1,32}"))
    else:
        raise AskwiseError(
            "askwise mounts in a slack_bolt App or AsyncApp, or a telegram.ext Application, "
            f"not in {type(app).__name__}."
        )
    return plugin


def _renamed(commands: Mapping[str, str] | None, valid: str) -> dict[str, str]:
    renamed = {old.lstrip("/"): new.lstrip("/").lower() for old, new in (commands or {}).items()}
    for old, new in renamed.items():
        if old not in _COMMANDS:
            raise AskwiseError(f"There is no /{old} to rename: {', '.join(sorted(_COMMANDS))}.")
        if not re.fullmatch(valid, new):
            raise AskwiseError(f"/{new} is not a valid command here: it must match {valid}.")
        if [renamed.get(name, name) for name in _COMMANDS].count(new) > 1:
            raise AskwiseError(f"/{new} would be the name of two commands.")
    return renamed
