"""A model's ideas in troubleshooting: after the pack's, and never around a safety step."""

import pytest

from askwise.engines.evaluation.baselines import PaperAsker
from askwise.engines.models.line_up import line_up
from askwise.engines.models.options import ModelOptions
from askwise.engines.packs.load import load_pack
from askwise.engines.uot.moves import Answer, Move, Step
from askwise.engines.uot.open_set.asker import Asker
from askwise.engines.uot.open_set.brief import Brief, Table
from askwise.engines.uot.open_set.expansion import Expansion, ExpansionRow
from askwise.engines.uot.open_set.names import is_from_open_set
from askwise.engines.uot.open_set.state import OpenSetState
from askwise.engines.uot.open_set.writer import Writer
from tests.standins.models import AnthropicStandIn

LAMP = """\
questions:
  unplugged: {text: "Have you unplugged it?", safety: true}
possibilities:
  Change the fuse: {needs: {unplugged: yes}}
"""
IDEAS = {
    "shortlist": ["Loose bulb", "change the fuse"],
    "questions": [],
    "rows": [
        {"id": 0, "name": name, "yes": [], "no": [], "steps": ["Look at it."]}
        for name in ("change the fuse", "Loose bulb")
    ],
    "coverage": 90,
}


@pytest.fixture
async def moves(tmp_path):
    (tmp_path / "lamp.yaml").write_text(LAMP)
    table = Table(load_pack(tmp_path / "lamp.yaml"))

    async def play(method, unplugged):
        asker, steps = method(Writer(models[0]), Brief("support", "my lamp is dead"), table), []
        while move := await asker.move(steps, 20 - len(steps)):
            steps.append(Step(move, unplugged if move.kind == "question" else Answer.NO))
        if method is Asker:
            await asker.close()
        return [(step.move.text, is_from_open_set(step.move)) for step in steps]

    async with AnthropicStandIn(lambda _: IDEAS) as server:
        models = line_up(ModelOptions(**server.settings))
        yield play
        await models.close()


async def test_an_idea_comes_after_the_packs_fixes_is_marked_and_repeats_none_of_them(moves):
    assert await moves(Asker, Answer.YES) == [
        ("Have you unplugged it?", False),
        ("Change the fuse", False),
        ("Loose bulb", True),
    ]


@pytest.mark.parametrize("method", [Asker, PaperAsker])
@pytest.mark.parametrize("answer", [Answer.NO, Answer.PROBABLY, Answer.DONT_KNOW])
async def test_nothing_is_suggested_once_a_safety_step_is_not_confirmed(moves, method, answer):
    assert await moves(method, answer) == [("Have you unplugged it?", False)]


def test_an_idea_that_was_written_before_a_safety_step_was_refused_is_withheld(tmp_path):
    (tmp_path / "lamp.yaml").write_text(LAMP)
    table = Table(load_pack(tmp_path / "lamp.yaml"))
    idea = ExpansionRow(id="model-0123456789ab", name="Swap the plug's fuse", cells="")
    notebook = OpenSetState(pages=[Expansion(depth=0, coverage=0.9, rows=[idea])])
    [safety] = table.pack.questions
    refused = [Step(Move("question", safety.id, safety.text), Answer.NO)]
    assert notebook.decide(table, Brief("support"), refused, 10).plan.move is None
