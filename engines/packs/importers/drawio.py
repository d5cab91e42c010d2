"""Reads a draw.io (diagrams.net) file, compressed or not, with a flowchart on each page."""

import base64
import re
import zlib
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple
from urllib.parse import unquote
from xml.etree.ElementTree import Element, ParseError

from askwise.engines.packs import limits
from askwise.engines.packs.document import Document
from askwise.engines.packs.importers.chart import Chart, Edge, Node
from askwise.engines.packs.importers.chart_paths import read_chart
from askwise.engines.packs.importers.markup import html_text
from askwise.engines.packs.importers.parts import Part, read_parts
from askwise.engines.packs.source import Source, quote
from askwise.engines.text import is_web_address, single_spaced

_SAVE_AGAIN = "Open it in draw.io and save it again."


class _MxCell(NamedTuple):
    id: str
    text: str
    link: str
    style: str
    element: Element


def read(source: Source) -> Document:
    root = _parse(source.text(limits.DIAGRAM_BYTES), source)
    if root.tag not in ("mxfile", "mxGraphModel"):
        raise source.no_knowledge("Of XML files, only draw.io diagrams are read.")
    pages = _pages(root, source)
    parts = (Part(name, 0, partial(_read_page, name, model, source)) for name, model in pages)
    if (document := read_parts(parts, source)) is None:
        raise source.no_knowledge("No page has a flowchart. Join its boxes with labelled arrows.")
    return document


def _parse(text: str, source: Source) -> Element:
    from defusedxml import DefusedXmlException, ElementTree

    try:
        return ElementTree.fromstring(text.lstrip())
    except ParseError as error:
        raise source.failure(error.position[0], f"Broken XML ({error}). {_SAVE_AGAIN}") from None
    except DefusedXmlException:
        raise source.failure(0, f"XML entities are not allowed. {_SAVE_AGAIN}") from None


def _pages(root: Element, source: Source) -> Iterator[tuple[str, Element]]:
    size = 0
    for page in root.findall("diagram") or [root]:
        name = page.get("name", source.name)
        if len(page) or not (page.text or "").strip():
            yield name, page
            continue
        try:
            packed = base64.b64decode(page.text or "")
            inflated = zlib.decompressobj(-15).decompress(packed, limits.DIAGRAM_BYTES - size + 1)
        except (ValueError, zlib.error):
            raise source.failure(0, f"The page {quote(name)} is damaged. {_SAVE_AGAIN}") from None
        size += len(inflated)
        source.check_size(size, limits.DIAGRAM_BYTES)
        yield name, _parse(unquote(inflated), source)


def _cells(model: Element, source: Source) -> Iterator[_MxCell]:
    """Yield a page's cells. One with a link or data is wrapped in an element with its label."""
    for outer in model.iterfind(".//root/*"):
        inner = outer if outer.tag == "mxCell" else outer.find("mxCell")
        if inner is not None:
            label, style = outer.get("value") or outer.get("label", ""), inner.get("style", "")
            text = html_text(label, source) if "html=1" in style else single_spaced(label)
            link = outer.get("link", "")
            link = link if is_web_address(link) else ""
            yield _MxCell(outer.get("id", ""), text, link, style, inner)


def _read_page(name: str, model: Element, source: Source) -> Document:
    cells = list(_cells(model, source))
    arrows = {cell.id: cell for cell in cells if cell.element.get("edge") == "1"}
    labels = {key: [arrow.text] for key, arrow in arrows.items()}
    is_named = name != source.name and not re.fullmatch(r"\w+[- ]\d+", name)
    chart = Chart(title=single_spaced(name) if is_named else "")
    for cell in cells:
        if (parent := cell.element.get("parent", "")) in arrows:
            labels[parent].append(cell.text)
        elif cell.element.get("vertex") == "1" and cell.id.strip():
            is_decision = "rhombus" in cell.style or "decision" in cell.style
            chart.nodes[cell.id] = Node(cell.id.strip(), cell.text, 0, cell.link, is_decision)
    chart.check_size(0, source, len(arrows))
    for key, arrow in arrows.items():
        _connect(chart, arrow, single_spaced(" ".join(labels[key])), source)
    return read_chart(chart, source)


def _connect(chart: Chart, arrow: _MxCell, label: str, source: Source) -> None:
    start, end = (chart.nodes.get(arrow.element.get(side, "")) for side in ("source", "target"))
    if "endArrow=none" in arrow.style and re.search(r"startArrow=(?!none)", arrow.style):
        start, end = end, start
    if start and end:
        chart.edges.append(Edge(start, end, label, 0, is_dotted="dashed=1" in arrow.style))
        return
    box = start or end
    where = f"at {quote(box.text)}" if box else "between two points"
    message = f"The arrow {quote(label)} {where} has a loose end. In draw.io, drag it onto its box."
    # Without the arrow, a question could pass for a fix. A bare line may be only decoration.
    (source.error if box else source.warn)(0, message)
