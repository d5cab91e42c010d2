"""Seeing and deleting one's data."""

from askwise.dialogue.core.events import Pressed


async def test_a_person_can_see_and_delete_their_data_and_only_theirs(world, pets):
    here = await world([pets])
    ann, ann_in_group, bob = here.person("ann"), here.person("ann", "team"), here.person("bob")
    for person in (ann, bob):
        await person.say(f"/sentiment greetings from {person.user.id}")
    await ann_in_group.say("/play solo")
    question = (await ann_in_group.say("/undo"))[-1].subject
    await ann_in_group.press("Probably")
    assert "not sent to any language model" in (await ann_in_group.say("/privacy"))[0].text
    [data] = await ann_in_group.press("See my data")
    assert ann.seen[-1].reply == data
    assert "greetings from ann" in data.text
    assert f"{question}: probably" in data.text
    assert "bob" not in data.text
    await ann_in_group.press("Delete my data")
    await ann.press("Delete it all")
    assert (await ann_in_group.press("See my data"))[0].text == "Nothing."
    await bob.say("/privacy")
    assert "greetings from bob" in (await bob.press("See my data"))[0].text


async def test_a_forged_link_can_only_ask_whether_to_delete(world):
    here = await world()
    ann = here.person()
    [refusal] = await here.submit(ann.event(Pressed(data="erase::0:", by_link=True)))
    [question] = await here.submit(ann.event(Pressed(data="forget::0:", by_link=True)))
    assert "ended" in refusal.text
    assert "cannot be undone" in question.text


async def test_deleting_reaches_a_game_in_a_thread_and_a_place_in_a_team(world, pets):
    here = await world([pets])
    ann, bob = here.person("ann", "team"), here.person("bob", "team")
    await bob.say("/play")
    await ann.press("No")
    in_thread = here.person("ann", "team", thread=bob.seen[0].id)
    await in_thread.say("/play solo", to=bob.seen[0])
    await here.submit(here.person("ann").event(Pressed(data="erase::0:")))
    assert (await here.records.data_of("test:ann")).states == {}
    assert (await bob.press("No", bob.seen[0]))[0].title == "Question 3 of 20"
