"""Games that outlast a restart, a sweep or their group."""

from askwise.dialogue.core.events import DAY
from tests.dialogue.game.players import play_out, truth


async def test_each_user_has_their_own_game_across_a_restart(world, pets):
    here = await world([pets])
    ann, bob = here.person("ann"), here.person("bob")
    ann_first, bob_first = await ann.say("/play"), await bob.say("/play")
    ann_next = await ann.press(truth(pets, "dog")(ann_first[0]))
    await here.restart()
    assert (await play_out(bob, bob_first, truth(pets, "turtle")))[0].subject == "turtle"
    assert (await play_out(ann, ann_next, truth(pets, "dog")))[0].subject == "dog"


async def test_a_later_idle_game_expires_as_the_first_did(world, pets):
    here = await world([pets])
    ann = here.person()
    for _ in range(2):
        await ann.say("/play")
        await here.skip(DAY + 1)
        assert ann.seen[-1].labels == []
        await here.skip(3600)
        await here.store.sweep()


async def test_a_solo_game_leaves_nothing_in_a_group_that_the_bot_has_left(world, pets):
    here = await world([pets])
    in_group, alone = here.person("ann", "fun", space="fun"), here.person("ann")
    await in_group.say("/play")
    first = await in_group.press("Play solo")
    await here.runtime.forget(in_group.place)
    await play_out(alone, first, truth(pets, "cat"))
    assert len(in_group.seen) == 1
    assert await here.store.records.scopes_with("score") == [alone.place.scope]
