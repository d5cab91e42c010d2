"""Wherever a user meets a spent budget they are told so, and not to try again."""

import pytest

from askwise.engines.packs.load import load_pack
from tests.standins.knowing import Knowing, zoo
from tests.standins.models import OpenAIStandIn

LAMP = """\
possibilities:
  Change the fuse: {symptoms: [my lamp is dead], steps: [Fit a new fuse.]}
"""


@pytest.fixture
async def model(tmp_path):
    async with OpenAIStandIn(Knowing(load_pack(zoo(tmp_path)))) as server:
        yield server


@pytest.fixture(params=["daily_budget", "user_daily_budget"])
def penniless(request, world, model):
    async def start(*packs, **settings):
        here = await world(list(packs) or None, **model.settings, **{request.param: 0}, **settings)
        return here.person()

    yield start
    assert model.calls == []


def mentions(replies):
    said = [f"{reply.text} {reply.footer}".lower() for reply in replies]
    assert not any("try again" in each for each in said)
    return sum("budget" in each for each in said)


async def say_no_to_the_end(person, opening):
    replies = await person.say(opening)
    while replies[-1].kind in ("question", "guess"):
        replies += await person.say("no")
    return replies


async def test_a_verdict_says_why_the_models_were_left_out(penniless):
    [verdict] = await (await penniless()).say("/sentiment thanks, that was quick")
    assert (verdict.subject, mentions([verdict])) == ("positive", 1)
    assert "Not available" not in verdict.footer


@pytest.mark.parametrize("method", ["askwise", "paper"])
async def test_a_game_says_so_once_and_goes_on_from_its_pack(penniless, pets, method):
    replies = await say_no_to_the_end(await penniless(pets, question_method=method), "/play")
    assert mentions(replies) == 1
    assert any(reply.kind == "guess" for reply in replies)


@pytest.mark.parametrize("method", ["askwise", "paper"])
async def test_a_themed_game_offers_no_retry(penniless, pets, method):
    ann = await penniless(pets, question_method=method)
    for text in ("/play beasts", "again"):
        replies = await ann.say(text)
        assert mentions(replies) == 1
        assert [button.label for row in replies[-1].buttons for button in row] == ["Stop"]


async def test_a_themed_game_goes_on_once_there_is_money(world, model, pets):
    here = await world([pets], **model.settings, daily_budget=0)
    ann = here.person()
    await ann.say("/play beasts")
    here.runtime.settings.daily_budget = 1
    replies = await ann.say("again")
    assert (replies[-1].kind, mentions(replies)) == ("question", 0)


async def test_a_reply_that_only_a_model_could_read_is_asked_for_again(penniless, pets):
    ann = await penniless(pets)
    [question] = await ann.say("/play")
    replies = await ann.say("qwzx vrrp")
    assert (mentions(replies), replies[-1].subject) == (1, question.subject)


async def test_a_case_says_so_before_it_goes_to_a_person(penniless, tmp_path):
    (tmp_path / "lamp.yaml").write_text(LAMP)
    ann = await penniless(tmp_path / "lamp.yaml")
    replies = await say_no_to_the_end(ann, "/support my lamp is dead")
    assert mentions(replies) == 1
    assert "gave_up" in [reply.kind for reply in replies]
