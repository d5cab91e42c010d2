"""Calls OpenAI's chat completions, and servers that imitate them."""

import json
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
from askwise.engines.models.providers import BaseUrl, Key, Provider

if TYPE_CHECKING:
    from openai.types.chat import ChatCompletion

# Parameters that a request can do without, should a server or a model refuse them.
_RECENT = frozenset({"reasoning_effort", "store", "max_completion_tokens"})
_OPTIONAL = _RECENT | {"response_format", "max_tokens"}

# An error's type, or its code.
_NO_CREDIT = re.compile("insufficient_quota|credit_balance_exhausted|spend_limit_exceeded")


class OpenAIOptions(BaseModel):
    openai_api_key: Key = Field(default=None, description="Turns OpenAI's models on.")
    openai_base_url: BaseUrl = Field(
        default=None, description="An OpenAI-compatible server, such as http://localhost:11434/v1."
    )


class OpenAIModel(HostedModel):
    def __init__(self, seat: Seat, options: OpenAIOptions) -> None:
        import openai

        super().__init__(seat)
        # At DEBUG an older SDK writes out each request, prompt included.
        logging.getLogger("openai._base_client").setLevel(logging.INFO)
        # Whatever is not passed here, the SDK would take from the host's environment.
        key = options.openai_api_key.get_secret_value() if options.openai_api_key else "none"
        headers = own_headers(key, "OPENAI_CUSTOM_HEADERS", openai.Omit())
        headers |= dict.fromkeys(("OpenAI-Organization", "OpenAI-Project"), openai.Omit())
        self._client = openai.AsyncOpenAI(
            api_key=key,
            base_url=str(options.openai_base_url or "https://api.openai.com/v1"),
            default_headers=headers,
            max_retries=RETRIES,
            timeout=openai.Timeout(None, connect=CONNECT_SECONDS),
        )
        self._completions = self._client.chat.completions
        self._imitation = options.openai_base_url is not None
        self._refused: frozenset[str] = frozenset()
        # OpenAI refuses the older name aloud, but Ollama ignores the newer one in silence.
        self._limit, self._other_limit = "max_completion_tokens", "max_tokens"
        if self._imitation and not (options.openai_api_key and seat.model in PROVIDER.models):
            self._limit, self._other_limit = self._other_limit, self._limit

    async def close(self) -> None:
        await self._client.close()

    async def _send(self, prompt: Prompt, shape: type[BaseModel]) -> ProviderResponse:
        import openai

        try:
            completion = await self._create(prompt, shape)
        except openai.APIStatusError as error:
            no_credit = bool(_NO_CREDIT.search(f"{error.type} {error.code}"))
            raise self._rejected(error.status_code, no_credit=no_credit) from None
        except openai.APIError:
            raise self._unreachable() from None
        choice, usage = completion.choices[0], completion.usage
        problem = ""
        if choice.finish_reason == "length":
            problem = CUT_OFF
        elif choice.finish_reason == "content_filter":
            problem = refusal(choice.finish_reason)
        elif choice.message.refusal:
            problem = refusal(None)
        details = usage.prompt_tokens_details if usage else None
        return ProviderResponse(
            (choice.message.content or "").strip(),
            usage.prompt_tokens if usage else None,
            usage.completion_tokens if usage else None,
            problem,
            int(getattr(details, "cache_write_tokens", None) or 0),
        )

    async def _create(self, prompt: Prompt, shape: type[BaseModel]) -> "ChatCompletion":
        """Leave out what the server objects to and try again. Remember what then worked."""
        import openai

        refused = self._refused
        while True:
            try:
                completion: ChatCompletion = await self._completions.create(
                    **self._request(prompt, shape, refused)
                )
            except (openai.BadRequestError, openai.UnprocessableEntityError) as error:
                objections = self._objections(error.message, refused)
                if not objections:
                    raise
                refused |= objections
            else:
                self._refused |= refused
                return completion

    def _objections(self, complaint: str, refused: frozenset[str]) -> frozenset[str]:
        sent = _OPTIONAL - refused - {self._other_limit}
        named = frozenset(name for name in sent if name in complaint)
        if named or not self._imitation:
            return named
        return (sent & _RECENT) or (sent & {"response_format"})

    def _request(
        self, prompt: Prompt, shape: type[BaseModel], refused: frozenset[str]
    ) -> dict[str, Any]:
        schema = _schema(shape)
        if not self._imitation:
            schema = _without_lengths(schema)
        system = prompt.system
        if "response_format" in refused:
            system += f"\n\nReply with only a JSON object of this schema: {json.dumps(schema)}"
        limit = self._other_limit if self._limit in refused else self._limit
        request = {
            "model": self._model,
            "messages": [
                {"role": "system", "content": system},
                {"role": "user", "content": prompt.user},
            ],
            "response_format": {
                "type": "json_schema",
                "json_schema": {"name": shape.__name__, "schema": schema, "strict": True},
            },
            "reasoning_effort": "none",
            "store": False,
            limit: prompt.max_tokens + THINKING_TOKENS,
        }
        return {name: value for name, value in request.items() if name not in refused}


@cache
def _schema(shape: type[BaseModel]) -> Any:
    import openai

    return openai.pydantic_function_tool(shape)["function"]["parameters"]


def _without_lengths(schema: Any) -> Any:
    """Drop `maxLength`, which OpenAI's strict schemas may refuse and its models do not need."""
    if isinstance(schema, dict):
        return {key: _without_lengths(part) for key, part in schema.items() if key != "maxLength"}
    return [_without_lengths(part) for part in schema] if isinstance(schema, list) else schema


PROVIDER = Provider(
    name="openai",
    options=OpenAIOptions,
    models={"gpt-6-luna": Price(0.10, 0.50), "gpt-6.1-terra": Price(1, 5)},
    client=OpenAIModel,
    needs_key=False,
)
