"""Features that lean on the platforms, through the real runtime and the stand-ins."""

import asyncio

import pytest

from tests.bots.hosts import texts, until
from tests.bots.processes import ZOO, answer_until, answers_for, next_move
from tests.standins.slack import Slack
from tests.standins.telegram import Telegram

pytestmark = pytest.mark.filterwarnings("ignore:.*retry_after")


@pytest.mark.parametrize("platform", [Slack, lambda: Telegram(privacy_mode=False)])
async def test_a_channel_is_watched_silently_and_reported_with_a_chart(running, platform):
    async with platform() as service, running(service) as runtime:
        room = service.group("team")
        admin = service.person("Ann", admin=True).at(room)
        await admin.command("/sentiment watch")
        await admin.next("tracking this chat's mood", button="Leave me out")
        for name, text in (("Bob", "I love this"), ("Cy", "I hate this"), ("Di", "see page two")):
            await service.person(name).at(room).say(text)
        await runtime.running.drain()
        assert admin.unread() == []
        await admin.command("/sentiment report 7d")
        report = await admin.next(where=lambda message: message.image)
        assert "3 messages" in report.text
        assert service.refused == []


@pytest.mark.parametrize("platform", [Slack, Telegram])
async def test_a_verdict_follows_its_progress_note_and_can_be_corrected(running, platform):
    async with platform() as service, running(service):
        ann = service.person("Ann").at(service.group("team"))
        await ann.command("/sentiment I love mondays")
        working = await ann.next("negotiating")
        verdict = await ann.next("positive", button="Wrong?")
        # Slack cannot edit what only one person sees, until they press something on it.
        assert (verdict.id == working.id) == (platform is Telegram)
        for label, then in (("Wrong?", "Negative"), ("Negative", "Keep it"), ("Keep it", None)):
            await ann.press(label)
            await ann.next("" if then else "next time", button=then)
        await ann.command("/sentiment I love mondays")
        await ann.next("Negative (100% sure)")
        assert service.refused == []


async def test_telegrams_menu_follows_a_chats_settings(running, telegram):
    async with running(telegram):
        room = telegram.group("team")
        admin = telegram.person("Ann", admin=True).at(room)
        await admin.command("/settings")
        await admin.next(button="Turn 20 Questions off")
        await admin.press("Turn 20 Questions off")
        await until(lambda: ("chat", room.id) in telegram.menus)
        assert telegram.menus["default", None].keys() - telegram.menus["chat", room.id] == {"play"}
        await admin.next(button="Turn 20 Questions on")
        await admin.press("Turn 20 Questions on")
        await until(lambda: ("chat", room.id) not in telegram.menus)


async def test_an_anonymous_admin_answers_the_long_case_that_they_claimed(running, telegram):
    ann, team = telegram.person("Ann").dm, telegram.group("Helpdesk")
    agent = telegram.person("Ada", anonymous=True).at(team)
    async with running(telegram, support_teams=[str(team.id)]):
        await ann.command("/support " + "the printer is broken " * 180)
        await ann.press("Get a person", on=await ann.next(button="Get a person"))
        await ann.next(button="Withdraw")
        card = await agent.next(button="Claim")
        await agent.press("Claim")
        await ann.next("Helpdesk from the support team")
        await agent.say("Which floor?", reply_to=card)
        await ann.next("Which floor?")
    assert len(texts(agent)) == 1


@pytest.mark.parametrize("platform", [Slack, Telegram])
async def test_both_sides_of_a_handover_hear_of_a_file_that_stays_behind(running, platform):
    async with platform() as service:
        ann, team = service.person("Ann").dm, service.group("Helpdesk")
        agent = service.person("Bob").at(team)
        async with running(service, support_teams=[str(team.id)]):
            await ann.command("/support printer trouble")
            await ann.press("Get a person", on=await ann.next(button="Get a person"))
            await ann.next(button="Withdraw")
            card = await agent.next(button="Claim")
            await agent.press("Claim")
            if platform is Slack:
                agent = agent.person.at(team, card.id)
            await ann.attach("It shows this")
            await ann.next("can't pass on files")
            assert "A file came" in (await agent.next("It shows this")).text
            await agent.attach("Press here", reply_to=card)
            await agent.next("can't pass on files")
            assert "A file came" in (await ann.next("Press here")).text


@pytest.mark.parametrize("by_button", [False, True])
async def test_a_case_from_a_channel_without_the_bot_goes_on_directly(running, slack, by_button):
    ann, team = slack.person("Ann"), slack.group("helpdesk")
    outside, agent = ann.at(slack.group("random", has_bot=False)), slack.person("Bob").at(team)
    async with running(slack, support_teams=[team.id]):
        await outside.command("/help" if by_button else "/support printer trouble")
        if by_button:
            await outside.press("Fix a problem", on=await outside.next(button="Fix a problem"))
        assert (await outside.next("direct message")).only_for is ann
        await ann.dm.press("Get a person", on=await ann.dm.next(button="Get a person"))
        await ann.dm.next(button="Withdraw")
        thread = agent.person.at(team, (await agent.next(button="Claim")).id)
        await agent.press("Claim")
        await thread.say("Which floor?")
        await ann.dm.next("Which floor?")
        await ann.dm.say("The third")
        await thread.next("The third")


async def test_thirty_players_at_once_stay_within_a_groups_limit_in_privacy_mode(running):
    async with Telegram(flood_limits=True) as telegram, running(telegram):
        telegram.patience, room, truth = 120, telegram.group("fun"), answers_for(ZOO, "otter")
        crowd = [telegram.person(f"P{n}").at(room) for n in range(30)]
        await asyncio.gather(*(seat.command("/play zoo") for seat in crowd))
        move, message = await next_move(crowd[0], truth)
        await crowd[1].press("Play solo", on=message)
        assert (await answer_until(crowd[1].person.dm, truth))[-1] == "otter"
        turns = 1
        while True:
            await asyncio.gather(*(seat.press(truth[move], on=message) for seat in crowd))
            if move == "otter":
                break
            move, message = await next_move(crowd[0], truth)
            turns += 1
        assert f"question {turns}" in (await crowd[0].next("Got it: otter")).text
        posted = [message.text for message in room.messages.values() if message.author is None]
        assert len(posted) == 3  # the game, one note for all who asked again, and the solo result
        assert "P1 played solo" in posted[-1]
        assert [why for _, why in telegram.refused if "query is too old" not in why] == []
