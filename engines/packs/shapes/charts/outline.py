"""Reads a decision tree that is typed as an indented list, with lines such as `No → Step 3`."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from askwise.engines.packs import limits
from askwise.engines.packs.plain_text import one_line
from askwise.engines.packs.problems import quote
from askwise.engines.packs.shapes.charts.chart import Chart, Edge, Node, read_answer
from askwise.engines.packs.source import Source

# Word's bullets and arrows are signs of its symbol fonts, from U+F000 on, and a letter o.
_BULLET = r"[-*•+–◦▪‣·●○■\uf0a7\uf0b7] +|o  +"
_ARROW = r"→|⇒|➔|[-–—]{1,2}>|=>|[\uf0e0\uf0e8]"
_MARGIN = re.compile(rf"([\s│|]*)([├└┣┗╰+`\\][─━-]+>? *|{_BULLET})?")
_NUMBER = re.compile(r"(?:step |q)?(\d+[a-z]?)[.):] +", re.IGNORECASE)
_YES_NO = re.compile(rf"(?:if )?(yes|no) ?(?:{_ARROW}|[:,–—]|- |$) ?(.*)", re.IGNORECASE)
_LABELLED = re.compile(rf"([^→]{{0,60}}?) ?(?:{_ARROW}) ?(.*)")
_JUMP = re.compile(
    r"(?:(?:go|skip|proceed|continue|jump|return)(?: back)? (?:to|with) |see )?"
    r"(?:step |question |q|#)?(\d+[a-z]?)\.?",
    re.IGNORECASE,
)
_ONWARD = re.compile(r"(continue|next|go on|proceed|carry on)( below| step| question)?\.?", re.I)
_ELSEWHERE = re.compile(r"\b[Gg]o to ([A-Z]{2,}|[Ss]tep \d+|\d+)\b")
_LONGEST_ITEM = 1_000


class Line(NamedTuple):
    number: int
    indent: int
    text: str


@dataclass
class _Item:
    line: Line
    children: list["_Item"] = field(default_factory=list)


def text_lines(text: str, first_line: int) -> list[Line]:
    """The items of a tree in plain text, with lines that only wrap joined to the one before."""
    lines: list[Line] = []
    for number, raw in enumerate(text.expandtabs(4).split("\n"), first_line):
        margin = _MARGIN.match(raw)
        assert margin  # every part of it is optional
        words = one_line(raw[margin.end() :])
        is_item = margin[2] or _NUMBER.match(words) or _branch(words) or words.endswith("?")
        wraps = lines and not is_item and margin[1] and not lines[-1].text.endswith("?")
        if words and wraps and len(lines[-1].text) < _LONGEST_ITEM:
            lines[-1] = lines[-1]._replace(text=f"{lines[-1].text} {words}")
        elif words:
            lines.append(Line(number, len(margin[1]), words))
    return lines


def is_outline(lines: Sequence[Line]) -> bool:
    answers = sum(bool(_YES_NO.match(line.text)) for line in lines)
    return answers > 1 and any("?" in line.text for line in lines)


def _branch(text: str) -> tuple[str, str] | None:
    match = _YES_NO.match(text) or _LABELLED.match(text)
    return (match[1], match[2]) if match and not _NUMBER.match(text) else None


def _is_question(text: str) -> bool:
    return text.endswith("?") and not _branch(text)


def parse_outline(lines: Iterable[Line], source: Source) -> Chart:
    trail = [_Item(Line(0, -1, ""))]
    for line in lines:
        while trail[-1].line.indent >= line.indent:
            trail.pop()
        # Branches are often typed level with their question.
        siblings = trail[-1].children
        if _branch(line.text) and siblings and _is_question(siblings[-1].line.text):
            trail.append(siblings[-1])
        trail[-1].children.append(_Item(line))
        trail.append(trail[-1].children[-1])
        if len(trail) > limits.NESTING:
            raise source.failure(line.number, f"The tree nests over {limits.NESTING} deep.")
    return _Builder(source).build(trail[0].children)


class _Builder:
    def __init__(self, source: Source) -> None:
        self._source = source
        self._chart = Chart()
        self._numbered: dict[str, Node] = {}
        self._jumps: list[tuple[Node, str, str, Line]] = []

    def build(self, items: Sequence[_Item]) -> Chart:
        self._sequence(items, None)
        for start, label, number, line in self._jumps:
            if number in self._numbered:
                self._connect(start, self._numbered[number], label)
            else:
                self._source.error(line.number, f"There is no step {number}. Correct the number.")
        return self._chart

    def _node(self, text: str, line: Line) -> Node:
        number = _NUMBER.match(text)
        words = text[number.end() :] if number else text
        node = Node(f"q{len(self._chart.nodes) + 1}", words, line.number, is_decision="?" in words)
        self._chart.nodes[node.id] = node
        self._chart.check_size(line.number, self._source)
        if number:
            self._numbered.setdefault(number[1].lower(), node)
        if place := _ELSEWHERE.search(words):
            self._source.warn(
                line.number,
                f"This sends the reader to {quote(place[1])}, which cannot be followed, so it is "
                "offered as it stands. Write what to do there in its place.",
            )
        return node

    def _connect(self, start: Node, end: Node, label: str = "") -> None:
        self._chart.edges.append(Edge(start, end, label, start.line))

    def _sequence(self, items: Sequence[_Item], after: Node | None) -> Node | None:
        """Items that follow one another. Gives the first."""
        nodes = [self._node(item.line.text, item.line) for item in items]
        for item, node, following in zip(items, nodes, [*nodes[1:], None], strict=False):
            self._expand(node, item.children, following, following or after)
        return next(iter(nodes), None)

    def _expand(
        self, node: Node, children: Sequence[_Item], following: Node | None, onward: Node | None
    ) -> None:
        """`following` is the next item of the same list, and `onward` the next of any list."""
        branches = [child for child in children if _branch(child.line.text)]
        plain = [child for child in children if not _branch(child.line.text)]
        if node.is_decision:
            # "Ping it", with the branches under it, says how to answer the question above.
            for hint in [c for c in plain if branches or _has_branches(c)]:
                note = self._node(hint.line.text, hint.line)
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

    def _follow(self, node: Node, item: _Item, onward: Node | None) -> str:
        """Draw one branch of a question, and give its label."""
        label, target = _branch(item.line.text) or ("", item.line.text)
        label = label or ("Yes" if node.is_decision else "")
        if jump := _JUMP.fullmatch(target):
            self._jumps.append((node, label, jump[1].lower(), item.line))
        elif target and not (onward and _ONWARD.fullmatch(target)):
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


def _has_branches(item: _Item) -> bool:
    return "?" not in item.line.text and any(_branch(child.line.text) for child in item.children)
