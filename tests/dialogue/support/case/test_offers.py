"""When a person is offered beside a move, and what becomes of the offer."""

import pytest

from tests.dialogue.support.cases import move_in, play, text_of

UNCOVERED = "/support my cat has fleas"

CHART = """\
---
title: The VPN won't connect
---
flowchart TD
  web{Can you open other websites?} -->|No| router[Restart your router]
  web -->|Yes| team[Escalate to the network team]
"""


async def test_a_leaf_that_escalates_is_a_guess_with_a_person_beside_it(world, tmp_path):
    (tmp_path / "vpn.mmd").write_text(CHART)
    world = await world(packs=[tmp_path / "vpn.mmd"], support_teams=["team"])
    ann = world.person()
    await ann.say("/support the VPN won't connect")
    [fix] = await ann.say("no")
    assert (fix.title, fix.subject) == ("Try this", "Restart your router")
    offer, leaf = await ann.say("sorry, I meant yes")
    assert (offer.kind, offer.buttons[0][0].label) == ("notice", "Get a person")
    assert (leaf.kind, leaf.subject) == ("guess", "Escalate to the network team")
    assert leaf.title == "Next step"
    assert (await ann.say("yes"))[-1].kind == "solved"


@pytest.mark.parametrize(
    "wish",
    [
        "yes please",
        "Go ahead!",
        "escalate it",
        "yeah pls",
        "ok, yes please, thanks",
        "yes, a person please",
        "no, person",
        "ok do it",
        "I need a human immediately",
    ],
)
async def test_taking_up_the_offer_hands_over_and_solves_nothing(shop, wish):
    world = await shop()
    ann = world.person()
    offer, _ = await ann.say("the till has the wrong prices")
    assert "calls for a person" in offer.text
    assert (await ann.say(wish))[-1].kind == "gave_up"
    assert "The price file is old" in world.person("bob", "team").seen[-1].reply.text


@pytest.mark.parametrize("text", ["yes please, it is urgent", "yes, carry on", "wait please"])
async def test_a_reply_that_may_be_about_the_offer_solves_nothing(shop, text):
    ann = (await shop()).person()
    await ann.say("the till has the wrong prices")
    assert (await ann.say(text))[-1].subject == "The price file is old"
    assert (await ann.say("yes, thanks"))[-1].kind == "solved"


async def test_declining_the_offer_is_no_answer_to_the_move(shop):
    ann = (await shop()).person()
    doubt, first = await ann.say(UNCOVERED)
    assert "Receipts come out blank; Card reader says offline" in doubt.footer
    why, again = await ann.say("No thanks")
    assert "my questions may not fit yours" in why.text
    assert again.subject == first.subject
    assert move_in(await ann.say("no thanks")).subject != first.subject


async def test_an_uncovered_problem_is_offered_again_and_ends_at_the_first_failed_fix(shop):
    ann = (await shop()).person()
    replies = await play(ann, "nothing", await ann.say(UNCOVERED))
    assert text_of(replies).count("None of that fits") == 1
    assert [each.kind for each in replies].count("guess") == 1
    assert replies[-1].kind == "gave_up"


async def test_an_uncovered_problem_can_be_put_in_other_words_after_many_noes(shop):
    ann = (await shop()).person()
    await ann.say("/support it is doing the thing again")
    for _ in range(4):
        await ann.say("don't know")
    replies = await ann.say("the door alarm keeps sounding")
    assert move_in(replies).subject == "A tag is near it"


async def test_an_answer_in_words_both_counts_and_describes_an_uncovered_problem(shop):
    ann = (await shop()).person()
    asked = move_in(await ann.say(UNCOVERED)).subject
    symptom = asked.removeprefix("Is this your problem: ").rstrip("?")
    await ann.say(symptom)
    await ann.say("person")
    card = ann.world.person("bob", "team").seen[-1].reply.text
    assert f"Problem: my cat has fleas {symptom}" in card
    assert f"{asked} → Yes" in card


async def test_a_lone_table_beside_general_advice_is_described_by_its_symptoms(world, tmp_path):
    (tmp_path / "faults.csv").write_text("Symptom,Fix\nTill is frozen,Restart the till.\n")
    world = await world(support_packs=[tmp_path / "faults.csv"])
    doubt, _ = await world.person().say(UNCOVERED)
    assert doubt.footer.startswith("They cover: Till is frozen; Browsers")


async def test_the_card_of_an_uncovered_problem_suspects_nothing(shop):
    ann = (await shop()).person()
    for text in (UNCOVERED, "no", "person"):
        await ann.say(text)
    card = ann.world.person("bob", "team").seen[-1].reply.text
    assert "No pack seems to cover it" in card
    assert "Likeliest" not in card
    bob = ann.world.person("bob", "team")
    await bob.press("Resolve")
    assert bob.seen[-1].reply.text.endswith("? Reply “the real cause was …”.")


async def test_an_ok_to_a_fix_is_left_to_try_it(shop):
    ann = (await shop()).person()
    await ann.say("receipts come out blank")
    assert "Once you've tried it" in (await ann.say("ok"))[0].text
