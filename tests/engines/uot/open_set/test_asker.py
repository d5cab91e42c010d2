"""The open set for a program, which has no runtime to bring it the model's pages."""

import asyncio

import pytest

from askwise.engines.models.line_up import line_up
from askwise.engines.models.options import ModelOptions
from askwise.engines.packs.load import load_pack
from askwise.engines.uot.moves import Answer, Move, Step
from askwise.engines.uot.open_set.asker import Asker
from askwise.engines.uot.open_set.brief import Brief, Table
from askwise.engines.uot.open_set.writer import Writer
from askwise.engines.uot.simulation import TablePlayer
from tests.standins.knowing import Knowing, zoo
from tests.standins.models import OpenAIStandIn

GAME = Brief("game", "beasts")


@pytest.fixture
async def server(tmp_path):
    async with OpenAIStandIn(Knowing(load_pack(zoo(tmp_path)))) as server:
        yield server


@pytest.fixture
async def writer(server):
    models = line_up(ModelOptions(**server.settings))
    yield Writer(models[0])
    await models.close()


async def test_a_caller_who_stops_waiting_can_ask_again_at_no_cost(server, writer):
    asker = Asker(writer, GAME)
    with pytest.raises(TimeoutError):
        async with asyncio.timeout(0):
            await asker.move([], 20)
    assert (await asker.move([], 20)).kind == "question"
    assert len(server.calls) == 1
    await asker.close()


async def test_a_page_is_used_once_it_has_come_though_the_pack_still_has_questions(
    server, writer, tmp_path
):
    pack = load_pack(zoo(tmp_path, things=40))
    asker = Asker(writer, GAME, Table(pack))
    steps = [Step(Move("guess", x.id, x.name), Answer.NO) for x in pack.possibilities[:2]]
    answer = TablePlayer(load_pack(zoo(tmp_path))).thinking_of("beast 50")
    while move := await asker.move(steps, 20 - len(steps)):
        await asker.close()  # the player reads for as long as the model writes
        steps.append(Step(move, answer(move)))
    assert [step.move.text for step in steps[2:] if step.move.kind == "guess"] == ["beast 50"]
    assert len(steps) < 12
