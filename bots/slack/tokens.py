"""Reads and checks Slack's two tokens. Each fault names its setting and the fix."""

from slack_sdk.web.async_slack_response import AsyncSlackResponse

from askwise.bots.adapter import UndeliverableError
from askwise.bots.platforms import Finding, Findings
from askwise.bots.settings import SlackOptions
from askwise.bots.slack.api import SlackApi, checked
from askwise.bots.slack.manifest import GROUP_DM_SCOPES, SCOPES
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
    """Return the app-level token, or "" if a signing secret alone asks for requests over HTTP."""
    if options.slack_app_token:
        return options.slack_app_token.get_secret_value().strip()
    if not options.slack_signing_secret:
        raise _fault(_APP, "is not set")
    return ""


async def sign_in(api: SlackApi) -> AsyncSlackResponse:
    try:
        identity = await checked(api.web.auth_test())
    except UndeliverableError as error:
        raise _fault(_BOT, f"was refused by Slack ({error})") from None
    if not identity["bot_id"]:
        raise _fault(_BOT, "holds a person's token, so the bot would write in their name")
    return identity


async def socket_url(api: SlackApi, token: str) -> str:
    try:
        return str((await checked(api.web.apps_connections_open(app_token=token)))["url"])
    except UndeliverableError as error:
        raise _fault(_APP, f"was refused by Slack ({error})") from None


async def examine(options: SlackOptions) -> Findings:
    """Check the tokens and their scopes, for `askwise doctor`."""
    async with SlackApi(bot_token(options), options.slack_api_url) as api:
        identity = await sign_in(api)
        yield Finding("ok", f"Signed in to {identity['team']} as {identity['user']}.")
        granted = {scope.strip() for scope in identity.headers.get("x-oauth-scopes", "").split(",")}
        if missing := [scope for scope in SCOPES if scope not in granted]:
            fix = "Paste in the manifest that `askwise manifest` prints, and reinstall the app."
            lacks = f"The app lacks {', '.join(missing)}"
            if set(missing) <= set(GROUP_DM_SCOPES):
                yield Finding("note", f"{lacks}, so it hears nothing typed in group DMs. {fix}")
            else:
                yield Finding("fault", f"{lacks}. {fix}")
        if token := app_token(options):
            await socket_url(api, token)
            yield Finding("ok", "Socket Mode takes the app-level token.")


def _fault(setting: str, fault: str) -> AskwiseError:
    return AskwiseError(
        f"{setting} {fault}. Open your app at https://api.slack.com/apps and set it to "
        f"{_WHERE[setting]}."
    )
