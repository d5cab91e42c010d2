"""An agent's words reach users whole. What is kept of them, and all that users write, is masked."""

import pytest
from sqlalchemy import LargeBinary, select

from askwise.dialogue.core.events import Said
from askwise.dialogue.support.handover import views
from askwise.storage.schema import metadata
from tests.dialogue.support.cases import case_id, hand_over, text_of

SECRET = "Tr0ub4dor-77"

WORDS = f"Open https://id.example/reset?token={SECRET} and then use password: {SECRET}"


async def tables_with_secret(store):
    sealed = [c for t in metadata.sorted_tables for c in t.c if isinstance(c.type, LargeBinary)]
    return {
        column.table.name
        for column in sealed
        for (value,) in await store.database.read(select(column).where(column.is_not(None)))
        if SECRET.encode() in store.cipher.open(value)
    }


async def test_a_reply_arrives_whole_and_nothing_keeps_it(office_on):
    office = await office_on()
    card = await office.hand_over(claim=True)
    await office.reply(card, WORDS)
    await office.ann.dm.next(WORDS)
    await office.reply(card, f"the real cause was a shared password: {SECRET}")
    await office.ann.dm.next(SECRET)
    await office.ann.dm.say(f"thanks, my new password is {SECRET}")
    assert SECRET not in (await office.under(card).next("my new password")).text
    await office.settle()
    assert await tables_with_secret(office.store) == set()


async def test_an_agents_edit_reaches_the_users_copy_and_no_other_edit_does(office_on):
    office = await office_on()
    card = await office.hand_over(claim=True)
    sent = await office.reply(card, "use password: Wr0ng-one")
    copy = await office.ann.dm.next("Wr0ng-one")
    cy = office.service.person("Cy")
    aside = await office.reply(card, "she should know better", by=cy)
    await cy.at(office.team).edit(aside, "she really should")
    await office.bob.at(office.team).edit(sent, WORDS)
    assert (await office.ann.dm.next(WORDS)).id == copy.id
    own = await office.ann.dm.say("thanks")
    await office.ann.dm.edit(own, f"thanks, my password is {SECRET}")
    await office.settle()
    assert not any("should" in each.text for each in office.ann.dm.visible)
    assert not any(SECRET in each.text for each in office.team.from_bot)
    assert await tables_with_secret(office.store) == set()


async def test_an_incidents_notice_arrives_whole_and_is_gone_with_the_incident(office_on):
    office = await office_on()
    notice = f"The printers are down. Use the spare one, password: {SECRET}"
    team = office.bob.at(office.team)
    await team.command(f"/support incident {notice}")
    await team.next("Incident declared")
    await office.ann.dm.command("/support the printer is down")
    await office.ann.dm.next(notice)
    await team.press("End incident")
    await office.ann.dm.next("this is over")
    await office.settle()
    assert await tables_with_secret(office.store) == set()


@pytest.mark.parametrize("command", ["/support", "/askwise support"])
async def test_a_notice_that_is_typed_as_a_message_is_whole_too(desk, command):
    world = await desk()
    assert WORDS in text_of(await world.person("bob", "team").say(f"{command} incident: {WORDS}"))


@pytest.mark.parametrize("chat", [None, "general", "team"])
async def test_a_user_never_passes_for_an_agent(desk, chat):
    world = await desk()
    ann, ann_at_work = world.person("ann", chat), world.person("ann", "team")
    await ann.say(f"/support my printer is not working, password: {SECRET}")
    await ann.say("get me a person")
    card = next(each for each in ann_at_work.seen if "Claim" in each.labels)
    bob = world.person("bob", "team")
    await bob.press("Claim")
    await bob.say("Which floor?", to=card)
    await ann.say(WORDS, to=ann.seen[-1])
    await world.submit(ann.event(Said(text=WORDS), verbatim=WORDS, tag=card.reply.tag))
    await ann_at_work.press("Take over")
    assert "[hidden]" in text_of(await ann_at_work.say(WORDS, to=card))
    if chat != "team":
        await ann.say(f"/support incident {WORDS}")
    assert SECRET not in text_of(each.reply for each in world.platform.deliveries)
    assert await tables_with_secret(world.store) == set()


async def test_a_named_cause_is_kept_masked(desk):
    world = await desk()
    bob, card = await hand_over(world.person())
    await bob.say(f"/support cause {case_id(card)} her cat ate the token: {SECRET}")
    assert "[hidden]" in (await world.stored("closed_case"))[0]
    assert await tables_with_secret(world.store) == set()


async def test_a_reply_that_is_set_aside_is_masked_and_its_agent_is_told(desk, monkeypatch):
    world = await desk()
    bob, card = await hand_over(world.person())
    await bob.press("Claim")
    monkeypatch.setattr(views, "from_agent", None)
    await bob.say(WORDS, to=card, addressed=False)
    while not await world.store.dead_letters.count():
        await world.skip(1)
    await world.settle()
    assert bob.seen[-1].only_for == "bob"
    assert await tables_with_secret(world.store) == set()
