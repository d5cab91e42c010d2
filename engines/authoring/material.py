"""Gathers the prose and lists that a draft is made from."""

import hashlib
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from askwise.engines.packs import limits
from askwise.engines.packs.importers import english
from askwise.engines.packs.importers.json_export import whole_articles
from askwise.engines.packs.importers.markup import Block, parse_html
from askwise.engines.packs.importers.page import DRAFT_LEFT_OUT, is_draft, page_url
from askwise.engines.packs.importers.yaml_tree import split_front_matter
from askwise.engines.packs.load import read_sources
from askwise.engines.packs.source import Problem, Source
from askwise.engines.text import without_list_mark

_PROSE = (".md", ".markdown", ".mdx", ".txt", ".csv", ".tsv")
_HTML = (".html", ".htm")
_PASSAGE = 8_000  # characters in one call
_CUT_BEFORE = ("\n#", "\n\n", " ")
_LONGEST_NAME = 14  # words


@dataclass(frozen=True)
class Material:
    """One file's text, or one article's."""

    name: str
    text: str
    link: str = ""

    @property
    def digest(self) -> str:
        return hashlib.sha256(f"{self.link}\n{self.text}".encode()).hexdigest()

    @property
    def listed(self) -> list[str]:
        """The text's lines, if it is a bare list of causes with at most a heading above them."""
        lines = [line.strip() for line in self.text.split("\n") if line.strip()]
        if lines and english.LIST_HEADER.fullmatch(lines[0]):
            lines = lines[1:]
        names = [without_list_mark(line).strip('"') for line in lines]
        is_bare = all(
            name
            and len(name.split()) <= _LONGEST_NAME
            and not re.search(r"^#|[.?!:] |[?:]$|\|", name)
            for name in names
        )
        is_sentences = all(name.endswith(".") for name in names)
        return names if is_bare and not is_sentences and len(names) > 1 else []

    def passages(self) -> Iterator[str]:
        """Cut the text into pieces that one call can take, before a heading or a paragraph."""
        start = 0
        while len(self.text) - start > _PASSAGE:
            end = start + _PASSAGE
            cuts = (self.text.rfind(mark, end - _PASSAGE // 2, end) for mark in _CUT_BEFORE)
            end = next((cut for cut in cuts if cut > 0), end)
            yield self.text[start:end]
            start = end
        yield self.text[start:]


def gather(path: Path) -> tuple[list[Material], list[Problem]]:
    """Read the material at a path, with a warning for each file that holds none."""
    sources, skipped = read_sources(path)
    materials = [item for source in sources for item in _read(source) if item.text.strip()]
    return materials, [*skipped, *(problem for source in sources for problem in source.problems)]


def _read(source: Source) -> Sequence[Material]:
    if source.suffix in _PROSE:
        text = source.text(limits.PAGE_BYTES)
        fields, _ = split_front_matter(text, source)
        if source.in_folder and is_draft(fields):
            source.warn(0, DRAFT_LEFT_OUT)
            return []
        return [Material(source.name, text, page_url(fields))]
    if source.suffix in _HTML:
        page = parse_html(source.text(limits.PAGE_BYTES), source)
        return [Material(source.name, _prose(page.blocks), page_url(page.fields))]
    if source.suffix == ".json":
        articles: dict[str, Material] = {}
        for title, blocks, link, _ in whole_articles(source):
            name = f"{source.name}: {title}"
            name = f"{name} ({len(articles) + 1})" if name in articles else name
            articles[name] = Material(name, f"# {title}\n\n{_prose(blocks)}", link)
        if articles:
            return list(articles.values())
    source.warn(0, "Left out, as it is not prose. `askwise pack import` reads it with no model.")
    return []


def _prose(blocks: Sequence[Block]) -> str:
    return "\n\n".join(("# " if block.kind == "heading" else "") + block.text for block in blocks)
