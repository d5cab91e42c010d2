import asyncio
import logging
from typing import Literal

import pytest
from pydantic import BaseModel, Field, ValidationError

from askwise.engines.errors import AskwiseError
from askwise.engines.models import hosted
from askwise.engines.models.base import ModelError, Price, Prompt
from askwise.engines.models.budget import Budgeted, BudgetSpentError
from askwise.engines.models.line_up import UNKNOWN_PRICE, line_up
from askwise.engines.models.options import ModelOptions
from tests.standins.models import AnthropicStandIn, Fault, OpenAIStandIn

PROMPT = Prompt("Count the fruit.", "a private pear")


class Count(BaseModel):
    fruit: int = Field(ge=0, le=9)


class Purse:
    def __init__(self, dollars):
        self.left = dollars

    async def reserve(self, dollars):
        if dollars > self.left:
            return False
        self.left -= dollars
        return True

    async def settle(self, reserved, spent):
        self.left += reserved - spent


@pytest.fixture(params=[OpenAIStandIn, AnthropicStandIn])
async def server(request):
    async with request.param(lambda call: {"fruit": 1}) as running:
        yield running


@pytest.fixture
async def connect():
    built = []

    def connect(server, **settings):
        built.append(line_up(ModelOptions(**server.settings | settings)))
        return built[-1]

    yield connect
    for models in built:
        await models.close()


async def test_a_reply_comes_back_parsed_and_priced(server, connect):
    completion = await connect(server)[0].ask(PROMPT, Count)
    assert completion.value == Count(fruit=1)
    assert completion.usage == Price(0.1, 0.5).of_call(server.input_tokens, server.output_tokens)
    assert server.rejected == []


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (Fault.OUTAGE, "is down"),
        (Fault.NO_CREDIT, "out of credit"),
        (Fault.OWN_SPEND_LIMIT, "spending limit"),
        (Fault.TIER_SPEND_LIMIT, "spending limit"),
        (Fault.RATE_LIMIT, "rate limit"),
        (Fault.REFUSAL, "refused"),
        (Fault.CUT_OFF, "cut off"),
        (Fault.EMPTY, "empty"),
        (Fault.ONLY_THINKING, "empty|cut off"),
        (Fault.RUBBISH, "not in the form"),
        (Fault.WEB_PAGE, "not understood"),
        ({"fruit": 10}, "not in the form"),
    ],
)
async def test_an_unusable_reply_is_an_error_that_names_its_cause(server, connect, reply, cause):
    server.script = lambda call: reply
    with pytest.raises(ModelError, match=cause):
        await connect(server)[0].ask(PROMPT, Count)


async def test_a_server_that_misses_the_deadline_is_rested_with_all_its_models(server, connect):
    server.delay = 60
    models = connect(server, model_deadline=0.2)
    with pytest.raises(ModelError, match=r"no reply within 0\.2 s"):
        await models[0].ask(PROMPT, Count)
    server.delay = 0
    for model in models:
        with pytest.raises(ModelError, match="no reply") as raised:
            await model.ask(PROMPT, Count)
        assert raised.value.usage.calls == 0


async def test_a_rested_model_is_tried_again(server, connect, monkeypatch):
    monkeypatch.setattr(hosted, "REST_SECONDS", 0)
    model = connect(server)[0]
    server.script = lambda call: Fault.OUTAGE
    with pytest.raises(ModelError):
        await model.ask(PROMPT, Count)
    server.script = lambda call: {"fruit": 2}
    assert (await model.ask(PROMPT, Count)).value.fruit == 2


async def test_after_a_rest_only_a_trial_waits_for_the_server(server, connect, monkeypatch):
    monkeypatch.setattr(hosted, "TRIAL_SECONDS", 0)
    model = connect(server)[0]
    with monkeypatch.context() as briefly:
        briefly.setattr(hosted, "REST_SECONDS", 0)
        model._server.trip("no reply")
    asks = [model.ask(PROMPT, Count) for _ in range(5)]
    trial, *others = await asyncio.gather(*asks, return_exceptions=True)
    assert (trial.value.fruit, len(server.calls)) == (1, 1)
    assert {str(error) for error in others} == {"no reply"}
    await asyncio.gather(*(model.ask(PROMPT, Count) for _ in range(5)))


def test_a_trial_that_is_never_answered_costs_only_one_more_rest(monkeypatch):
    now, resting = 0, hosted.Breaker()
    monkeypatch.setattr(hosted.time, "monotonic", lambda: now)
    resting.trip("no reply")
    now = 30
    resting.calling()
    now = 59
    assert resting.outage == "no reply"
    now = 60
    assert not resting.outage


async def test_a_resting_model_does_not_touch_the_budget(server, connect):
    server.script = lambda call: Fault.OUTAGE
    model = connect(server)[0]
    with pytest.raises(ModelError):
        await model.ask(PROMPT, Count)
    with pytest.raises(ModelError, match="is down"):
        await Budgeted(model, Purse(0)).ask(PROMPT, Count)


async def test_one_refusal_does_not_rest_a_model(server, connect):
    replies = iter([Fault.REFUSAL, {"fruit": 2}])
    server.script = lambda call: next(replies)
    model = connect(server)[0]
    with pytest.raises(ModelError):
        await model.ask(PROMPT, Count)
    assert (await model.ask(PROMPT, Count)).value.fruit == 2


async def test_a_stopped_server_cannot_be_reached(connect):
    async with OpenAIStandIn() as server:
        model = connect(server)[0]
    with pytest.raises(ModelError, match="cannot be reached"):
        await model.ask(PROMPT, Count)


async def test_no_key_or_prompt_reaches_a_log_or_an_error(server, connect, caplog):
    caplog.set_level(logging.DEBUG)
    await connect(server)[0].ask(PROMPT, Count)
    wrong = connect(server, **{f"{server.provider}_api_key": "sk-wrong"})[0]
    with pytest.raises(ModelError, match=f"ASKWISE_{server.provider.upper()}_API_KEY") as raised:
        await wrong.ask(PROMPT, Count)
    for secret in ("sk-wrong", server.key, "private pear"):
        assert secret not in caplog.text + str(raised.value)


async def test_the_hosts_environment_turns_on_and_redirects_nothing(server, connect, monkeypatch):
    async with type(server)() as other:
        for provider in ("OPENAI", "ANTHROPIC"):
            monkeypatch.setenv(f"{provider}_API_KEY", "ambient")
            monkeypatch.setenv(f"{provider}_BASE_URL", other.url)
            monkeypatch.setenv(f"{provider}_CUSTOM_HEADERS", "authorization: ambient\nX-A: ambient")
        monkeypatch.setenv("OPENAI_ORG_ID", "ambient")
        assert line_up(ModelOptions()) == ()
        await connect(server)[0].ask(PROMPT, Count)
        keyed = line_up(ModelOptions(**{f"{server.provider}_api_key": "key"}))
        assert keyed[0]._client.base_url.host == f"api.{server.provider}.com"
        await keyed.close()
    assert other.calls == other.rejected == []
    assert "ambient" not in str(server.calls[0].headers)


async def test_half_an_emoji_can_be_sent(server, connect):
    await connect(server)[0].ask(Prompt("Count.", "pear \ud83d"), Count)
    assert server.calls[0].user == "pear ?"


async def test_a_plain_compatible_server_needs_no_key_and_no_recent_parameter(connect):
    fenced = '```json\n{"fruit": 3}\n```'
    async with OpenAIStandIn(lambda call: fenced, key=None, models=["qwen:4b"]) as server:
        server.parameters = {"model", "messages", "max_tokens"}
        (model,) = connect(server, line_up="openai:qwen:4b")
        first = await model.ask(PROMPT, Count)
        server.rejected.clear()
        await model.ask(PROMPT, Count)
    assert (first.value.fruit, first.usage.dollars) == (3, 0)
    assert server.rejected == []
    assert '"fruit"' in server.calls[0].system


async def test_a_server_that_ignores_the_newer_limit_is_still_given_one(connect):
    async with OpenAIStandIn(lambda call: "la " * 9000, key=None, models=["smol"]) as server:
        with pytest.raises(ModelError, match="cut off"):
            await connect(server, line_up="openai:smol")[0].ask(PROMPT, Count)
    assert server.calls[0].max_tokens == PROMPT.max_tokens + hosted.THINKING_TOKENS
    assert server.rejected == []


async def test_a_proxy_for_openai_that_refuses_the_older_limit_gets_the_newer(connect):
    async with OpenAIStandIn(lambda call: {"fruit": 1}, models=["ours"]) as server:
        (model,) = connect(server, line_up="openai:ours")
        for _ in range(2):
            await model.ask(PROMPT, Count)
    assert len(server.rejected) == 1
    assert [set(call.body) for call in server.calls] == [server.parameters] * 2


@pytest.mark.parametrize(
    ("name", "effort", "rejections"),
    [
        ("claude-haiku-5-5", "low", 0),
        ("claude-haiku-4-5", None, 0),
        ("claude-haiku-4-5-20251001", None, 0),
        ("claude-sonnet-4-5", None, 0),
        ("a-proxys-alias", None, 1),
    ],
)
async def test_effort_goes_only_to_models_that_take_it(connect, name, effort, rejections):
    async with AnthropicStandIn(models=[name]) as server:
        server.without_effort += ("a-proxys-alias",)
        (model,) = connect(server, line_up=f"anthropic:{name}")
        for _ in range(2):
            await model.ask(PROMPT, Count)
    assert [call.body["output_config"].get("effort") for call in server.calls] == [effort] * 2
    assert len(server.rejected) == rejections


async def test_a_key_with_no_workspace_needs_the_setting(connect, monkeypatch):
    monkeypatch.setenv("ANTHROPIC_CUSTOM_HEADERS", "Anthropic-Workspace-Id: wrkspc_1")
    async with AnthropicStandIn() as server:
        server.workspace = "wrkspc_1"
        for given in (" ", "wrkspc_2"):
            with pytest.raises(ModelError, match="ASKWISE_ANTHROPIC_WORKSPACE_ID"):
                await connect(server, anthropic_workspace_id=given)[0].ask(PROMPT, Count)
        await connect(server, anthropic_workspace_id="wrkspc_1")[0].ask(PROMPT, Count)
    assert len(server.calls) == 1


class Fruit(BaseModel):
    name: str
    colour: Literal["red", "Light green"] | None
    kind: Literal["fruit"]


class Basket(BaseModel):
    fruits: list[Fruit]


async def test_an_enum_may_come_in_any_letter_case_and_free_text_keeps_its_own(server, connect):
    colours = ["RED", "Light Green", None]
    reply = {"fruits": [{"name": "RED", "colour": each, "kind": "Fruit"} for each in colours]}
    server.script = lambda call: reply
    model = connect(server)[0]
    assert (await model.ask(PROMPT, Basket)).value.fruits == [
        Fruit(name="RED", colour=each, kind="fruit") for each in ("red", "Light green", None)
    ]
    reply["fruits"][0]["colour"] = "Blue"
    with pytest.raises(ModelError, match="not in the form"):
        await model.ask(PROMPT, Basket)


async def test_a_refusals_category_is_logged(connect, caplog):
    class Reasoned(BaseModel):
        reasoning: str

    async with AnthropicStandIn() as server:
        with pytest.raises(ModelError, match="refused"):
            await connect(server)[0].ask(PROMPT, Reasoned)
    assert "reasoning_extraction" in caplog.text


async def test_cache_writes_are_counted_and_set_aside(server, connect):
    server.caches, long = True, Prompt("Count the fruit.", "pear " * 4000)
    model = connect(server)[0]
    usage = (await model.ask(long, Count)).usage
    assert usage.input_tokens == server.input_tokens == server.cache_writes
    billed = 0.125 * server.cache_writes + 0.5 * server.output_tokens
    assert usage.dollars == pytest.approx(billed / 1e6)
    most = hosted.worst_case(long, Count, Price(1, 0))
    assert most.dollars == pytest.approx(1.25 * most.input_tokens / 1e6)


def test_a_prompts_part_in_stored_cache_keys_stays_the_same():
    assert repr(Prompt("a", "b", patience=3)) == "Prompt(system='a', user='b', max_tokens=1000)"


@pytest.mark.parametrize("settings", [{}, {"openai_api_key": "k", "line_up": "embedded"}])
def test_taking_a_model_from_an_empty_line_up_says_what_to_set(settings):
    models = line_up(ModelOptions(**settings))
    assert (list(models), models[:2]) == ([], ())
    with pytest.raises(AskwiseError, match=r"ASKWISE_OPENAI_API_KEY.*ASKWISE_LINE_UP"):
        models[0]


async def test_calls_side_by_side_cannot_pass_the_cap(server, connect):
    model = connect(server)[0]
    cap = 2.5 * hosted.worst_case(PROMPT, Count, model.price).dollars
    purse = Purse(cap)
    asks = [Budgeted(model, purse).ask(PROMPT, Count) for _ in range(5)]
    results = await asyncio.gather(*asks, return_exceptions=True)
    assert [isinstance(result, BudgetSpentError) for result in results] == [False] * 2 + [True] * 3
    assert len(server.calls) == 2
    assert purse.left == pytest.approx(cap - 2 * results[0].usage.dollars)


@pytest.mark.parametrize(("fault", "billed"), [(Fault.OUTAGE, False), (Fault.CUT_OFF, True)])
async def test_a_failed_call_costs_what_the_provider_bills(server, connect, fault, billed):
    server.script = lambda call: fault
    purse = Purse(1)
    with pytest.raises(ModelError):
        await Budgeted(connect(server)[0], purse).ask(PROMPT, Count)
    assert (purse.left < 1 - 1e-9) == billed
    assert purse.left > 0.9999


@pytest.mark.parametrize(
    ("settings", "names"),
    [
        ({}, []),
        ({"openai_api_key": " "}, []),
        ({"openai_api_key": "k"}, ["openai:gpt-6-luna", "openai:gpt-6.1-terra"]),
        ({"anthropic_api_key": "k"}, ["anthropic:claude-haiku-5-5", "anthropic:claude-sonnet-5-6"]),
        (
            {"openai_api_key": "k", "anthropic_api_key": "k"},
            ["openai:gpt-6-luna", "anthropic:claude-haiku-5-5", "openai:gpt-6.1-terra"],
        ),
        ({"openai_api_key": "k", "line_up": "embedded"}, []),
        ({"openai_api_key": "k", "line_up": "openai:b, openai:a,"}, ["openai:b", "openai:a"]),
    ],
)
def test_the_line_up_follows_the_settings(settings, names):
    assert ModelOptions(**settings).language_models == names


@pytest.mark.parametrize(
    ("settings", "fix"),
    [
        ({"line_up": "anthropic:x"}, "set ASKWISE_ANTHROPIC_API_KEY"),
        ({"line_up": "gpt-6-luna"}, "write openai:MODEL"),
        ({"openai_api_key": "sk-secret", "line_up": "openai:a,openai:a"}, "each once"),
        ({"openai_base_url": "http://127.0.0.1:1/v1"}, "name the models"),
        ({"openai_api_key": "“sk-secret”"}, "paste it again"),
        ({"anthropic_workspace_id": "My team"}, "paste it again"),
        ({"daily_budget": "nan"}, "daily_budget"),
    ],
)
def test_a_bad_setting_names_its_fix_and_not_the_key(settings, fix):
    with pytest.raises(ValidationError, match=fix) as raised:
        ModelOptions(**settings)
    assert "sk-secret" not in str(raised.value)


async def test_a_model_with_no_known_price_is_taken_to_be_dear(connect):
    async with OpenAIStandIn() as server:
        models = connect(server, line_up="openai:a,openai:b", model_prices={"openai:a": (1, 2)})
    assert [model.price for model in models] == [Price(1, 2), UNKNOWN_PRICE]
