import asyncio
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from askwise.bots.cli.pack import app
from askwise.engines.errors import AskwiseError
from askwise.engines.packs.importers.formats import formats
from askwise.engines.packs.load import load_pack
from tests.engines.authoring.test_build import reader
from tests.engines.packs.samples import LAMP, LAMP_ANSWERS, answers, save
from tests.standins.models import OpenAIStandIn

FLAWED = """\
unstated: no
questions:
  alive: Is it alive?
  barks: {text: Does it bark?, needs: {alive: yes}}
  blue: Is it blue?
possibilities:
  frog: {yes: alive}
  toad: {yes: alive}
  robot dog: {yes: barks}
  stone: {aliases: [Frog]}
"""


def pack(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


def test_check_lists_every_mistake_and_fails(tmp_path):
    good = save(tmp_path, "good.mmd", LAMP + "Z[Loose]")
    bad = save(tmp_path, "bad.yaml", "possibilities:\n  x: {yes: a}\n  y: {no: b}\n")
    result = pack("check", good, bad)
    assert result.exit_code == 1
    assert f"{bad}:2: error" in result.stdout
    assert f"{bad}:3: error" in result.stdout
    assert (pack("check", good).exit_code, pack("check", good, "--strict").exit_code) == (0, 1)


def test_import_writes_the_same_pack_and_overwrites_only_when_told(tmp_path):
    chart = save(tmp_path, "lamp.mmd", LAMP)
    assert pack("import", chart).exit_code == 0
    assert answers(load_pack("lamp.yaml")) == LAMP_ANSWERS
    assert load_pack("lamp.yaml").rows == load_pack(chart).rows
    assert pack("import", chart, "-o", "-").stdout == Path("lamp.yaml").read_text()
    with pytest.raises(AskwiseError, match="--force"):
        pack("import", chart)
    assert pack("import", chart, "--force").exit_code == 0


def test_import_of_a_wiki_links_to_its_address(tmp_path):
    save(tmp_path, "wiki/net/vpn.md", "# VPN\nReconnect.")
    pack("import", tmp_path / "wiki", "--base-url", "https://example.com/it")
    assert load_pack("wiki-pack").possibilities[0].link == "https://example.com/it/net/vpn.md"


TOML_FORMAT = """\
import tomllib

from askwise.engines.packs import limits
from askwise.engines.packs.importers.formats import Format
from askwise.engines.packs.importers.pack_file import validate

TITLE = "First edition"


def read(source):
    return validate({"title": TITLE, **tomllib.loads(source.text(limits.PAGE_BYTES))}, source)


TOML = Format((".toml",), read)
"""
BIRDS = 'questions.f = "Flies?"\npossibilities.owl.yes = "f"\n'


@pytest.fixture
def entry_points(tmp_path, monkeypatch):
    """Installs a distribution with one format, and gives its file of entry points."""
    site = tmp_path / "site"
    save(site, "toml_packs.py", TOML_FORMAT)
    save(site, "toml_packs-1.dist-info/METADATA", "Name: toml-packs\nVersion: 1\n")
    entries = "[askwise.formats]\ntoml = toml_packs:TOML\n"
    file = save(site, "toml_packs-1.dist-info/entry_points.txt", entries)
    monkeypatch.syspath_prepend(site)
    formats.cache_clear()
    yield file
    formats.cache_clear()
    sys.modules.pop("toml_packs", None)


def test_an_entry_point_that_is_no_format_is_named(tmp_path, entry_points):
    entry_points.write_text("[askwise.formats]\ntoml = toml_packs:read\n")
    with pytest.raises(AskwiseError, match="toml_packs:read is no Format"):
        pack("check", save(tmp_path, "birds.toml", BIRDS))


def test_an_upgraded_format_is_not_hidden_by_the_cache(tmp_path, entry_points):
    birds = save(tmp_path, "birds.toml", BIRDS + "# padding\n" * 6000)
    assert load_pack(birds).title == "First edition"
    sys.modules["toml_packs"].TITLE = "Second edition"
    assert load_pack(birds).title == "Second edition"


def test_another_package_adds_a_format(tmp_path, entry_points):
    birds = save(tmp_path, "birds.toml", BIRDS)
    assert pack("import", birds).exit_code == 0
    assert answers(load_pack("birds.yaml")) == {"owl": {"Flies?": 1}}
    assert ".toml" in pack("import", "--help").stdout
    assert ".toml" in pack("check", save(tmp_path, "birds.docx", "")).stdout


def test_audit_finds_each_kind_of_flaw(tmp_path):
    result = pack("audit", save(tmp_path, "flawed.yaml", FLAWED))
    assert result.exit_code == 1
    for finding in (
        'told apart: 1\n  "frog" from "toad"',
        'Dead questions: 1\n  "Is it blue?"',
        '"frog" names both "frog" and "stone"',
        'is yes for "robot dog"',
    ):
        assert finding in result.stdout


def test_audit_counts_turns_within_each_topic(tmp_path):
    save(tmp_path, "desk/lamp.mmd", LAMP)
    save(tmp_path, "desk/faults.csv", "symptom,fix\nLoud,Turn it down\nHot,Fan it\nWet,Dry it\n")
    result = pack("audit", tmp_path / "desk")
    assert result.exit_code == 0
    assert "found 6 of 6" in result.stdout


def test_draw_gives_a_tree_and_mermaid_with_its_text_escaped(tmp_path):
    chart = save(tmp_path, "lamp.mmd", LAMP.replace("Buy a lamp", "Buy #quot;a#quot; &lt;b&gt;"))
    assert 'Suggest: Buy "a" <b>' in pack("draw", chart).stdout
    pack("draw", chart, "-o", "paths.mmd")
    assert "Buy #34;a#34; #60;b#62;" in Path("paths.mmd").read_text()
    assert len(pack("draw", chart, "--boxes", 2).stdout.splitlines()) == 2
    with pytest.raises(AskwiseError, match='Did you mean "lamp"'):
        pack("draw", chart, "--topic", "lamb")


def test_build_without_a_model_says_which_setting_to_give(tmp_path):
    with pytest.raises(AskwiseError, match="ASKWISE_OPENAI_API_KEY"):
        pack("build", save(tmp_path, "notes.md", "DNS: Flush it."))


async def test_build_hides_secrets_and_keeps_to_the_budget(tmp_path, monkeypatch):
    notes = save(tmp_path, "notes.md", "DNS: Flush it.\n\nThe password is hunter2hunter2.")
    async with OpenAIStandIn(reader) as openai:
        for name, value in openai.environment.items():
            monkeypatch.setenv(name, value)
        assert (await asyncio.to_thread(pack, "build", notes)).exit_code == 0
        assert list(answers(load_pack("notes.yaml"))) == ["DNS"]
        assert "hunter2" not in openai.calls[0].user
        monkeypatch.setenv("ASKWISE_DAILY_BUDGET", "0")
        notes.write_text("DNS: Renew it.")
        result = await asyncio.to_thread(pack, "build", notes)
    assert (result.exit_code, len(openai.calls)) == (1, 3)
    assert "Raise ASKWISE_DAILY_BUDGET" in result.stderr
    assert "no usable reply" not in result.stderr
