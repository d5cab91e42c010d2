"""Does what every provider's client needs: the deadline, the circuit breaker, the reply check."""

import asyncio
import json
import os
import time
from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from pydantic import BaseModel
from pydantic_core import from_json

from askwise.engines.logs import log
from askwise.engines.models.base import Completion, ModelError, Price, Prompt, Shape, Usage
from askwise.engines.text import encodable

REST_SECONDS = 30

# Long enough for the calls that one label makes side by side.
TRIAL_SECONDS = 1

# A model that thinks does so out of its output limit, so every request asks for this much more.
THINKING_TOKENS = 2000
RETRIES = 1
CONNECT_SECONDS = 5  # the SDKs' only time-out: the deadline ends everything else

CUT_OFF = "its reply was cut off"

Schema = dict[str, Any]


class Breaker:
    """A circuit breaker: while a model or a server is down, callers fail at once."""

    def __init__(self) -> None:
        self._cause = ""
        self._rest_from = self._rest_until = 0.0

    @property
    def outage(self) -> str:
        """Why no call is to be made now, or nothing if one may."""
        return self._cause if self._rest_from <= time.monotonic() < self._rest_until else ""

    def trip(self, cause: str) -> None:
        self._cause = cause
        self._rest_from = time.monotonic()
        self._rest_until = self._rest_from + REST_SECONDS

    def calling(self) -> None:
        """Note a call. The first after a rest are a trial: if none is answered, a rest follows."""
        now = time.monotonic()
        if self._cause and now >= self._rest_until:
            self._rest_from, self._rest_until = now + TRIAL_SECONDS, now + REST_SECONDS

    def answered(self) -> None:
        self._cause = ""


def _respelt(value: Any, schema: Schema, definitions: Schema) -> Any:
    """Spell each enum value as the schema does. Some models change its case, even if enforced."""
    if "$ref" in schema:
        schema = definitions[schema["$ref"].rpartition("/")[2]]
    for choice in schema.get("anyOf", ()):
        value = _respelt(value, choice, definitions)
    if isinstance(value, list):
        return [_respelt(item, schema.get("items", {}), definitions) for item in value]
    if isinstance(value, dict):
        fields = schema.get("properties", {})
        return {
            key: _respelt(part, fields.get(key, {}), definitions) for key, part in value.items()
        }
    allowed = [each for each in schema.get("enum", [schema.get("const")]) if isinstance(each, str)]
    if isinstance(value, str) and value not in allowed:
        return next((each for each in allowed if each.casefold() == value.casefold()), value)
    return value


def refusal(category: str | None) -> str:
    return f"it refused to answer ({category})" if category else "it refused to answer"


def worst_case(prompt: Prompt, shape: type[BaseModel], price: Price) -> Usage:
    """Return the most that a call can cost. No token is shorter than a byte."""
    sent = len((prompt.system + prompt.user + json.dumps(_schema(shape))).encode(errors="replace"))
    return price.of_call(sent, prompt.max_tokens + THINKING_TOKENS, cache_writes=sent)


@cache
def _schema(shape: type[BaseModel]) -> Schema:
    return shape.model_json_schema()


def _parsed(text: str, shape: type[Shape]) -> Shape:
    # A server that cannot enforce a schema may let the model put a code fence around the JSON.
    value = from_json(text[text.find("{") : text.rfind("}") + 1])
    schema = _schema(shape)
    return shape.model_validate_json(json.dumps(_respelt(value, schema, schema.get("$defs", {}))))


def own_headers(key: str, variable: str, omit: object) -> dict[str, Any]:
    """Send our key, and `omit` each header that the SDK would take from the host's variable."""
    lines = os.environ.get(variable, "").split("\n")
    ambient = (line.partition(":")[0].strip() for line in lines if ":" in line)
    return dict.fromkeys(ambient, omit) | {"Authorization": f"Bearer {key}"}


@dataclass(frozen=True)
class ProviderResponse:
    """A provider's answer. With a `problem`, its text is not to be used."""

    text: str
    input_tokens: int | None
    output_tokens: int | None
    problem: str = ""
    cache_writes: int = 0  # those of the input tokens that the provider kept for later calls


@dataclass(frozen=True)
class Seat:
    """One model's place in the line-up. Models of one server share the `server` breaker."""

    provider: str
    model: str
    price: Price
    deadline: float
    server: Breaker


class HostedModel(ABC):
    """A `LanguageModel` behind an HTTP API."""

    def __init__(self, seat: Seat) -> None:
        self.name = f"{seat.provider}:{seat.model}"
        self.price = seat.price
        self._provider, self._model = seat.provider, seat.model
        self._deadline = seat.deadline
        self._server = seat.server
        self._breaker = Breaker()

    @abstractmethod
    async def _send(self, prompt: Prompt, shape: type[BaseModel]) -> ProviderResponse:
        """Make the request. The SDK's errors leave as `_unreachable()` or `_rejected()`."""

    @abstractmethod
    async def close(self) -> None:
        """Close the connections."""

    @property
    def outage(self) -> str:
        return self._server.outage or self._breaker.outage

    async def ask(self, prompt: Prompt, shape: type[Shape]) -> Completion[Shape]:
        if outage := self.outage:
            raise ModelError(outage)
        self._server.calling()
        try:
            return await self._complete(prompt, shape)
        except ModelError as error:
            log.warning("model_failed", model=self.name, cause=str(error))
            raise

    async def _complete(self, prompt: Prompt, shape: type[Shape]) -> Completion[Shape]:
        prompt = replace(prompt, user=encodable(prompt.user))
        most = worst_case(prompt, shape, self.price)
        unknown_cost = Usage(calls=1, dollars=most.dollars)
        deadline = self._deadline * prompt.patience
        try:
            async with asyncio.timeout(deadline):
                reply = await self._send(prompt, shape)
        except TimeoutError:
            cause = f"no reply within {deadline:g} s"
            self._server.trip(cause)
            raise ModelError(cause, unknown_cost) from None
        except (AttributeError, LookupError, TypeError, ValueError) as error:
            # The SDKs do not check a 200 response: a proxy's web page arrives as a "completion".
            cause = f"its server's response was not understood ({type(error).__name__})"
            raise ModelError(cause, unknown_cost) from None
        self._server.answered()

        usage = unknown_cost
        if isinstance(reply.input_tokens, int) and isinstance(reply.output_tokens, int):
            usage = self.price.of_call(reply.input_tokens, reply.output_tokens, reply.cache_writes)
        if reply.problem or not reply.text.strip():
            raise ModelError(reply.problem or "its reply was empty", usage)
        try:
            return Completion(_parsed(reply.text, shape), usage)
        except ValueError:
            raise ModelError("its reply was not in the form asked for", usage) from None

    def _unreachable(self) -> ModelError:
        cause = "its server cannot be reached"
        self._server.trip(cause)
        return ModelError(cause)

    def _rejected(self, status: int, *, no_credit: bool, fault: str = "") -> ModelError:
        """Explain an HTTP error. The server's own words may quote the key or the prompt.

        `fault` is one of the set-up that the provider has recognised.
        """
        self._server.answered()
        setting = f"ASKWISE_{self._provider.upper()}"
        if no_credit or status == 402:
            cause = "the account is out of credit, or at its spending limit"
        elif fault:
            cause = fault
        elif status in (401, 403):
            cause = f"the key was refused; check {setting}_API_KEY"
        elif status == 404:
            cause = f"its server does not know it; check ASKWISE_LINE_UP and {setting}_BASE_URL"
        elif status == 429:
            cause = "its rate limit was reached"
        elif status >= 500:
            cause = f"its server is down (HTTP {status})"
        else:  # The fault of this one request: the next may be fine.
            return ModelError(f"its server rejected the request (HTTP {status})", Usage(calls=1))
        self._breaker.trip(cause)
        return ModelError(cause, Usage(calls=1))
