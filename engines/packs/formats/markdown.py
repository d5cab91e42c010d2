"""A Markdown page: its Mermaid charts, trees and tables, or else its prose."""

from askwise.engines.packs import limits
from askwise.engines.packs.document import Document
from askwise.engines.packs.shapes.pages.markup import parse_markdown
from askwise.engines.packs.shapes.pages.page import read_page
from askwise.engines.packs.source import Source

SUFFIXES = (".md", ".markdown", ".mdx")


def read(source: Source) -> Document:
    return read_page(parse_markdown(source.text(limits.PAGE_BYTES), source), source)
