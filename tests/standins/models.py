"""Loopback stand-ins for the OpenAI and Anthropic APIs. They refuse what the services would.

async with OpenAIStandIn() as openai, AnthropicStandIn(script) as anthropic:
    options = ModelOptions(**openai.settings, **anthropic.settings)

A script takes a `Call` and returns the reply: a dict for JSON, a str for raw text, a `Fault`, or
None for the default in `model_scripts`.
"""

import asyncio
import json
import re
from typing import ClassVar

from aiohttp import web

from tests.standins.model_scripts import Call, Fault, default_script

__all__ = ["AnthropicStandIn", "Call", "Fault", "OpenAIStandIn"]

REFUSALS = {Fault.REFUSAL: "general_harms", Fault.REASONING_REFUSAL: "reasoning_extraction"}
SHORTEST_CACHED = 1024  # tokens


class RejectedError(Exception):
    def __init__(self, status, message, code=None, kind="invalid_request_error"):
        super().__init__(message)
        self.status, self.code, self.kind = status, code, kind


def require(condition, message, status=400):
    if not condition:
        raise RejectedError(status, message)


def tokens(text):
    return -(-len(text) // 4)


def subschemas(schema):
    yield schema
    children = [*schema.get("properties", {}).values(), *schema.get("$defs", {}).values()]
    for child in [*children, *schema.get("anyOf", []), *filter(None, [schema.get("items")])]:
        yield from subschemas(child)


class ModelStandIn:
    provider: str
    path: str
    base_path: str
    parameters: frozenset[str]
    known_models: tuple[str, ...]
    errors: dict[Fault, RejectedError]

    def __init__(self, script=None, *, delay=0.0, token_delay=0.0, models=None, key="default"):
        self.script = script
        self.delay = delay
        self.token_delay = token_delay
        self.models = models or self.known_models
        self.key = f"sk-{self.provider}-stand-in" if key == "default" else key
        self.calls = []
        self.rejected = []
        self.input_tokens = self.output_tokens = self.cache_writes = 0

    async def __aenter__(self):
        app = web.Application()
        app.router.add_post(self.path, self._handle)
        self._runner = web.AppRunner(app, access_log=None, handler_cancellation=True)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}{self.base_path}"
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    @property
    def settings(self):
        settings = {f"{self.provider}_base_url": self.url, f"{self.provider}_api_key": self.key}
        return {name: value for name, value in settings.items() if value}

    @property
    def environment(self):
        return {f"ASKWISE_{name.upper()}": value for name, value in self.settings.items()}

    async def _handle(self, request):
        try:
            call = self._admit(request.headers, await request.json())
        except RejectedError as error:
            self.rejected.append(str(error))
            return self._error(error)
        self.calls.append(call)
        reply = self._reply(call)
        await asyncio.sleep(self.delay)
        if isinstance(reply, Fault) and reply in self.errors:
            return self._error(self.errors[reply])
        if reply is Fault.WEB_PAGE:
            return web.Response(text="<html>Sign in to the network</html>")
        text, fault = self._write(call, reply)
        usage = tokens(call.system + call.user), tokens(text)
        await asyncio.sleep(self.token_delay * usage[1])
        self.input_tokens += usage[0]
        self.output_tokens += usage[1]
        return web.json_response(self._response(call, text, fault, *usage))

    def _reply(self, call):
        return self.script(call) if self.script else None

    def _admit(self, headers, body):
        if self.key:
            sent = headers.get("Authorization", "")
            require(sent == f"Bearer {self.key}", f"Incorrect API key provided: {sent}", 401)
        require(body.get("model") in self.models, "The model does not exist", 404)
        for name in body:
            self._check_parameter(name)
        require(body.get("messages"), "messages: at least one message is required")
        return self._read(headers, body)

    def _check_parameter(self, name):
        require(name in self.parameters, f"Unsupported parameter: '{name}'")

    def _write(self, call, reply):
        """The text to send, and the fault that goes with it."""
        if reply in (Fault.EMPTY, Fault.ONLY_THINKING, *REFUSALS):
            return "", reply
        if reply is Fault.RUBBISH:
            return 'Sure! {"label": "purple"} I hope that helps.', None
        content = default_script(call) if reply in (None, Fault.CUT_OFF) else reply
        text = content if isinstance(content, str) else json.dumps(content)
        if reply is Fault.CUT_OFF or tokens(text) > call.max_tokens:
            return text[: min(len(text) // 2, 4 * call.max_tokens)], Fault.CUT_OFF
        return text, None

    def _error(self, error):
        body = self._error_body(error)
        return web.json_response(body, status=error.status, headers={"retry-after-ms": "1"})


class OpenAIStandIn(ModelStandIn):
    """With `key=None` and `models` it is a compatible server that, like Ollama, takes any
    parameter and heeds only `max_tokens` as a limit. Set `parameters` for a stricter one.
    """

    provider = "openai"
    path = "/v1/chat/completions"
    base_path = "/v1"
    parameters = frozenset(
        {"model", "messages", "response_format", "reasoning_effort", "store"}
        | {"max_completion_tokens"}
    )
    known_models = ("gpt-6-luna", "gpt-6.1-terra")
    errors: ClassVar = {
        Fault.OUTAGE: RejectedError(503, "Overloaded", kind="server_error"),
        Fault.RATE_LIMIT: RejectedError(429, "Slow down", "rate_limit_exceeded", "requests"),
        **{
            fault: RejectedError(429, "You exceeded your current quota", code, "insufficient_quota")
            for fault, code in [
                (Fault.NO_CREDIT, "credit_balance_exhausted"),
                (Fault.OWN_SPEND_LIMIT, "project_spend_limit_exceeded"),
                (Fault.TIER_SPEND_LIMIT, None),
            ]
        },
    }

    @property
    def _is_lenient(self):
        return not self.key and self.parameters is OpenAIStandIn.parameters

    def _check_parameter(self, name):
        hint = ". Use 'max_completion_tokens' instead." if name == "max_tokens" else ""
        known = self._is_lenient or name in self.parameters
        require(known, f"Unsupported parameter: '{name}'{hint}")

    def _error_body(self, error):
        fields = {"message": str(error), "type": error.kind, "param": None, "code": error.code}
        return {"error": fields}

    def _read(self, headers, body):
        described = body.get("response_format", {}).get("json_schema", {})
        schema = described.get("schema", {})
        if described.get("strict"):
            require(schema.get("type") == "object", "Invalid schema: the root must be an object")
            for part in subschemas(schema):
                if part.get("type") == "object":
                    closed = part.get("additionalProperties") is False
                    require(closed, "Invalid schema: 'additionalProperties' must be false")
                    complete = set(part.get("required", [])) == set(part.get("properties", {}))
                    require(complete, "Invalid schema: 'required' must list every property")
        said = {message["role"]: message["content"] for message in body["messages"]}
        newer = None if self._is_lenient else body.get("max_completion_tokens")
        limit = newer or body.get("max_tokens") or 128_000
        require(limit <= 128_000, "The output limit is too large")
        return Call(body, dict(headers), said.get("system", ""), said["user"], schema, limit)

    def _response(self, call, text, fault, input_tokens, output_tokens):
        refusal = "I can't help with that." if fault in REFUSALS else None
        message = {"role": "assistant", "content": None if refusal else text, "refusal": refusal}
        finish = "length" if fault in (Fault.CUT_OFF, Fault.ONLY_THINKING) else "stop"
        writes = input_tokens if self.key and input_tokens >= SHORTEST_CACHED else 0
        self.cache_writes += writes
        return {
            "id": f"chatcmpl-{len(self.calls)}",
            "object": "chat.completion",
            "created": 0,
            "model": call.model,
            "choices": [{"index": 0, "message": message, "finish_reason": finish}],
            "usage": {
                "prompt_tokens": input_tokens,
                "completion_tokens": output_tokens,
                "total_tokens": input_tokens + output_tokens,
                "prompt_tokens_details": {"cached_tokens": 0, "cache_write_tokens": writes},
            },
        }


class AnthropicStandIn(ModelStandIn):
    """Set `workspace` for a key that belongs to none, and `caches` for a proxy that caches."""

    workspace = None
    caches = False
    without_effort = ("claude-haiku-4-5", "claude-haiku-4-5-20251001", "claude-sonnet-4-5")

    provider = "anthropic"
    path = "/v1/messages"
    base_path = ""
    parameters = frozenset({"model", "messages", "system", "max_tokens", "output_config"})
    known_models = ("claude-haiku-5-5", "claude-sonnet-5-6", *without_effort)
    errors: ClassVar = {
        Fault.OUTAGE: RejectedError(529, "Overloaded", kind="overloaded_error"),
        Fault.RATE_LIMIT: RejectedError(429, "Slow down", kind="rate_limit_error"),
        Fault.NO_CREDIT: RejectedError(400, "Your credit balance is too low"),
        Fault.OWN_SPEND_LIMIT: RejectedError(
            400, "You have reached your specified workspace API usage limits."
        ),
        Fault.TIER_SPEND_LIMIT: RejectedError(
            429, "Access resumes next month.", "enforced_spend_limit_reached", "rate_limit_error"
        ),
    }

    def _error_body(self, error):
        details = {"details": {"error_code": error.code}} if error.code else {}
        return {"type": "error", "error": {"type": error.kind, "message": str(error), **details}}

    def _reply(self, call):
        """The service only may refuse a request for the model's reasoning. This always does."""
        fields = [name for part in subschemas(call.schema) for name in part.get("properties", {})]
        asked = " ".join([call.system, *fields])
        if re.search(r"(?i)step.by.step", asked) or {"reasoning", "thinking", "thought"} & {
            *fields
        }:
            return Fault.REASONING_REFUSAL
        return super()._reply(call)

    def _read(self, headers, body):
        workspace = headers.get("anthropic-workspace-id")
        if self.workspace:
            require(workspace, "This request must include the anthropic-workspace-id header")
        require(workspace == self.workspace, f"Workspace `{workspace}` not found.", 404)
        if body["model"] in self.without_effort:
            effort = body.get("output_config", {}).get("effort")
            require(not effort, "This model does not support the effort parameter.")
        require(headers.get("anthropic-version"), "anthropic-version: header is required")
        require(0 < body.get("max_tokens", 0) <= 128_000, "max_tokens: missing or too large")
        last = body["messages"][-1]
        require(last["role"] == "user", "The conversation must end with a user message")
        require(last["content"].strip(), "messages: text content must not be blank")
        schema = body.get("output_config", {}).get("format", {}).get("schema", {})
        for part in subschemas(schema):
            for keyword in ("minimum", "maximum", "minLength", "maxLength", "maxItems"):
                require(keyword not in part, f"output_config.format: '{keyword}' is not supported")
            if part.get("type") == "object":
                closed = part.get("additionalProperties") is False
                require(closed, "output_config.format: 'additionalProperties' must be false")
        system = body.get("system", "")
        return Call(body, dict(headers), system, last["content"], schema, body["max_tokens"])

    def _response(self, call, text, fault, input_tokens, output_tokens):
        content = [{"type": "thinking", "thinking": "Let me see.", "signature": "c2lnbmVk"}]
        if fault not in (Fault.ONLY_THINKING, *REFUSALS):
            content.append({"type": "text", "text": text})
        stops = {Fault.CUT_OFF: "max_tokens", **dict.fromkeys(REFUSALS, "refusal")}
        details = {"type": "refusal", "category": REFUSALS[fault]} if fault in REFUSALS else None
        writes = input_tokens if self.caches and input_tokens >= SHORTEST_CACHED else 0
        self.cache_writes += writes
        return {
            "id": f"msg_{len(self.calls)}",
            "type": "message",
            "role": "assistant",
            "model": call.model,
            "content": content,
            "stop_reason": stops.get(fault, "end_turn"),
            "stop_sequence": None,
            "stop_details": details,
            "usage": {
                "input_tokens": input_tokens - writes,
                "cache_creation_input_tokens": writes,
                "cache_read_input_tokens": 0,
                "output_tokens": output_tokens,
            },
        }
