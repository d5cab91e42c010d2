"""What the database does for a watched channel."""

from sqlalchemy import select

from askwise.dialogue.core.events import DAY, Deleted, Edited
from askwise.storage import schema
from tests.dialogue.sentiment.channels import CROSS, GLAD, PLAIN, chatter, report, watched
from tests.standins.models import OpenAIStandIn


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


async def test_what_models_say_about_a_watched_message_is_not_kept(world):
    async with OpenAIStandIn() as openai:
        here = await watched(world, **openai.settings)
        await chatter(here, GLAD)
        assert openai.calls
        assert {row.scope for row in await here.store.database.read(select(schema.cache))} <= {""}
