"""The FloDial charts and dialogues, and the charts as the Mermaid files that a team would keep."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from askwise.engines.packs.pack import Pack, Possibility, Question

# Thresholds were chosen on these charts' dialogues. Whole charts are set aside, and not just
# faults, because the faults of one chart share questions and people's very words.
TUNED_ON = frozenset(
    ["brake_problem", "car_electrical_failure", "laptop_battery", "lcd_problem", "power", "ticking"]
)


@dataclass(frozen=True)
class Dialogue:
    id: str
    chart: str
    opening: str
    fault: str
    replies: list[dict[str, str]]
    asides: list[dict[str, str]]


@dataclass(frozen=True)
class Chart:
    title: str
    problem: str
    root: str
    nodes: dict[str, dict[str, Any]]

    def text(self, node: str) -> str:
        return " ".join(self.nodes[node]["text"].split())

    def branches(self, node: str) -> dict[str, str]:
        return {side: self.nodes[node][side] for side in ("yes", "no") if side in self.nodes[node]}

    def path(self, goal: str) -> dict[str, str]:
        """The answer to each question on the shortest way to a node."""
        ways: dict[str, dict[str, str]] = {self.root: {}}
        queue = [self.root]
        for node in queue:
            for side, child in self.branches(node).items():
                if child not in ways:
                    ways[child] = {**ways[node], node: side}
                    queue.append(child)
        return ways[goal]

    def mermaid(self) -> str:
        lines = ["---", f"title: {json.dumps(self.problem)}", "---", "flowchart TD"]
        for node in self.nodes:
            label = self.text(node).replace("#", "#35;").replace('"', "#quot;")
            branches = self.branches(node)
            lines.append(f'n{node}{{"{label}"}}' if branches else f'n{node}["{label}"]')
            lines += [f"n{node} -->|{side.title()}| n{child}" for side, child in branches.items()]
        return "\n".join(lines) + "\n"

    def truth(self, dialogue: Dialogue) -> Pack:
        """What the dialogue's user knows: their fault, and the answers on the way to it."""
        way = self.path(dialogue.replies[0]["node"] if dialogue.replies else dialogue.fault)
        way |= {reply["node"]: reply["answer"] for reply in dialogue.replies}
        fault = Possibility(dialogue.fault, self.text(dialogue.fault))
        questions = tuple(Question(node, self.text(node)) for node in way)
        cells = np.array([[side == "yes" for side in way.values()]], dtype=np.float32)
        return Pack("truth", (fault,), questions, cells)


def fork(question: str) -> Chart:
    """A chart of one question, whose leaves show how a reply to it was read."""
    nodes = {
        "1": {"text": question, "yes": "2", "no": "3"},
        "2": {"text": "yes"},
        "3": {"text": "no"},
    }
    return Chart("", "One question", "1", nodes)


def read_charts(folder: Path) -> dict[str, Chart]:
    files = sorted((folder / "charts").glob("*.json"))
    return {file.stem: Chart(**json.loads(file.read_bytes())) for file in files}


def read_dialogues(folder: Path) -> list[Dialogue]:
    lines = (folder / "dialogues.jsonl").read_bytes().splitlines()
    return [Dialogue(**json.loads(line)) for line in lines]


def write_charts(charts: dict[str, Chart], folder: Path) -> dict[str, Path]:
    paths = {name: folder / f"{name}.mmd" for name in charts}
    for name, path in paths.items():
        path.write_text(charts[name].mermaid(), encoding="utf-8")
    return paths
