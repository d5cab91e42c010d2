import time

import pytest
from sqlalchemy import select

from askwise.dialogue.core.events import DAY, Command, Deleted, Edited, Said
from askwise.dialogue.sentiment.drops import has_dropped
from askwise.storage import schema
from tests.standins.models import AnthropicStandIn, Fault, OpenAIStandIn

GLAD, CROSS, PLAIN = (
    "I love it, thank you so much!",
    "This is awful, I hate it",
    "The meeting is at 3",
)


async def watched(world, **settings):
    here = await world(**settings)
    await here.person("admin", "team").say("/sentiment watch")
    return here


async def chatter(here, *texts, authors=("ann", "bob", "cy")):
    people = [here.person(name, "team") for name in authors]
    events = [
        people[at % len(people)].event(Said(text=text, addressed=False))
        for at, text in enumerate(texts)
    ]
    return events, await here.submit(*events)


async def report(here, period=""):
    [reply] = await here.person("ann", "team").say(f"/sentiment report {period}")
    return reply


async def test_a_verdict_is_private_explained_and_can_be_opened_and_shared(world):
    here = await world()
    ann, bob = here.person("ann", "team"), here.person("bob", "team")
    [verdict] = await ann.say(f"/sentiment {GLAD}")
    assert (verdict.kind, verdict.subject, bob.seen) == ("sentiment", "positive", [])
    assert "% sure" in verdict.title
    assert "embedded" in verdict.footer
    [exchange] = await ann.press("Show exchange")
    assert "Negotiation 2: agreed on 🙂 Positive" in exchange.text
    await bob.press("Share", ann.seen[0])
    assert "Only the person" in bob.seen[-1].reply.text
    await ann.press("Share")
    assert GLAD in bob.seen[-1].reply.text


async def test_a_command_on_an_existing_message_labels_that_message(world):
    here = await world()
    [verdict] = await here.submit(here.person().event(Command(name="sentiment", quoted=CROSS)))
    assert verdict.subject == "negative"


@pytest.mark.parametrize(
    "text", ["watch this, it is great", "report cards are out", "alerts are bad"]
)
async def test_text_that_only_starts_like_a_subcommand_is_labelled(world, text):
    [verdict] = await (await world()).person("admin", "team").say(f"/sentiment {text}")
    assert verdict.kind == "sentiment"


async def test_other_private_text_gets_its_mood_and_buttons(world):
    ann = (await world()).person()
    [verdict] = await ann.say(GLAD)
    assert verdict.subject == "positive"
    assert {"Play 20 Questions", "Fix a problem"} <= set(ann.seen[-1].labels)


async def test_while_models_negotiate_the_user_sees_it_and_an_outage_is_named(world):
    async with OpenAIStandIn() as openai, AnthropicStandIn() as anthropic:
        here = await world(**openai.settings, **anthropic.settings)
        ann = here.person()
        [verdict] = await ann.say(f"/sentiment {GLAD}")
        assert "negotiating" in here.platform.deliveries[0].reply.text
        assert [message.reply for message in ann.seen] == [verdict]
        assert "openai:" in verdict.footer
        assert "anthropic:" in verdict.footer
        anthropic.script = lambda _: Fault.REFUSAL
        [verdict] = await ann.say(f"/sentiment {CROSS}")
        assert "Not available: anthropic:" in verdict.footer


async def test_a_correction_needs_consent_and_holds_in_its_scope_only(world):
    here = await world()
    ann, bob, stranger = here.person("ann"), here.person("bob"), here.person("cy", space="other")

    async def correct(choice):
        await ann.say(f"/sentiment {PLAIN}")
        for label in ("Wrong?", "🙁 Negative", choice):
            await ann.press(label)
        return (await bob.say(f"/sentiment {PLAIN}"))[0].subject

    assert await correct("Don't keep it") == "neutral"
    assert await correct("Keep it") == "negative"
    assert (await stranger.say(f"/sentiment {PLAIN}"))[0].subject == "neutral"


async def test_a_verdicts_text_is_dropped_after_an_hour(world):
    here = await world()
    ann = here.person()
    await ann.say(f"/sentiment {GLAD}")
    await here.skip(3601)
    assert "has gone" in (await ann.press("Share"))[0].text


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


async def test_a_report_counts_messages_and_follows_edits_and_deletions(world):
    here = await watched(world)
    events, replies = await chatter(here, GLAD, GLAD, GLAD, PLAIN, CROSS, CROSS)
    assert replies == []
    ann, bob = here.person("ann", "team"), here.person("bob", "team")
    await here.submit(
        ann.event(Edited(text=CROSS), message=events[0].message),
        bob.event(Deleted(), message=events[1].message),
        bob.event(Edited(text=GLAD), message=events[1].message),
        ann.event(Edited(text=CROSS), message="from before the watch"),
    )
    shown = await report(here, "7d")
    assert shown.text.splitlines() == [
        "5 messages",
        "🙂 Positive: 1 (20%)",
        "😐 Neutral: 1 (20%)",
        "🙁 Negative: 3 (60%)",
    ]
    assert shown.image.startswith(b"\x89PNG")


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


async def test_a_digest_comes_on_schedule_across_a_restart_until_turned_off(world):
    here = await watched(world)
    admin = here.person("admin", "team")
    await chatter(here, GLAD, PLAIN, CROSS)
    await admin.say("/sentiment digest weekly")
    await admin.say("/sentiment digest daily")
    await here.restart()
    assert [bool(reply.image) for reply in await here.skip(DAY + 1)] == [True]
    assert len(await here.skip(DAY)) == 1
    await admin.say("/sentiment digest off")
    assert await here.skip(7 * DAY) == []


async def alerts_to_leads(here, choice):
    admin, lead = here.person("admin", "team"), here.person("admin", "leads")
    await admin.say("/sentiment alerts")
    [where] = await admin.press(choice)
    assert "somebody else's" in (await here.person("eve").say(where.text.splitlines()[-1]))[0].text
    await lead.say(where.text.splitlines()[-1])
    assert "has been used" in (await lead.say(where.text.splitlines()[-1]))[0].text


async def test_a_clear_drop_alerts_the_chosen_chat_once(world):
    here = await watched(world)
    await alerts_to_leads(here, "When the mood drops")
    place = here.person("ann", "team").place
    for at in range(120):
        label, when = (0, 0, 1, 0, -1, 1, 0)[at % 7], time.time() - 1000 + at
        await here.store.moods.note(place.scope, place.channel, f"m{at}", "ann", label, when)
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


async def test_what_models_say_about_a_watched_message_is_not_kept(world):
    async with OpenAIStandIn() as openai:
        here = await watched(world, **openai.settings)
        await chatter(here, GLAD)
        assert openai.calls
        assert {row.scope for row in await here.store.database.read(select(schema.cache))} <= {""}
