"""A ticket system of any make, reached by a signed webhook."""

import hmac
import time
from dataclasses import dataclass
from typing import Self
from urllib.parse import urlsplit

from pydantic import BaseModel, Field, SecretStr, model_validator

from askwise.engines.errors import AskwiseError

SHORTEST_SECRET = 16
TIMEOUT_SECONDS = 15


class WebhookError(AskwiseError):
    """The webhook took no ticket. The message never holds its address, which may carry a token."""


class WebhookOptions(BaseModel):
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


def _headers(case: str, body: bytes, secret: str) -> dict[str, str]:
    """Return the request's headers. They sign the time too, so that a replay can be refused."""
    now = str(int(time.time()))
    signature = hmac.digest(secret.encode(), f"{now}.".encode() + body, "sha256")
    return {
        "Content-Type": "application/json",
        "X-Askwise-Case": case,
        "X-Askwise-Timestamp": now,
        "X-Askwise-Signature": f"sha256={signature.hex()}",
    }


@dataclass(frozen=True)
class Webhook:
    options: WebhookOptions

    async def create(self, case: str, ticket: str) -> None:
        import aiohttp

        options, body = self.options, ticket.encode()
        url, secret = options.support_webhook_url, options.support_webhook_secret
        if url is None or secret is None:
            raise WebhookError("The webhook is no longer set up.")
        headers = _headers(case, body, secret.get_secret_value())
        try:
            async with aiohttp.request(
                "POST",
                url.get_secret_value(),
                data=body,
                headers=headers,
                allow_redirects=False,
                timeout=aiohttp.ClientTimeout(TIMEOUT_SECONDS),
            ) as response:
                status = response.status
        except (aiohttp.ClientError, TimeoutError) as error:
            raise WebhookError(f"The webhook was not reached: {type(error).__name__}.") from None
        if not 200 <= status < 300:
            raise WebhookError(f"The webhook answered {status}.")
