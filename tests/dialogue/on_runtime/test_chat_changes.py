"""Open cases, when one of their chats goes away, comes back or changes."""

import pytest
from sqlalchemy import select

from askwise.dialogue.core.events import DAY
from askwise.storage.schema import conversations, records
from tests.standins.slack import Slack
from tests.standins.telegram import Telegram

CUT_OFF, BACK = "can't reach the support team's chat", "chat is back"

on_telegram = pytest.mark.parametrize("service", [Telegram], indirect=True)

on_slack = pytest.mark.parametrize("service", [Slack], indirect=True)


async def remove_bot(office):
    """Only Telegram says so at once."""
    office.team.has_bot = False
    if isinstance(office.service, Telegram):
        await office.service.remove_bot(office.bob.at(office.team))
    else:
        await office.skip(3601)


async def work_on(office, card):
    await office.reply(card, "Which floor?")
    await office.ann.dm.next("Which floor?")
    await office.ann.dm.say("The third")
    await office.under(card).next("The third")
    await office.bob.at(office.team).press("Resolve", on=card)
    await office.ann.dm.next("resolved")


@pytest.mark.parametrize("claimed", [False, True])
async def test_a_case_waits_for_its_teams_chat_and_its_user_knows(office_on, claimed):
    office = await office_on()
    old = await office.hand_over(claim=claimed)
    team = office.bob.at(office.team)
    await remove_bot(office)
    assert "printer is not working" in (await office.ann.dm.next(CUT_OFF)).text
    await office.ann.dm.say("it is on fire drill day too")
    await office.ann.dm.next("noted on your case")
    for _ in range(3):
        await office.skip(3601)
    assert office.ann.dm.unread() == []

    office.team.has_bot = True
    team.unread()
    await team.command("/support queue")
    await team.next("printer is not working")
    await office.skip(3601)
    card = await team.next("fire drill", button="Resolve")
    await office.ann.dm.next(BACK)
    assert not office.team.messages[old.id].buttons
    if not claimed:
        await team.press("Claim", on=card)
    await work_on(office, card)
    await office.reply(card, "the real cause was a mouse in the tray")
    await team.command("/support report")
    await team.next("Resolved by agents: 1")


async def test_an_agent_can_go_on_from_the_old_card_at_once(office_on):
    office = await office_on()
    card = await office.hand_over(claim=False)
    await remove_bot(office)
    await office.ann.dm.next(CUT_OFF)
    office.team.has_bot = True
    await office.bob.at(office.team).press("Claim", on=card)
    await office.ann.dm.next(BACK)
    await office.reply(card, "Sorry for the wait")
    await office.ann.dm.next("Sorry for the wait")


@on_telegram
async def test_of_a_removed_team_only_open_cases_remain_and_not_for_ever(office_on):
    office = await office_on()
    team, scope = office.bob.at(office.team), f"telegram:{office.team.id}"
    await team.press("Resolve", on=await office.hand_over(claim=True))
    await team.command("/support incident The canteen is closed.")
    await office.hand_over(claim=True)
    await remove_bot(office)
    await office.ann.dm.next(CUT_OFF)
    await office.settle()
    kept = select(records.c.kind).where(records.c.scope == scope, records.c.value.is_not(None))
    assert sorted(row.kind for row in await office.store.database.read(kept)) == [
        "closed_case",
        "ticket",
    ]
    await office.skip(14 * DAY)
    await office.ann.dm.next("Nobody has been notified")
    assert await office.stored("ticket", scope) == []


@on_telegram
async def test_nobody_waits_for_an_incident_that_went_with_its_team(office_on):
    office = await office_on()
    await office.bob.at(office.team).command("/support incident The printers are down.")
    await office.settle()
    await office.ann.dm.command("/support the printer is down")
    await office.ann.dm.next("I'll tell you when it is over")
    await remove_bot(office)
    await office.ann.dm.next("lost touch")
    await office.ann.dm.next(button="Yes")


@on_telegram
async def test_a_team_hears_when_the_bot_is_removed_from_a_users_group(office_on):
    office = await office_on()
    ann, team = office.ann.at(office.service.group("shop")), office.bob.at(office.team)
    await office.hand_over(claim=True, seat=ann)
    await office.service.remove_bot(ann)
    await team.next("I was removed from its user's chat")
    await team.command("/support queue")
    await team.next("No case is waiting")


@on_telegram
async def test_a_user_who_blocks_the_bot_keeps_their_case_and_the_team_knows(office_on):
    office = await office_on()
    card, team = await office.hand_over(claim=False), office.bob.at(office.team)
    await office.service.remove_bot(office.ann.dm)
    await team.press("Claim", on=card)
    await team.next("may have blocked me")
    await office.reply(card, "Hello?")
    await team.next("couldn't deliver")
    await office.ann.dm.say("I'm back")
    await team.next("I'm back")
    await work_on(office, card)


@on_telegram
@pytest.mark.parametrize("setting", ["kept", "changed after", "changed before the notice"])
async def test_cases_follow_a_team_that_becomes_a_supergroup(office_on, setting):
    office = await office_on(basic=True)
    old, team = await office.hand_over(claim=True), office.bob.at(office.team)
    notices = office.service.upgrade(office.team)
    if setting == "changed before the notice":
        await office.restart()
    await notices
    card = await team.next(button="Resolve", where=lambda each: each.id != old.id)
    if setting == "changed after":
        await office.restart()
    await office.skip(3601)
    await team.command("/support queue")
    await team.next("with Bob")
    await work_on(office, card)


@on_slack
async def test_an_uninstall_deletes_open_cases_too_and_leaves_nobody_talking_to_one(office_on):
    office = await office_on()
    card = await office.hand_over(claim=True)
    await office.service.uninstall()
    await office.settle()
    for table in (records, conversations):
        assert await office.store.database.read(select(table)) == []
    office.service.installed = True
    await office.bob.at(office.team).press("Resolve", on=card)
    await office.bob.at(office.team).next("no such case")
    await office.ann.dm.say("my printer is still not working")
    await office.ann.dm.next(button="Get a person")
