"""Anthropic's messages API."""

import logging
from functools import cache
from typing import Any

import anthropic
from pydantic import BaseModel

from askwise.engines.models.base import Price, Prompt
from askwise.engines.models.breaker import Breaker
from askwise.engines.models.hosted import (
    CUT_OFF,
    REFUSED,
    RETRIES,
    THINKING_TOKENS,
    HostedModel,
    Reply,
    ambient_headers,
)
from askwise.engines.models.options import ModelOptions

_PROBLEMS = {"end_turn": "", "refusal": REFUSED, "max_tokens": CUT_OFF}

_schema = cache(anthropic.transform_schema)


class AnthropicModel(HostedModel):
    def __init__(self, name: str, price: Price, options: ModelOptions, server: Breaker) -> None:
        super().__init__(name, price, options, server)
        # At DEBUG this logger writes out each request, prompt included.
        logging.getLogger("anthropic._base_client").setLevel(logging.INFO)
        # Whatever is not passed here, the SDK would take from the host's environment.
        key = options.anthropic_api_key.get_secret_value() if options.anthropic_api_key else "none"
        unwanted = ambient_headers("ANTHROPIC_CUSTOM_HEADERS")
        headers: dict[str, Any] = dict.fromkeys(unwanted, anthropic.omit)
        self._client = anthropic.AsyncAnthropic(
            api_key=key,
            base_url=str(options.anthropic_base_url or "https://api.anthropic.com"),
            default_headers=headers | {"Authorization": f"Bearer {key}"},
            max_retries=RETRIES,
            # Longer than the deadline, which ends the call. Unset, the SDK refuses long outputs.
            timeout=2 * options.model_deadline,
            open_telemetry=False,
        )
        self._messages = self._client.messages

    async def close(self) -> None:
        await self._client.close()

    async def _send(self, prompt: Prompt, shape: type[BaseModel]) -> Reply:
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
