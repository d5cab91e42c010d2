"""The commands that every chat has."""

import pytest

from askwise.engines.errors import AskwiseError


async def test_help_lists_only_what_this_chat_has_and_only_admins_change_that(world, pets):
    here = await world([pets])
    ann, admin = here.person("ann", "team"), here.person("admin", "team")
    await ann.say("/settings")
    assert "Only an admin" in (await ann.press("Turn 20 Questions off"))[0].text
    await admin.say("/askwise settings")
    assert "20 Questions is off" in (await admin.press("Turn 20 Questions off"))[0].text
    assert "/play" not in (await ann.say("/help"))[0].text
    assert "turned off" in (await ann.say("/play"))[0].text
    assert "/play" in (await here.person("ann").say("/help"))[0].text
    await admin.press("Turn 20 Questions on")
    assert (await ann.say("/PLAY"))[0].kind == "question"


async def test_a_host_can_mount_some_features_and_leave_other_text_alone(world, pets):
    here = await world([pets], features={"game"})
    ann = here.person()
    assert await ann.say("hello there") == []
    assert "isn't set up" in (await ann.say("/sentiment hello"))[0].text
    assert "sentiment" not in here.runtime.menu("test")
    with pytest.raises(AskwiseError, match="no feature 'games'"):
        await world(features={"games"})


async def test_an_unknown_command_is_named_but_a_path_is_text(world):
    ann = (await world()).person()
    assert "don't know that command" in (await ann.say("/paly"))[0].text
    assert (await ann.say("/tmp looks lovely today"))[0].kind == "sentiment"


async def test_a_command_in_reply_to_a_teams_card_stays_in_the_teams_chat(world):
    here = await world(support_teams="team")
    ann, agent = here.person("ann"), here.person("agent", "team")
    await ann.say("/support I want to talk to a person")
    await agent.say("/play", to=agent.seen[0])
    await ann.say("no")
    assert (agent.seen[-1].reply.title, agent.seen[-1].reply.text) == ("Ann", "no")


async def test_a_greeting_is_shown_round_and_help_does_not_offer_itself(world, pets):
    ann = (await world([pets])).person()
    for text in ("Hi!", "what can you do?", "Who are you?"):
        [reply] = await ann.say(text)
        assert (reply.kind, ann.seen[-1].labels[0]) == ("notice", "Play 20 Questions")
    await ann.press("All commands")
    assert "All commands" not in ann.seen[-1].labels
    assert "Give me a message" in (await ann.say("/sentiment help"))[0].text


async def test_a_chat_that_lacks_a_feature_can_still_learn_its_id(world):
    ann = (await world(features={"game"})).person("ann", "team")
    assert "settings" in (await ann.say("/support team"))[0].text
    assert "id: team" in (await ann.say("/settings"))[0].footer


async def test_a_last_word_after_a_conversation_gets_no_label(world, pets):
    ann = (await world([pets])).person()
    for text in ("no", "OK!"):
        assert [each.text for each in await ann.say(text)] == ["What would you like to do?"]


async def test_the_greeting_mentions_support_only_where_there_is_some(world, pets):
    ann = (await world([pets])).person()
    assert "what isn't working" in (await ann.say("/start"))[0].text
    admin = ann.world.person("admin", "fun")
    await admin.say("/settings")
    await admin.press("Turn Support off")
    assert "what isn't working" not in (await admin.say("/start"))[0].text
