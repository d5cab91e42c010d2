"""OpenAI's chat completions, and servers that imitate them."""

import json
from functools import cache
from typing import TYPE_CHECKING, Any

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

if TYPE_CHECKING:
    from openai.types.chat import ChatCompletion

# Parameters that a request can do without, should a server or a model refuse them.
_RECENT = frozenset({"reasoning_effort", "store", "max_completion_tokens"})
_OPTIONAL = _RECENT | {"response_format"}


class OpenAIOptions(BaseModel):
    openai_api_key: Key = Field(default=None, description="Turns OpenAI's models on.")
    openai_base_url: Address = Field(
        default=None, description="An OpenAI-compatible server, such as http://localhost:11434/v1."
    )


class OpenAIModel(HostedModel):
    def __init__(self, seat: Seat, options: OpenAIOptions) -> None:
        import openai

        super().__init__(seat)
        # Whatever is not passed here, the SDK would take from the host's environment.
        key = options.openai_api_key.get_secret_value() if options.openai_api_key else "none"
        headers = own_headers(key, "OPENAI_CUSTOM_HEADERS", openai.omit)
        headers |= dict.fromkeys(("OpenAI-Organization", "OpenAI-Project"), openai.omit)
        self._client = openai.AsyncOpenAI(
            api_key=key,
            base_url=str(options.openai_base_url or "https://api.openai.com/v1"),
            default_headers=headers,
            max_retries=RETRIES,
        )
        self._completions = self._client.chat.completions
        self._imitation = options.openai_base_url is not None
        self._refused: frozenset[str] = frozenset()

    async def close(self) -> None:
        await self._client.close()

    async def _send(self, prompt: Prompt, shape: type[BaseModel]) -> Reply:
        import openai

        try:
            completion = await self._create(prompt, shape)
        except openai.APIStatusError as error:
            no_credit = error.code == "insufficient_quota"
            raise self._rejected(error.status_code, no_credit=no_credit) from None
        except openai.APIError:
            raise self._unreachable() from None
        choice, usage = completion.choices[0], completion.usage
        problem = ""
        if choice.finish_reason == "length":
            problem = CUT_OFF
        elif choice.finish_reason == "content_filter" or choice.message.refusal:
            problem = REFUSED
        return Reply(
            (choice.message.content or "").strip(),
            usage.prompt_tokens if usage else None,
            usage.completion_tokens if usage else None,
            problem,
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
        named = frozenset(name for name in _OPTIONAL - refused if name in complaint)
        if named or not self._imitation:
            return named
        return (_RECENT - refused) or (_OPTIONAL - refused)

    def _request(
        self, prompt: Prompt, shape: type[BaseModel], refused: frozenset[str]
    ) -> dict[str, Any]:
        schema = _schema(shape)
        if not self._imitation:
            schema = _without_lengths(schema)
        system = prompt.system
        if "response_format" in refused:
            system += f"\n\nReply with only a JSON object of this schema: {json.dumps(schema)}"
        limit = "max_tokens" if "max_completion_tokens" in refused else "max_completion_tokens"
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
    """OpenAI's strict schemas may refuse `maxLength`, and its models have no need of it."""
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
