"""The webhook, and the order of its retries and the outbox."""

import hmac
import json

import pytest

from askwise.bots.adapter import TryLaterError
from askwise.bots.settings import load_settings
from askwise.engines.errors import AskwiseError
from tests.bots.hosts import until
from tests.dialogue.conftest import SECRET
from tests.dialogue.support.cases import PROBLEM, text_of


async def test_the_webhook_is_signed_and_tried_again(desk, tickets):
    tickets.statuses = [500, 302]
    world = await desk(support_teams=[], **tickets.settings)
    ann = world.person()
    await ann.say(PROBLEM)
    assert "Until then, nobody has been notified" in text_of(await ann.say("person"))
    await world.restart()
    later = await world.skip(10) + await world.skip(10)
    assert "ticket system has your case" in text_of(later)
    assert len(tickets.posts) == 3
    assert len({body for _, body in tickets.posts}) == 1
    headers, body = tickets.posts[-1]
    signed = f"{headers['X-Askwise-Timestamp']}.".encode() + body
    digest = hmac.digest(SECRET.encode(), signed, "sha256").hex()
    assert headers["X-Askwise-Signature"] == f"sha256={digest}"
    assert json.loads(body)["problem"] == "my printer is not working"


async def test_a_ticket_that_was_made_before_the_card_bounced_counts(desk, tickets):
    world = await desk(**tickets.settings)
    ann = world.person()
    await ann.say(PROBLEM)
    world.platform.closed_chats.add("team")
    world.platform.failures.append(TryLaterError(60))
    counts = world.runtime.running.counts
    done = counts["jobs_done"] + 1  # the webhook
    await world.runtime.submit(ann.pressing("Get a person"))
    await until(lambda: counts["replies_postponed"] and counts["jobs_done"] >= done)
    await world.skip(61)
    assert "ticket system has your case" in ann.seen[-1].reply.text
    assert '"handed_over"' in (await world.stored("closed_case"))[0]


@pytest.mark.parametrize(
    ("url", "secret", "named"),
    [("http://127.0.0.1/a", None, "_SECRET"), ("file:///a", SECRET, "_URL")],
)
def test_an_unusable_webhook_stops_the_start(url, secret, named):
    with pytest.raises(AskwiseError, match=f"ASKWISE_SUPPORT_WEBHOOK{named}"):
        load_settings(support_webhook_url=url, support_webhook_secret=secret)
