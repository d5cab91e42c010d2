"""The manual's pages, and the fenced blocks and shell commands on them."""

import re
import shlex
from dataclasses import dataclass
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


@dataclass(frozen=True)
class Block:
    info: str  # what follows the opening fence
    text: str

    @property
    def commands(self):
        """Each shell command, with what the page shows below it, or None if it shows nothing."""
        if self.info == "sh":
            return [(line, None) for line in self.text.splitlines()]
        if self.info == "console":
            assert self.text.startswith("$ "), "a transcript starts with its command"
            return re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", self.text, re.MULTILINE)
        return []


def read(page):
    return page.read_text(encoding="utf-8")


def blocks(page):
    tokens = MarkdownIt().parse(read(page))
    return [Block(t.info, t.content) for t in tokens if t.type in ("fence", "code_block")]


def spans(page):
    """What is written as code in prose and in tables."""
    tokens = MarkdownIt().enable("table").parse(read(page))
    return [c.content for t in tokens for c in t.children or [] if c.type == "code_inline"]


def words(command):
    return shlex.split(command, comments=True)
