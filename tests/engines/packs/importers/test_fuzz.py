"""Any input gives a sound pack or a PackError, and what is imported survives being written."""

from dataclasses import asdict

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from askwise.engines.authoring.audit import Flaws
from askwise.engines.packs.source import PackError
from askwise.engines.packs.write import document_yaml
from tests.engines.packs.importers.test_flowcharts import MODEL
from tests.engines.packs.importers.test_pages import GUIDE, VPN
from tests.engines.packs.importers.test_tables import FIXES, as_html, as_markdown
from tests.engines.packs.importers.test_yaml import BIRDS
from tests.engines.packs.samples import LAMP, answers, read

SEEDS = [
    ("p.yaml", BIRDS),
    ("p.mmd", LAMP + "subgraph s\nE --> F([Done]) & A\nend\nB -.- N[Never touch it] --> s\n"),
    ("p.csv", "name,A?,B?\nx,1,0.5\ny,no,\n"),
    ("p.csv", 'symptom,cause,fix\na,b,"c\nd"\n,e,f\n'),
    ("p.md", f"{GUIDE}\n{as_markdown(FIXES)}\n\n```mermaid\n{LAMP}```\n"),
    ("p.md", "---\ntitle: T\n---\n" + GUIDE),
    ("p.html", VPN + as_html(FIXES)),
    ("p.drawio", MODEL),
    ("p.json", '[{"title": "a", "body": "<p>b</p>"}, {"name": "c", "text": ["d", 1]}]'),
    (
        "p.txt",
        "1. On?\n  - Look\n    - Yes -> 2\n    - No -> Wait\n2. Hot?\n  Yes: Fan\n  No -> 1\n",
    ),
]
SIGNS = [*"\n\t \"'`|,;:#&*!<>[](){}-?\\", "-->", "Yes", "no", "<<", "&#0;", "<table>", "</td>"]
EDITS = st.lists(
    st.tuples(st.floats(0, 1), st.integers(0, 12), st.sampled_from(SIGNS) | st.text(max_size=3)),
    max_size=5,
)


def check_sound(folder, name, text):
    try:
        reading = read(folder, name, text.encode())
    except PackError:
        return None
    pack = reading.pack
    assert pack.table.shape == (len(pack.rows), len(pack.columns))
    assert all(item.name.strip() for item in pack.possibilities)
    Flaws(pack)
    copy = read(folder, "p.yml", document_yaml(reading.files[0].document).encode()).pack
    np.testing.assert_equal(asdict(copy), asdict(pack))
    return pack


@pytest.mark.parametrize(("name", "seed"), SEEDS, ids=[name for name, _ in SEEDS])
@settings(max_examples=60)
@given(edits=EDITS)
def test_damaged_files(tmp_path_factory, name, seed, edits):
    text = seed
    for share, cut, insert in edits:
        at = int(share * len(text))
        text = text[:at] + insert + text[at + cut :]
    assert check_sound(tmp_path_factory.getbasetemp(), name, text) or edits


BOXES = [
    "{A?}",
    "{Fixed?}",
    "[Unplug it]",
    "[Done]",
    "[Wait]",
    "[Yes]",
    "{Have you unplugged it?}",
    '[" "]',
]
ARROWS = ["-->", "-->|Yes|", "-->|No|", "-->|Red|", "-.->"]
NUMBERS = st.integers(0, 6)


@settings(max_examples=200)
@given(
    boxes=st.lists(st.sampled_from(BOXES), min_size=7, max_size=7),
    arrows=st.lists(st.tuples(NUMBERS, st.sampled_from(ARROWS), NUMBERS), max_size=12),
)
def test_any_graph(tmp_path_factory, boxes, arrows):
    lines = [f"n{a}{boxes[a]} {arrow} n{b}{boxes[b]}" for a, arrow, b in arrows]
    pack = check_sound(tmp_path_factory.getbasetemp(), "p.mmd", "\n".join(["graph TD", *lines]))
    assert pack is None or pack.possibilities


TREES = st.recursive(st.none(), lambda tree: st.tuples(tree, tree), max_leaves=12)


@given(yes=TREES, no=TREES)
def test_a_trees_cells_are_its_paths(tmp_path_factory, yes, no):
    lines, expected = ["graph TD"], {}

    def grow(tree, box, path):
        if tree is None:
            expected[box] = path
        for branch, label, cell in zip(tree or (), ("Yes", "No"), (1, 0), strict=False):
            lines.append(f"{box} -->|{label}| {box}{label}")
            grow(branch, box + label, path | {box: cell})

    grow((yes, no), "top", {})
    pack = read(tmp_path_factory.getbasetemp(), "p.mmd", "\n".join(lines)).pack
    assert answers(pack) == expected
