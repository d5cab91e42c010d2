"""Reads a wiki page: its charts, trees and tables of fixes or, with none of those, its prose."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import dropwhile, groupby
from urllib.parse import quote as url_quote

from askwise.engines.packs import limits
from askwise.engines.packs.document import Document, walk
from askwise.engines.packs.importers import english
from askwise.engines.packs.importers.cells import Row, is_fix_header, says_by_model
from askwise.engines.packs.importers.chart_paths import read_chart
from askwise.engines.packs.importers.markup import Block, Page, parse_html, parse_markdown
from askwise.engines.packs.importers.mermaid import parse_mermaid
from askwise.engines.packs.importers.outline import (
    OutlineItem,
    is_outline,
    read_outline,
    text_items,
)
from askwise.engines.packs.importers.parts import Part, read_parts
from askwise.engines.packs.importers.prose import (
    read_article,
    read_guide,
    read_runbook,
    warn_of_prose,
)
from askwise.engines.packs.importers.tables import is_answers, is_header, read_table
from askwise.engines.packs.source import Source

DRAFT_LEFT_OUT = "Left out, as it is marked as a draft."

_DRAFT_MARKS = (
    ("draft", "true"),
    ("published", "false"),
    ("state", "draft"),
    ("status", "draft"),
    ("workflow_state", "draft"),
)
_URL_FIELDS = ("url", "link", "permalink", "canonical_url", "canonical", "source_url")
_ARTICLE_LENGTH = 600  # characters of prose that are an article, and not just a chart's caption
_INDEX_SHARE = 0.8  # of a page's text that is in links


def page_url(fields: Mapping[str, str]) -> str:
    return next(filter(None, map(fields.get, _URL_FIELDS)), "")


def is_draft(fields: Mapping[str, object]) -> bool:
    """Whether a page's front matter, or an article's record, says that it is not published."""
    return any(str(fields.get(key)).lower() == value for key, value in _DRAFT_MARKS)


def read_markdown(source: Source) -> Document:
    return _read_page(parse_markdown(source.text(limits.PAGE_BYTES), source), source)


def read_html(source: Source) -> Document:
    return _read_page(parse_html(source.text(limits.PAGE_BYTES), source), source)


def _read_page(page: Page, source: Source) -> Document:
    if source.in_folder and is_draft(page.fields):
        raise source.no_knowledge(DRAFT_LEFT_OUT)
    title, blocks = _title_and_body(page, source)
    url = page_url(page.fields)
    prose: list[Block] = []
    document = read_parts(_parts(blocks, title, prose, source), source)
    if document is None:
        document = _read_prose(page, blocks, title, url, source)
    else:
        if source.in_folder and sum(len(block.text) for block in prose) > _ARTICLE_LENGTH:
            url = url or _path_link(source)
            document.add(title, read_article(title, prose, url, source))
        else:
            warn_of_prose(prose, "beside the charts and tables", source)
        for _, entry in walk(document.possibilities):
            entry.link = entry.link or url
    if says_by_model(page.fields.get("by_model")):
        document.mark_by_model()
    document.title = document.title or title
    about = (title, page.fields.get("description", "").strip(), *document.about)
    document.about = tuple(dict.fromkeys(filter(None, about)))
    return document


def _title_and_body(page: Page, source: Source) -> tuple[str, list[Block]]:
    """Split off the title. On a page of its own, several top headings each name a problem."""
    blocks = page.blocks
    tops = [block for block in blocks if block.kind == "heading" and block.level == 1]
    top = tops[0].text if len(tops) == 1 else ""
    if blocks and blocks[0].kind == "heading" and (len(tops) < 2 or source.in_folder):
        top, blocks = top or blocks[0].text, blocks[1:]
    title = page.fields.get("title") or top or page.fields.get("page_title") or source.title
    return title or source.name, blocks


def _path_link(source: Source) -> str:
    return url_quote(source.name, errors="replace")


def _read_prose(page: Page, blocks: list[Block], title: str, url: str, source: Source) -> Document:
    if not any(block.kind not in ("heading", "mermaid") for block in blocks):
        raise source.no_knowledge("The page has no text. Add an article, a chart or a table.")
    if page.linked > _INDEX_SHARE * page.length:
        raise source.no_knowledge("The page is only a list of links. Import the pages it lists.")
    # In a wiki the articles are what is told apart. A page on its own must be divided to be of use.
    if not source.in_folder:
        if guide := read_runbook(blocks, url, source) or read_guide(blocks, url, source):
            return guide
        source.warn(
            0,
            "The page is one suggestion, with no questions. Put it in a folder with other pages, "
            "or draft questions from it with `askwise pack build`.",
        )
    article = read_article(title, blocks, url or _path_link(source), source)
    return Document(kind="support", possibilities={title: article})


def _parts(
    blocks: Sequence[Block], heading: str, prose: list[Block], source: Source
) -> Iterator[Part]:
    """Yield the charts and tables, named by their headings. Other blocks are added to `prose`."""
    for is_list, run in groupby(blocks, lambda block: block.kind == "item"):
        group = list(run)
        items = [OutlineItem(block.line, block.level, block.text) for block in group]
        if is_list and is_outline(items):
            yield Part(heading, group[0].line, partial(read_outline, items, source))
            continue
        for block in group:
            heading = block.text if block.kind == "heading" else heading
            if block.kind == "mermaid":
                yield Part(heading, block.line, partial(_read_mermaid, block, source))
            elif block.kind == "code" and is_outline(tree := text_items(block.text, block.line)):
                yield Part(heading, block.line, partial(read_outline, tree, source))
            elif block.rows and _is_knowledge(block, source):
                yield Part(heading, block.line, partial(read_table, block.rows, source))
            else:
                prose.append(block)


def _is_knowledge(table: Block, source: Source) -> bool:
    # A spreadsheet saved as a page may begin with a title, or with its columns' letters.
    header, *body = list(dropwhile(_is_above_header, table.rows)) or table.rows
    # A wiki's tables of names and ticks compare products or plans far more often than things.
    name = english.NAME_HEADER
    is_named = not source.in_folder and header.cells[:1] in ([name], [name.title()])
    is_fixes = is_fix_header(header.cells) and any(map(english.FAULT_HEADER.search, header.cells))
    return is_fixes or (is_named and is_answers(header, body))


def _is_above_header(row: Row) -> bool:
    return sum(len(cell) > 1 for cell in row.cells) < 2 and not is_header(row.cells)


def _read_mermaid(block: Block, source: Source) -> Document:
    chart = parse_mermaid(block.text, source, block.line)
    # In a map of systems, an arrow only joins two parts.
    asks = any(e.is_answer or e.start.is_decision or e.start.text[-1:] == "?" for e in chart.edges)
    if not asks:
        raise source.no_knowledge("Its diagram asks no question, so it is taken for a picture.")
    return read_chart(chart, source)
