"""Draws the likeliest paths that conversations take through a pack, as a tree or as Mermaid."""

import heapq
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

import numpy as np

from askwise.engines.errors import AskwiseError
from askwise.engines.packs.files import write_atomically
from askwise.engines.packs.pack import Pack
from askwise.engines.packs.source import quote, suggest
from askwise.engines.text import single_spaced
from askwise.engines.uot.moves import Answer, Move, Step
from askwise.engines.uot.planner import Planner
from askwise.engines.uot.simulation import TURN_LIMIT

_RARE = 1e-4


@dataclass
class Branch:
    """A move, the answer that led to it, and the share of conversations that get there."""

    move: Move
    answer: Answer | None
    share: float
    branches: list["Branch"] = field(default_factory=list)

    @property
    def label(self) -> str:
        return f"{self.answer.title()} {self.share:.0%}" if self.answer else ""

    @property
    def text(self) -> str:
        text = single_spaced(self.move.text)
        return f"Suggest: {text}" if self.move.kind == "guess" else text


def likely_paths(pack: Pack, boxes: int, topic: str | None = None) -> list[Branch]:
    """Plan the first move and, likeliest first, the moves after it: `boxes` in all."""
    topics = [item.id for item in pack.topics]
    if topic is not None and topic not in topics:
        hint = suggest(topic, topics) or f" It has {', '.join(topics[:20])}."
        raise AskwiseError(f"The pack has no topic {quote(topic)}.{hint}")
    weights = np.array([float(topic in (None, item.topic)) for item in pack.possibilities])
    planner = Planner(pack, weights=weights)
    priors = weights * [item.prior for item in pack.possibilities]
    top: list[Branch] = []
    order = count()
    steps: list[Step] = []
    frontier = [(-1.0, next(order), steps, priors / priors.sum(), top)]
    while frontier and boxes:
        _, _, steps, shares, siblings = heapq.heappop(frontier)
        move = planner.plan(steps, TURN_LIMIT - len(steps)).move
        if move is None:
            continue
        branch = Branch(move, steps[-1].answer if steps else None, float(shares.sum()))
        siblings.append(branch)
        boxes -= 1
        if move.kind == "guess":
            yes = np.arange(len(shares)) == pack.rows[move.id]
        else:
            yes = np.nan_to_num(pack.table[:, pack.columns[move.id]], nan=0.5)
        for answer, after in ((Answer.YES, shares * yes), (Answer.NO, shares * (1 - yes))):
            if after.sum() > _RARE:
                path = [*steps, Step(move, answer)]
                heapq.heappush(frontier, (-after.sum(), next(order), path, after, branch.branches))
    return top


def as_tree(branches: list[Branch], margin: str = "") -> str:
    text = ""
    for branch in branches:
        joint, below = ("└─ ", "   ") if branch is branches[-1] else ("├─ ", "│  ")
        lead = f"{margin}{joint}{branch.label}: " if branch.answer else ""
        text += f"{lead}{branch.text}\n"
        text += as_tree(branch.branches, margin + below if branch.answer else "")
    return text


def write_mermaid(top: list[Branch], file: Path, *, replace: bool) -> None:
    chart, suffix = as_mermaid(top), file.suffix.lower()
    if suffix not in (".mmd", ".md"):
        raise AskwiseError("The drawing is Mermaid. Give it a name that ends in .mmd or .md.")
    if file.exists() and not replace:
        raise AskwiseError(f"{file} exists. Name another file, or add --force.")
    write_atomically(file, (f"```mermaid\n{chart}```\n" if suffix == ".md" else chart).encode())


def as_mermaid(top: list[Branch]) -> str:
    return "\n".join(["flowchart TD", *_mermaid_lines(top, "", count(1)), ""])


def _mermaid_lines(branches: list[Branch], parent: str, numbers: Iterator[int]) -> Iterator[str]:
    for branch in branches:
        box = f"n{next(numbers)}"
        text = re.sub(r'["#&<>`%\\]', lambda sign: f"#{ord(sign[0])};", branch.text)
        shape = f'(["{text}"])' if branch.move.kind == "guess" else f'{{"{text}"}}'
        arrow = f'{parent} -->|"{branch.label}"| ' if parent else ""
        yield f"    {arrow}{box}{shape}"
        yield from _mermaid_lines(branch.branches, box, numbers)
