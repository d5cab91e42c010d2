"""Reads a decision tree that is typed as an indented list, with lines such as `No → Step 3`."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from askwise.engines.packs import limits
from askwise.engines.packs.document import Document
from askwise.engines.packs.importers import english
from askwise.engines.packs.importers.chart import Chart, Edge, Node, read_answer
from askwise.engines.packs.importers.chart_paths import read_chart
from askwise.engines.packs.source import Source, quote
from askwise.engines.text import single_spaced

# Word's bullets and arrows are signs of its symbol fonts, from U+F000 on, and a letter o.
_BULLET = r"[-*•+–◦▪‣·●○■\uf0a7\uf0b7] +|o  +"
_ARROW = r"→|⇒|➔|[-–—]{1,2}>|=>|[\uf0e0\uf0e8]"
_MARGIN = re.compile(rf"([\s│|]*)([├└┣┗╰+`\\][─━-]+>? *|{_BULLET})?")
_NUMBER = re.compile(r"(?:step |q)?(\d+[a-z]?)[.):] +", re.IGNORECASE)
_YES_NO = re.compile(rf"(?:if )?(yes|no) ?(?:{_ARROW}|[:,–—]|- |$) ?(.*)", re.IGNORECASE)
_LABELLED = re.compile(rf"([^→]{{0,60}}?) ?(?:{_ARROW}) ?(.*)")
_LONGEST_ITEM = 1_000


@dataclass
class OutlineItem:
    line: int
    indent: int
    text: str
    children: list["OutlineItem"] = field(default_factory=list)


def text_items(text: str, first_line: int) -> list[OutlineItem]:
    """Split plain text into a tree's items, with lines that only wrap joined to the one before."""
    items: list[OutlineItem] = []
    for number, raw in enumerate(text.expandtabs(4).split("\n"), first_line):
        margin = _MARGIN.match(raw)
        assert margin  # every part of it is optional
        words = single_spaced(raw[margin.end() :])
        is_item = margin[2] or _NUMBER.match(words) or _branch(words) or words.endswith("?")
        wraps = items and not is_item and margin[1] and not items[-1].text.endswith("?")
        if words and wraps and len(items[-1].text) < _LONGEST_ITEM:
            items[-1].text += f" {words}"
        elif words:
            items.append(OutlineItem(number, len(margin[1]), words))
    return items


def is_outline(items: Sequence[OutlineItem]) -> bool:
    answers = sum(bool(_YES_NO.match(item.text)) for item in items)
    return answers > 1 and any("?" in item.text for item in items)


def _branch(text: str) -> tuple[str, str] | None:
    match = _YES_NO.match(text) or _LABELLED.match(text)
    return (match[1], match[2]) if match and not _NUMBER.match(text) else None


def read_outline(items: Iterable[OutlineItem], source: Source) -> Document:
    trail = [OutlineItem(0, -1, "")]
    for item in items:
        while trail[-1].indent >= item.indent:
            trail.pop()
        # Branches are often typed level with their question.
        above = trail[-1].children[-1].text if trail[-1].children else ""
        if _branch(item.text) and above.endswith("?") and not _branch(above):
            trail.append(trail[-1].children[-1])
        trail[-1].children.append(item)
        trail.append(item)
        if len(trail) > limits.NESTING:
            raise source.failure(item.line, f"The tree nests over {limits.NESTING} deep.")
    return read_chart(_ChartBuilder(source).build(trail[0].children), source)


class _ChartBuilder:
    def __init__(self, source: Source) -> None:
        self._source = source
        self._chart = Chart()
        self._numbered: dict[str, Node] = {}
        self._jumps: list[tuple[Node, str, str, int]] = []

    def build(self, items: Sequence[OutlineItem]) -> Chart:
        self._sequence(items, None)
        for start, label, number, line in self._jumps:
            if number in self._numbered:
                self._connect(start, self._numbered[number], label)
            else:
                self._source.error(line, f"There is no step {number}. Correct the number.")
        return self._chart

    def _node(self, text: str, line: int) -> Node:
        number = _NUMBER.match(text)
        words = text[number.end() :] if number else text
        node = Node(f"q{len(self._chart.nodes) + 1}", words, line, is_decision="?" in words)
        self._chart.nodes[node.id] = node
        self._chart.check_size(line, self._source)
        if number:
            self._numbered.setdefault(number[1].lower(), node)
        if place := english.ELSEWHERE.search(words):
            self._source.warn(
                line,
                f"This sends the reader to {quote(place[1])}, which cannot be followed, so it is "
                "offered as it stands. Write what to do there in its place.",
            )
        return node

    def _connect(self, start: Node, end: Node, label: str = "") -> None:
        self._chart.edges.append(Edge(start, end, label, start.line))

    def _sequence(self, items: Sequence[OutlineItem], after: Node | None) -> Node | None:
        """Draw items that follow one another, and return the first."""
        nodes = [self._node(item.text, item.line) for item in items]
        for item, node, following in zip(items, nodes, [*nodes[1:], None], strict=False):
            self._expand(node, item.children, following, following or after)
        return next(iter(nodes), None)

    def _expand(
        self, node: Node, children: list[OutlineItem], following: Node | None, onward: Node | None
    ) -> None:
        """Draw an item's children. `following` is next in its list, `onward` next in any."""
        branches = [child for child in children if _branch(child.text)]
        plain = [child for child in children if not _branch(child.text)]
        if node.is_decision:
            # "Ping it", with the branches under it, says how to answer the question above.
            for hint in [c for c in plain if branches or _has_branches(c)]:
                note = self._node(hint.text, hint.line)
                self._chart.edges.append(Edge(node, note, "", note.line, is_dotted=True))
                branches += hint.children
                plain.remove(hint)
        labels = [self._follow(node, branch, onward) for branch in branches]
        if first := self._sequence(plain, onward):
            labels.append("Yes" if node.is_decision else "")
            self._connect(node, first, labels[-1])
        answers = {read_answer(label)[0] for label in labels}
        if following and not labels:
            self._connect(node, following)
        elif following and answers in ({True}, {False}):
            self._connect(node, following, "No" if True in answers else "Yes")

    def _follow(self, node: Node, item: OutlineItem, onward: Node | None) -> str:
        """Draw one branch of a question, and give its label."""
        label, target = _branch(item.text) or ("", item.text)
        label = label or ("Yes" if node.is_decision else "")
        if jump := english.JUMP.fullmatch(target):
            self._jumps.append((node, label, jump[1].lower(), item.line))
        elif target and not (onward and english.ONWARD.fullmatch(target)):
            end = self._node(target, item.line)
            self._connect(node, end, label)
            self._expand(end, item.children, None, onward)
            return label
        first = self._sequence(item.children, onward)
        if first is None and not jump:
            first = onward
        if first:
            self._connect(node, first, label)
        return label


def _has_branches(item: OutlineItem) -> bool:
    return "?" not in item.text and any(_branch(child.text) for child in item.children)
