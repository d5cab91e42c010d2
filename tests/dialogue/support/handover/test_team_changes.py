"""Open cases, when the operator names other teams or a team's chat is closed."""

import pytest

from askwise.dialogue.core.events import Said
from tests.dialogue.support.cases import case_id, hand_over, text_of

BACK = "chat is back"


@pytest.mark.parametrize("noticed", ["by the user", "in time"])
async def test_cases_go_to_the_team_that_takes_the_place_of_theirs(desk, noticed):
    world = await desk()
    ann, cy = world.person(), world.person("cy", "new")
    bob, _ = await hand_over(ann)
    await bob.press("Claim")
    world.settings.support_teams, before = ("new",), len(bob.seen)
    await world.restart()
    await (ann.say("any news?") if noticed == "by the user" else world.skip(3601))
    assert "team now has" in ann.seen[-1].reply.text
    [card] = cy.seen
    assert ("any news?" in card.reply.text) == (noticed == "by the user")
    await cy.press("Claim")
    await cy.press("Resolve")
    assert "Resolved by agents: 1" in text_of(await cy.say("/support report"))
    assert (len(bob.seen), await world.stored("ticket")) == (before, [])


async def link(world, team):
    [offer] = await world.person("di", team).say("/support link")
    await world.person("admin", "salaries").say(offer.text[offer.text.index("/support link") :])


async def test_a_chosen_teams_cases_never_fall_to_the_usual_one(desk):
    world = await desk(support_teams=["team", "payroll"])
    await link(world, "payroll")
    ann = world.person("ann", "salaries")
    await hand_over(ann, "payroll")
    world.settings.support_teams = ("team",)
    await world.restart()
    assert "Nobody has been notified" in text_of(await world.skip(3601))
    assert world.person("bob", "team").seen == []


async def test_a_chat_that_is_linked_anew_leaves_its_open_cases_with_their_team(desk):
    world = await desk(support_teams=["team", "payroll"])
    ann = world.person("ann", "salaries")
    bob, card = await hand_over(ann)
    await link(world, "payroll")
    await bob.say(f"/support claim {case_id(card)}")
    await bob.say("Which floor?", to=card)
    assert ann.seen[-1].reply.text == "Which floor?"
    [answer] = await ann.say("The third")
    assert answer.to.chat == "team"


async def test_a_user_who_keeps_writing_is_never_told_that_a_closed_chat_is_back(desk):
    world = await desk()
    ann = world.person()
    await hand_over(ann)
    world.platform.closed_chats.add("team")
    await ann.say("hello?")
    said = text_of(await world.submit(*(ann.event(Said(text=f"try {n}")) for n in range(12))))
    assert BACK not in said.replace("for when the team's chat is back", "")
    assert said.count("noted on your case") == 12
    world.platform.closed_chats.clear()
    await world.restart()
    assert BACK in text_of(await ann.say("and now?"))
