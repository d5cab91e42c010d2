"""Reads Mermaid's flowchart syntax. It accepts more than Mermaid does, as people write more."""

import html
import re
from collections.abc import Iterable
from dataclasses import replace

from askwise.engines.packs import limits
from askwise.engines.packs.importers.cells import says_by_model
from askwise.engines.packs.importers.chart import Chart, Edge, Node
from askwise.engines.packs.importers.yaml_tree import split_front_matter
from askwise.engines.packs.source import Source, quote

_MAX_TEXT = 5_000
_NAME = r"\w(?:\w|[-.](?=\w))*"
_GAP = re.compile(r"(?:[\s;]+|%%\{(?s:.){0,5000}?\}%%|%%.*|<!--(?s:.){0,5000}?-->)*+")
_END = re.compile(r"[^\S\n]*(?:;|%%.*|$)", re.MULTILINE)
_HEADER = re.compile(r"(?:flowchart(?:-elk)?|graph)\b(?:[ \t]+(?:T[BD]|BT|LR|RL)\b)?", re.I)
_OTHER_DIAGRAM = re.compile(r"\w+Diagram|\w+-beta|architecture|block|xychart")
_STYLING = re.compile(
    r"(?:style|classDef|linkStyle|direction)[ \t]+\w[^\n;]*|accDescr\s*\{[^{}]*\}|accDescr\s*:.*"
)
_ACCESSIBLE_TITLE = re.compile(r"accTitle\s*:(.*)")
_CLASS = re.compile(r"class[ \t]+(\w[^\n;]*)[ \t]([\w-]+)")
_CLICK = re.compile(rf'click[ \t]+({_NAME})[ \t]+(?:(?:href[ \t]+)?"([^"\n]*)")?.*')
_SUBGRAPH = re.compile(rf"subgraph\b[ \t]*({_NAME})?[^\n;]*")
_SUBGRAPH_END = re.compile(r"end[^\S\n]*(?=;|%%|$)", re.MULTILINE)
_ID = re.compile(_NAME)
_AND = re.compile(r"[^\S\n]*&\s*")
_SUFFIX_CLASS = re.compile(r":::(\w(?:\w|-(?=\w))*)")
_OPENING = re.compile(r"[ \t]*(\(\(\(|\(\(|\(\[|\[\[|\[\(|\[[/\\]|\{\{|[\[({>])")
_CLOSINGS = {
    "(((": r"\)\)\)",
    "((": r"\)\)",
    "([": r"\]\)",
    "[[": r"\]\]",
    "[(": r"\)\]",
    "[/": r"[/\\]?\]",
    "[\\": r"[/\\]?\]",
    "{{": r"\}\}",
    "[": r"\]",
    "(": r"\)",
    "{": r"\}",
    ">": r"\]",
}
_ATTRIBUTES = re.compile(r'@\{((?:"[^"]*"|[^"{}])*+)\}')
_ATTRIBUTE = re.compile(r'(?<!\w)(\w+)\s*:\s*("[^"]*"|[^,\n]*)')
_TIP = r"(?:>|[xo](?=[\s|]))?"
_ARROW = re.compile(
    r"(?:[^\S\n]*+[xo]|\s*+(?:\w+@)?<?)"
    rf"(?:-{{2,}}+>|-{{3,}}+{_TIP}|={{2,}}+>|={{3,}}+{_TIP}|-\.++-{_TIP}|~{{3,}}"
    r"|(?:--|==)[xo](?=[\s|])"
    r'|(?:--|==|-\.)(?P<label>[ \t]*"[^"]{0,1000}"[ \t]*|[^\n]{1,1000}?)'
    rf"(?:-{{2,}}+>|-{{3,}}+{_TIP}|={{2,}}+>|={{3,}}+{_TIP}|\.-{_TIP}|(?:--|==)[xo](?=\s)))"
    r'(?:[ \t]*\|(?P<piped>[ \t]*"[^"]{0,1000}"[ \t]*|[^|\n]*)\|)?\s*'
)
_WARNING_CLASS = re.compile(r"safety|warn|caution|danger", re.IGNORECASE)
_BREAK = re.compile(r"</?br ?/?>|\n", re.IGNORECASE)
_MARKUP = re.compile(
    r"</?(?:b|i|u|em|strong|code|small|big|span|font|div|p|center|sub|sup)(?: [^<>]*)?>"
    r"|\bfa[bklrs]?:fa-[\w-]+ ?",
    re.IGNORECASE,
)
_ESCAPE = re.compile(r"&#?\w{1,32};|#\w{1,32};")


def is_flowchart(text: str) -> bool:
    return bool(re.search(r"^[ \t]*(flowchart|graph) +(T[BD]|BT|LR|RL)\b", text, re.MULTILINE))


def parse_mermaid(text: str, source: Source, first_line: int = 1) -> Chart:
    fields, body = split_front_matter(text, source)
    chart = _MermaidParser(body, source, first_line).parse()
    chart.title = fields.get("title", chart.title)
    chart.by_model = says_by_model(fields.get("by_model"))
    return chart


def _label_text(raw: str) -> str:
    """Return a label as it is shown: no quotes or markup, and its escapes decoded once."""
    text = raw.strip()
    if len(text) > 1 and text[0] == text[-1] == '"':
        text = text[1:-1].replace('\\"', '"')
        if len(text) > 1 and text[0] == text[-1] == "`" and "`" not in text[1:-1]:
            text = re.sub(r"(\*\*?)(\S[^*]*)\1", r"\2", text[1:-1])
    if not re.search(r":\\|\\[^n]", text):  # in a Windows path, \n is no line break
        text = text.replace("\\n", "\n")
    lines = (line.strip() for line in _BREAK.split(_MARKUP.sub("", text)))
    return _ESCAPE.sub(_unescape, " ".join(filter(None, lines))).strip()


def _unescape(escape: re.Match[str]) -> str:
    """Decode one escape. Mermaid writes `&#35;` as `#35;`, and `&quot;` as `#quot;`."""
    entity = escape[0]
    if entity.startswith("#"):
        entity = f"&{entity}" if entity[1].isdigit() else f"&{entity[1:]}"
    character = html.unescape(entity)
    return character if len(character) == 1 else escape[0]


class _MermaidParser:
    def __init__(self, text: str, source: Source, first_line: int) -> None:
        self._text = text
        self._source = source
        self._at = 0
        self._line = first_line
        self._chart = Chart()
        self._open: list[dict[Node, None]] = []  # the boxes of each open subgraph, in order
        self._subgraphs: dict[str, dict[Node, None]] = {}
        self._marked: set[str] = set()
        self._links: dict[str, str] = {}
        self._worded: set[str] = set()

    def parse(self) -> Chart:
        self._take(_GAP)
        if not self._take(_HEADER):
            advice = "Only Mermaid flowcharts are read. Start the diagram with `flowchart TD`."
            if "-->" in self._text and not self._take(_OTHER_DIAGRAM):
                raise self._source.failure(self._line, advice)
            raise self._source.no_knowledge(advice)
        while self._take(_GAP) and self._at < len(self._text):
            self._statement()
        for name, boxes in self._subgraphs.items():
            self._expand(self._chart.nodes.get(name), boxes)
        for node in self._chart.nodes.values():
            node.is_marked = node.id in self._marked
            node.link = self._links.get(node.id, "")
            if self._worded and node.id not in self._worded and re.search(r"\d|^.$", node.id):
                self._source.warn(
                    node.line,
                    f"Box {quote(node.id)} has no text. Check its spelling, or write {node.id}[…].",
                )
        return self._chart

    def _take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        match = pattern.match(self._text, self._at)
        if match:
            self._move(match.end())
        return match

    def _move(self, to: int) -> None:
        self._line += self._text.count("\n", self._at, to)
        self._at = to

    def _stuck(self, expected: str) -> Exception:
        rest = self._text[self._at : self._at + 80].partition("\n")[0]
        return self._source.failure(
            self._line,
            f"Expected {expected} at {quote(rest) if rest.strip() else 'the end of the line'}. "
            'A line looks like: A{"Is it on?"} -->|No| B["Switch it on"]',
        )

    def _statement(self) -> None:
        if match := self._take(_SUBGRAPH):
            self._open.append(self._subgraphs.setdefault(match[1], {}))
            if len(self._open) > limits.NESTING or len(self._subgraphs) > limits.SUBGRAPHS:
                raise self._source.failure(
                    self._line,
                    f"Over {limits.SUBGRAPHS} subgraphs, or nested over {limits.NESTING} deep. "
                    "Split the chart up.",
                )
        elif self._open and self._take(_SUBGRAPH_END):
            self._open.pop()
        elif match := self._take(_CLASS):
            if _WARNING_CLASS.search(match[2]):
                self._marked.update(match[1].replace(",", " ").split())
        elif match := self._take(_CLICK):
            self._links[match[1]] = match[2] or ""
        elif match := self._take(_ACCESSIBLE_TITLE):
            self._chart.title = match[1].strip()
        elif not self._take(_STYLING):
            self._chain()

    def _chain(self) -> None:
        starts = self._nodes()
        while arrow := self._take(_ARROW):
            line, ends = self._line, self._nodes()
            label = _label_text(arrow["piped"] or arrow["label"] or "")
            self._chart.check_size(line, self._source, len(starts) * len(ends))
            if "~~~" not in arrow[0]:
                dotted = "-." in arrow[0]
                self._chart.edges += [Edge(a, b, label, line, dotted) for a in starts for b in ends]
            starts = ends
        if not self._take(_END):
            raise self._stuck("an arrow such as -->")

    def _nodes(self) -> list[Node]:
        nodes = [self._node()]
        while self._take(_AND):
            nodes.append(self._node())
        return nodes

    def _node(self) -> Node:
        name = self._take(_ID)
        if not name:
            raise self._stuck("a box")
        node = self._chart.nodes.setdefault(name[0], Node(name[0], name[0], self._line))
        self._chart.check_size(self._line, self._source)
        for subgraph in self._open:
            subgraph[node] = None
        self._class(node)
        if opening := self._take(_OPENING):
            self._word(node, self._label(opening[1]), opening[1] == "{")
        elif attributes := self._take(_ATTRIBUTES):
            values = dict(_ATTRIBUTE.findall(attributes[1]))
            shape = values.get("shape", "").strip()
            self._word(node, values.get("label", node.text), shape.startswith(("diam", "decision")))
        self._class(node)
        return node

    def _class(self, node: Node) -> None:
        if (name := self._take(_SUFFIX_CLASS)) and _WARNING_CLASS.search(name[1]):
            self._marked.add(node.id)

    def _word(self, node: Node, raw: str, is_decision: bool) -> None:
        text = _label_text(raw)
        if node.id in self._worded and text != node.text:
            self._source.warn(
                self._line,
                f"Box {quote(node.id)} was {quote(node.text)} on line {node.line}, and that text "
                "is replaced. If these are two boxes, give them different ids.",
            )
        self._worded.add(node.id)
        node.text, node.line, node.is_decision = text, self._line, is_decision

    def _label(self, opening: str) -> str:
        """Take the text up to the bracket that closes `opening`, past any pairs inside."""
        closing = _CLOSINGS[opening]
        window = self._text[self._at : self._at + _MAX_TEXT]
        if quoted := re.match(rf'\s*("(?:[^"]*|[^\n]*?)")\s*{closing}', window):
            self._move(self._at + quoted.end())
            return quoted[1]
        right = closing[-1]
        left = "[({"["])}".index(right)]
        for match in re.finditer(closing, window):
            text = window[: match.start()]
            if "\n" in text and "--" in text:
                break
            if text.count(left) <= text.count(right):
                self._move(self._at + match.end())
                return text
        raise self._stuck(f"a closing {right} within {_MAX_TEXT:,} characters")

    def _expand(self, box: Node | None, boxes: Iterable[Node]) -> None:
        """Lead arrows to a subgraph into its first boxes, and those from it out of its last."""
        chart = self._chart
        members = {node: None for node in boxes if node.id in chart.nodes and node is not box}
        if box is None or not members:
            return
        inner = [edge for edge in chart.edges if edge.start in members and edge.end in members]
        entered, left = {edge.end for edge in inner}, {edge.start for edge in inner}
        firsts = [node for node in members if node not in entered] or list(members)[:1]
        lasts = [node for node in members if node not in left]
        edges = [edge for edge in chart.edges if box in (edge.start, edge.end)]
        chart.edges = [edge for edge in chart.edges if box not in (edge.start, edge.end)]
        for edge in edges:
            starts = lasts if edge.start is box else [edge.start]
            ends = firsts if edge.end is box else [edge.end]
            chart.check_size(edge.line, self._source, len(starts) * len(ends))
            chart.edges += [replace(edge, start=a, end=b) for a in starts for b in ends]
        del chart.nodes[box.id]
