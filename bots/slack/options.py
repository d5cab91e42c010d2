"""The settings for Slack."""

from pydantic import BaseModel, Field, SecretStr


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
