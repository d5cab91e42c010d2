"""Watched channels: their reports and alerts."""

import time

import pytest

from askwise.dialogue.core.events import DAY, Said
from askwise.dialogue.sentiment.drops import has_dropped
from tests.dialogue.sentiment.channels import (
    CROSS,
    GLAD,
    PLAIN,
    alerts_to_leads,
    chatter,
    report,
    watched,
)


async def test_watching_needs_an_admin_and_sight_of_the_chat_and_says_so_there(world):
    here = await world()
    ann, admin = here.person("ann", "team"), here.person("admin", "team")
    assert "Only an admin" in (await ann.say("/sentiment watch"))[0].text
    here.platform.readable = False
    assert "can't see" in (await admin.say("/sentiment watch"))[0].text
    await chatter(here, GLAD, GLAD, GLAD)
    here.platform.readable = True
    [notice] = await admin.say("/sentiment Watch")
    assert not notice.private
    assert "not its text" in notice.text
    assert "not sent to any language model" in notice.text
    assert "no report yet" in (await report(here)).text


async def test_a_day_with_too_few_authors_is_in_no_figure(world):
    here = await watched(world)
    await chatter(here, CROSS, CROSS, CROSS, authors=("ann", "bob"))
    assert "no report yet" in (await report(here)).text
    await here.skip(DAY)
    await chatter(here, GLAD, GLAD, GLAD)
    shown = await report(here, "2 weeks")
    assert "Negative: 0" in shown.text
    assert shown.footer.endswith("people wrote: 1.")  # the silent days are not "left out"
    assert "1 to 90 days" in (await report(here, "91d")).text


async def test_a_reports_period_can_be_a_word(world):
    here = await watched(world)
    await chatter(here, GLAD, GLAD, GLAD)
    titles = [(await report(here, word)).title for word in ("today", "week", "for the last month")]
    assert [title.split("mood ")[1] for title in titles] == ["today", "over 7 days", "over 30 days"]


async def test_opting_out_deletes_a_persons_labels_and_unwatch_ends_it_for_all(world):
    here = await watched(world)
    await chatter(here, GLAD, GLAD, GLAD, CROSS, authors=("ann", "bob", "cy", "di"))
    await here.person("di", "team").press("Leave me out")
    await chatter(here, CROSS, authors=("di",))
    await here.person("admin", "team").say("/sentiment unwatch")
    await chatter(here, CROSS)
    assert (await report(here)).text.startswith("3 messages")


async def test_a_clear_drop_alerts_the_chosen_chat_once(world):
    here = await watched(world)
    await alerts_to_leads(here, "When the mood drops")
    place = here.person("ann", "team").place
    for at in range(120):
        label, when = (0, 0, 1, 0, -1, 1, 0)[at % 7], time.time() - 1000 + at
        await here.moods.note(place.scope, place.channel, f"m{at}", "ann", label, when)
    _, [alert] = await chatter(here, *[CROSS] * 25)
    assert alert.to.chat == "leads"
    assert alert.text.startswith("📉 The mood in #team has dropped")


async def test_a_customer_channel_alerts_on_a_strong_complaint_with_its_link(world):
    here = await watched(world)
    await alerts_to_leads(here, "Also on each strong complaint")
    events, [alert] = await chatter(here, PLAIN, CROSS, GLAD)
    assert alert.link == f"https://chat.example/team/{events[1].message}"
    assert CROSS not in alert.text


def test_one_persons_bad_day_is_no_drop():
    usual = [((0, 1, 0, -1, 0)[at % 5], str(at % 9), 0.0) for at in range(200)]
    assert has_dropped([(-1, str(at % 3), 1.0) for at in range(20)] + usual, 3)
    assert not has_dropped([(-1, "one", 1.0)] * 20 + usual, 3)


async def test_asking_before_and_after_one_message_does_not_show_its_label(world):
    here = await watched(world)
    await chatter(here, GLAD, GLAD, GLAD)
    before = await report(here)
    await chatter(here, CROSS)
    assert (await report(here)).text == before.text
    await chatter(here, PLAIN, PLAIN, authors=("bob", "cy"))
    assert (await report(here)).text.startswith("6 messages")


@pytest.mark.parametrize(("authors", "total"), [(["ann"], 3), (["ann", "bob", "cy"], 6)])
async def test_a_later_days_report_does_not_single_out_who_wrote_last(world, authors, total):
    here = await watched(world)
    await chatter(here, GLAD, GLAD, GLAD)
    await report(here)
    await chatter(here, CROSS, CROSS, CROSS, authors=authors)
    for _ in range(3):
        await here.skip(DAY)
        assert (await report(here)).text.startswith(f"{total} messages")


async def test_an_opt_out_in_another_chat_holds_here(world):
    here = await watched(world)
    await here.person("cy", space="their own").say("/sentiment opt out")
    await chatter(here, GLAD, GLAD, GLAD)
    assert "no report yet" in (await report(here)).text


async def test_unwatch_right_after_watch_leaves_the_chat_unwatched(world):
    here = await world()
    admin = here.person("admin", "team")
    known = {"user": admin.user.model_copy(update={"admin": True})}
    await here.submit(
        *(admin.event(Said(text=f"/sentiment {w}"), **known) for w in ("watch", "unwatch"))
    )
    assert "not tracking" in (await report(here)).text
