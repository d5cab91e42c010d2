"""A handover that goes to a ticket system too."""

from tests.dialogue.support.cases import PROBLEM, hand_over


async def test_the_webhook_is_not_tried_again_once_the_user_deletes_their_data(desk, tickets):
    tickets.statuses = [500]
    world = await desk(**tickets.settings)
    ann = world.person()
    for text in (PROBLEM, "person", "/privacy"):
        await ann.say(text)
    for label in ("Delete my data", "Delete it all"):
        await ann.press(label)
    await world.skip(10)
    assert len(tickets.posts) == 1


async def test_the_team_hears_of_a_webhook_that_never_got_through(desk, tickets):
    tickets.statuses = [503] * 99
    world = await desk(**tickets.settings)
    bob, _ = await hand_over(world.person())
    await bob.press("Claim")
    for _ in range(16):
        await world.skip(3601)
    assert "never took" in bob.seen[-1].reply.text
