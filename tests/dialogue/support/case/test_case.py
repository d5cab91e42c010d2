"""A user and the assistant, with no agent."""

import json

import pytest

from askwise.dialogue.core.events import DAY, Said
from tests.dialogue.support.cases import PROBLEM, YES_FOR, move_in, play, text_of
from tests.standins.models import OpenAIStandIn

ANGRY = "this is useless, I am so fed up with these stupid questions"


async def test_each_cause_is_found_and_only_a_yes_solves_it(desk):
    world = await desk()
    for number, cause in enumerate(YES_FOR):
        ann = world.person(f"ann{number}")
        replies = await play(ann, cause, until=cause)
        assert {"Undo", "Stop", "Get a person"} <= set(ann.seen[-1].labels)
        for hedge in ("probably", "ok I'll try it"):
            assert move_in(await ann.say(hedge)).subject == cause
        solved = (await ann.say("that fixed it, thanks"))[-1]
        assert (solved.kind, solved.subject) == ("solved", cause)
        assert "support team sees" in replies[0].footer
        assert not any("Yes" in message.labels for message in ann.seen)


async def test_a_fix_shows_its_steps_and_link_after_its_safety_question(desk):
    world = await desk()
    *_, safety, fix = await play(world.person(), "Paper is jammed", until="Paper is jammed")
    assert (safety.title, safety.subject) == ("Safety first", "Is the printer unplugged?")
    assert "The rollers are hot." in safety.text
    assert "1. Open the rear door.\n2. Pull the sheet out." in fix.text
    assert (fix.link, fix.footer) == ("https://wiki.example/jam", "")

    fix = (await play(world.person("cy"), "The driver is broken", until="The driver is broken"))[-1]
    assert fix.link == ""
    assert "See drivers.md" in fix.text


@pytest.mark.parametrize("answer", ["no", "don't know", "probably"])
async def test_a_safety_step_takes_a_plain_yes(desk, answer):
    ann = (await desk()).person()
    replies = await ann.say("/support paper is stuck inside the printer, and it is unplugged")
    await play(ann, "Paper is jammed", replies, until="Is the printer unplugged?")
    assert "Is the printer unplugged?" in ann.seen[-1].reply.text
    rest = await play(ann, "nothing", await ann.say(answer))
    assert "Open the rear door" not in text_of(rest)
    assert rest[-1].kind == "gave_up"


async def test_help_information_undo_and_corrections(desk):
    world = await desk()
    ann, light = world.person(), "Is the printer's power light on?"
    await play(ann, "nothing", until=light)
    hint, again = await ann.say("how do I check that?")
    assert "beside the power button" in hint.text
    assert again.subject == light
    assert move_in(await ann.say("the asset tag says PRN-204")).subject == light
    after_yes = move_in(await ann.say("yes")).subject
    assert move_in(await ann.say("/undo")).subject == light
    assert move_in(await ann.say("no")).subject != after_yes
    assert move_in(await ann.say("sorry, I meant yes")).subject == after_yes
    await ann.press("Get a person")
    card = world.person("bob", "team").seen[-1].reply.text
    assert "PRN-204" in card
    assert f"{light} → Yes" in card


async def test_a_bare_command_takes_a_description_or_just_answers(desk):
    world = await desk()
    ann, cy = world.person(), world.person("cy")
    asks, first = await ann.say("/support")
    assert "What's the problem?" in asks.text
    assert (await play(ann, "The print server is down", [first]))[-1].kind == "solved"

    first = move_in(await cy.say("/support"))
    assert move_in(await cy.say("blah")).subject == first.subject
    steps, *_, last = await cy.say("my laptop was stolen")
    assert "Change your password now." in steps.text
    assert last.kind == "gave_up"


async def test_only_a_covered_request_opens_a_case_unasked(desk):
    world = await desk()
    assert move_in(await world.person().say("my printer is not working"))
    assert move_in(await world.person("di", "general", thread="9").say("I can't print"))
    for number, text in enumerate(["I love the new build", "my cat has fleas", "thanks!"]):
        assert [r.kind for r in await world.person(f"cy{number}").say(text)] == ["sentiment"]


@pytest.mark.parametrize("fault", ["my bicycle is broken", "the fridge is leaking"])
async def test_a_fault_that_opens_no_case_is_told_why(desk, fault):
    ann = (await desk()).person()
    why, verdict = await ann.say(fault)
    assert "don't seem to cover it" in why.text
    assert verdict.kind == "sentiment"


async def test_a_word_or_two_open_a_case_if_a_pack_is_about_them(shop):
    world = await shop()
    assert move_in(await world.person().say("Receipts blank")).subject == "The roll is in backwards"
    assert [each.kind for each in await world.person("cy").say("lovely weather")] == ["sentiment"]

    await world.person("admin", "help").say("/support channel on")
    assert await world.person("di", "help").say("lovely weather", addressed=False) == []
    assert move_in(await world.person("di", "help").say("Receipts blank", addressed=False))


async def test_an_uncovered_problem_gets_an_offer_beside_a_question(desk):
    doubt, move = await (await desk()).person().say("/support my cat has fleas")
    assert doubt.kind == "notice"
    assert move_in([move])
    assert "not sure" in doubt.text
    assert doubt.buttons[0][0].label == "Get a person"


async def test_the_teams_pack_comes_before_general_advice(world, office):
    world = await world(support_packs=[office])
    own = await play(world.person(), "The driver is broken")
    assert (own[-1].kind, own[-1].subject) == ("solved", "The driver is broken")
    assert "General advice" not in text_of(own)
    cy = world.person("cy")
    other = await play(cy, "nothing", await cy.say("/support my VPN keeps disconnecting"))
    assert "General advice" in next(each for each in other if each.kind == "guess").footer


async def test_with_no_pack_at_all_a_case_goes_to_a_person(world):
    world = await world(general_advice=False)
    assert (await world.person().say(PROBLEM))[-1].kind == "gave_up"


async def test_frustration_shortens_a_case_and_a_fault_does_not(world, tmp_path):
    table = tmp_path / "faults.csv"
    rows = [f"Fix {n}," + ",".join("yes" if q == n else "no" for q in range(30)) for n in range(30)]
    header = "name," + ",".join(f"Is lamp {q} lit?" for q in range(30))
    table.write_text("\n".join([header, *rows]))
    world = await world(packs=[table], support_teams=["team"])
    lengths = {}
    faults = "the printer is dead and the light doesn't come on", "my mail all goes to junk"
    for name, said in (("calm", faults), ("angry", [ANGRY])):
        user = world.person(name)
        replies = await user.say("/support")
        for text in ("no", "no", "no", *said):
            replies += await user.say(text)
        heard = await play(user, "nothing", await user.say("no"))
        lengths[name] = sum(each.kind in ("question", "guess") for each in heard)
        assert ("keep it short" in text_of(replies)) == (name == "angry")
        card = world.person("bob", "team").seen[-1]
        assert ("high priority" in card.reply.title) == (name == "angry")
    assert lengths["angry"] <= 9 < lengths["calm"]


async def test_an_idle_case_is_abandoned_and_keeps_no_words(desk):
    world = await desk()
    ann = world.person()
    await ann.say(PROBLEM)
    await ann.say("the asset tag says PRN-204")
    await world.skip(DAY + 60)
    assert not ann.seen[-1].labels
    [closed] = await world.stored("closed_case")
    assert json.loads(closed)["ending"] == "abandoned"
    assert "PRN" not in closed
    assert "not working" not in closed
    await world.skip(91 * DAY)
    assert await world.stored("closed_case") == []


async def test_a_help_channel_answers_requests_until_a_person_does(desk):
    world = await desk()
    admin, ann = world.person("admin", "help"), world.person("ann", "help")
    assert await ann.say("I can't print", addressed=False) == []
    assert "Only an admin" in text_of(await ann.say("/support channel on"))
    assert "now a help channel" in text_of(await admin.say("/support channel on"))
    for text in ("FYI the printers will be serviced on Friday", "thanks everyone!"):
        assert await admin.say(text, addressed=False) == []

    assert move_in(await ann.say("I can't print", addressed=False))
    prompt = ann.seen[-1]
    asked = prompt.reply.subject
    assert await admin.press("Yes") == []
    assert await admin.say("same here", to=prompt, addressed=False) == []
    assert "leave it with you" in text_of(await admin.say("On it", to=prompt, addressed=False))
    assert await ann.say("no", addressed=False) == []
    assert move_in(await ann.press("Carry on with the bot")).subject == asked


async def test_a_models_idea_is_marked_as_that_and_teaches_nothing(world, tmp_path):
    pack = tmp_path / "lamp.yaml"
    pack.write_text("title: Lamps\npossibilities:\n  Change the fuse:\n")
    row = {"id": 0, "name": "Loose bulb", "yes": [], "no": [], "steps": ["Tighten it."]}
    ideas = {"shortlist": ["Loose bulb"], "questions": [], "rows": [row], "coverage": 90}
    async with OpenAIStandIn(lambda call: ideas if "Sheet" in call.shape else None) as openai:
        world = await world(packs=[pack], **openai.settings)
        ann = world.person()
        *_, own, idea, end = await play(ann, "Loose bulb", await ann.say("/support a dead lamp"))
    assert (own.subject, own.footer) == ("Change the fuse", "")
    assert "Tighten it." in idea.text
    assert "language model's idea" in idea.footer
    assert end.kind == "solved"
    assert await world.stored("confirmed_causes") == []


async def test_a_person_is_offered_once_the_fixes_that_fit_have_failed(desk):
    world, cause = await desk(), "The printer is switched off"
    replies = await play(world.person(), cause)
    assert "long shots" not in text_of(replies)

    replies = await play(world.person("cy"), "nothing")
    [at] = [at for at, each in enumerate(replies) if "long shots" in each.text]
    assert any(each.kind == "guess" for each in replies[:at])
    assert move_in(replies[at:])


async def test_praise_is_labelled_but_a_polite_request_opens_a_case(desk):
    world = await desk()
    praise = await world.person().say("I love the new printer, it prints beautifully")
    assert [each.kind for each in praise] == ["sentiment"]
    assert move_in(await world.person("cy").say("I love the new printer, but it is jammed"))


@pytest.mark.parametrize(
    "when", ["asking for help", "answering", "during an incident", "in a hurry"]
)
async def test_an_emergency_is_heard_whatever_the_case_is_doing(desk, when):
    world = await desk()
    ann, bob, alarm = world.person(), world.person("bob", "team"), "my laptop was stolen"
    if when == "in a hurry":
        await world.submit(*(ann.event(Said(text=text)) for text in (PROBLEM, alarm)))
    else:
        if when == "during an incident":
            await bob.say("/support incident Printing is down on all floors.")
        await ann.say(PROBLEM)
        said = {"asking for help": f"{alarm}, what do I do?", "answering": f"no, and {alarm}"}
        await ann.say(said.get(when, alarm))
    assert any("Change your password now." in each.reply.text for each in ann.seen)
    assert "URGENT" in bob.seen[-1].reply.title


async def test_a_request_for_help_is_kept_and_does_not_describe_the_problem(desk):
    world = await desk()
    ann = world.person()
    asked = move_in(await ann.say("/support my cat has fleas")).subject
    assert move_in(await ann.say("the printer says E49, what does that mean?")).subject == asked
    await ann.press("Get a person")
    assert "• the printer says E49" in world.person("bob", "team").seen[-1].reply.text


async def test_a_fix_that_probably_worked_after_all_is_asked_about_again(desk):
    ann, cause = (await desk()).person(), "The driver is broken"
    await play(ann, cause, until=cause)
    await ann.say("no")
    assert move_in(await ann.say("sorry, I meant probably")).subject == cause
