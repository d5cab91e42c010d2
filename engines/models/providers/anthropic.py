"""Anthropic's messages API."""

import logging
from functools import cache
from typing import Any

from pydantic import BaseModel, Field

from askwise.engines.models.base import Price, Prompt
from askwise.engines.models.hosted import (
    CUT_OFF,
    REFUSED,
    RETRIES,
    THINKING_TOKENS,
    HostedModel,
    Reply,
    Seat,
    own_headers,
)
from askwise.engines.models.providers import Address, Key, Provider

_PROBLEMS = {"end_turn": "", "refusal": REFUSED, "max_tokens": CUT_OFF}


class AnthropicOptions(BaseModel):
    anthropic_api_key: Key = Field(default=None, description="Turns Anthropic's models on.")
    anthropic_base_url: Address = Field(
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
        self._client = anthropic.AsyncAnthropic(
            api_key=key,
            base_url=str(options.anthropic_base_url or "https://api.anthropic.com"),
            default_headers=own_headers(key, "ANTHROPIC_CUSTOM_HEADERS", anthropic.omit),
            max_retries=RETRIES,
            # Longer than the deadline, which ends the call. Unset, the SDK refuses long outputs.
            timeout=2 * seat.deadline,
            open_telemetry=False,
        )
        self._messages = self._client.messages

    async def close(self) -> None:
        await self._client.close()

    async def _send(self, prompt: Prompt, shape: type[BaseModel]) -> Reply:
        import anthropic

        try:
            message = await self._messages.create(
                model=self._model,
                system=prompt.system,
                messages=[{"role": "user", "content": prompt.user}],
                max_tokens=prompt.max_tokens + THINKING_TOKENS,
                output_config={
                    "effort": "low",
                    "format": {"type": "json_schema", "schema": _schema(shape)},
                },
            )
        except anthropic.APIStatusError as error:
            no_credit = error.status_code == 402 or "credit balance" in error.message
            raise self._rejected(error.status_code, no_credit=no_credit) from None
        except anthropic.APIError:
            raise self._unreachable() from None
        return Reply(
            "".join(block.text for block in message.content if block.type == "text"),
            message.usage.input_tokens,
            message.usage.output_tokens,
            _PROBLEMS.get(message.stop_reason or "", "it did not finish its reply"),
        )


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
