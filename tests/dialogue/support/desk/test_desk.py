"""What a desk knows across cases: incidents, learned priors, and its report."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from askwise.dialogue.support.summary import LONGEST_NOTE, MOST_NOTES, with_note
from tests.dialogue.support.cases import PROBLEM, case_id, hand_over, move_in, play, text_of

OUTAGE = "/support incident Printing is down on all floors. We expect it back by noon."


async def test_an_incident_takes_the_place_of_questions_until_it_ends(desk):
    world = await desk()
    bob, (early, ann, cy, di) = world.person("bob", "team"), map(world.person, "eacd")
    await early.say(PROBLEM)
    await bob.say(OUTAGE)
    for user, text in ((early, "no"), (ann, "I can't print"), (cy, PROBLEM)):
        [notice] = await user.say(text)
        assert "back by noon" in notice.text
    assert move_in(await di.say("/support my cat has fleas"))

    solved = await play(cy, "The print server is down", await cy.press("Mine is different"))
    assert solved[-1].kind == "solved"
    assert await world.stored("confirmed_causes") == []

    await world.restart()
    told = await bob.say("/support incident end")
    assert {each.to for each in told if "is over:" in each.text} == {early.place, ann.place}
    assert await world.stored("ticket") == []
    assert move_in(await ann.press("It still doesn't work"))


async def test_an_incident_needs_no_pack_and_is_only_the_teams_to_declare(desk):
    world = await desk()
    ann = world.person()
    assert move_in(await world.person("eve").say(OUTAGE))
    assert move_in(await ann.say(PROBLEM))
    await world.person("bob", "team").say("/support incident Salesforce is down")
    [notice] = await world.person("cy").say("I can't log in to Salesforce")
    assert notice.text == "Salesforce is down"


@pytest.fixture
async def twins(world, tmp_path):
    """No question tells the causes apart, so the first fix shows which prior is higher."""
    path = tmp_path / "twins.yaml"
    path.write_text(
        "title: Printers\npossibilities:\n  Empty toner: {prior: 1.8}\n  A loose cable:\n"
    )
    return await world(packs=[path], support_teams=["team"])


async def first_fix(world, space="work"):
    newcomer = world.person("new", space=space)
    move = move_in(await newcomer.say(PROBLEM))
    await newcomer.say("/stop")
    return move.subject


async def test_confirmed_fixes_teach_but_one_person_cannot(twins):
    for _ in range(6):
        await play(twins.person("eve"), "A loose cable")
    assert await first_fix(twins) == "Empty toner"
    await play(twins.person("ann"), "A loose cable")
    assert await first_fix(twins) == "A loose cable"
    assert await first_fix(twins, "elsewhere") == "Empty toner"


async def test_an_agents_finding_teaches_and_can_be_corrected(twins):
    bob, card = await hand_over(twins.person())
    await bob.press("Resolve")
    await bob.press("A loose cable")
    assert await first_fix(twins) == "A loose cable"
    said = await bob.say("The real cause was a flooded basement", to=card)
    assert "No pack has this cause" in text_of(said)
    assert await first_fix(twins) == "Empty toner"
    said = await bob.say(f"/support cause {case_id(card)} the cable was loose")
    assert "A loose cable" in text_of(said)


async def test_the_report_keeps_the_endings_apart(twins):
    await play(twins.person("a"), "A loose cable")
    bob, card = await hand_over(twins.person("b"))
    await bob.say("the real cause was a flooded basement", to=card)
    await twins.person("c").say("/support my cat has fleas")
    await twins.person("c").say("/stop")
    report = text_of(await bob.say("/support report"))
    for line in (
        "Solved: 1 (33%), mean turns 2.0",
        "Handed over: 1",
        "Abandoned: 1",
        "Empty toner: failed 1, worked 0",
        "covers:\n• my cat has fleas",
        "has:\n• a flooded basement",
    ):
        assert line in report
    assert all(json.loads(each)["person"] for each in await twins.stored("closed_case"))
    await twins.skip(3 * 86_400)
    assert "No case" in text_of(await bob.say("/support report 2"))


@given(st.lists(st.text(max_size=700), min_size=1, max_size=40))
def test_notes_are_capped_and_keep_the_first_and_the_newest(texts):
    notes = []
    for text in texts:
        notes = with_note(notes, text)
    assert len(notes) <= MOST_NOTES + 1
    assert all(len(note) <= LONGEST_NOTE and "\n" not in note for note in notes)
    assert [notes[0], notes[-1]] == with_note([], texts[0]) + with_note([], texts[-1])


async def test_asking_again_during_an_incident_is_one_wait(desk):
    world = await desk()
    ann, bob = world.person(), world.person("bob", "team")
    await bob.say(OUTAGE)
    for _ in range(3):
        await ann.say(PROBLEM)
    assert text_of(await bob.say("/support incident end")).count("is over:") == 1
