"""Plain text that holds a decision tree or a Mermaid chart."""

from askwise.engines.packs import limits
from askwise.engines.packs.document import Document
from askwise.engines.packs.plain_text import unfence
from askwise.engines.packs.shapes.charts.mermaid import is_flowchart, parse_mermaid
from askwise.engines.packs.shapes.charts.outline import is_outline, parse_outline, text_lines
from askwise.engines.packs.shapes.charts.paths import read_chart
from askwise.engines.packs.source import Source

SUFFIXES = (".txt",)


def read(source: Source) -> Document:
    text = unfence(source.text(limits.PAGE_BYTES))
    if is_flowchart(text):
        return read_chart(parse_mermaid(text, source), source)
    if is_outline(lines := text_lines(text, 1)):
        return read_chart(parse_outline(lines, source), source)
    raise source.no_knowledge(
        "No decision tree here, with lines such as `No -> Switch it on` under each question. "
        "Rename an article to .md, or use `askwise pack build` for prose or a list of causes."
    )
