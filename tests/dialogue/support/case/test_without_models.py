"""A desk whose embedded models are missing."""

import pytest

from askwise.engines.embedded.entailment import NLI
from askwise.engines.embedded.hub import E5_SMALL, MINILM, fetch
from tests.dialogue.support.cases import move_in, text_of

FIRE = "my laptop battery is swollen and smoking"

WIFI = "my wifi keeps dropping"


@pytest.fixture
def provide(tmp_path):
    def link(*models):
        for model in models:
            (tmp_path / model.name).symlink_to(fetch(model))

    return link


@pytest.fixture
async def here(world, tmp_path):
    return await world(
        support_teams=["team"],
        embedded_models_dir=tmp_path,
        embedded_cache_dir=tmp_path / "converted",
    )


def card(here):
    return text_of([here.person("bob", "team").seen[-1].reply])


@pytest.mark.parametrize(
    "lines",
    [
        [f"/support {FIRE}"],
        [FIRE],
        ["/support", FIRE],
        [f"/support {WIFI}", FIRE],
        ["/support no smoke, it just won't start", "now there is smoke coming from my computer"],
    ],
)
async def test_an_emergency_is_heard_wherever_it_is_said(here, lines):
    ann = here.person()
    for line in lines:
        replies = await ann.say(line)
    assert "Do this now" in text_of(replies)
    assert "fire risk" in card(here)
    assert move_in(replies) is None


async def test_an_emergency_is_heard_with_the_encoder_alone(here, provide):
    provide(MINILM)
    assert "Do this now" in text_of(await here.person().say(f"/support {FIRE}"))
    assert "Wi-Fi" in move_in(await here.person("cy").say("wifi signal weak upstairs")).text


@pytest.mark.parametrize("opening", [[f"/support {WIFI}"], [WIFI], ["/support", WIFI]])
@pytest.mark.parametrize("wish", ["yes", "yes please", "person"])
async def test_anything_else_gets_the_offer_of_a_person_and_no_question(here, opening, wish):
    ann = here.person()
    for line in opening:
        replies = await ann.say(line)
    assert "not ready" in text_of(replies)
    assert "Get a person" in ann.seen[-1].labels
    for line in "no", "it began on Monday", "/undo", "no thanks":
        replies += await ann.say(line)
    assert move_in(replies) is None
    await ann.say(wish if wish == "person" else "hello?")
    await ann.say(wish)
    assert WIFI in "\n".join(each.reply.text for each in here.person("bob", "team").seen)


async def test_text_that_names_no_fault_is_told_so_and_opens_no_case(here):
    ann = here.person()
    for line in "the fridge is leaking", "lovely", "/sentiment lovely":
        [reply] = await ann.say(line)
        assert "not ready" in reply.text
    assert "Nothing is going on" in text_of(await ann.say("/stop"))


@pytest.mark.parametrize("line", ["FIRE", "Akku brennt", "ноутбук дымится", "电池冒烟了"])
async def test_a_word_or_two_in_any_language_get_the_safety_line(here, line):
    assert "emergency services" in text_of(await here.person().say(line))


async def test_a_waiting_case_goes_on_once_the_models_are_there(here, provide):
    ann, cy = here.person(), here.person("cy")
    for each in ann, cy:
        await each.say(f"/support {WIFI}")
    provide(MINILM, E5_SMALL, NLI)
    await cy.say("it began on Monday")
    await here.skip(60)
    for each in ann, cy:
        assert "Wi-Fi" in move_in([message.reply for message in each.seen]).text
        assert sum("Yes" in message.labels for message in each.seen) == 1
