import json
from pathlib import Path

import jsonschema
import pytest
from ruamel.yaml import YAML

from askwise.engines.packs.document import schema_json
from tests.engines.packs.samples import answers, errors, named, needs, read, warnings

BIRDS = """\
title: Birds
questions:
  flies: Can it fly?
  swims: {text: Can it swim?, unstated: unknown}
  red: {text: Is it red?, cost: 2, needs: {flies: yes}}
possibilities:
  bird:
    unstated: no
    tier: 2
    yes: flies
    members:
      penguin: {tier: 1, no: flies, yes: [swims], aliases: [emperor penguin]}
      robin: {probably: red}
      sparrow:
  stone: {chance: {red: 0.1}}
"""


def test_the_innermost_statement_wins(tmp_path):
    pack = read(tmp_path, "birds.yaml", BIRDS).pack
    assert answers(pack) == {
        "penguin": {"Can it fly?": 0, "Can it swim?": 1, "Is it red?": 0},
        "robin": {"Can it fly?": 1, "Is it red?": 0.75},
        "sparrow": {"Can it fly?": 1, "Is it red?": 0},
        "stone": {"Is it red?": 0.1},
    }
    assert [item.prior for item in pack.possibilities] == [27, 9, 9, 1]
    assert named(pack, "robin").groups == ("bird",)
    assert needs(pack, pack.questions[2]) == [{"Can it fly?": True}]


def test_a_member_keeps_its_groups_steps_and_needs(tmp_path):
    text = """\
    questions: {off: Is it off?, cool: Is it cool?}
    possibilities:
      inside:
        needs: {off: yes}
        steps: Open it.
        members: {fuse: {needs: {cool: yes}, steps: [Swap the fuse.]}}
    """
    pack = read(tmp_path, "p.yaml", text).pack
    assert pack.possibilities[0].steps == ("Open it.", "Swap the fuse.")
    assert needs(pack, pack.possibilities[0]) == [{"Is it off?": True, "Is it cool?": True}]


def test_unquoted_words_and_numbers_keep_their_spelling(tmp_path):
    text = """\
    title: no
    questions: {on: Is it on?, 010: 1.10}
    possibilities:
      NO: {yes: [on, 010], aliases: [off, 12:30, 2024-01-01]}
      null: {no: on}
    """
    pack = read(tmp_path, "p.yaml", text).pack
    assert pack.title == "no"
    assert answers(pack) == {"NO": {"Is it on?": 1, "1.10": 1}, "null": {"Is it on?": 0}}
    assert pack.possibilities[0].aliases == ("off", "12:30", "2024-01-01")


def test_anchors_and_merge_keys_work(tmp_path):
    text = "questions: {a: A?}\npossibilities:\n  x: &x {yes: a, cost: 3}\n  y: {<<: *x, cost: 2}\n"
    pack = read(tmp_path, "p.yaml", text).pack
    assert answers(pack)["y"] == {"A?": 1}
    assert named(pack, "y").cost == 2


@pytest.mark.parametrize(
    ("entry", "line", "advice"),
    [
        ("x:\n    yes: [ligth]", 5, 'Did you mean "light"?'),
        ("x:\n    step: Do it", 5, 'Did you mean "steps"?'),
        ("x:\n    penguin: {}", 5, "members go under `members:`"),
        ("x:\n  x:", 5, "already on line 4"),
        ("x:\n    yes: light\n    no: light", 6, "both `yes` and `no`"),
        ("x:\n    steps:\n      - Fine\n      - Note: wait", 7, "in quotes"),
        ("x:\n    prior: -1", 5, "greater than"),
        ("x:\n    prior: .nan", 5, "Write a number"),
        ("x:\n    tier: 1\n    prior: 2", 4, "not both"),
        ("x:\n    needs: {light: perhaps}", 5, "Write yes or no"),
        ("x:\n    row: 1 0", 5, "needs 1 values"),
        ("x:\n\tyes: light", 5, "Indent with spaces"),
        ("x: !!python/object:os.getcwd {}", 4, "starts with !"),
        ("x: &x {members: {y: *x}}", 4, "no finished &anchor"),
        ("g: {members: {x: }}\n  x:", 5, "entry on line 4"),
        ("x:\n---\ntitle: more", 5, "second document"),
    ],
)
def test_a_mistake_gets_its_line_and_its_fix(tmp_path, entry, line, advice):
    text = f"questions:\n  light: Is it lit?\npossibilities:\n  {entry}\n"
    [(found, message)] = errors(tmp_path, "p.yaml", text.encode())
    assert (found, advice in message) == (line, True), message


def test_questions_that_wait_for_each_other_are_refused(tmp_path):
    text = """\
    questions:
      a: {text: A?, needs: {b: yes}}
      b: {text: B?, needs: {a: no}}
    possibilities: {x: }
    """
    assert [line for line, message in errors(tmp_path, "p.yaml", text) if "circle" in message] == [
        2,
        3,
    ]


def test_text_cut_off_by_a_comment_sign_is_reported(tmp_path):
    text = "title: Café  # a comment\nquestions:\n  e: Is it error #5?\npossibilities: {x: }\n"
    assert [item.line for item in read(tmp_path, "p.yaml", text).warnings] == [3]


def test_an_empty_group_is_reported_and_is_no_possibility(tmp_path):
    reading = read(tmp_path, "p.yaml", "possibilities:\n  x:\n  g:\n    members:\n")
    assert list(answers(reading.pack)) == ["x"]
    assert "has no members" in warnings(reading)


def test_the_published_schema_is_current_and_accepts_a_pack():
    published = Path(__file__).parents[4] / "docs" / "pack.schema.json"
    schema = json.loads(schema_json())
    assert json.loads(published.read_text()) == schema
    jsonschema.validate(YAML().load(BIRDS), schema)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate({"possibilities": {"x": {"step": "Do it"}}}, schema)
