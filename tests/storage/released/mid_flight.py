"""Conversations that were cut off in every phase, and with every kind of work pending.

The code of 2d1eacb made `0001-mid-flight.db`, and then carried on from a copy of it.
`0001-mid-flight.json` has the messages that were on screen, and what that code went on to say.
Both were written by this, in a checkout of that commit:

    PYTHONPATH=. python PATH/TO/THIS/mid_flight.py

So it imports only what is in the same place there and here.
"""

import asyncio
import json
import re
import shutil
import sqlite3
import tempfile
import time
from contextlib import asynccontextmanager, closing
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path
from urllib.parse import unquote

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from askwise import load_pack
from askwise.bots.adapter import UndeliverableError
from askwise.bots.settings import load_settings
from askwise.storage.queues import Queue
from askwise.storage.schema import set_aside
from tests.chat import Message, Place, Platform, Pressed, Reply, World
from tests.standins.knowing import Knowing, zoo
from tests.standins.models import Fault, OpenAIStandIn
from tests.storage.released.make import MADE_AT, SETTINGS, set_clock

HERE = Path(__file__).parent
DATABASE, NOTES = HERE / "0001-mid-flight.db", HERE / "0001-mid-flight.json"
DAY = 86_400
ACT_SECONDS = 1000  # the work that is held up in the nth act is due after n times this


@dataclass(frozen=True)
class Scene:
    """What is said in a workspace of its own, before and after the upgrade.

    Lines are joined by " | ". Ann says them in private, unless one begins with "name@chat: ".
    "[Label]" is a press, and "> text" is a reply to the chat's oldest message that has buttons.
    """

    name: str
    before: str
    after: str = ""
    held: str = ""  # "table kind": what the last line of `before` leaves in that table


def pending(kind, before, after="", name=""):
    """Return two scenes: in one the job has yet to run, and in one its result is in the inbox."""
    tables = ("jobs", "inbox")
    return [Scene(f"{name or kind} in {t}", before, after, f"{t} {kind}") for t in tables]


PROBLEM, ALARM = "/support my printer is not working", "my laptop was stolen"
OUTAGE = "bob@team: /support incident Printing is down on all floors."
PERSON = f"{PROBLEM} | get me a person"
WORK = "bob@team: [Claim] | bob@team: > Which floor? | The third | bob@team: [Resolve]"
HELP = "admin@help: /support channel on"
WATCH = "admin@room: /sentiment watch | bob@room: I love it! | cy@room: Thanks, that is great!"
WATCHED, REPORT = f"{WATCH} | di@room: This is awful", "bob@room: /sentiment report"
LOST = "/play | yes | yes | no | no | no | no | no | no | no"

WITHOUT_A_MODEL = [
    Scene("game question", "/play | no", "[Yes] | /undo | /undo | /stop"),
    Scene("game guess", "/play | yes | yes", "yes | /play scores"),
    Scene("game given away", "/play | no | it's a cat", "[Undo] | no"),
    Scene("game lost", LOST, "an otter"),
    Scene("game of a team", "bob@fun: /play | cy@fun: [No]", "bob@fun: [No] | cy@fun: [Stop]"),
    Scene("game left alone", "/play"),
    Scene("case question", PROBLEM, "[Yes] | /undo | no | person"),
    Scene("case fix", f"{PROBLEM} | yes", "yes | bob@team: /support report"),
    Scene("case fix that fails", f"{PROBLEM} | yes", "no | /undo | /stop"),
    Scene("case offer", "/support my cat has fleas", "yes please"),
    Scene("case blank", "/support", ALARM),
    Scene("case incident", f"{OUTAGE} | {PROBLEM}", "hello? | bob@team: [End incident]"),
    Scene("case other incident", f"{OUTAGE} | {PROBLEM}", "[Mine is different] | /stop"),
    Scene(
        "case stepped back",
        f"{HELP} | ann@help: I can't print | bob@help: > I'll come over",
        "ann@help: [Carry on with the bot] | ann@help: [No]",
    ),
    Scene("case left alone", PROBLEM),
    Scene("handover unclaimed", PERSON, f"any news? | {WORK}"),
    Scene("handover claimed", f"{PERSON} | bob@team: [Claim]", "bob@team: > Hello | Hi | /stop"),
    Scene("handover left alone", PERSON),
    Scene("card unsent", PERSON, WORK, "outbox card"),
    Scene("card unsent, to a closed chat", PERSON, "/stop", "outbox card"),
    Scene("card refused, by a closed chat", PERSON, "/stop", "inbox bounced"),
    *pending("await_card", PERSON, WORK),
    *pending("await_card again", PERSON, WORK),
    *pending("post_webhook", PERSON, "/stop"),
    *pending("read_reply", f"{PROBLEM} | the green light is glowing", "/stop"),
    *pending("read_reply", "/play | qwzx vrrp", "no | /stop", "game read_reply"),
    *pending("read_aside", f"{PROBLEM} | the asset tag says PRN-204", "person"),
    *pending("read_aside", f"{PROBLEM} | {ALARM}", "/stop", "urgent read_aside"),
    *pending("read_aside", "/support | paper is stuck inside the printer", "/stop", "description"),
    *pending("triage", "my printer is not working", "no | /stop"),
    *pending("triage", "my bicycle is broken", name="uncovered triage"),
    *pending("triage", "I love the new printer, it prints beautifully", name="praise triage"),
    *pending("read_problem", PROBLEM, "no | /stop"),
    *pending("listen_for_alarm", f"{PROBLEM} | no, and {ALARM}", "/stop"),
    *pending("compare_with_incidents", f"{OUTAGE} | {PROBLEM}", "bob@team: [End incident]"),
    *pending("tell_waiting", f"{OUTAGE} | {PROBLEM} | bob@team: [End incident]"),
    *pending("read_mood", f"{PROBLEM}, this is useless and I am so fed up", "no | /stop"),
    *pending("find_cause", f"{PERSON} | bob@team: > the real cause was a paper jam"),
    *pending("list_queue", f"{PERSON} | bob@team: /support queue", "/stop"),
    *pending("support_report", f"{PROBLEM} | /stop | bob@team: /support report"),
    *pending("check_admin", HELP),
    *pending("open_help_channel", HELP),
    *pending("label", "/sentiment I love it, thank you!", "[Show exchange]"),
    *pending("begin_watching", "admin@room: /sentiment watch"),
    Scene("note_mood", WATCHED, REPORT, "jobs note_mood"),
    *pending("mood_report", f"{WATCHED} | {REPORT}", REPORT),
    Scene(
        "drop_labels",
        f"{WATCH} | gus@room: Awful | gus@room: [Leave me out]",
        REPORT,
        "jobs drop_labels",
    ),
    Scene("digest_due", f"{WATCHED} | admin@room: /sentiment digest daily"),
    *pending("leaderboard", "/play | yes | yes | yes | /play scores"),
    *pending("list_data", "eve@dm: /privacy | eve@dm: [See my data]"),
    Scene(
        "update_menu",
        "admin@room: /settings | admin@room: [Turn Support off]",
        "admin@room: /support",
        "jobs update_menu",
    ),
    Scene(
        "erase",
        "flo@dm: /play | flo@dm: /privacy | flo@dm: [Delete my data] | flo@dm: [Delete it all]",
        "flo@dm: /stop",
        "jobs erase",
    ),
]
WITH_A_MODEL = [
    *pending("await_page", "/play beasts", "no | no | /stop"),
    *pending("write_ahead", "/play beasts | no", "no | no | /stop"),
    Scene("game stalled", "/play outages", "[Try again] | /stop"),
]
BY_THE_PAPER = [
    *pending("search_tree", "/play beasts", "no | /stop"),
    *pending("search_tree", PROBLEM, "no | /stop", "case thinking"),
]
SCENES = [*WITHOUT_A_MODEL, *WITH_A_MODEL, *BY_THE_PAPER]


class Chats(Platform):
    async def send(self, delivery):
        if delivery.place.chat == "team" and "closed chat" in delivery.place.space:
            raise UndeliverableError("channel_not_found")
        return await super().send(delivery)


@asynccontextmanager
async def stand_ins(folder, monkeypatch, url):
    """Yield the acts, the platform, the model and the tickets. An act is a world and its scenes."""
    platform, tickets = Chats(), []

    async def take_ticket(request):
        tickets.append(await request.json())
        return web.Response()

    async def acts():
        common = SETTINGS | {
            "database_url": url,
            "messages_per_minute": 0,
            "game_packs": [HERE / "pets.csv"],
            "support_packs": [HERE / "office"],
            "general_advice": False,
            "support_teams": "team",
            "support_reminder_minutes": 600,
            "support_webhook_url": str(webhook.make_url("/")),
            "support_webhook_secret": "sixteen or more letters",
        }
        for scenes, settings in (
            (WITHOUT_A_MODEL, {}),
            (WITH_A_MODEL, model.settings),
            (BY_THE_PAPER, model.settings | {"question_method": "paper"}),
        ):
            world = World(load_settings(**common, **settings), monkeypatch)
            world.platform = platform
            await world.start()
            try:
                yield world, scenes
            finally:
                await world.runtime.stop()

    app = web.Application()
    app.router.add_post("/", take_ticket)
    knowing = Knowing(load_pack(zoo(folder, things=24, questions=12)), careless=False)
    async with TestServer(app, host="127.0.0.1") as webhook, OpenAIStandIn(knowing) as model:
        playing = acts()
        try:
            yield playing, platform, model, tickets
        finally:
            await playing.aclose()


async def say(world, scene, line):
    name, chat, text = re.fullmatch(r"(?:(\w+)@(\w+): )?(.*)", line).groups()
    person = world.person(name or "ann", None if chat == "dm" else chat, space=scene.name)
    if text.startswith("["):
        on = next((m for m in reversed(person.seen) if text[1:-1] in m.labels), None)
        assert on, f"{scene.name}: there is no button {text}"
        await world.submit(person.event(Pressed(data=on.data(text[1:-1]).data), about=on.id))
    elif text.startswith("> "):
        await person.say(text[2:], to=next(m for m in person.seen if m.labels), addressed=False)
    else:
        await person.say(text, addressed=person.place.private or text.startswith("/"))


def lines(script):
    return script.split(" | ") if script else []


def describe(table, payload):
    """Name a row of a queue as `Scene.held` does."""
    row = json.loads(payload)
    if table == "outbox":
        return "outbox card" if "/team/card" in row["reply"]["tag"] else "outbox"
    body = row.get("body", row)
    job = body.get("job", body)
    return f"{table} {job['kind']}{' again' if job.get('settled') else ''}"


async def make(folder, monkeypatch, url):
    """Play each scene up to the cut, and return the messages that can still be answered."""
    holding, held, make_row = {}, set(), Queue._row

    def hold_up(queue, item):
        scene = unquote(item.scope.partition(":")[2])
        wanted, due = holding.get(scene, ("", 0))
        if describe(queue._table.name, item.payload) == wanted:
            held.add(scene)
            item = replace(item, due_at=due)
        return make_row(queue, item)

    monkeypatch.setattr(Queue, "_row", hold_up)
    set_clock(monkeypatch, MADE_AT)
    async with stand_ins(folder, monkeypatch, url) as (acts, platform, model, _):
        knowing, due = model.script, MADE_AT
        model.script = lambda call: Fault.RUBBISH if "outages" in call.user else knowing(call)
        async for world, scenes in acts:
            due += ACT_SECONDS
            for scene in scenes:
                *first, last = lines(scene.before)
                for line in first:
                    await say(world, scene, line)
                holding[scene.name] = scene.held, due
                await say(world, scene, last)
                # When a model is called is the planner's choice.
                for _ in range(12 if scene.held and scenes is WITH_A_MODEL else 0):
                    if scene.name not in held:
                        await say(world, scene, "no")
    assert held == {scene.name for scene in SCENES if scene.held}
    return [
        [
            message.id,
            message.place.model_dump(exclude_defaults=True),
            message.reply.model_dump(include={"buttons"}, exclude_defaults=True) | {"text": ""},
            message.only_for,
        ]
        for message in platform.messages
        if message.labels
    ]


async def carry_on(folder, monkeypatch, url, messages):
    """Play the rest of each scene and a day more, and return all that was said in each."""
    said, due = {scene.name: [] for scene in SCENES}, MADE_AT
    set_clock(monkeypatch, MADE_AT + ACT_SECONDS / 2)
    async with stand_ins(folder, monkeypatch, url) as (acts, platform, _, tickets):

        def note(cue, scenes):
            for scene in scenes:
                said[scene.name].append(cue)
            for delivery in platform.deliveries:
                said[delivery.place.space].append(delivery)
            platform.deliveries.clear()

        platform.ids = count(100_000)
        for number, place, reply, only_for in messages:
            message = Message(number, Place(**place), Reply(**reply), only_for)
            platform.messages.append(message)
        async for world, scenes in acts:
            due += ACT_SECONDS
            await world.skip(due - time.time() + 1)
            note("(the upgrade)", scenes)
            for scene in scenes:
                for line in lines(scene.after):
                    await say(world, scene, line)
                    note(line, [scene])
            if scenes is BY_THE_PAPER:
                await world.skip(DAY + 60)
                note("(a day later)", SCENES)
                assert not await world.store.database.read(set_aside.select())
    return {name: outline(entries) for name, entries in said.items()} | {"tickets": [len(tickets)]}


def outline(entries):
    """Say what went to which chat, leaving out the wording, which may change."""
    found = []
    for entry in entries:
        if isinstance(entry, str):
            found.append(f"> {entry}")
        elif not (reply := entry.reply).minor:
            tag = re.sub(r"^\w+(/\d+)?", "*", reply.tag)
            actions = dict.fromkeys(b.data.split(":")[0] for row in reply.buttons for b in row)
            marks = ["edit"] * bool(entry.replaces) + ["image"] * bool(reply.image)
            parts = [f"{entry.place.chat}:", reply.kind, reply.subject, tag, *marks, *actions]
            found.append(" ".join(filter(None, parts)))
    return found


async def main(folder):
    with pytest.MonkeyPatch.context() as monkeypatch:
        messages = await make(folder, monkeypatch, f"sqlite:///{folder}/made.db")
    DATABASE.unlink(missing_ok=True)
    with closing(sqlite3.connect(folder / "made.db")) as database:
        database.execute("VACUUM INTO ?", [str(DATABASE)])
    with pytest.MonkeyPatch.context() as monkeypatch:
        url = f"sqlite:///{shutil.copy(DATABASE, folder)}"
        said = await carry_on(folder, monkeypatch, url, messages)
    rows = ",\n".join(json.dumps(each, ensure_ascii=False) for each in messages)
    rest = json.dumps(said, indent=1, ensure_ascii=False)
    NOTES.write_text(f'{{"messages": [\n{rows}\n],\n"said": {rest}}}\n', encoding="utf-8")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        asyncio.run(main(Path(temporary)))
