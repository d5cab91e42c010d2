"""Holds a flowchart as boxes and arrows, and tidies it into a flow with no loops."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from askwise.engines.packs import limits
from askwise.engines.packs.importers import english
from askwise.engines.packs.source import Source, quote

_YES = r"yes|y|true|ja|oui|s[ií]|sim|tak|да|是|はい|예|✅|✔️?|✓"
_NO = r"no|n|false|nein|nee|non|não|nie|нет|否|いいえ|아니오|❌|✗|✘"
# "Yes, but slowly" is a yes. "No signal" is one of several things that a screen may show.
_ANSWER = re.compile(
    rf"[^\w✅✔✓❌✗✘]*(?:(?P<yes>{_YES})|{_NO})(?:\W*$|\s*[,;:.!(–—]|\s+-|(?<=yes)\s)(?P<rest>.*)",
    re.IGNORECASE | re.DOTALL,
)
_MARKED_ANSWER = re.compile(r"^\s*[✅✔✓❌✗✘]\ufe0f?\s*(?=\w)")


@dataclass(eq=False)
class Node:
    id: str
    text: str
    line: int
    link: str = ""
    is_decision: bool = False  # drawn as a diamond
    is_marked: bool = False  # given a class such as "warning" by its author

    @property
    def is_warning(self) -> bool:
        """Whether, as a step, it keeps the user or their data from harm."""
        guards = english.PRECAUTION.search(self.text) and not english.COMPLAINT.search(self.text)
        return self.is_marked or bool(guards or english.WARNING.search(self.text))

    @property
    def is_bookend(self) -> bool:
        """Whether it says only "Start", "Done" or the like."""
        return not self.text or bool(english.BOOKEND.fullmatch(self.text))


@dataclass(eq=False)
class Edge:
    start: Node
    end: Node
    label: str
    line: int
    is_dotted: bool = False

    @property
    def is_answer(self) -> bool:
        return read_answer(self.label)[0] is not None


@dataclass
class Chart:
    title: str = ""
    by_model: bool = False
    nodes: dict[str, Node] = field(default_factory=dict)
    edges: list[Edge] = field(default_factory=list)

    def check_size(self, line: int, source: Source, more_edges: int = 0) -> None:
        edges = len(self.edges) + more_edges
        if len(self.nodes) > limits.CHART_NODES or edges > limits.CHART_EDGES:
            raise source.failure(
                line,
                f"The chart is over the limit of {limits.CHART_NODES:,} boxes or "
                f"{limits.CHART_EDGES:,} arrows. Split it into a folder of charts.",
            )


def read_answer(label: str) -> tuple[bool | None, str]:
    """Tell whether an arrow's label means yes or no, and what else it says."""
    match = _ANSWER.match(label) or _ANSWER.match(_MARKED_ANSWER.sub("", label))
    return (bool(match["yes"]), match["rest"].strip(" ()")) if match else (None, label)


class Flow:
    """A chart with no loops or decoration, in which each box has one role.

    A box with a Yes or No arrow is a question and a leaf is a fix. The boxes between are steps.
    A step is a fix as well where it may end the trouble: it loops back, leads only to "Done" or
    "Did that work?", or is one branch's own remedy before the branches meet again.
    """

    def __init__(self, chart: Chart, source: Source) -> None:
        self._chart = chart
        self._source = source
        self.nodes = dict.fromkeys(chart.nodes.values())  # an ordered set
        self.outgoing: dict[Node, list[Edge]] = defaultdict(list)
        self.incoming: dict[Node, list[Edge]] = defaultdict(list)
        self.notes: dict[Node, list[Node]] = defaultdict(list)
        self.general_warnings: list[Node] = []
        self.remedies: set[Node] = set()  # steps that are fixes
        for edge in chart.edges:
            self._link(edge)
        self._take_loose_boxes()
        self._fold_answer_boxes()
        self.forks = {node for node in self.nodes if self._branches(node)}
        self._take_notes()
        self._join_same_leaves()
        self._fold_outcome_checks()
        self.order = self._cut_loops()
        self.endings = set(filter(self._is_ending, self.order))
        self._find_remedies()

    def is_fix(self, node: Node) -> bool:
        is_leaf = not self.outgoing[node] and node not in self.forks
        only_closes = node.is_bookend and node in self.endings
        return node in self.remedies or (is_leaf and not only_closes)

    def _link(self, edge: Edge) -> None:
        self.outgoing[edge.start].append(edge)
        self.incoming[edge.end].append(edge)

    def _unlink(self, edge: Edge) -> None:
        self.outgoing[edge.start].remove(edge)
        self.incoming[edge.end].remove(edge)

    def _remove(self, node: Node) -> None:
        for edge in {*self.incoming[node], *self.outgoing[node]}:
            self._unlink(edge)
        del self.nodes[node]

    def _redirect(self, edges: list[Edge], onward: list[Edge], label: str = "") -> None:
        """Lead each of `edges` straight to where each of `onward` goes."""
        self._chart.check_size(edges[0].line, self._source, len(edges) * len(onward))
        for old in list(edges):
            for edge in onward:
                self._link(Edge(old.start, edge.end, old.label or label, old.line))

    def _branches(self, node: Node) -> bool:
        edges = self.outgoing[node]
        is_fork = node.is_decision or len(edges) > 1
        return any(edge.is_answer or (is_fork and edge.label) for edge in edges)

    def _take_loose_boxes(self) -> None:
        for node in list(self.nodes):
            if self.outgoing[node] or self.incoming[node]:
                continue
            del self.nodes[node]
            if node.is_warning:
                self.general_warnings.append(node)
            elif node.text:
                message = f"{quote(node.text)} has no arrow and is left out. Connect it."
                self._source.warn(node.line, message)

    def _fold_answer_boxes(self) -> None:
        """Replace with arrows the boxes that say only Yes or No, and empty ones at bends."""
        for node in list(self.nodes):
            arrows, onward = self.incoming[node], self.outgoing[node]
            answer, rest = read_answer(node.text)
            is_answer = answer is not None and not rest
            is_label = not node.text or (is_answer and not any(edge.label for edge in arrows))
            is_plain = not any(edge.label or edge.end is node for edge in onward)
            if is_label and is_plain and arrows and onward:
                self._redirect(arrows, onward, node.text)
                self._remove(node)

    def _take_notes(self) -> None:
        """Make a lone box on a dotted line a remark on its neighbour."""
        for node in list(self.nodes):
            edges = [*self.incoming[node], *self.outgoing[node]]
            if len(edges) != 1 or not edges[0].is_dotted or edges[0].label:
                continue
            other = edges[0].start if edges[0].end is node else edges[0].end
            if not all(edge.is_dotted for edge in [*self.incoming[other], *self.outgoing[other]]):
                self.notes[other].append(node)
                self._remove(node)

    def _join_same_leaves(self) -> None:
        first: dict[tuple[str, str], Node] = {}
        for node in list(self.nodes):
            if self.outgoing[node] or not all(e.start in self.forks for e in self.incoming[node]):
                continue
            twin = first.setdefault((node.text, node.link), node)
            if twin is not node:
                for edge in self.incoming[node]:
                    self._link(Edge(edge.start, twin, edge.label, edge.line))
                self.notes[twin] += self.notes[node]
                self._remove(node)

    def _fold_outcome_checks(self) -> None:
        """Remove boxes that ask whether a fix worked, since the bot asks that after every fix."""
        for node in list(self.nodes):
            arrows = self.incoming[node]
            done = [edge for edge in self.outgoing[node] if self._says_fixed(edge)]
            if not (done and arrows) or any(
                edge.start in self.forks or edge.start.is_bookend for edge in arrows
            ):
                continue
            self._source.warn(
                node.line,
                f"{quote(node.text)} is not asked: the steps before it are offered as fixes, "
                "and the bot asks whether each one worked.",
            )
            self.remedies.update(edge.start for edge in arrows)
            self._redirect(arrows, [edge for edge in self.outgoing[node] if edge not in done])
            self._remove(node)
            for ending in {edge.end for edge in done if not self.incoming[edge.end]}:
                self._remove(ending)

    def _says_fixed(self, edge: Edge) -> bool:
        is_last = edge.end.is_bookend and not self.outgoing[edge.end]
        return edge.is_answer and is_last and bool(english.OUTCOME_CHECK.search(edge.start.text))

    def _cut_loops(self) -> list[Node]:
        """Remove the arrows that lead back, and give the boxes with each before its successors."""
        finished: dict[Node, None] = {}
        roots = [node for node in self.nodes if not self.incoming[node]]
        for root in [*reversed(roots), *self.nodes]:
            trail: dict[Node, Iterator[Edge]] = {}
            if root not in finished:
                trail[root] = iter(self.outgoing[root][::-1])
            while trail:
                node = next(reversed(trail))
                edge = next(trail[node], None)
                if edge is None:
                    finished[trail.popitem()[0]] = None
                elif edge.end in trail:
                    self._cut(edge)
                elif edge.end not in finished:
                    trail[edge.end] = iter(self.outgoing[edge.end][::-1])
        return list(reversed(finished))

    def _cut(self, edge: Edge) -> None:
        self._unlink(edge)
        if edge.start in self.forks:
            self._source.warn(
                edge.line,
                f"The arrow from {quote(edge.start.text)} back to {quote(edge.end.text)} is left "
                "out: the bot goes on to the next likeliest fix by itself.",
            )
        else:
            self.remedies.add(edge.start)

    def _is_ending(self, node: Node) -> bool:
        """Recognise a leaf that only closes other boxes' work: "Done", or "Log the outcome"."""
        before = {edge.start for edge in self.incoming[node]}
        if self.outgoing[node] or node in self.forks or not before:
            return False
        if before & self.forks or any(step.is_bookend for step in before):
            return False
        return node.is_bookend or (len(before) > 1 and not any(s.is_warning for s in before))

    def _find_remedies(self) -> None:
        on_branch: set[Node] = set()
        for node in self.order:
            before = [edge.start for edge in self.incoming[node]]
            if any(other in self.forks or other in on_branch for other in before):
                on_branch.add(node)
            if node in self.forks and len(set(before)) > 1:
                self.remedies |= {step for step in on_branch & {*before} if not step.is_warning}
            elif node in self.endings:
                self.remedies.update(before)
        self.remedies -= self.forks
