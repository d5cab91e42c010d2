"""A user, a team, and what passes between them."""

import pytest

from askwise.dialogue.core.events import DAY, Pressed
from tests.dialogue.support.cases import PROBLEM, case_id, hand_over, play, text_of


async def test_the_team_gets_the_case_and_talks_to_its_user(desk):
    world = await desk()
    ann, bob, cy = world.person(), world.person("bob", "team"), world.person("cy", "team")
    await play(ann, "The driver is broken", until="The driver is broken")
    await ann.say("no")
    assert (await ann.press("Get a person"))[-1].kind == "gave_up"
    card = bob.seen[-1]
    for part in ("not working", "print? → Yes", "broken → worked? No", "% The print server"):
        assert part in card.reply.text

    assert "Claim first" in text_of(await bob.say("hmm", to=card))
    await bob.press("Claim")
    assert "Bob" in ann.seen[-1].reply.text
    assert "Bob has this case" in text_of(await cy.say(f"/support claim {case_id(card)}"))
    assert "won't see that" in text_of(await cy.say("she is wrong", to=card))
    await world.restart()
    [down] = await bob.say("Which floor?", to=card)
    assert (down.title, down.text, down.to) == ("Bob", "Which floor?", ann.place)
    [up] = await ann.say("no")
    assert (up.title, up.text, up.to.chat) == ("Ann", "no", "team")

    await cy.press("Take over")
    await cy.press("Resolve")
    assert ann.seen[-1].reply.kind == "solved"
    assert card.labels == []
    assert "closed" in text_of(await cy.say("hello?", to=card))
    assert "No case" in text_of(await cy.say("/support queue"))


async def test_running_out_and_an_urgent_problem_hand_over_unasked(desk):
    world = await desk()
    bob = world.person("bob", "team")
    assert (await play(world.person(), "nothing"))[-1].kind == "gave_up"
    replies = await world.person("cy").say("my laptop was stolen")
    assert [each.kind for each in replies] == ["notice", "notice", "gave_up"]
    assert "URGENT" in bob.seen[-1].reply.title
    queue = text_of(await bob.say("/support queue"))
    assert queue.index("Cy: my laptop") < queue.index("Ann: my printer")


async def test_an_urgent_cause_that_nothing_points_to_is_asked_about_first(world, office):
    (office / "printers.yaml").unlink()
    world = await world(packs=[office], support_teams=["team"])
    ann, bob = world.person(), world.person("bob", "team")
    assert "Is this what happened?" in (await ann.say("/support my cat has fleas"))[-1].text
    assert "tried it" not in text_of(await ann.say("the tabby one from next door"))
    assert bob.seen == []
    assert (await ann.say("yes"))[-1].kind == "gave_up"
    assert "URGENT" in bob.seen[-1].reply.title
    assert "Fixes tried" not in bob.seen[-1].reply.text


@pytest.mark.parametrize("teams", [[], ["team"]])
async def test_a_case_that_reached_nobody_says_so(desk, teams):
    world = await desk(support_teams=teams)
    world.platform.closed_chats.add("team")
    ann = world.person()
    await ann.say(PROBLEM)
    [told] = await ann.say("I want to talk to a human")
    assert told.kind == "gave_up"
    assert "Nobody has been notified" in told.text
    assert "my printer is not working" in told.text
    assert await world.stored("ticket") == []
    assert '"unreached"' in (await world.stored("closed_case"))[0]


async def test_a_message_that_bounces_is_reported_to_its_writer(desk):
    world = await desk()
    ann = world.person()
    bob, card = await hand_over(ann)
    await bob.press("Claim")
    for writer, other, to in ((ann, "team", None), (bob, "dm-ann", card)):
        world.platform.closed_chats = {other}
        await writer.say("are you there?", to=to)
        assert "couldn't deliver" in writer.seen[-1].reply.text


async def test_a_chat_that_is_no_longer_a_team_gets_nothing_more(desk):
    world = await desk()
    ann = world.person()
    bob, _ = await hand_over(ann)
    world.settings.support_teams, before = (), len(bob.seen)
    await world.restart()
    assert "Nobody has been notified" in text_of(await ann.say("any news?"))
    assert len(bob.seen) == before


async def test_an_unclaimed_case_reminds_the_team_and_never_expires(desk):
    world = await desk()
    bob, card = await hand_over(world.person())
    assert await world.skip(20 * 60) == []
    assert "Still unclaimed after 35 min" in text_of(await world.skip(15 * 60))
    assert card.labels == []
    await bob.press("Claim")
    assert await world.skip(400 * DAY) == []
    assert "with Bob" in text_of(await bob.say("/support queue"))
    await bob.press(bob.seen[-1].labels[0])
    await bob.press("Resolve")
    assert await world.stored("ticket") == []


async def test_only_its_own_team_can_see_or_work_on_a_case(desk):
    world = await desk(support_teams=["team", "payroll"])
    ann = world.person()
    _, card = await hand_over(ann)
    case, before = case_id(card), len(ann.seen)
    for stranger in world.person("admin", "mine"), world.person("eve"):
        assert "Ann" not in text_of(await stranger.say("/support team"))
        for command in ("queue", "report", "incident", "link", f"claim {case}", f"show {case}"):
            assert "only in the support team" in text_of(await stranger.say(f"/support {command}"))
        forged = stranger.event(Pressed(data=card.data("Resolve").data))
        assert "only in the support team" in text_of(await world.submit(forged))
    for other in world.person("di", "payroll"), world.person("ed", "team", space="elsewhere"):
        assert "No case" in text_of(await other.say("/support queue"))
        assert "no such case" in text_of(await other.say(f"/support resolve {case}"))
    assert len(ann.seen) == before
    assert card.labels == ["Claim", "Resolve"]


async def test_a_chats_admin_links_it_to_another_team(desk):
    world = await desk(support_teams=["team", "payroll"])
    [offer] = await world.person("di", "payroll").say("/support link")
    command = offer.text[offer.text.index("/support link") :]
    ann, admin = world.person("ann", "salaries"), world.person("admin", "salaries")
    assert "Only an admin" in text_of(await ann.say(command))
    assert "now go to the team" in text_of(await admin.say(command))
    assert "wrong, used" in text_of(await admin.say(command))
    _, card = await hand_over(ann, "payroll")
    assert "Claim" in card.labels
    assert world.person("bob", "team").seen == []


async def test_a_user_can_withdraw_a_case_but_not_flood_the_team(desk):
    world = await desk()
    ann = world.person()
    for _ in range(5):
        bob, card = await hand_over(ann)
    assert "5 cases" in text_of(await ann.say(PROBLEM))
    await bob.say("/stop", to=card)
    assert card.labels == ["Claim", "Resolve"]
    await ann.say("/stop")
    assert "withdrew" in card.reply.footer
    assert len(await world.stored("ticket")) == 4


async def test_a_user_with_two_cases_answers_the_agent_who_wrote_last(desk):
    world = await desk()
    ann = world.person()
    bob, older = await hand_over(ann)
    await hand_over(ann)
    await bob.press("Claim", older)
    await bob.say("Which floor?", to=older)
    [answer] = await ann.say("The third")
    assert answer.tag.startswith(case_id(older))


async def test_talk_under_a_closed_card_stays_out_of_a_game_in_the_users_channel(world, office):
    world = await world(support_packs=[office], general_advice=False, support_teams=["team"])
    ann = world.person("ann", "general")
    bob, card = await hand_over(ann)
    await bob.press("Resolve")
    await ann.say("/play")
    shown = ann.seen[-1].reply
    assert shown.kind == "question"
    for text in ("yes", "/stop"):
        assert not any(each.tag for each in await bob.say(text, to=card))
    assert ann.seen[-1].reply == shown


async def test_a_user_sees_and_deletes_their_cases(desk):
    world = await desk()
    ann = world.person()
    await play(ann, "The print server is down")
    _, card = await hand_over(ann)
    await ann.say("/support my cat has fleas")
    await ann.say("/privacy")
    listed = text_of(await ann.press("See my data"))
    for part in ("confirmed_causes", "closed_case", "not working", "fleas"):
        assert part in listed
    await ann.press("Delete my data")
    await ann.press("Delete it all")
    assert "printer" not in card.reply.text
    for kind in ("ticket", "closed_case", "confirmed_causes"):
        assert await world.stored(kind) == []
    assert "Nothing" in text_of(await ann.press("See my data"))
