"""Flattens HTML, and Markdown by way of HTML, into headings, paragraphs, items, code and tables."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from html.parser import HTMLParser
from typing import Any, Literal

from askwise.engines.packs import limits
from askwise.engines.packs.importers import english
from askwise.engines.packs.importers.cells import Row
from askwise.engines.packs.importers.yaml_tree import split_front_matter
from askwise.engines.packs.source import Source
from askwise.engines.text import is_web_address, single_spaced

_HEADINGS = {f"h{level}": level for level in range(1, 7)}
_BLOCKS = {*_HEADINGS, "p", "div", "li", "ul", "ol", "pre", "dt", "dd", "blockquote", "summary"}
_BLOCKS |= {"section", "article", "main", "header", "details", "hr", "caption", "table", "body"}
_FURNITURE = {"script", "style", "nav", "footer", "noscript", "svg", "template", "button", "select"}
_STRUCK_END = re.compile(r"</(del|s|strike)>", re.IGNORECASE)
_FURNITURE_NAME = re.compile(
    r"(?:^|\s)(breadcrumbs?(-section)?|footer|sidebar|navigation|toc)(\s|$)"
)
_INLINE_TAG = re.compile(
    r"<!--|</?(a|b|br|code|del|details|div|em|font|i|img|kbd|li|mark|ol|p|s|small|span|strong|sub"
    r"|summary|sup|u|ul)\b(?![-:@.])",
    re.IGNORECASE,
)
_NEEDS_CLOSING = re.compile(r"<(?!br>|li>|p>)(\w+)>")
_COLON_FENCE = re.compile(r"^::: ?mermaid *$", re.MULTILINE)  # as in Azure DevOps wikis
_MAX_SPAN = 100


@dataclass
class Block:
    kind: Literal["heading", "paragraph", "item", "code", "mermaid", "table"]
    line: int
    text: str = ""
    level: int = 0  # of a heading, or how deep an item is
    rows: list[Row] = field(default_factory=list)


@dataclass
class Page:
    blocks: list[Block] = field(default_factory=list)
    fields: dict[str, str] = field(default_factory=dict)  # from front matter or meta tags
    linked: int = 0  # characters inside links
    length: int = 0


def parse_html(text: str, source: Source) -> Page:
    # Advice that is struck out was withdrawn. But a `<Del>` that nothing closes is a key.
    parser = _BlockParser(source, _FURNITURE | {tag.lower() for tag in _STRUCK_END.findall(text)})
    # Closing the parser would retry every broken tag to the end of the text. A last block ends it.
    try:
        parser.feed(f"{text}</table><p>")
    except AssertionError as error:  # how the parser refuses a declaration
        raise source.failure(parser.getpos()[0], f"Mend this HTML: {error}.") from None
    if parser.rawdata or parser.skipping:
        source.warn(parser.line, "A tag or comment after this is never closed, and hides the rest.")
    return parser.page


def html_text(text: str, source: Source) -> str:
    """Return the words of a fragment of HTML, on one line."""
    return single_spaced(" ".join(block.text for block in parse_html(text, source).blocks))


def parse_markdown(text: str, source: Source) -> Page:
    from markdown_it import MarkdownIt

    fields, body = split_front_matter(text, source)
    markdown = MarkdownIt("commonmark", {"maxNesting": limits.NESTING * 2 + 2})
    markdown.enable(["table", "strikethrough"])
    # Lists may nest deeply, but brackets in a sentence cost time for every level allowed.
    markdown.core.ruler.before("inline", "shallow", lambda _: markdown.options.update(maxNesting=8))
    if _COLON_FENCE.search(body):
        body = re.sub(r"(?m)^::: *$", "```", _COLON_FENCE.sub("```mermaid", body))
    tokens = markdown.parse(body)
    for token in tokens:
        if token.level > limits.NESTING * 2:
            line = token.map[0] + 1 if token.map else 0
            raise source.failure(line, f"Lists nest over {limits.NESTING} deep. Flatten them.")
        if token.map and token.type != "inline":
            first = token.map[0] + 1
            token.attrSet("data-line", first + 1 if token.type == "fence" else first)
        _keep_placeholders([word for word in token.children or () if word.type == "html_inline"])
    page = parse_html(markdown.renderer.render(tokens, markdown.options, {}), source)
    page.fields |= fields
    return page


def _keep_placeholders(tags: Sequence[Any]) -> None:
    """Keep `<hostname>` and a lone `<Del>` as text, though Markdown takes them for tags."""
    written = {tag.content.lower() for tag in tags}
    for tag in tags:
        opening = _NEEDS_CLOSING.fullmatch(tag.content.lower())
        is_lone = opening and f"</{opening[1]}>" not in written
        if is_lone or not _INLINE_TAG.match(tag.content):
            tag.type = "text"


class _BlockParser(HTMLParser):
    def __init__(self, source: Source, unread: set[str]) -> None:
        super().__init__()
        self.page = Page()
        self.line = 1
        self.skipping: list[str] = []  # an unread element's tag, once for each level that is open
        self._source = source
        self._unread = unread
        self._has_line_marks = False
        self._block = Block("paragraph", 1)
        self._text: list[str] = []
        self._lists: list[int] = []  # the next number of each open list; 0 for bullets
        self._number = ""
        self._href = ""
        self._tables = 0
        self._cell_span = 0  # 0 outside a cell
        self._spanned: dict[int, int] = {}  # rows that a cell from above still covers, by column
        self._repeats = 0

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        values = {name: value or "" for name, value in attrs}
        names = f"{values.get('id', '')} {values.get('class', '')}"
        if self.skipping:
            if tag == self.skipping[0]:
                self.skipping.append(tag)
        elif tag in self._unread or (tag == "div" and _FURNITURE_NAME.search(names)):
            self.skipping.append(tag)
        else:
            self._note_line(values.get("data-line", ""))
            self._open(tag, values)
            if re.search(r"(^|\s)(language-)?mermaid(\s|$)", names) and not self._tables:
                self._block.kind = "mermaid"
            if tag == "code" and self._block.kind in ("code", "mermaid"):
                self._block.line = self.line

    def _note_line(self, mark: str) -> None:
        """Track the line. HTML made from Markdown is marked with the Markdown's lines."""
        if line := _number(mark):
            self.line, self._has_line_marks = line, True
        elif not self._has_line_marks:
            self.line = self.getpos()[0]

    def _open(self, tag: str, values: dict[str, str]) -> None:
        if tag == "table":
            if not self._tables:
                self._flush()
                self._block, self._spanned = Block("table", self.line), {}
            self._tables += 1
        elif self._tables == 1 and tag in ("tr", "td", "th"):
            self._open_cell(tag, values)
        elif tag == "br" or (self._tables and tag in {*_BLOCKS, "tr", "td"}):
            self._text.append("\n")
        elif tag in _BLOCKS or tag == "title":
            self._open_block(tag, values)
        elif tag == "a":
            self._href = values.get("href", "")
        elif tag == "img" and values.get("alt"):
            self._text.append(english.PICTURE.format(values["alt"]))
        elif tag == "link" and values.get("rel") == "canonical":
            self.page.fields["url"] = values.get("href", "")
        elif tag == "meta" and (name := values.get("name") or values.get("property")):
            self.page.fields.setdefault(name.removeprefix("og:"), values.get("content", ""))

    def _open_block(self, tag: str, values: dict[str, str]) -> None:
        self._flush()
        if tag in ("ul", "ol"):
            self._lists.append((_number(values.get("start", "")) or 1) if tag == "ol" else 0)
        elif tag == "li" and self._lists and self._lists[-1]:
            self._number = f"{self._lists[-1]}. "
            self._lists[-1] += 1
        if tag in _HEADINGS:
            self._block = Block("heading", self.line, level=_HEADINGS[tag])
        elif tag == "pre":
            self._block.kind = "code"

    def _open_cell(self, tag: str, values: dict[str, str]) -> None:
        self._close_cell()
        rows = self._block.rows
        if tag == "tr" or not rows:
            rows.append(Row(self.line, []))
            self._spanned = {column: n - 1 for column, n in self._spanned.items() if n > 1}
            self._repeat_spanned()
        if tag != "tr":
            cells = rows[-1].cells
            if len(cells) > limits.PAGE_COLUMNS:
                message = f"The table has over {limits.PAGE_COLUMNS:,} columns. Save it as CSV."
                raise self._source.failure(self.line, message)
            self._cell_span = _span(values.get("colspan", ""))
            if (down := _span(values.get("rowspan", ""))) > 1:
                covered = range(len(cells), len(cells) + self._cell_span)
                self._spanned |= dict.fromkeys(covered, down)

    def _repeat_spanned(self) -> None:
        """Add the cells that reach down from the row above to this place."""
        rows = self._block.rows
        above, cells = rows[-2].cells if len(rows) > 1 else [], rows[-1].cells
        while len(cells) in self._spanned and len(cells) < len(above):
            cells.append(above[len(cells)])
            self._repeats += 1
        if self._repeats > limits.MERGED_CELLS:
            message = f"Merged cells cover over {limits.MERGED_CELLS:,} others. Unmerge them."
            raise self._source.failure(self.line, message)

    def _close_cell(self) -> None:
        if self._cell_span:
            lines = map(single_spaced, "".join(self._text).split("\n"))
            cell = "\n".join(filter(None, lines))
            self._block.rows[-1].cells.extend([cell, *[""] * (self._cell_span - 1)])
            self._repeat_spanned()
        elif caption := single_spaced("".join(self._text)):
            self.page.blocks.append(Block("paragraph", self.line, caption))
        self._text, self._cell_span = [], 0

    def handle_endtag(self, tag: str) -> None:
        if not self.skipping:
            self._close(tag)
        elif tag == self.skipping[0]:
            self.skipping.pop()

    def _close(self, tag: str) -> None:
        if tag == "a":
            if is_web_address(self._href) and self._text[-1:] != [self._href]:
                self._text.append(f" ({self._href})")
            self._href = ""
        elif tag == "title":
            self.page.fields["page_title"], self._text = single_spaced("".join(self._text)), []
        elif tag == "table" and self._tables:
            self._tables -= 1
            if not self._tables:
                self._close_cell()
                self._flush()
        elif tag in _BLOCKS and not self._tables:
            if tag in ("ul", "ol") and self._lists:
                self._lists.pop()
            self._flush()

    def handle_data(self, data: str) -> None:
        if self.skipping:
            return
        is_verbatim = self._block.kind in ("code", "mermaid")
        self._text.append(data if is_verbatim else data.replace("\n", " "))
        self.page.length += len(data.strip())
        self.page.linked += len(data.strip()) if self._href else 0

    def _flush(self) -> None:
        block, text = self._block, "".join(self._text)
        block.text = text if block.kind in ("code", "mermaid") else single_spaced(text).rstrip("¶")
        if block.kind == "table":
            lines = (" | ".join(map(single_spaced, row.cells)) for row in block.rows)
            block.text = "\n".join(lines)
        if block.text.strip():
            if block.kind == "item":
                block.text, self._number = self._number + block.text, ""
            self.page.blocks.append(block)
        self._text = []
        self._block = Block("item" if self._lists else "paragraph", self.line, "", len(self._lists))


def _number(attribute: str) -> int:
    """Parse an attribute as a number, or return 0."""
    return int(attribute) if re.fullmatch(r"[0-9]{1,9}", attribute) else 0


def _span(attribute: str) -> int:
    return min(_number(attribute) or 1, _MAX_SPAN)
