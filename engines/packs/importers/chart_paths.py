"""Turns a flowchart into a document: its forks are questions, and its paths their answers."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from askwise.engines.packs import limits
from askwise.engines.packs.document import Document, Entry, QuestionEntry
from askwise.engines.packs.importers import english
from askwise.engines.packs.importers.chart import Chart, Edge, Flow, Node, read_answer
from askwise.engines.packs.source import Source, quote

# Answers that were given, by question.
PathAnswers = frozenset[tuple[str, bool]]

_MAX_WAYS = 64
_MAX_STEPS = 200


@dataclass
class _Fork:
    """One yes/no question, with the arrows that each answer allows."""

    key: str
    text: str
    yes: list[Edge]
    no: list[Edge]
    remarks: list[str] = field(default_factory=list)


@dataclass
class _Approach:
    """What lies on the paths to a box. The dictionaries are ordered sets."""

    # The last answer, with any safety checks.
    ways: dict[PathAnswers, None] = field(default_factory=dict)
    # The safety checks passed, for each arrow.
    guards: list[PathAnswers] = field(default_factory=list)
    steps: dict[str, None] = field(default_factory=dict)  # since the last question
    warnings: dict[str, None] = field(default_factory=dict)  # since the start
    is_newly_warned: bool = False


def read_chart(chart: Chart, source: Source) -> Document:
    document = _PathWalker(Flow(chart, source), source).document
    document.title = chart.title or next(iter(document.about), "")
    document.about = tuple(dict.fromkeys(filter(None, (chart.title, *document.about))))
    if chart.by_model:
        document.mark_by_model()
    if not document.possibilities:
        raise source.no_knowledge("The chart leads to no fix. End each branch in a box of advice.")
    return document


class _PathWalker:
    def __init__(self, flow: Flow, source: Source) -> None:
        self.document = Document(kind="support")
        self._flow = flow
        self._source = source
        self._approaches: dict[Node, _Approach] = defaultdict(_Approach)
        self._entries: dict[Node, Entry] = {}
        self._forks: list[_Fork] = []
        for node in flow.order:
            self._visit(node)
        self._fill_cells()

    def _visit(self, node: Node) -> None:
        flow, here = self._flow, self._approaches[node]
        if not flow.incoming[node]:
            here.ways[frozenset()] = None
            here.guards.append(frozenset())
            self._add_steps(here, flow.general_warnings)
        self._add_steps(here, flow.notes[node])
        if len(here.steps) + len(here.warnings) > _MAX_STEPS:
            message = f"Over {_MAX_STEPS} steps lead up to this box. Split the chart up."
            raise self._source.failure(node.line, message)
        if node in flow.forks:
            self._ask(node, here)
            return
        if flow.is_fix(node):
            self._offer(node, here)
            here.steps = {}
        elif flow.incoming[node] or node.is_warning:
            self._add_steps(here, [node])
        elif not node.is_bookend:
            self.document.about += (node.text,)
        if len(flow.outgoing[node]) > 1 and node.is_decision:
            self._source.warn(
                node.line,
                f"The arrows from {quote(node.text)} have no labels, so it is not asked and "
                "all its branches stay open. Label them, as with Yes and No.",
            )
        for edge in flow.outgoing[node]:
            self._pass_on(here, edge, here.ways, frozenset.intersection(*here.guards))
            there = self._approaches[edge.end]
            there.steps |= here.steps | dict.fromkeys(filter(None, [edge.label]))
            there.is_newly_warned |= here.is_newly_warned

    def _add_steps(self, here: _Approach, steps: Iterable[Node]) -> None:
        for step in steps:
            text = f"{step.text} {step.link}".strip()
            if not step.is_bookend:
                here.steps[text] = None
            if step.is_warning:
                here.warnings[text] = None
                here.is_newly_warned = True

    def _pass_on(
        self, here: _Approach, edge: Edge, ways: Iterable[PathAnswers], guards: PathAnswers
    ) -> None:
        there = self._approaches[edge.end]
        there.ways |= dict.fromkeys(ways)
        there.guards.append(guards)
        there.warnings |= here.warnings
        if len(there.ways) > _MAX_WAYS:
            there.ways = {frozenset.intersection(*there.guards): None}

    def _ask(self, node: Node, here: _Approach) -> None:
        guards = frozenset.intersection(*here.guards)
        is_check = node.is_marked or bool(english.SAFETY_CHECK.search(node.text))
        answers: dict[Edge, tuple[str, bool]] = {}
        for fork in self._split(node):
            self._forks.append(fork)
            advice = [*(here.warnings | here.steps), *fork.remarks, node.link]
            self.document.questions[fork.key] = QuestionEntry(
                text=fork.text,
                help="\n".join(filter(None, advice)),
                needs=_needs(here.ways),
                safety=is_check or here.is_newly_warned,
            )
            answers |= dict.fromkeys(fork.yes, (fork.key, True))
            if fork.key == node.id:
                answers |= dict.fromkeys(fork.no, (fork.key, False))
        for edge in self._flow.outgoing[node]:
            if edge in answers:
                way = guards | {answers[edge]}
                is_gate = node.is_marked or (is_check and answers[edge][1])
                self._pass_on(here, edge, [way], way if is_gate else guards)
            else:
                self._pass_on(here, edge, here.ways, guards)

    def _split(self, node: Node) -> Iterator[_Fork]:
        """Yield the box's own question if it has a Yes or No arrow, and one per other label."""
        if not node.text:
            raise self._source.failure(node.line, f"Box {quote(node.id)} needs a question in it.")
        edges = self._flow.outgoing[node]
        if len(edges) > limits.BRANCHES:
            message = f"{quote(node.text)} has over {limits.BRANCHES} arrows. Divide it."
            raise self._source.failure(node.line, message)
        own = _Fork(node.id, node.text, [], [])
        others: dict[str, list[Edge]] = defaultdict(list)
        for edge in edges:
            answer, rest = read_answer(edge.label)
            if answer is None:
                others[edge.label].append(edge)
            else:
                (own.yes if answer else own.no).append(edge)
                if rest:
                    own.remarks.append(edge.label)
        if len(others) == 1 and bool(own.yes) != bool(own.no):
            self._complete(own, others)
        if own.yes or own.no or not others:
            yield own
        for edge in others.pop("", ()):
            self._source.warn(
                edge.line,
                f"The arrow from {quote(node.text)} to {quote(edge.end.text)} has no label, "
                "so it is open whatever the answer. Label it.",
            )
        stem = node.text if node.text.endswith(("?", ".", ":")) else f"{node.text}."
        for number, (label, chosen) in enumerate(others.items(), 1):
            rest_of_edges = [edge for edge in edges if edge.label not in ("", label)]
            text = english.IS_OPTION.format(stem, label.rstrip("?."))
            yield _Fork(f"{node.id}#{number}", text, chosen, rest_of_edges)

    def _complete(self, fork: _Fork, others: dict[str, list[Edge]]) -> None:
        """Read an unlabelled arrow or "No power" beside a lone Yes as its No, and the reverse."""
        ((label, edges),) = others.items()
        if label and not (fork.yes and label.lower().startswith(english.OTHERWISE)):
            return
        if not label:
            self._source.warn(
                edges[0].line,
                f"The arrow from {quote(fork.text)} to {quote(edges[0].end.text)} has no label "
                f"and is read as {'No' if fork.yes else 'Yes'}. Label it.",
            )
        (fork.no if fork.yes else fork.yes).extend(others.pop(label))
        fork.remarks.append(label)

    def _offer(self, node: Node, here: _Approach) -> None:
        if not node.text:
            self._source.warn(node.line, f"Box {quote(node.id)} is empty and is left out.")
            return
        ends = [edge.end for edge in self._flow.outgoing[node] if edge.end in self._flow.endings]
        after = [end.text for end in ends if not end.is_bookend]
        steps = (*(here.warnings | here.steps), node.text, *after)
        self._entries[node] = Entry(
            steps=steps if len(steps) > 1 else (), link=node.link, needs=_needs(here.guards)
        )
        self.document.add(node.text, self._entries[node])

    def _fill_cells(self) -> None:
        """State yes for a fix if only the Yes branch leads to it, and maybe if both do."""
        fixes = list(self._entries)
        leads_to: dict[Node, NDArray[np.bool_]] = {}  # for each box, a mask over `fixes`

        def through(edges: Iterable[Edge]) -> NDArray[np.bool_]:
            reached = np.zeros(len(fixes), np.bool_)
            for edge in edges:
                reached |= leads_to[edge.end]
            return reached

        places = {node: place for place, node in enumerate(fixes)}
        for node in reversed(self._flow.order):
            leads_to[node] = through(self._flow.outgoing[node])
            if node in places:
                leads_to[node][places[node]] = True
        stated: dict[tuple[Node, str], list[str]] = defaultdict(list)
        for fork in self._forks:
            yes, no = through(fork.yes), through(fork.no)
            for word, mask in (("yes", yes & ~no), ("no", no & ~yes), ("maybe", yes & no)):
                for place in np.flatnonzero(mask).tolist():
                    stated[fixes[place], word].append(fork.key)
        for (node, word), keys in stated.items():
            setattr(self._entries[node], word, tuple(keys))


def _needs(ways: Iterable[PathAnswers]) -> tuple[dict[str, bool], ...]:
    distinct = dict.fromkeys(ways)
    return tuple(dict(sorted(way)) for way in distinct) if all(distinct) else ()
