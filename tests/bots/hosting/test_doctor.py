import asyncio
import copy
import subprocess
import sys
from pathlib import Path

from askwise.bots.hosting.doctor import examine
from askwise.bots.settings import load_settings
from tests.standins.models import AnthropicStandIn, Fault, OpenAIStandIn
from tests.standins.slack import Slack
from tests.standins.telegram import Telegram


async def findings(monkeypatch, env):
    for name, value in env.items():
        monkeypatch.setenv(name, value)
    found = [(part, each) async for part, each in examine(load_settings())]
    return {
        level: [f"{p}: {f.text}" for p, f in found if f.level == level]
        for level in ("ok", "note", "fault")
    }


async def test_a_good_set_up_has_no_faults(monkeypatch):
    async with Slack() as slack, Telegram() as telegram, OpenAIStandIn() as openai:
        found = await findings(monkeypatch, slack.env | telegram.env | openai.environment)
    assert (found["fault"], slack.refused, telegram.refused) == ([], [], [])
    parts = {line.partition(":")[0] for line in found["ok"]}
    assert parts == {"Database", "Packs", "Embedded models", "Language models", "Slack", "Telegram"}
    assert "Privacy mode is on" in found["note"][0]


async def test_each_fault_is_found_and_its_fix_named(monkeypatch):
    async with Slack() as slack, Telegram() as telegram, AnthropicStandIn() as anthropic:
        slack.manifest = copy.deepcopy(slack.manifest)
        slack.manifest["oauth_config"]["scopes"]["bot"].remove("files:write")
        anthropic.script = lambda _: Fault.NO_CREDIT
        wrong = {
            "ASKWISE_TELEGRAM_TOKN": "x",
            "ASKWISE_ENCRYPTION_KEY": "short",
            "ASKWISE_SUPPORT_PACKS": "nowhere.yaml",
            "ASKWISE_LINE_UP": "anthropic:claude-haiku-5-5",
            "ASKWISE_SLACK_APP_TOKEN": "xapp-revoked",
            "ASKWISE_TELEGRAM_TOKEN": "42:revoked",
        }
        found = await findings(
            monkeypatch, slack.env | telegram.env | anthropic.environment | wrong
        )
    expected = [
        "The nearest is ASKWISE_TELEGRAM_TOKEN",
        "at least 32",
        "nowhere.yaml",
        "out of credit",
        "lacks files:write",
        "connections:write",
        "/token",
    ]
    assert [part in line for part, line in zip(expected, found["fault"], strict=True)] == [True] * 7
    assert "revoked" not in str(found)


async def test_a_model_is_tried_in_both_roles_and_under_the_budget(monkeypatch):
    async with AnthropicStandIn() as anthropic:
        anthropic.script = lambda call: Fault.REFUSAL if call.shape == "Review" else None
        env = anthropic.environment | {"ASKWISE_LINE_UP": "anthropic:claude-haiku-4-5"}
        [fault] = (await findings(monkeypatch, env))["fault"]
        assert "refused to answer (general_harms)" in fault
        found = await findings(monkeypatch, {"ASKWISE_DAILY_BUDGET": "0"})
    assert "budget for language models is spent" in found["note"][-1]
    assert [call.shape for call in anthropic.calls] == ["Answer", "Review"]


async def test_an_error_page_from_something_else_is_not_blamed_on_the_token(monkeypatch, caplog):
    async with Slack() as slack, Telegram() as telegram:
        wrong = {f"ASKWISE_{name}_API_URL": f"{slack.url}/a/b/" for name in ("SLACK", "TELEGRAM")}
        found = await findings(monkeypatch, slack.env | telegram.env | wrong)
    assert ["cannot be reached" in fault for fault in found["fault"]] == [True, True]
    assert "Traceback" not in caplog.text


def test_the_command_fails_only_if_there_is_a_fault():
    command = [Path(sys.executable).with_name("askwise"), "doctor"]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stderr) == (0, "")
    assert "note  Settings: No platform has a token" in done.stdout
    Path(".env").write_text("ASKWISE_DAILY_BUGDET=1\n")
    assert subprocess.run(command, capture_output=True, check=False).returncode == 1


async def test_the_command_tells_of_a_model_that_is_down_only_once(monkeypatch):
    command = [Path(sys.executable).with_name("askwise"), "doctor"]
    async with AnthropicStandIn() as anthropic:
        anthropic.script = lambda _: Fault.NO_CREDIT
        for name, value in anthropic.environment.items():
            monkeypatch.setenv(name, value)
        done = await asyncio.to_thread(subprocess.run, command, capture_output=True, text=True)
    assert "out of credit" in done.stdout
    assert done.stderr == ""
