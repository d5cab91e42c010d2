"""An HTML page, as a wiki exports it: its Mermaid charts, trees and tables, or else its prose."""

from askwise.engines.packs import limits
from askwise.engines.packs.document import Document
from askwise.engines.packs.shapes.pages.markup import parse_html
from askwise.engines.packs.shapes.pages.page import read_page
from askwise.engines.packs.source import Source

SUFFIXES = (".html", ".htm")


def read(source: Source) -> Document:
    return read_page(parse_html(source.text(limits.PAGE_BYTES), source), source)
