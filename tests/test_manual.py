"""The manual names only commands, options, settings and files that exist."""

import re
import shlex
from pathlib import Path

import pytest
import typer

from askwise.bots.cli import app
from askwise.bots.settings import Settings

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
SETTINGS = {f"ASKWISE_{name.upper()}" for name in Settings.model_fields}

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def read(page):
    return page.read_text(encoding="utf-8")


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
def test_settings_and_benchmarks_exist(page):
    assert set(re.findall(r"ASKWISE_[A-Z_]*[A-Z]\b", read(page))) <= SETTINGS
    for name in re.findall(r"python -m (benchmarks\.\w+|training\b)", read(page)):
        path = ROOT / name.replace(".", "/")
        assert path.with_suffix(".py").exists() or (path / "__main__.py").exists(), name


@each_page
def test_commands_and_their_options_exist(page):
    for line in re.findall(r"(?:^\$ |`)askwise ([^`\n]+)", read(page), re.MULTILINE):
        command, words = typer.main.get_command(app), shlex.split(line, comments=True)
        while words and hasattr(command, "commands") and words[0].isalpha():
            command = command.commands[words.pop(0)]
        known = {"--help", *(name for option in command.params for name in option.opts)}
        assert set(re.findall(r"--[a-z-]+", " ".join(words))) <= known, line


def test_the_settings_page_has_each_setting_in_its_own_words():
    page = read(ROOT / "docs/settings.md")
    rows = dict(re.findall(r"^\| `ASKWISE_(\w+)` \|[^|]*\| (.*) \|$", page, re.MULTILINE))
    assert rows == {name.upper(): f.description for name, f in Settings.model_fields.items()}
