"""No two reports differ by the labels of too few people, and deleting really deletes."""

import json
import random
import time

import pytest
from sqlalchemy import select

from askwise.dialogue.core.events import DAY, Deleted, Edited, Finished, Said
from askwise.dialogue.sentiment import chart
from askwise.dialogue.sentiment.reports import MoodReport
from askwise.storage import schema
from askwise.storage.documents import NewRecord
from askwise.storage.store import TurnChanges
from tests.dialogue.sentiment.channels import (
    CROSS,
    GLAD,
    PLAIN,
    alerts_to_leads,
    chatter,
    report,
    watched,
)

PEOPLE = ("ann", "bob", "cy", "di", "ed", "flo")


@pytest.fixture(autouse=True)
def morning(monkeypatch):
    """No test meets midnight by chance."""
    clock, ahead = time.time, DAY - time.time() % DAY + 3600
    monkeypatch.setattr(time, "time", lambda: clock() + ahead)


def person(here, name):
    ann = here.person(name, "team")
    return ann.place.person(ann.user)


async def note(here, name, label, message, at=None):
    place = here.person(name, "team").place
    where = place.scope, place.channel, message
    await here.store.moods.note(*where, person(here, name), label, at or time.time())


async def rows(here, table):
    return await here.store.database.read(select(table))


async def opt_out(here, name, _=None):
    await here.person(name).say("/sentiment optout")


async def erase(here, name, _=None):
    who = here.person(name)
    await who.say("/privacy")
    await who.press("Delete my data")
    await who.press("Delete it all")


async def edit(here, name, message):
    await here.submit(here.person(name, "team").event(Edited(text=GLAD), message=message))


async def remove(here, name, message):
    await here.submit(here.person(name, "team").event(Deleted(), message=message))


@pytest.mark.parametrize("change", [opt_out, erase, edit, remove])
@pytest.mark.parametrize("people", [3, 4])
async def test_what_one_person_does_changes_no_figure_and_no_chart(world, change, people):
    here = await watched(world)
    events, _ = await chatter(here, CROSS, *[GLAD] * (people - 1), authors=PEOPLE)
    before = await report(here)
    await change(here, "ann", events[0].message)
    assert -1 not in [row.label for row in await rows(here, schema.moods)]
    await here.restart()
    assert await report(here) == before
    await here.skip(DAY)
    assert (await report(here, "30d")).text == before.text


async def test_late_labels_count_once_and_only_in_a_group(world, database_url):
    here = await watched(world, database_url=database_url, encryption_key="k" * 32)
    early = time.time() - 60
    await chatter(here, GLAD, GLAD, GLAD)
    before = await report(here)
    await note(here, "ann", -1, "ann", early)
    held = await report(here)
    assert (held.text, held.image, before.footer) == (before.text, before.image, "")
    assert "not counted" in held.footer
    for _ in range(2):  # a job can run twice
        for name in PEOPLE[:3]:
            await note(here, name, -1, name, early)
        shown = await report(here)
        assert (shown.text.splitlines()[0], shown.footer) == ("6 messages", "")


async def test_a_report_that_another_has_overtaken_is_counted_again(world, monkeypatch):
    here = await watched(world)
    events, _ = await chatter(here, CROSS, GLAD, GLAD, GLAD, authors=PEOPLE)
    with monkeypatch.context() as patch:
        results = []
        patch.setattr(
            MoodReport, "finished", lambda job, _, trend: results.append(job.report(trend))
        )
        await here.person("bob", "team", thread="1").say("/sentiment report")
    await remove(here, "ann", events[0].message)
    first = await report(here)
    [second] = await here.submit(here.person("bob", "team", thread="1").event(results[0]))
    assert first.text.startswith("3 messages")
    assert second.text == first.text


async def test_totals_and_labels_are_gone_after_the_announced_90_days(world):
    here = await watched(world)
    await chatter(here, GLAD, GLAD, CROSS)
    await here.skip(89 * DAY)
    await here.store.sweep()
    assert (await report(here, "90d")).text.startswith("3 messages")
    await here.skip(DAY)
    await chatter(here, PLAIN, PLAIN, PLAIN)
    await here.store.sweep()
    assert [row.label for row in await rows(here, schema.moods)] == [0, 0, 0]
    assert "mood_total" not in {row.kind for row in await rows(here, schema.records)}
    assert "period before" not in (await report(here, "90d")).text


@pytest.mark.parametrize("leave", [opt_out, erase])
async def test_leaving_deletes_edits_alerts_and_labels_still_on_their_way(world, leave):
    here = await watched(world)
    await alerts_to_leads(here, "Also on each strong complaint")
    _, alerts = await chatter(here, CROSS, CROSS, authors=("di",))
    assert len(alerts) == 1
    await edit(here, "di", "from before the watch")
    written = time.time()
    await leave(here, "di")
    await note(here, "di", -1, "slow", written)
    assert await rows(here, schema.moods) == []
    kept = [row for row in await rows(here, schema.records) if row.value and row.kind != "opt_out"]
    for row in kept:
        assert person(here, "di") not in f"{row.key} {here.store.cipher.open(row.value)}"
    await here.person("di").say("/sentiment optin")
    await chatter(here, GLAD, authors=("di",))
    assert [row.label for row in await rows(here, schema.moods)] == [1]


async def test_opting_straight_back_in_does_not_bring_labels_back(world):
    here = await watched(world)
    await chatter(here, CROSS)
    ann = here.person("ann")
    await here.submit(*(ann.event(Said(text=f"/sentiment opt {way}")) for way in ("out", "in")))
    assert await rows(here, schema.moods) == []


async def test_a_drop_alert_waits_for_a_group_and_gives_no_count(world):
    here = await watched(world)
    await alerts_to_leads(here, "When the mood drops")
    for at in range(120):
        await note(here, PEOPLE[at % 6], (0, 0, 1, 0, -1, 1, 0)[at % 7], f"m{at}")
    await chatter(here, CROSS)
    for name in ("bob", "cy"):
        assert (await chatter(here, CROSS, authors=(name,)))[1] == []
    await chatter(here, PLAIN, authors=("di",))
    assert (await chatter(here, *[CROSS] * 15, authors=("ann",)))[1] == []
    assert (await chatter(here, PLAIN, authors=("bob",)))[1] == []
    _, [alert] = await chatter(here, PLAIN, authors=("cy",))
    assert [word for word in alert.text.split() if any(map(str.isdigit, word))] == ["20"]


async def test_what_a_release_without_totals_held_back_stays_held_back(world):
    here = await watched(world)
    await chatter(here, GLAD, GLAD, GLAD)
    ann, value = here.person("ann", "team"), json.dumps({"until": time.time()}).encode()
    reported = NewRecord(ann.place.scope, "reported", ann.place.channel, 1, value)
    await here.store.commit_turns(TurnChanges(records=[reported]))
    await chatter(here, CROSS)
    assert (await report(here)).text.startswith("3 messages")
    await chatter(here, PLAIN, PLAIN, authors=("bob", "cy"))
    assert (await report(here)).text.startswith("6 messages")
    found = {"chat": "", "drop": {"negative": 9, "usual_share": 0.1}, "complaint": None}
    assert await here.submit(ann.event(Finished(job={"kind": "note_mood"}, result=found))) == []


class History:
    """Random events in a channel, and what an onlooker could work out from its reports."""

    def __init__(self, here, rng, fewest):
        self.here, self.rng, self.fewest = here, rng, fewest
        self.authors = {}  # of every message
        self.uncounted = {}  # message: day and label, as they stand
        self.shown = {}  # day: counts

    async def write(self):
        name, label = self.rng.choice(PEOPLE), self.rng.choice([-1, 0, 1])
        message, late = f"m{len(self.authors)}", self.rng.choice([0, 0, 0, 600, DAY])
        self.authors[message], at = name, time.time() - late
        await note(self.here, name, label, message, at)
        if any(row.message == message for row in await rows(self.here, schema.moods)):
            self.uncounted[message] = at // DAY, label
        else:
            assert late  # it was written before its author left

    async def revise(self):
        message, label = self.rng.choice(list(self.authors)), self.rng.choice([-1, 0, 1, None])
        place = self.here.person("ann", "team").place
        at = time.time() if label is not None else 1e18
        await self.here.store.moods.revise(place.scope, place.channel, message, label, at)
        if message in self.uncounted:
            day, _ = self.uncounted.pop(message)
            self.uncounted |= {} if label is None else {message: (day, label)}

    async def leave(self):
        name = self.rng.choice(PEOPLE)
        await self.rng.choice([opt_out, erase])(self.here, name)
        await self.here.person(name).say("/sentiment optin")
        self.uncounted = {m: v for m, v in self.uncounted.items() if self.authors[m] != name}

    async def wait(self):
        await self.here.skip(DAY * self.rng.choice([1, 1, 1, 2, 44]))
        if self.rng.random() < 0.5:
            await self.here.store.sweep()

    async def ask(self):
        days = self.rng.choice([1, 2, 7, 45, 60, 90])
        self.check(days, await report(self.here, f"{days}d"))

    def check(self, days, reply):
        """Each day shows what it showed before, and at most one new group of enough people."""
        today, expected, counted = time.time() // DAY, dict(self.shown), []
        for day in (today - back for back in range(min(2 * days, 90))):
            group = {m: label for m, (on, label) in self.uncounted.items() if on == day}
            if len({self.authors[message] for message in group}) >= self.fewest:
                expected[day] = [*expected.get(day, []), *group.values()]
                counted += group
        labels = [expected.get(today - back, []) if back < 90 else [] for back in range(2 * days)]
        bars = [[each.count(label) for label in (-1, 0, 1)] for each in labels[:days]]
        if not any(labels[:days]):
            assert "no report yet" in reply.text
            return
        assert json.loads(reply.image) == bars[::-1]
        lines = reply.text.splitlines()
        assert [int(line.split()[2]) for line in lines[3:0:-1]] == [
            *map(sum, zip(*bars, strict=True))
        ]
        before = [label for each in labels[days:] for label in each]
        shares = [f"{before.count(-1) / len(before):.0%}"] if before else []
        assert [line.split()[4] for line in lines[4:]] == shares
        self.shown = expected
        for message in counted:
            del self.uncounted[message]


@pytest.mark.parametrize(("seed", "fewest"), [(0, 3), (1, 3), (2, 4)])
async def test_in_any_history_figures_move_only_by_whole_groups(
    world, database_url, monkeypatch, seed, fewest
):
    monkeypatch.setattr(chart, "draw", lambda days, _: json.dumps([*days.values()]).encode())
    settings = {"database_url": database_url, "encryption_key": "k" * 32}
    here = await watched(world, mood_fewest_authors=fewest, **settings)
    rng = random.Random(seed)
    history = History(here, rng, fewest)
    await history.write()
    steps = {
        history.write: 60,
        history.revise: 12,
        history.leave: 3,
        history.wait: 5,
        history.ask: 20,
    }
    for step in rng.choices(list(steps), list(steps.values()), k=250):
        await step()
    await here.person("admin", "team").say("/sentiment digest weekly")
    await here.skip(6 * DAY)
    for _ in range(12):
        await history.write()
    [digest] = await here.skip(DAY + 1)
    history.check(7, digest)
    assert len(history.shown) > 3
