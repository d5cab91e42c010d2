"""Whatever people do, in whatever order, nothing raises and nobody is left waiting for nothing."""

from random import Random

import pytest

from askwise.dialogue.core.events import DAY, Edited, Pressed, Said
from askwise.engines.packs.load import load_pack
from tests.dialogue.support.cases import PROBLEM
from tests.standins.knowing import Knowing, zoo
from tests.standins.models import Fault, OpenAIStandIn

OPENINGS = ["/play", "/play solo", "/play beasts", "/support", PROBLEM, "/support my cat has fleas"]
ANSWERS = ["yes", "no", "no", "no", "probably", "don't know", "sorry, I meant yes", "ok"]
REMARKS = [
    *("/undo", "/stop", "/start", "/privacy", "undo", "stop", "person", "no thanks", "yes please"),
    *("it's a cat", "an otter", "keep going", "how do I check that?", "I can't print", "?", ""),
    *("my laptop was stolen", "the asset tag says PRN-204", "this is useless, I am so fed up"),
]
AT_THE_DESK = [
    *("/support incident Printing is down on all floors.", "/support incident end"),
    *("/support queue", "/support report", "Which floor?", "the real cause was a paper jam"),
]
SLOW = [
    *("read_problem", "read_reply", "read_aside", "triage", "listen_for_alarm", "read_mood"),
    *("compare_with_incidents", "await_page", "write_ahead", "search_tree"),
]
WAITS_FOR_A_JOB = ("reading", "thinking")


class Crowd:
    """Ann writes in private, two people share a help channel, and Bob works at the desk."""

    def __init__(self, here, rng):
        self.here, self.rng, self.written = here, rng, []
        self.ann, self.bob = here.person("ann"), here.person("bob", "team")
        self.users = [self.ann] * 4 + [here.person("cy", "help"), here.person("admin", "help")]

    async def write(self):
        person = self.rng.choice(self.users)
        [texts] = self.rng.choices([OPENINGS, ANSWERS, REMARKS], [2, 6, 4])
        addressed = person.place.private or self.rng.random() < 0.7
        said = Said(text=self.rng.choice(texts), addressed=addressed)
        await self.do(person.event(said, about=self.some_message(person, 0.2)))

    async def work(self):
        said = Said(text=self.rng.choice(AT_THE_DESK))
        self.written.append(self.bob.event(said, about=self.some_message(self.bob, 0.7)))
        await self.do(self.written[-1])

    async def edit(self):
        for event in self.written[-1:]:
            edit = self.bob.event(Edited(text="Which room?"), message=event.message)
            await self.do(edit.model_copy(update={"about": event.about}))

    async def press(self):
        """Any button that the person was ever shown, but most often a recent one."""
        person = self.rng.choice([*self.users, self.bob, self.bob])
        shown = [d for d in self.here.platform.deliveries if d.place == person.place]
        if rows := [d.reply.buttons for d in shown if d.reply.buttons][-self.rng.choice([1, 9]) :]:
            button = self.rng.choice([each for row in self.rng.choice(rows) for each in row])
            about = next((m.id for m in person.seen[::-1] if button.label in m.labels), "")
            await self.do(person.event(Pressed(data=button.data), about=about))

    async def wait(self):
        await self.here.skip(self.rng.choice([60, 3600, DAY + 1, 15 * DAY]))

    async def slow_down(self):
        self.here.held = set(self.rng.sample(SLOW, self.rng.choice([0, 0, 3, len(SLOW)])))
        await self.here.settle()

    async def close_or_open_the_desk(self):
        self.here.platform.closed_chats = set(self.rng.choice([[], [], ["team"]]))

    def some_message(self, person, chance):
        recent = person.seen[-4:]
        return self.rng.choice(recent).id if recent and self.rng.random() < chance else ""

    async def do(self, event):
        here, since = self.here, len(self.here.platform.deliveries)
        is_anns = event.place == self.ann.place
        if not is_anns and self.rng.random() < 0.2:
            await here.play(event)  # so that the next one overtakes what follows from it
            return
        await here.submit(event)
        if is_anns:
            answered = any(d.origin.id == event.id for d in here.platform.deliveries[since:])
            assert answered or self.is_working(event.place.conversation), event.body

    def is_working(self, conversation):
        return any(p.conversation == conversation and p.job.awaited for p in self.here.jobs)

    async def check(self):
        await self.here.settle()
        for conversation in self.here.states:
            for session in self.here.sessions(conversation):
                assert session.phase not in ("new", "sending")
                assert session.phase not in WAITS_FOR_A_JOB or self.is_working(conversation)
                assert session.due, "it would never be woken"


async def mill_about(here, seed, moves):
    rng = Random(seed)
    crowd = Crowd(here, rng)
    await here.person("admin", "help").say("/support channel on")
    weights = {
        crowd.write: 55,
        crowd.press: 20,
        crowd.work: 7,
        crowd.edit: 1,
        crowd.wait: 3,
        crowd.slow_down: 5,
        crowd.close_or_open_the_desk: 2,
        crowd.check: 15,
    }
    for move in rng.choices(list(weights), list(weights.values()), k=moves):
        await move()
    here.held = set()
    await crowd.check()


@pytest.fixture
def start(world, pets, office):
    packs = {"game_packs": [pets], "support_packs": [office], "general_advice": False}
    return lambda **settings: world(support_teams=["team"], **packs, **settings)


@pytest.mark.parametrize("seed", range(4))
async def test_from_packs_alone(start, seed):
    await mill_about(await start(), seed, 300)


async def test_without_the_embedded_models(start, tmp_path):
    here = await start(embedded_models_dir=tmp_path, embedded_cache_dir=tmp_path / "converted")
    await mill_about(here, 4, 300)


@pytest.mark.parametrize("method", ["askwise", "paper"])
async def test_with_a_language_model_that_often_fails(start, tmp_path, method):
    knowing = Knowing(load_pack(zoo(tmp_path, things=6, questions=8)))

    def script(call):
        return Fault.RUBBISH if Random(call.user).random() < 0.3 else knowing(call)

    async with OpenAIStandIn(script) as model:
        await mill_about(await start(question_method=method, **model.settings), 5, 150)
