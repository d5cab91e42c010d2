"""What the manual names in prose, in tables and in commands that no test runs, exists."""

import re

import typer
from pydantic import TypeAdapter

import askwise
from askwise.bots.cli import app
from askwise.bots.settings import Settings
from tests.manual.pages import ROOT, blocks, each_page, read, spans, words

SETTINGS = {f"ASKWISE_{name.upper()}": field for name, field in Settings.model_fields.items()}
FOLDERS = r"\.ci|askwise|benchmarks|bots|deploy|dialogue|docs|engines|storage|tests|training"
IN_THE_CACHE = {"askwise/models", "askwise/packs"}


def code(page):
    return spans(page) + [command for block in blocks(page) for command, _ in block.commands]


def options(text):
    return set(re.findall(r"--[a-z][a-z-]*", text))


def anchors(page):
    headings = re.findall(r"^#+ (.*)", read(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@each_page
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", read(page)):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), anchor


@each_page
def test_settings_and_files_exist(page):
    assert set(re.findall(r"ASKWISE_[A-Z_]*[A-Z]\b", read(page))) <= SETTINGS.keys()
    paths = re.findall(rf"(?<![\w./-])(?:{FOLDERS})/[\w./-]*", " ".join(code(page)))
    assert [path for path in set(paths) - IN_THE_CACHE if not (ROOT / path).exists()] == []


@each_page
def test_commands_and_their_options_exist(page):
    for line in code(page):
        if called := re.match(r"(?:askwise|python3 dev\.py(?! test| run)) (?!…)(.+)", line):
            command, rest = typer.main.get_command(app), words(called[1])
            while rest and hasattr(command, "commands") and rest[0].isalpha():
                command = command.commands[rest.pop(0)]
            known = {"--help", *(name for option in command.params for name in option.opts)}
            assert options(" ".join(rest)) <= known, line


@each_page
def test_benchmarks_and_their_options_exist(page):
    for line in code(page):
        if called := re.match(r"python -m (benchmarks\.\w+|training)(.*)", line):
            path = ROOT / called[1].replace(".", "/")
            source = read(path / "__main__.py" if path.is_dir() else path.with_suffix(".py"))
            assert options(called[2]) <= options(source), line


def test_the_settings_page_has_each_setting_with_its_default_and_in_its_own_words():
    page = read(ROOT / "docs/settings.md")
    rows = re.findall(r"^\| `(ASKWISE_\w+)` \|([^|]*)\| (.*) \|$", page, re.MULTILINE)
    assert {name: meaning for name, _, meaning in rows} == {
        name: field.description for name, field in SETTINGS.items()
    }
    for name, default, _ in rows:
        field, shown = SETTINGS[name], default.strip(" `")
        if shown:
            parsed = TypeAdapter(field.annotation).validate_python(shown)
            assert parsed == field.default, name
        else:
            assert field.default_factory or field.default in (None, "", (), {}), name


def test_every_public_name_loads():
    assert all(getattr(askwise, name) for name in askwise.__all__)
