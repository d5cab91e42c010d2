"""`askwise sentiment` and `askwise eval sentiment`, run as a user runs them."""

import asyncio
import csv
import io
import json
import os
import sys
from asyncio.subprocess import PIPE

import pytest

from tests.standins.models import AnthropicStandIn, Fault, OpenAIStandIn

BAD, GOOD, PLAIN = "I hate this awful printer", "thanks, that is wonderful!", "The call is at 3."


class Shell:
    def __init__(self, folder):
        self.folder = folder
        self.environment = {**os.environ, "ASKWISE_DATABASE_URL": f"sqlite:///{folder}/db.sqlite"}

    async def start(self, *arguments):
        return await asyncio.create_subprocess_exec(
            *(sys.executable, "-c", "from askwise.bots.cli import main; main()", *arguments),
            stdin=PIPE,
            stdout=PIPE,
            stderr=PIPE,
            cwd=self.folder,
            env=self.environment,
        )

    async def run(self, *arguments, status=0):
        process = await self.start(*arguments)
        output, errors = (stream.decode() for stream in await process.communicate(b""))
        assert process.returncode == status, errors
        return output, errors

    def write(self, name, labelled):
        lines = [json.dumps({"text": text, "label": label}) + "\n" for text, label in labelled]
        (self.folder / name).write_text("".join(lines))


@pytest.fixture
def shell(tmp_path):
    return Shell(tmp_path)


@pytest.fixture
async def providers(shell):
    async with OpenAIStandIn() as openai, AnthropicStandIn() as anthropic:
        shell.environment |= openai.environment | anthropic.environment
        yield openai, anthropic


async def test_a_program_gets_each_answer_while_the_pipe_is_open(shell):
    process = await shell.start("sentiment", "--jsonl", "-")
    answers = []
    for line in (json.dumps({"text": BAD, "id": 7}), "oops", json.dumps({"text": GOOD})):
        process.stdin.write(f"{line}\n".encode())
        answers.append(json.loads(await process.stdout.readline()))
    rest, errors = await process.communicate(b"")
    assert (process.returncode, rest) == (0, b"")
    assert [answer.get("label") for answer in answers] == ["negative", None, "positive"]
    assert (answers[0]["id"], answers[0]["contested"]) == (7, False)
    assert 0.5 < answers[0]["confidence"] <= 1
    assert "not JSON" in answers[1]["error"]
    assert b"Line 2" in errors


async def test_a_long_table_keeps_its_order_and_columns(shell):
    rows = [f'{number};"{GOOD if number % 3 else BAD}"' for number in range(700)]
    (shell.folder / "in.csv").write_text("\n".join(["id;Message", *rows, "700;"]))
    output, _ = await shell.run("sentiment", "--csv", "in.csv", "--column", "message")
    *labelled, empty = csv.DictReader(io.StringIO(output), delimiter=";")
    assert [(row["id"], row["label"]) for row in labelled] == [
        (str(number), "positive" if number % 3 else "negative") for number in range(700)
    ]
    assert (empty["id"], empty["label"], empty["error"]) == (
        "700",
        "",
        "There is no text to label.",
    )


async def test_a_table_is_written_as_utf_8_whatever_the_systems_encoding(shell):
    shell.environment["PYTHONIOENCODING"] = "cp1252"
    (shell.folder / "in.csv").write_text(f"text\n{BAD} 😡\n", encoding="utf-8")
    output, _ = await shell.run("sentiment", "--csv", "in.csv")
    assert f"{BAD} 😡,negative" in output


async def test_models_get_no_secret_and_a_second_run_makes_no_call(shell, providers):
    openai, anthropic = providers
    text = f"{BAD}, my password is Tr0ub4dor"
    output, _ = await shell.run("sentiment", text, "--exchange")
    assert output.startswith("negative (90% sure)")
    assert "anthropic:claude-haiku-5-5 as discriminator: negative" in output
    output, _ = await shell.run("sentiment", text, "--json")
    assert json.loads(output)["negotiators"] == "openai:gpt-6-luna, anthropic:claude-haiku-5-5"
    assert len(openai.calls) == len(anthropic.calls) == 3
    assert not any("Tr0ub4dor" in call.user for call in openai.calls + anthropic.calls)


async def test_the_daily_cap_holds_and_is_reported(shell, providers):
    shell.environment["ASKWISE_DAILY_BUDGET"] = "0.02"
    shell.write("in.jsonl", [(f"{BAD} {number}", "") for number in range(60)])
    output, errors = await shell.run("sentiment", "--jsonl", "in.jsonl")
    answers = [json.loads(line) for line in output.splitlines()]
    assert {answer["label"] for answer in answers} == {"negative"}
    # Labels run side by side, so any of them may be the one that gets the last of the money.
    assert any("budget" in str(answer.get("absent")) for answer in answers)
    assert "Raise ASKWISE_DAILY_BUDGET" in errors
    spent = sum(0.1 * each.input_tokens + 0.5 * each.output_tokens for each in providers) / 1e6
    assert 0.01 < spent <= 0.02


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [([], "Give one of"), (["--jsonl", "missing.jsonl"], "Cannot read missing.jsonl")],
)
async def test_a_slip_gets_a_plain_message(shell, arguments, cause):
    output, errors = await shell.run("sentiment", *arguments, status=2)
    assert output == ""
    assert cause in errors


async def test_the_comparison_counts_each_methods_calls(shell, providers):
    providers[1].script = lambda call: Fault.REFUSAL if "refuse me" in call.user else None
    rows = [(BAD, "negative"), (GOOD, "Positive"), (PLAIN, "neutral"), (f"{PLAIN}!", "negative")]
    shell.write("in.jsonl", [*rows, ("refuse me", "neutral"), ("unlabelled", "?")])
    output, errors = await shell.run("eval", "sentiment", "in.jsonl", "--json")
    report = json.loads(output)
    assert {each["method"]: each["calls"] for each in report["methods"]} == {
        "openai:gpt-6-luna alone": 1,
        "anthropic:claude-haiku-5-5 alone": 1,
        "openai:gpt-6.1-terra alone": 1,
        "openai:gpt-6-luna against itself": 2,
        "one direction": 2,
        "flipped roles": 4,
        "vote of six": 4,
    }
    whole = report["methods"][-1]
    assert (whole["accuracy"], whole["confusion"]) == (0.75, [[1, 1, 0], [0, 1, 0], [0, 0, 1]])
    cause = "anthropic:claude-haiku-5-5 failed: it refused to answer (general_harms)"
    assert report["left_out"] == {cause: 1}
    assert report["usage"]["calls"] == sum(len(each.calls) for each in providers)
    assert "Line 6" in errors


async def test_a_two_class_table_is_measured_on_its_two_classes(shell):
    (shell.folder / "in.csv").write_text(f'text,y\n{BAD},0\n"{GOOD}",1\n{PLAIN},1\n')
    command = ("eval", "sentiment", "in.csv", "--label-column", "y")
    _, errors = await shell.run(*command, status=2)
    assert "--labels" in errors
    output, _ = await shell.run(*command, "--labels", "0=negative,1=positive")
    assert "3 messages, labelled negative, positive" in output
    assert "vote of six" in output
    assert "neutral" not in output


async def test_a_piped_table_may_be_excels_own(shell):
    process = await shell.start("sentiment", "--csv", "-")
    output, _ = await process.communicate("text\r\nI don’t like the café\r\n".encode("cp1252"))
    [row] = csv.DictReader(io.StringIO(output.decode()))
    assert (row["text"], row["label"]) == ("I don’t like the café", "negative")


@pytest.mark.parametrize(
    ("mode", "content", "status"),
    [("--jsonl", "oops\n{}\n", 1), ("--csv", "id,text\n1,\n", 1), ("--jsonl", "", 0)],
)
async def test_it_exits_with_1_if_every_row_failed(shell, mode, content, status):
    (shell.folder / "in").write_text(content)
    output, _ = await shell.run("sentiment", mode, "in", status=status)
    assert output.count("\n") == content.count("\n")
