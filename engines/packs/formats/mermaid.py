"""A Mermaid flowchart in a file of its own."""

import re

from askwise.engines.packs import limits
from askwise.engines.packs.document import Document
from askwise.engines.packs.shapes.flowchart import read_chart
from askwise.engines.packs.shapes.mermaid import parse_mermaid
from askwise.engines.packs.source import Source

SUFFIXES = (".mmd", ".mermaid")

# A chart that was copied out of Markdown often keeps its fence.
_FENCE = re.compile(r"^```(mermaid)?[ \t]*$", re.MULTILINE)


def read(source: Source) -> Document:
    text = _FENCE.sub("", source.text(limits.PAGE_BYTES))
    return read_chart(parse_mermaid(text, source), source)
