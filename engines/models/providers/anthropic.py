"""Calls Anthropic's messages API."""

import logging
import re
from functools import cache
from typing import TYPE_CHECKING, Any

from pydantic import BaseModel, Field

from askwise.engines.models.base import Price, Prompt
from askwise.engines.models.hosted import (
    CONNECT_SECONDS,
    CUT_OFF,
    RETRIES,
    THINKING_TOKENS,
    HostedModel,
    ProviderResponse,
    Seat,
    own_headers,
    refusal,
)
from askwise.engines.models.providers import BaseUrl, Header, Key, Provider

if TYPE_CHECKING:
    from anthropic.types import Message, OutputConfigParam

# Spent credit and a limit of one's own are a 400 with no code. A tier's or contract's is a 429.
_NO_CREDIT = re.compile("credit balance|API usage limits|spend_limit_reached")
_TAKES_NO_EFFORT = re.compile("haiku-4|sonnet-4-5|opus-4-1")
_NO_WORKSPACE = "the key needs a workspace that it may use; check ASKWISE_ANTHROPIC_WORKSPACE_ID"


class AnthropicOptions(BaseModel):
    anthropic_api_key: Key = Field(default=None, description="Turns Anthropic's models on.")
    anthropic_workspace_id: Header = Field(
        default=None, description="The workspace (wrkspc_…), for a key that belongs to none."
    )
    anthropic_base_url: BaseUrl = Field(
        default=None, description="A proxy for Anthropic's API, without /v1."
    )


class AnthropicModel(HostedModel):
    def __init__(self, seat: Seat, options: AnthropicOptions) -> None:
        import anthropic

        super().__init__(seat)
        # At DEBUG this logger writes out each request, prompt included.
        logging.getLogger("anthropic._base_client").setLevel(logging.INFO)
        # Whatever is not passed here, the SDK would take from the host's environment.
        key = options.anthropic_api_key.get_secret_value() if options.anthropic_api_key else "none"
        headers = own_headers(key, "ANTHROPIC_CUSTOM_HEADERS", anthropic.omit)
        headers["X-Api-Key"] = anthropic.omit  # Older SDKs would send the key twice.
        if options.anthropic_workspace_id:
            headers["anthropic-workspace-id"] = options.anthropic_workspace_id
        self._client = anthropic.AsyncAnthropic(
            api_key=key,
            base_url=str(options.anthropic_base_url or "https://api.anthropic.com"),
            default_headers=headers,
            max_retries=RETRIES,
            timeout=anthropic.Timeout(None, connect=CONNECT_SECONDS),
            open_telemetry=False,
        )
        self._messages = self._client.messages
        self._takes_effort = not _TAKES_NO_EFFORT.search(seat.model)

    async def close(self) -> None:
        await self._client.close()

    async def _send(self, prompt: Prompt, shape: type[BaseModel]) -> ProviderResponse:
        import anthropic

        try:
            message = await self._create(prompt, shape, effort=self._takes_effort)
        except anthropic.APIStatusError as error:
            status, complaint = error.status_code, str(error.body)
            fault = (
                _NO_WORKSPACE if status in (400, 404) and "workspace" in complaint.lower() else ""
            )
            no_credit = bool(_NO_CREDIT.search(complaint))
            raise self._rejected(status, no_credit=no_credit, fault=fault) from None
        except anthropic.APIError:
            raise self._unreachable() from None
        usage = message.usage
        # askwise asks for no caching, but a proxy may. Cached tokens are not in `input_tokens`.
        writes, reads = usage.cache_creation_input_tokens or 0, usage.cache_read_input_tokens or 0
        return ProviderResponse(
            "".join(block.text for block in message.content if block.type == "text"),
            usage.input_tokens + writes + reads,
            usage.output_tokens,
            _problem(message),
            writes,
        )

    async def _create(self, prompt: Prompt, shape: type[BaseModel], *, effort: bool) -> "Message":
        """Send, and drop `effort` if it is refused: a proxy may give an older model any name."""
        import anthropic

        config: OutputConfigParam = {"format": {"type": "json_schema", "schema": _schema(shape)}}
        try:
            return await self._messages.create(
                model=self._model,
                system=prompt.system,
                messages=[{"role": "user", "content": prompt.user}],
                max_tokens=prompt.max_tokens + THINKING_TOKENS,
                output_config={**config, "effort": "low"} if effort else config,
            )
        except anthropic.BadRequestError as error:
            if not (effort and "effort" in str(error.body)):
                raise
        self._takes_effort = False
        return await self._create(prompt, shape, effort=False)


def _problem(message: "Message") -> str:
    if message.stop_reason == "refusal":
        return refusal(message.stop_details.category if message.stop_details else None)
    problems = {"end_turn": "", "max_tokens": CUT_OFF}
    return problems.get(message.stop_reason or "", "it did not finish its reply")


@cache
def _schema(shape: type[BaseModel]) -> dict[str, Any]:
    import anthropic

    return anthropic.transform_schema(shape)


PROVIDER = Provider(
    name="anthropic",
    options=AnthropicOptions,
    models={"claude-haiku-5-5": Price(0.10, 0.50), "claude-sonnet-5-6": Price(2, 10)},
    client=AnthropicModel,
)
