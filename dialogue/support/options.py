"""The settings of /support."""

from typing import Self
from urllib.parse import urlsplit

from pydantic import BaseModel, Field, SecretStr, model_validator

from askwise.engines.listed import Listed

SHORTEST_SECRET = 16


class SupportOptions(BaseModel):
    support_teams: Listed[str] = Field(
        default=(),
        description="The ids of the Slack channels and Telegram groups that take handovers. The "
        "first of each platform serves every chat that is not linked to another.",
    )
    support_reminder_minutes: int = Field(
        default=30, ge=1, description="How long a case goes unclaimed before its team is reminded."
    )
    support_webhook_url: SecretStr | None = Field(
        default=None, description="Where each handover is also posted, as JSON."
    )
    support_webhook_secret: SecretStr | None = Field(
        default=None, description="Signs the webhook: 16 or more random characters."
    )

    @model_validator(mode="after")
    def _webhook_is_usable(self) -> Self:
        if self.support_webhook_url is None:
            return self
        url = urlsplit(self.support_webhook_url.get_secret_value())
        if url.scheme not in ("http", "https") or not url.hostname:
            raise ValueError("ASKWISE_SUPPORT_WEBHOOK_URL must be an http or https address.")
        if len(self.support_webhook_secret or "") < SHORTEST_SECRET:
            raise ValueError(
                "A webhook is always signed: set ASKWISE_SUPPORT_WEBHOOK_SECRET to "
                f"{SHORTEST_SECRET} or more random characters."
            )
        return self
