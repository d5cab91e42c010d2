"""Verdicts on single messages."""

import pytest

from askwise.dialogue.core.events import Command
from tests.dialogue.sentiment.channels import CROSS, GLAD, PLAIN
from tests.standins.models import AnthropicStandIn, Fault, OpenAIStandIn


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
