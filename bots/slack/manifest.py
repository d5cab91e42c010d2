"""The app's definition, which an operator pastes into Slack."""

from typing import Any
from urllib.parse import urljoin, urlsplit

from askwise.engines.errors import AskwiseError

EVENTS_PATH = "/slack/events"
HUB = "askwise"  # `/askwise NAME` runs any command: slash commands are shared by a workspace.
SHORTCUT = "askwise_sentiment"
SLASH_COMMANDS = {
    "sentiment": ("Label a message, or watch this channel's mood", "text | watch | report"),
    "play": ("Play 20 Questions", "[theme]"),
    "support": ("Get help with a problem", "[what is wrong]"),
    HUB: ("Everything else", "help | undo | stop | settings | privacy"),
}
GROUP_DM_SCOPES = ("mpim:history", "mpim:read")  # all else works without them
SCOPES = (
    "app_mentions:read",
    "channels:history",
    "channels:read",
    "chat:write",
    "commands",
    "files:write",
    "groups:history",
    "groups:read",
    "im:history",
    "im:write",
    *GROUP_DM_SCOPES,
    "users:read",
)
_EVENTS = (
    "app_mention",
    "app_uninstalled",
    "message.channels",
    "message.groups",
    "message.im",
    "message.mpim",
)


def manifest(request_url: str = "") -> dict[str, Any]:
    """Build the manifest for Socket Mode, or for HTTP requests to `request_url`."""
    if request_url and not request_url.startswith("https://"):
        raise AskwiseError(f"Slack needs an address like https://bot.example.com{EVENTS_PATH}.")
    if request_url and not urlsplit(request_url).path.strip("/"):
        request_url = urljoin(request_url, EVENTS_PATH)

    def address(field: str) -> dict[str, str]:
        return {field: request_url} if request_url else {}

    commands = [
        {"command": f"/{name}", "description": description, "usage_hint": hint}
        | {"should_escape": True, **address("url")}
        for name, (description, hint) in SLASH_COMMANDS.items()
    ]
    shortcut = {
        "name": "Read the mood",
        "type": "message",
        "callback_id": SHORTCUT,
        "description": "Label the sentiment of this message",
    }
    return {
        "display_information": {
            "name": "askwise",
            "description": "Reads the mood of a message and asks the right next question",
        },
        "features": {
            "app_home": {"messages_tab_enabled": True, "messages_tab_read_only_enabled": False},
            "bot_user": {"display_name": "askwise", "always_online": True},
            "shortcuts": [shortcut],
            "slash_commands": commands,
        },
        "oauth_config": {"scopes": {"bot": list(SCOPES)}},
        "settings": {
            "event_subscriptions": {"bot_events": list(_EVENTS), **address("request_url")},
            "interactivity": {"is_enabled": True, **address("request_url")},
            "socket_mode_enabled": not request_url,
        },
    }
