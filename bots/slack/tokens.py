"""Slack's two tokens. Each fault names its setting, and where the right value is."""

from slack_sdk.web.async_slack_response import AsyncSlackResponse

from askwise.bots.adapter import UndeliverableError
from askwise.bots.slack.api import SlackApi, answer
from askwise.bots.slack.platform import SlackOptions
from askwise.engines.errors import AskwiseError

_BOT, _APP = "ASKWISE_SLACK_BOT_TOKEN", "ASKWISE_SLACK_APP_TOKEN"
_WHERE = {
    _BOT: "the Bot User OAuth Token (xoxb-…) under OAuth & Permissions",
    _APP: "an App-Level Token (xapp-…) with the connections:write scope, under Basic Information",
}


def bot_token(options: SlackOptions) -> str:
    if not options.slack_bot_token:
        raise _fault(_BOT, "is not set")
    token = options.slack_bot_token.get_secret_value().strip()
    if token.startswith("xapp-"):
        raise _fault(_BOT, f"holds an app-level token, which goes in {_APP}")
    return token


def app_token(options: SlackOptions) -> str:
    """Empty if requests come over HTTP, which a signing secret alone stands for."""
    if options.slack_app_token:
        return options.slack_app_token.get_secret_value().strip()
    if not options.slack_signing_secret:
        raise _fault(_APP, "is not set")
    return ""


async def sign_in(api: SlackApi) -> AsyncSlackResponse:
    try:
        identity = await answer(api.web.auth_test())
    except UndeliverableError as error:
        raise _fault(_BOT, f"was refused by Slack ({error})") from None
    if not identity["bot_id"]:
        raise _fault(_BOT, "holds a person's token, so the bot would write in their name")
    return identity


async def socket_url(api: SlackApi, token: str) -> str:
    try:
        return str((await answer(api.web.apps_connections_open(app_token=token)))["url"])
    except UndeliverableError as error:
        raise _fault(_APP, f"was refused by Slack ({error})") from None


def _fault(setting: str, fault: str) -> AskwiseError:
    return AskwiseError(
        f"{setting} {fault}. Open your app at https://api.slack.com/apps and set it to "
        f"{_WHERE[setting]}."
    )
