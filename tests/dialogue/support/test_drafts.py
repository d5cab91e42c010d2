"""What a model wrote into a pack is marked as that, everywhere, until somebody has reviewed it."""

import json

import pytest
import yaml

from askwise import Answer, Planner, Step, load_pack
from tests.dialogue.on_runtime.test_hosts import askwise
from tests.dialogue.support.cases import PROBLEM, move_in, play, text_of
from tests.dialogue.support.packs import PRINTERS, SECURITY

DRAFT, REVIEWED = "The driver is broken", "The printer is switched off"

MARK = " (from a language model)"


def drafted():
    pack = yaml.load(PRINTERS, yaml.BaseLoader)
    for name in (DRAFT, "The print server is down"):
        pack["possibilities"][name]["by_model"] = "yes"
    pack["questions"]["others"] = {"text": pack["questions"]["others"], "by_model": "yes"}
    return pack


@pytest.fixture
def office(office):
    (office / "printers.yaml").write_text(yaml.safe_dump(drafted(), sort_keys=False))
    (office / "security.yaml").write_text(f"{SECURITY}    by_model: yes\n")
    return office


async def test_the_user_sees_the_mark_on_drafts_alone_and_it_stays_in_the_transcript(desk):
    world = await desk()
    ann = world.person()
    moves = [each for each in await play(ann, DRAFT) if move_in([each])]
    moves += [each for each in await play(world.person("cy"), REVIEWED) if move_in([each])]
    marked = {each.subject for each in moves if "language model" in each.footer}
    assert {DRAFT, "Can your colleagues print?"} <= marked
    assert REVIEWED in {each.subject for each in moves} - marked
    [fix] = [each.reply.text for each in ann.seen if each.reply.text.startswith(DRAFT)]
    assert "language model" in fix


async def test_the_card_the_webhook_and_the_report_carry_the_mark(desk, tickets):
    world = await desk(**tickets.settings)
    ann, bob = world.person(), world.person("bob", "team")
    await play(ann, DRAFT, until=DRAFT)
    await ann.say("no")
    await ann.press("Get a person")
    card = bob.seen[-1].reply.text
    for name in (DRAFT, "colleagues print?", "The print server is down"):
        assert name + MARK in card
    assert REVIEWED in card
    assert REVIEWED + MARK not in card
    posted = json.loads(tickets.posts[0][1])
    assert {"text": DRAFT, "answer": "no", "by_model": True} in posted["fixes"]
    marks = {each["name"]: each["by_model"] for each in posted["suspects"]}
    assert (marks["The print server is down"], marks[REVIEWED]) == (True, False)
    assert DRAFT + MARK in text_of(await bob.say("/support report"))
    await bob.press("Resolve")
    assert "Noted" in text_of(await bob.press("The print server is down" + MARK))


async def test_an_urgent_draft_is_marked_when_it_is_asked_about_and_acted_on(desk, office, tickets):
    (office / "printers.yaml").unlink()
    world = await desk(**tickets.settings)
    ann = world.person()
    asked = (await ann.say("/support my cat has fleas"))[-1]
    assert "Is this what happened?" in asked.text
    assert "language model" in asked.footer
    steps, card, _ = await ann.say("yes")
    assert "language model" in steps.footer
    assert f"Seems to be: A laptop was stolen{MARK}" in card.text
    assert json.loads(tickets.posts[0][1])["alarm_by_model"]


async def test_a_draft_that_was_tried_and_then_deleted_from_the_pack_keeps_its_mark(desk, office):
    world = await desk()
    ann = world.person()
    await play(ann, DRAFT, until=DRAFT)
    await ann.say("no")
    pack = drafted()
    del pack["possibilities"][DRAFT]
    (office / "printers.yaml").write_text(yaml.safe_dump(pack, sort_keys=False))
    await world.restart()
    assert DRAFT + MARK in text_of(await ann.say("get me a person"))


def test_json_lines_carry_the_mark(office):
    lines = [("u", text) for text in (PROBLEM, "person")]
    first, last = map(
        json.loads, askwise("chat", "--jsonl", "--pack", office, lines=lines).split("\n")[:2]
    )
    assert "language model" in first["replies"][-1]["text"]
    assert DRAFT + MARK in last["replies"][-1]["text"]


@pytest.mark.parametrize("name", ["printers.yaml", "printers.json"])
def test_a_program_finds_the_mark_on_each_move(tmp_path, name):
    (tmp_path / name).write_text(json.dumps(drafted()))
    planner, steps = Planner(load_pack(tmp_path / name)), []
    while move := planner.plan(steps, 20 - len(steps)).move:
        steps.append(Step(move, Answer.NO))
    marks = {step.move.text: step.move.by_model for step in steps}
    assert (marks[DRAFT], marks[REVIEWED]) == (True, False)
