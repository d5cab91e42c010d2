"""The one call that puts askwise in an existing bot."""

import pkgutil
import re
import sys
from collections.abc import Collection, Mapping
from typing import Any

from askwise.bots.hosting.registry import platforms
from askwise.bots.platforms import ChatPlatform
from askwise.bots.platforms.plugin import Plugin
from askwise.bots.runtime import Runtime
from askwise.bots.settings import Settings, load_settings
from askwise.dialogue.registry import COMMANDS
from askwise.engines.errors import AskwiseError

_COMMANDS = {*COMMANDS, "askwise"}  # `/askwise NAME` runs any of the others


def mount(
    app: object,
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
    platform = _platform_of(app)(chosen)
    plugin = Plugin(Runtime(chosen, features=set(features)))
    platform.mount(app, plugin, _renamed(commands, platform.command_pattern))
    return plugin


def _platform_of(app: object) -> type[ChatPlatform[Any]]:
    hosts = {host: platform for platform in platforms() for host in platform.hosts}
    for host, platform in hosts.items():
        # The app's own module is loaded already, and no other SDK need be.
        if host.partition(":")[0] in sys.modules and isinstance(app, pkgutil.resolve_name(host)):
            return platform
    known = " or ".join(host.replace(":", ".") for host in hosts)
    raise AskwiseError(f"askwise mounts in {known}, not in {type(app).__name__}.")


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
