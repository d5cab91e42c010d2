"""A Mermaid flowchart in a file of its own."""

from askwise.engines.packs import limits
from askwise.engines.packs.document import Document
from askwise.engines.packs.plain_text import unfence
from askwise.engines.packs.shapes.charts.mermaid import parse_mermaid
from askwise.engines.packs.shapes.charts.paths import read_chart
from askwise.engines.packs.source import Source

SUFFIXES = (".mmd", ".mermaid")


def read(source: Source) -> Document:
    text = unfence(source.text(limits.PAGE_BYTES))
    return read_chart(parse_mermaid(text, source), source)
