"""`askwise eval questions`."""

import asyncio
import json

import pytest
from typer.testing import CliRunner

from askwise.bots.cli import app
from askwise.engines.errors import AskwiseError
from askwise.engines.evaluation.trial import WITH_A_MODEL
from askwise.engines.packs.load import load_pack
from tests.standins.knowing import Knowing, zoo
from tests.standins.models import Fault, OpenAIStandIn


async def run(*arguments):
    words = ["eval", "questions", *map(str, arguments)]
    result = await asyncio.to_thread(CliRunner().invoke, app, words, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result


async def figures(*arguments):
    document = json.loads((await run(*arguments, "--json", "-")).stdout)
    return {each["method"]: each for each in document["methods"]}, document


@pytest.fixture
def pack(tmp_path):
    return zoo(tmp_path, things=16, questions=20)


@pytest.fixture
async def model(pack, monkeypatch):
    async with OpenAIStandIn(Knowing(load_pack(pack))) as server:
        for name, value in server.environment.items():
            monkeypatch.setenv(name, value)
        yield server


async def test_with_no_key_it_plays_the_pack_and_writes_json_and_a_plot(pack, tmp_path):
    out, plot = tmp_path / "out.json", tmp_path / "plot.png"
    printed = (await run(pack, "--mistakes", 0, "--json", out, "--plot", plot)).stdout
    assert "100.0 (81 to 100)" in printed
    document = json.loads(out.read_text())
    [table] = document["methods"]
    assert table["turns"] == sum(len(game["moves"]) for game in document["games"]) / 16
    assert (table["calls"], table["success_by_turn"][-1]) == (0, 1)
    assert plot.read_bytes().startswith(b"\x89PNG")


async def test_every_method_plays_and_the_players_calls_are_not_theirs(pack, model):
    methods, _ = await figures(pack, "--method", "all", "--limit", 2, "--cold")
    assert list(methods) == ["table", *WITH_A_MODEL]
    assert all(each["success_rate"] == 1 for each in methods.values())
    own_calls = sum(call.shape != "PlayerAnswer" for call in model.calls)
    assert sum(2 * each["calls"] for each in methods.values()) == own_calls
    turns = methods["direct"]["turns"]
    per_game = {"direct": turns, "planning": turns + 1, "chain-of-thought": turns}
    per_game |= {"self-consistency": 5 * turns, "reflexion": 2 * turns - 1}
    assert {name: methods[name]["calls"] for name in per_game} == per_game


@pytest.mark.parametrize("told", ["--open", "--closed"])
async def test_a_list_of_targets_as_an_editor_saves_it(model, tmp_path, told):
    path = tmp_path / "targets.txt"
    path.write_bytes("\ufeffbeast 1\r\n\r\n beast 2 \r\nbeast 2".encode())
    methods, document = await figures("--targets", path, told, "--method", "askwise,paper")
    assert sorted({game["target"] for game in document["games"]}) == ["beast 1", "beast 2"]
    assert methods["askwise"]["success_rate"] == 1
    assert ("beast 2" in model.calls[0].user) == (told == "--closed")


async def test_accents_match_however_they_are_saved_and_json_suits_any_console(tmp_path):
    pack, targets = tmp_path / "drinks.csv", tmp_path / "targets.txt"
    pack.write_text("name,Is it hot?\ncafé,yes\nwater,no", encoding="utf-8")
    targets.write_text("Cafe\N{COMBINING ACUTE ACCENT}", encoding="utf-8")
    printed = (await run(pack, "--targets", targets, "--json", "-")).stdout
    assert printed.isascii()
    assert [game["target"] for game in json.loads(printed)["games"]] == ["café"]


async def test_a_player_whose_questions_are_worded_otherwise_is_pointed_out(pack, tmp_path):
    player = tmp_path / "player.csv"
    player.write_text(pack.read_text().replace("of kind 1", "of sort 1"))
    printed = (await run(pack, "--player", player, "--limit", 1)).stdout
    assert "lacks 11 of the pack's 20 questions, such as 'Is it of kind 1?'" in printed


@pytest.mark.parametrize(("guess", "won"), [("The Cat", True), ("BAT", False)])
async def test_a_models_guess_is_judged_by_the_name_in_it(model, tmp_path, guess, won):
    pack, targets = tmp_path / "pets.csv", tmp_path / "targets.txt"
    pack.write_text("name,Can it fly?\ncat,no\nbat,yes\nbats,yes")
    targets.write_text("cat" if won else "bats")
    model.script = lambda _: {"kind": "guess", "text": guess}
    options = ("--targets", targets, "--method", "direct", "--player", "pack", "--turns", 1)
    methods, _ = await figures(pack, *options)
    assert methods["direct"]["success_rate"] == won


async def test_a_failed_model_is_reported_and_a_spent_budget_stops_the_run(
    pack, model, monkeypatch
):
    model.script, working = lambda _: Fault.REFUSAL, model.script
    printed = (await run(pack, "--method", "direct", "--limit", 2)).stdout
    assert "direct lost 2 to a failed model: it refused to answer." in printed
    model.script = working
    monkeypatch.setenv("ASKWISE_DAILY_BUDGET", "0.003")
    methods, document = await figures(pack, "--method", "direct", "--player", "pack")
    assert 0 < methods["direct"]["games"] < 16
    assert "Stopped early" in document["remarks"][-1]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("", "Name a pack"),
        ("PACK --method best", "no method 'best'"),
        ("PACK --method paper", "needs a language model"),
        ("PACK --player model", "needs a language model"),
        ("PACK --player nobody.csv", "not a file"),
        ("PACK --plot out.docx", ".png"),
        ("PACK --json missing/out.json", "cannot be written"),
        ("--targets missing.txt", "cannot be read"),
    ],
)
async def test_a_mistake_is_named_before_any_game(pack, arguments, cause):
    with pytest.raises(AskwiseError, match=cause):
        await run(*(pack if word == "PACK" else word for word in arguments.split()))
