"""What `askwise doctor` checks on Slack."""

from askwise.bots.doctor import Finding, Findings
from askwise.bots.slack import tokens
from askwise.bots.slack.api import SlackApi
from askwise.bots.slack.manifest import GROUP_DM_SCOPES, SCOPES
from askwise.bots.slack.platform import SlackOptions


async def examine(options: SlackOptions) -> Findings:
    async with SlackApi(tokens.bot_token(options), options.slack_api_url) as api:
        identity = await tokens.sign_in(api)
        yield Finding("ok", f"Signed in to {identity['team']} as {identity['user']}.")
        granted = {scope.strip() for scope in identity.headers.get("x-oauth-scopes", "").split(",")}
        if missing := [scope for scope in SCOPES if scope not in granted]:
            fix = "Paste in the manifest that `askwise manifest` prints, and reinstall the app."
            lacks = f"The app lacks {', '.join(missing)}"
            if set(missing) <= set(GROUP_DM_SCOPES):
                yield Finding("note", f"{lacks}, so it hears nothing typed in group DMs. {fix}")
            else:
                yield Finding("fault", f"{lacks}. {fix}")
        if app_token := tokens.app_token(options):
            await tokens.socket_url(api, app_token)
            yield Finding("ok", "Socket Mode takes the app-level token.")
