import base64
import zlib
from urllib.parse import quote

import pytest

from tests.engines.packs.samples import (
    LAMP,
    LAMP_ANSWERS,
    answers,
    asked,
    errors,
    named,
    needs,
    read,
    warnings,
)


def chart(folder, *lines):
    return read(folder, "chart.mmd", "\n".join(["flowchart TD", *lines]).encode())


def test_questions_fixes_order_and_title(tmp_path):
    reading = read(tmp_path, "lamp.mmd", LAMP)
    pack = reading.pack
    assert answers(pack) == LAMP_ANSWERS
    assert needs(pack, asked(pack, "Is the bulb dead?")) == [{"Is it plugged in?": True}]
    assert not any(item.needs for item in pack.possibilities)
    assert (pack.name, pack.topics[0].about) == ("lamp", ("My lamp is dark",))
    assert not reading.warnings


@pytest.mark.parametrize(
    "lines",
    [
        "Q{On?}--Yes-->A[Go];Q--No-->B(Stop it)",
        'Q{{"On?"}} ==>|"YES"| A([Go]):::ok\nQ -. no .-> B[["Stop it"]] %% a remark',
        "Q((On?)) == Y ==> A>Go]\nQ ---|N| B[(Stop it)]\nstyle Q fill:#f00\nA ~~~ B",
        "Q -->|✅ Yes| A\nQ -->|❌ No| B\nA[/Go/]\nB[\\Stop it\\]\nQ[On?]",
        'Q@{ shape: diam, label: "On?" } e1@--> |Yes| A[Go]\nQ -- "No" --> B[Stop it]',
        "Q{On?} -->|Yes| x[Yes]\nx-->A[Go]\nQ -->|No| B[Stop it]",
        "q-1{On?} --> y[Yes] --> A[Go]\nq-1 --> n[No] --> B[Stop it]",
        "subgraph s [Inner]\ndirection LR\nA[Go]\nend\nQ{On?} -->|Yes| s\nQ -->|No| B[Stop it]",
        "%%{init: {'theme': 'dark'}}%%\nQ{On?} -->|Yes| A[Go]\nQ -->|No power| B[Stop it]",
        'Q{On?} -->|Yes| A[Go]\nQ -->|No| B["`**Stop**\nit`"]\nclassDef x fill:#fff;',
    ],
)
def test_every_spelling_gives_the_same_chart(tmp_path, lines):
    assert answers(chart(tmp_path, lines).pack) == {"Go": {"On?": 1}, "Stop it": {"On?": 0}}


@pytest.mark.parametrize(
    ("label", "text"),
    [
        ('"Say #quot;hi#quot; #35;1 #amp;lt; &lt;b&gt;"', 'Say "hi" #1 &lt; <b>'),
        ('"a [b] (c) {d} | e; f --> g %% h"', "a [b] (c) {d} | e; f --> g %% h"),
        ("Open<br/>the <b>door</b>", "Open the door"),
        ("Read log[0] on <host>", "Read log[0] on <host>"),
        (r'"Open C:\new"', r"Open C:\new"),
        ('"Visit /a?b=1&copy=2 #nothing;"', "Visit /a?b=1&copy=2 #nothing;"),
    ],
)
def test_text_is_as_the_file_words_it(tmp_path, label, text):
    assert list(answers(chart(tmp_path, f"Q{{On?}} -->|Yes| A[{label}]").pack)) == [text]


def test_a_title_with_a_colon_is_read(tmp_path):
    text = LAMP.replace("My lamp is dark", "Lamp: no light")
    assert read(tmp_path, "lamp.mmd", text).pack.title == "Lamp: no light"


def test_many_ways_become_yes_no_questions(tmp_path):
    pack = chart(tmp_path, "Q{Colour?} -->|Red| A[Toner]", "Q -->|No light| B[Power]").pack
    red, dark = "Colour? Is it this: Red?", "Colour? Is it this: No light?"
    assert answers(pack) == {"Toner": {red: 1, dark: 0}, "Power": {red: 0, dark: 1}}


def test_a_shared_fix_answers_maybe_where_both_branches_reach_it(tmp_path):
    lines = (
        "A{A?} -->|Yes| B{B?} -->|Yes| X[Call us]",
        "B -->|No| Y[Wait]",
        "A -->|No| Z[Call us]",
    )
    assert answers(chart(tmp_path, *lines).pack)["Call us"] == {"A?": 0.5, "B?": 1}


def test_a_step_that_loops_back_or_rejoins_is_a_fix(tmp_path):
    lines = (
        "S([Start]) --> A{A?} -->|No| P[Plug it in] --> A",
        "A -->|Yes| B{B?} -->|No| L[Load paper] --> C{C?}",
        "B -->|Yes| C -->|Yes| X[Clear the jam] --> E([End])",
    )
    pack = chart(tmp_path, *lines).pack
    assert list(answers(pack)) == ["Plug it in", "Load paper", "Clear the jam"]
    assert needs(pack, asked(pack, "C?")) == [{"B?": True}, {"B?": False}]


def test_a_leaf_that_closes_several_steps_follows_each_and_is_a_fix_too(tmp_path):
    lines = ("S[It won't shut down] --> A{A?} -->|Yes| X[X] --> L[Log it]", "A -->|No| Y[Y] --> L")
    pack = chart(tmp_path, *lines).pack
    assert [item.steps for item in pack.possibilities] == [("X", "Log it"), ("Y", "Log it"), ()]
    assert pack.title == "It won't shut down"


def test_the_charts_own_did_it_work_is_left_to_the_bot(tmp_path):
    lines = ("A{A?} -->|Yes| R[Restart] --> W{Fixed?} -->|Yes| D[Done]", "W -->|No| C[Call us]")
    reading = chart(tmp_path, *lines)
    assert answers(reading.pack) == {"Restart": {"A?": 1}, "Call us": {"A?": 1}}
    assert '"Fixed?" is not asked' in warnings(reading)


def test_a_warning_goes_with_every_question_and_fix_after_it(tmp_path):
    lines = (
        "A{Dead?} -->|Yes| W[Unplug it first] --> B{Fuse blown?} -->|Yes| F[Swap the fuse]",
        "B -->|No| C{Burnt?} -->|Yes| R[Replace the board]",
        "A -->|No| N[Leave it]",
    )
    pack = chart(tmp_path, *lines).pack
    assert asked(pack, "Fuse blown?").safety
    assert asked(pack, "Fuse blown?").help == asked(pack, "Burnt?").help == "Unplug it first"
    assert named(pack, "Replace the board").steps == ("Unplug it first", "Replace the board")
    assert named(pack, "Leave it").steps == ()


@pytest.mark.parametrize("box", ["{Have you unplugged it?}", "{Ready?}:::safety"])
def test_a_safety_question_guards_all_that_is_behind_it(tmp_path, box):
    pack = chart(tmp_path, f"S{box} -->|Yes| B{{B?}} -->|No| C{{C?}} -->|Yes| F[Open it]").pack
    safety = pack.questions[0]
    assert safety.safety
    assert needs(pack, asked(pack, "C?")) == [{safety.text: True, "B?": False}]
    assert needs(pack, named(pack, "Open it")) == [{safety.text: True}]


def test_what_is_left_out_is_reported_with_its_line(tmp_path):
    reading = chart(tmp_path, "Q{On?} -->|Yes| A[Go]", "L[Legend]", "Q -->|No| A2", "A[Other]")
    assert [item.line for item in reading.warnings] == [3, 4, 5]


def test_a_syntax_error_names_its_line_in_markdown(tmp_path):
    [(line, message)] = errors(tmp_path, "page.md", "# T\n\n```mermaid\ngraph TD\nA -> B\n```\n")
    assert line == 5
    assert "Expected an arrow" in message


def test_markdown_keeps_its_charts_apart_and_reports_other_diagrams(tmp_path):
    other = "graph LR\nA{Is it loud?} -->|Yes| B[Turn it down]\n"
    blocks = {"Lamp": LAMP, "Radio": other, "Calls": "sequenceDiagram\nA-->>B: hi\n"}
    text = "".join(f"## {name}\n```mermaid\n{body}```\n" for name, body in blocks.items())
    reading = read(tmp_path, "page.md", text)
    assert answers(reading.pack) == LAMP_ANSWERS | {"Turn it down": {"Is it loud?": 1}}
    assert '"Calls" is left out' in warnings(reading)


MODEL = """<mxGraphModel><root><mxCell id="0"/><mxCell id="1" parent="0"/>
<mxCell id="q" value="Is it&lt;br&gt;on?" style="rhombus;html=1" vertex="1" parent="1"/>
<UserObject id="a" label="a &lt; b" link="https://example.com/a"><mxCell vertex="1"/></UserObject>
<mxCell id="b" value="Switch it on" vertex="1" parent="1"/>
<mxCell id="e1" edge="1" source="q" target="a"/><mxCell id="l" value="Yes" vertex="1" parent="e1"/>
<mxCell id="e2" value="No" edge="1" source="b" target="q" style="endArrow=none;startArrow=block"/>
</root></mxGraphModel>"""


def compressed(text):
    return base64.b64encode(zlib.compress(quote(text).encode(), wbits=-15)).decode()


@pytest.mark.parametrize("page", [MODEL, compressed(MODEL)])
def test_drawio(tmp_path, page):
    text = f'<mxfile><diagram name="Page-1">{page}</diagram></mxfile>'
    pack = read(tmp_path, "chart.drawio", text).pack
    assert answers(pack) == {"a < b": {"Is it on?": 1}, "Switch it on": {"Is it on?": 0}}
    assert named(pack, "a < b").link == "https://example.com/a"


def test_a_loose_drawio_arrow_is_an_error(tmp_path):
    [(_, message)] = errors(tmp_path, "chart.drawio", MODEL.replace(' target="a"', ""))
    assert 'The arrow "Yes" at "Is it on?" has a loose end' in message


@pytest.mark.parametrize(
    ("name", "text"),
    [
        (
            "steps.md",
            "1. Is it plugged in?\n   - **No** → Plug it in\n   - Yes → Step 2\n\n"
            "2. Is the bulb dead?\n   - If yes, Replace the bulb\n   - No: Buy a lamp\n",
        ),
        (
            "nested.txt",
            "Is it plugged in?\n├─ No -> Plug it\n│   in\n└─ Yes\n   └─ Is the bulb dead?\n"
            "      ├─ Yes -> Replace the bulb\n      └─ No -> Buy a lamp\n",
        ),
        (
            "writer.txt",
            "    1. Is it plugged in?\n        ◦ No –> Plug it in\n        ◦ Yes → Step 2\n"
            "    2. Is the bulb dead?\n        ▪ Yes → Replace the bulb\n"
            "        ▪ No → Buy a lamp\n",
        ),
        (
            "word.txt",
            "1.\tIs it plugged in?\no\tNo \uf0e0 Plug it in\n2.\tIs the bulb dead?\n"
            "o\tYes \uf0e0 Replace the bulb\no\tNo \uf0e0 Buy a lamp\n",
        ),
        ("pasted.txt", f"```mermaid\n{LAMP}```\n"),
        (
            "flat.txt",
            "Is it plugged in?\nNo => Plug it in\nIs the bulb dead?\nYes => Replace the bulb\n"
            "No => Buy a lamp\n",
        ),
    ],
)
def test_a_typed_tree_reads_as_the_chart_does(tmp_path, name, text):
    assert answers(read(tmp_path, name, text).pack) == LAMP_ANSWERS


def test_a_jump_to_no_step_is_an_error(tmp_path):
    text = "1. On?\n   Yes -> Step 7\n   No -> Switch it on\n"
    assert errors(tmp_path, "tree.txt", text) == [(2, "There is no step 7. Correct the number.")]
