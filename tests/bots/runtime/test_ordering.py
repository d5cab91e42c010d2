"""A typed answer counts if its writer could have seen the question, and only then."""

import asyncio

import pytest

from askwise.bots.adapter import TryLaterError
from askwise.dialogue.core.events import Said
from tests.bots.runtime.test_runtime import until
from tests.conftest import KEY

SKEWS = [-3600, -60, 0, 60, 3600]


@pytest.fixture(autouse=True)
def abrupt_stops(monkeypatch):
    monkeypatch.setattr("askwise.bots.runtime.DRAIN_SECONDS", 0)


def titles(replies):
    return [reply.title or "refused" for reply in replies]


@pytest.mark.parametrize("skew", SKEWS)
async def test_an_answer_counts_whatever_our_clock_says(world, skew):
    here = await world()
    here.platform.skew, ann = skew, here.person()
    await ann.say("/play")
    assert titles(await ann.say("no")) == ["Question 2 of 20"]
    await ann.press("No")
    assert titles(await ann.say("no")) == ["Question 4 of 20"]


@pytest.mark.parametrize("skew", SKEWS)
@pytest.mark.parametrize("edited", [False, True])
async def test_one_that_was_written_earlier_is_refused_however_late_it_comes(world, skew, edited):
    here = await world()
    here.platform.skew, ann = skew, here.person()
    await ann.say("/play")
    first = ann.pressing("No") if edited else ann.event(Said(text="no"))
    second = ann.event(Said(text="no"))
    await here.submit(first)
    assert titles(await here.submit(second)) == ["refused"]


async def test_an_answer_counts_if_the_bot_died_before_recording_its_question(world, database_url):
    here = await world(database_url=database_url, encryption_key=KEY)
    ann, send = here.person(), here.platform.send

    async def send_and_hang(delivery):
        await send(delivery)
        await asyncio.Event().wait()

    here.platform.send = send_and_hang
    await here.runtime.submit(ann.event(Said(text="/play")))
    await until(lambda: ann.seen)
    await here.runtime.stop()
    answer, here.platform.send = ann.event(Said(text="no")), send
    await here.start()
    assert titles(await here.submit(answer))[-1] == "Question 2 of 20"


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize(("maybe_sent", "title"), [(True, "Question 2 of 20"), (False, "refused")])
async def test_after_a_failed_send_it_counts_only_if_that_may_have_arrived(
    world, restart, maybe_sent, title
):
    here = await world()
    ann = here.person()
    here.platform.failures += [TryLaterError(60, maybe_sent=maybe_sent), TryLaterError(60)]
    await ann.say("/play")
    await here.skip(61)
    await ann.say("no")
    if restart:
        await here.restart()
    assert titles(await here.skip(61)) == ["Question 1 of 20", title]


@pytest.mark.parametrize("known_by", ["a press", "its buttons"])
async def test_an_agents_reply_to_the_first_copy_of_a_card_reaches_the_user(world, known_by):
    here = await world(support_teams="desk")
    ann, agent, send = here.person(), here.person("agent", "desk"), here.platform.send

    async def send_and_time_out(delivery):
        here.platform.send = send
        await send(delivery)
        raise TryLaterError(0, maybe_sent=True)

    here.platform.send = send_and_time_out
    await ann.say("/support I want a person")
    first, second = agent.seen
    await agent.press("Claim", first if known_by == "a press" else second)
    shown = {} if known_by == "a press" else {"about_button": first.data("Resolve").data}
    words = Said(text="your password is Tulip#4471", addressed=False)
    await here.submit(agent.event(words, about=first.id, **shown))
    assert ann.seen[-1].reply.text == words.text
