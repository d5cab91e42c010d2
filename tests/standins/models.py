"""Loopback stand-ins for the OpenAI and Anthropic APIs. They refuse what the services would.

async with OpenAIStandIn() as openai, AnthropicStandIn(script) as anthropic:
    options = ModelOptions(**openai.settings, **anthropic.settings)

A script takes a `Call` and returns the reply: a dict for JSON, a str for raw text, a `Fault`, or
None for the default in `model_scripts`.
"""

import asyncio
import json

from aiohttp import web

from tests.standins.model_scripts import Call, Fault, default_script

__all__ = ["AnthropicStandIn", "Call", "Fault", "OpenAIStandIn"]


class RejectedError(Exception):
    def __init__(self, status, message, code=None):
        super().__init__(message)
        self.status, self.code = status, code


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
    no_credit: RejectedError
    outage_status: int

    def __init__(self, script=None, *, delay=0.0, token_delay=0.0, models=None, key="default"):
        self.script = script
        self.delay = delay
        self.token_delay = token_delay
        self.models = models or self.known_models
        self.key = f"sk-{self.provider}-stand-in" if key == "default" else key
        self.calls = []
        self.rejected = []
        self.input_tokens = self.output_tokens = 0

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
        reply = self.script(call) if self.script else None
        await asyncio.sleep(self.delay)
        if reply is Fault.OUTAGE:
            return self._error(RejectedError(self.outage_status, "Overloaded"))
        if reply is Fault.NO_CREDIT:
            return self._error(self.no_credit)
        if reply is Fault.WEB_PAGE:
            return web.Response(text="<html>Sign in to the network</html>")
        text, fault = self._write(call, reply)
        usage = tokens(call.system + call.user), tokens(text)
        await asyncio.sleep(self.token_delay * usage[1])
        self.input_tokens += usage[0]
        self.output_tokens += usage[1]
        return web.json_response(self._response(call, text, fault, *usage))

    def _admit(self, headers, body):
        if self.key:
            sent = headers.get("Authorization", "")
            require(sent == f"Bearer {self.key}", f"Incorrect API key provided: {sent}", 401)
        require(body.get("model") in self.models, "The model does not exist", 404)
        for name in body:
            require(name in self.parameters, f"Unsupported parameter: '{name}'")
        require(body.get("messages"), "messages: at least one message is required")
        return self._read(headers, body)

    def _write(self, call, reply):
        """The text to send, and the fault that goes with it."""
        if reply in (Fault.EMPTY, Fault.ONLY_THINKING, Fault.REFUSAL):
            return "", reply
        if reply is Fault.RUBBISH:
            return 'Sure! {"label": "purple"} I hope that helps.', None
        content = default_script(call) if reply in (None, Fault.CUT_OFF) else reply
        text = content if isinstance(content, str) else json.dumps(content)
        if reply is Fault.CUT_OFF or tokens(text) > call.max_tokens:
            return text[: min(len(text) // 2, 4 * call.max_tokens)], Fault.CUT_OFF
        return text, None

    def _error(self, error):
        body = {"type": "error", "error": {"message": str(error), "code": error.code}}
        return web.json_response(body, status=error.status, headers={"retry-after-ms": "1"})


class OpenAIStandIn(ModelStandIn):
    """For a compatible server, pass `key=None` and `models`, and change `parameters`."""

    provider = "openai"
    path = "/v1/chat/completions"
    base_path = "/v1"
    parameters = frozenset(
        {"model", "messages", "response_format", "reasoning_effort", "store"}
        | {"max_completion_tokens"}
    )
    known_models = ("gpt-6-luna", "gpt-6.1-terra")
    no_credit = RejectedError(429, "You exceeded your current quota", "insufficient_quota")
    outage_status = 503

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
        limit = body.get("max_completion_tokens") or body.get("max_tokens") or 128_000
        require(limit <= 128_000, "The output limit is too large")
        return Call(body, dict(headers), said.get("system", ""), said["user"], schema, limit)

    def _response(self, call, text, fault, input_tokens, output_tokens):
        refusal = "I can't help with that." if fault is Fault.REFUSAL else None
        message = {"role": "assistant", "content": None if refusal else text, "refusal": refusal}
        finish = "length" if fault in (Fault.CUT_OFF, Fault.ONLY_THINKING) else "stop"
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
            },
        }


class AnthropicStandIn(ModelStandIn):
    provider = "anthropic"
    path = "/v1/messages"
    base_path = ""
    parameters = frozenset({"model", "messages", "system", "max_tokens", "output_config"})
    known_models = ("claude-haiku-5-5", "claude-sonnet-5-6")
    no_credit = RejectedError(400, "Your credit balance is too low")
    outage_status = 529

    def _read(self, headers, body):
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
        if fault not in (Fault.ONLY_THINKING, Fault.REFUSAL):
            content.append({"type": "text", "text": text})
        stops = {Fault.CUT_OFF: "max_tokens", Fault.REFUSAL: "refusal"}
        return {
            "id": f"msg_{len(self.calls)}",
            "type": "message",
            "role": "assistant",
            "model": call.model,
            "content": content,
            "stop_reason": stops.get(fault, "end_turn"),
            "stop_sequence": None,
            "usage": {"input_tokens": input_tokens, "output_tokens": output_tokens},
        }
