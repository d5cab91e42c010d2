"""The tables of the state machines: every phase can be reached, and every row can be taken."""

import pytest

from askwise.dialogue.core.machine import END, SAME
from askwise.dialogue.game import state as game
from askwise.dialogue.registry import FEATURES
from askwise.dialogue.support.case import state as case
from askwise.dialogue.support.handover import state as handover
from tests.dialogue.support.cases import PROBLEM
from tests.standins.models import Fault, OpenAIStandIn

TABLES = dict(machine for feature in FEATURES for machine in feature.machines)
PHASES = {game.Game: game.Phase, case.Case: case.Phase, handover.Handover: handover.Phase}
every_machine = pytest.mark.parametrize("shape", PHASES, ids=lambda shape: shape.kind)


def shadowed(rows, phases):
    """Return the rows whose input an earlier row takes, in each of their phases."""

    def is_first(at, phase):
        return not any(phase in row[0] and issubclass(rows[at][1], row[1]) for row in rows[:at])

    return [
        row
        for at, row in enumerate(rows)
        if not any(is_first(at, p) for p in phases if p in row[0])
    ]


@every_machine
def test_no_row_is_shadowed_by_earlier_ones(shape):
    assert shadowed(TABLES[shape], PHASES[shape]) == []


def test_a_row_can_be_shadowed_by_several_or_by_a_wider_input():
    rows = [({"a"}, int), ({"b"}, int), ({"a", "b"}, bool), ({"a", "c"}, int), ({"a"}, object)]
    assert shadowed(rows, "abc") == [rows[2]]


@every_machine
def test_a_table_leads_to_each_of_its_phases_and_to_no_other(shape):
    """Phases of different machines can be equal as strings, so each is compared by identity."""
    named = [phase for row in TABLES[shape] for phase in (*row[0], row[3])]
    assert all(isinstance(phase, PHASES[shape]) or phase in (SAME, END) for phase in named)
    targets = {row[3] for row in TABLES[shape]}
    assert set(PHASES[shape]) - targets <= {game.Phase.NEW}


async def test_a_game_reaches_every_phase_that_outlasts_a_turn(world, pets):
    async with OpenAIStandIn(lambda _: Fault.RUBBISH) as model:
        here = await world([pets], **model.settings)
        ann, phases = here.person(), []

        def note():
            phases.extend(session.phase for session in here.sessions(ann.place.conversation))

        for text in ("/play", "it's a cat"):
            await ann.say(text)
            note()
        while (await ann.say("no"))[-1].kind != "gave_up":
            pass
        note()
        here.held = {"await_page"}
        await ann.say("/play beasts")
        note()
        here.held = set()
        await here.settle()
        note()
    assert phases == ["question", "guess", "lost", "thinking", "stalled"]
    assert set(phases) == set(game.Phase) - {game.Phase.NEW}


def phase_of(person):
    [session] = person.world.sessions(person.place.conversation)
    return session.phase


async def test_a_case_reaches_every_phase(desk, tmp_path):
    here = await desk()
    ann, cy, admin = here.person(), here.person("cy", "help"), here.person("admin", "help")
    here.held = {"read_problem"}
    await ann.say(PROBLEM)
    phases = [phase_of(ann)]
    here.held = set()
    await here.settle()
    phases.append(phase_of(ann))
    while (await ann.say("no"))[-1].kind == "question":
        pass
    phases.append(phase_of(ann))

    await admin.say("/support channel on")
    await cy.say("I can't print", addressed=False)
    await admin.say("On it", to=cy.seen[-1], addressed=False)
    phases.append(phase_of(cy))
    await here.person("bob", "team").say("/support incident Printing is down on all floors.")
    await ann.say(PROBLEM)
    phases.append(phase_of(ann))

    async with OpenAIStandIn() as model:
        here = await desk(question_method="paper", **model.settings)
        ann, here.held = here.person(), {"search_tree", "read_mood"}
        await ann.say(PROBLEM)
        phases.append(phase_of(ann))

    ann = (await desk(embedded_models_dir=tmp_path, embedded_cache_dir=tmp_path / "new")).person()
    await ann.say(PROBLEM)
    phases.append(phase_of(ann))
    expected = ["reading", "question", "fix", "stepped_back", "incident", "thinking", "not_ready"]
    assert phases == expected
    assert set(phases) == set(case.Phase)


async def test_a_handover_reaches_every_phase(desk):
    here = await desk()
    ann = here.person()
    await ann.say(PROBLEM)
    await here.play(ann.pressing("Get a person"))
    phases = [phase_of(ann)]
    await here.settle()
    phases.append(phase_of(ann))
    here.platform.closed_chats.add("team")
    await ann.say("hello?")
    phases.append(phase_of(ann))
    assert phases == list(handover.Phase) == ["sending", "with_team", "cut_off"]
