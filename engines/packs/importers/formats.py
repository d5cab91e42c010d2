"""Lists the file formats of packs. Other packages add theirs as `askwise.formats` entry points."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache

from askwise.engines.extensions import extensions
from askwise.engines.packs import limits
from askwise.engines.packs.document import Document
from askwise.engines.packs.importers import drawio, json_export, mermaid, outline, page, xlsx
from askwise.engines.packs.importers.chart_paths import read_chart
from askwise.engines.packs.importers.pack_file import read_yaml
from askwise.engines.packs.importers.tables import read_csv
from askwise.engines.packs.source import Source
from askwise.engines.text import unfence


@dataclass(frozen=True)
class Format:
    """A kind of file that packs are read from.

    `read` records in the source whatever it leaves out. It imports its libraries itself, so that a
    pack pays only for the formats that it uses.
    """

    suffixes: tuple[str, ...]  # in lower case, with the dot
    read: Callable[[Source], Document]


def _read_mermaid(source: Source) -> Document:
    text = unfence(source.text(limits.PAGE_BYTES))
    return read_chart(mermaid.parse_mermaid(text, source), source)


def _read_text(source: Source) -> Document:
    text = unfence(source.text(limits.PAGE_BYTES))
    if mermaid.is_flowchart(text):
        return _read_mermaid(source)
    if outline.is_outline(items := outline.text_items(text, 1)):
        return outline.read_outline(items, source)
    raise source.no_knowledge(
        "No decision tree here, with lines such as `No -> Switch it on` under each question. "
        "Rename an article to .md, or use `askwise pack build` for prose or a list of causes."
    )


BUILT_IN = (
    Format((".yaml", ".yml"), read_yaml),
    Format((".json",), json_export.read),
    Format((".csv", ".tsv"), read_csv),
    Format((".xlsx", ".xlsm"), xlsx.read),
    Format((".mmd", ".mermaid"), _read_mermaid),
    Format((".drawio", ".dio", ".xml"), drawio.read),
    Format((".txt",), _read_text),
    Format((".md", ".markdown", ".mdx"), page.read_markdown),
    Format((".html", ".htm"), page.read_html),
)


@cache
def formats() -> Mapping[str, Format]:
    """Return the formats by suffix. An extension's beats a built-in one."""
    known = (*BUILT_IN, *extensions("formats", Format))
    return {suffix: each for each in known for suffix in each.suffixes}


def known_suffixes() -> str:
    return ", ".join(sorted(formats()))
