import asyncio
import logging
from typing import ClassVar

import pytest
from sqlalchemy import select, text

from askwise.bots.adapter import TryLaterError
from askwise.dialogue import registry
from askwise.dialogue.core.events import Command, Said
from askwise.dialogue.core.jobs import Job
from askwise.dialogue.core.records import Record
from askwise.dialogue.core.turn import Feature
from askwise.engines.errors import AskwiseError
from askwise.storage import schema
from tests.conftest import KEY


class Tally(Record):
    kind: ClassVar[str] = "test_tally"

    count: int = 0


class Slow(Job):
    kind: ClassVar[str] = "test_slow"
    awaited: ClassVar[bool] = True
    attempts: ClassVar[int] = 2
    gate: ClassVar[asyncio.Event]

    breaks: bool = False

    async def run(self, services) -> str:
        if self.breaks:
            raise ValueError
        await Slow.gate.wait()
        return "done"

    def finished(self, turn, result):
        turn.say(result)


def count(turn, command):
    tally = turn.records.get(Tally) or Tally()
    tally.count += 1
    turn.records.put(tally)
    turn.say(f"{command.text} {tally.count}".strip())
    if FAILURES:
        raise FAILURES.pop()


FAILURES = []


@pytest.fixture(autouse=True)
def extra_feature(monkeypatch):
    """A whole conversation is one more `Feature`."""
    commands = {"count": count, "slow": lambda turn, c: turn.start(Slow(breaks=bool(c.text)))}
    monkeypatch.setattr(registry, "FEATURES", (Feature("", commands), *registry.FEATURES))
    FAILURES.clear()
    Slow.gate = asyncio.Event()


async def until(condition):
    async with asyncio.timeout(30):
        while not condition():
            await asyncio.sleep(0.01)


def texts(person):
    return [message.reply.text for message in person.seen]


def counting(person, text=""):
    return person.event(Command(name="count", text=text))


async def test_each_event_takes_effect_once_and_in_its_conversations_order(world, database_url):
    here = await world(database_url=database_url, encryption_key=KEY)
    people = [here.person(f"p{n}") for n in range(20)]
    events = [counting(person, str(n)) for n in range(5) for person in people]
    await asyncio.gather(*(here.runtime.submit(event, event) for event in events))
    await here.submit(*events)
    assert all([line.split()[0] for line in texts(p)] == list("01234") for p in people)
    assert sorted(int(line.split()[1]) for p in people for line in texts(p)) == list(range(1, 101))


async def test_workers_on_postgres_share_one_record_and_one_of_them_sends(world, postgres_url):
    workers = [await world(database_url=postgres_url, encryption_key=KEY) for _ in range(3)]
    people = [workers[0].person(f"p{n}") for n in range(12)]
    for n in range(5):
        events = [counting(person, str(n)) for person in people]
        await asyncio.gather(*(workers[at % 3].runtime.submit(e) for at, e in enumerate(events)))
    await workers[0].settle()
    [sender] = [worker for worker in workers if worker.platform.deliveries]
    counts = [int(each.reply.text.split()[1]) for each in sender.platform.deliveries]
    assert sorted(counts) == list(range(1, 61))


async def test_work_goes_on_after_postgres_drops_every_connection(world, postgres_url):
    here = await world(database_url=postgres_url, encryption_key=KEY)
    ann = here.person()
    await here.runtime.submit(ann.event(Command(name="slow")))
    await here.store.database.read(
        text(
            "SELECT pg_terminate_backend(pid) FROM pg_stat_activity "
            "WHERE datname = current_database() AND pid <> pg_backend_pid()"
        )
    )
    Slow.gate.set()
    await until(lambda: texts(ann) == ["done"])


async def test_a_passing_failure_is_retried_and_leaves_no_trace(world):
    here = await world()
    ann = here.person()
    FAILURES.append(KeyError())
    await here.runtime.submit(counting(ann), counting(ann))
    await until(lambda: texts(ann) == ["1", "2"])


async def test_an_event_that_always_fails_is_set_aside_and_blocks_nobody(world, caplog):
    here = await world()
    ann = here.person()
    FAILURES.extend([KeyError()] * 3)
    with caplog.at_level(logging.ERROR, "askwise"):
        await here.runtime.submit(counting(ann, "bad"), counting(ann, "good"))
        await until(lambda: len(ann.seen) == 2)
    assert "went wrong" in texts(ann)[0]
    assert texts(ann)[1] == "good 1"
    assert [row.error for row in await here.store.database.read(select(schema.set_aside))] == [
        "KeyError"
    ]


async def test_deleting_ones_data_deletes_ones_events_that_were_set_aside(world):
    here = await world()
    ann, bob = here.person("ann"), here.person("bob")
    for person in (ann, bob):
        FAILURES.extend([KeyError()] * 3)
        await here.runtime.running.answer(counting(person, "bad"))
    await ann.say("/privacy")
    await ann.press("Delete my data")
    await ann.press("Delete it all")
    rows = await here.store.database.read(select(schema.set_aside))
    assert [row.conversation for row in rows] == [bob.place.conversation]


async def test_a_reply_outlasts_rate_limits_and_errors_and_keeps_its_place(world):
    here = await world()
    ann = here.person()
    here.platform.failures += [TryLaterError(0.05), OSError(), TryLaterError(0)]
    await here.runtime.submit(counting(ann), counting(ann))
    await until(lambda: texts(ann) == ["1", "2"])


async def test_a_slow_job_holds_nothing_up_and_survives_a_restart(world, monkeypatch):
    monkeypatch.setattr("askwise.bots.runtime.DRAIN_SECONDS", 0.1)
    here = await world()
    ann = here.person()
    await here.runtime.submit(ann.event(Command(name="slow")), counting(ann))
    await until(lambda: texts(ann) == ["1"])
    await here.restart()
    Slow.gate.set()
    await until(lambda: texts(ann) == ["1", "done"])


async def test_a_job_that_keeps_failing_ends_in_an_apology(world):
    here = await world()
    assert await here.submit(here.person().event(Command(name="slow", text="breaks"))) == []
    [apology] = await here.skip(3)
    assert "went wrong" in apology.text


async def test_events_can_come_from_another_thread_or_loop(world):
    here = await world()
    ann = here.person()
    await asyncio.to_thread(asyncio.run, here.runtime.submit(counting(ann)))
    await asyncio.to_thread(asyncio.run, here.runtime.submit(counting(ann)))
    await here.settle()
    assert texts(ann) == ["1", "2"]


async def test_a_second_server_on_one_sqlite_file_is_refused(world):
    await world()
    with pytest.raises(AskwiseError, match="already serving"):
        await world()


async def test_a_noisy_user_is_told_once_and_nobody_else_is_held_to_it(world):
    here = await world(messages_per_minute=3)
    ann, bob = here.person("ann"), here.person("bob")
    flood = [counting(ann).model_copy(update={"at": 4e9}) for _ in range(50)]
    await here.submit(*flood, counting(bob), counting(ann).model_copy(update={"at": 4e9 + 60}))
    assert [line.isdigit() for line in texts(ann)] == [True, True, True, False, True]
    assert len(bob.seen) == 1


async def test_only_the_allowed_chats_are_heard(world):
    here = await world(allowed_chats="ours, lobby")
    spaces = [("ours", None), ("theirs", "lobby"), ("theirs", "other"), ("theirs", None)]
    heard = [await here.person("ann", chat, space=space).say("/count") for space, chat in spaces]
    assert [bool(replies) for replies in heard] == [True, True, False, False]


async def test_what_is_overheard_without_leave_is_never_stored(world):
    here = await world()
    await here.submit(here.person("ann", "team").event(Said(text="hello", addressed=False)))
    assert await here.store.database.read(select(schema.seen)) == []


async def test_a_text_past_the_limit_is_refused(world):
    [note] = await (await world()).person().say("a" * 5_000_000)
    assert "40,000 characters" in note.text


async def test_one_conversations_slow_jobs_leave_room_for_the_others(world):
    here = await world()
    ann, bob = here.person("ann"), here.person("bob")
    await here.runtime.submit(*(ann.event(Command(name="slow")) for _ in range(70)), counting(ann))
    await until(lambda: ann.seen)
    await here.runtime.submit(bob.event(Command(name="play", text="scores")))
    await until(lambda: bob.seen)
    Slow.gate.set()
    await until(lambda: len(ann.seen) == 71)


async def test_damaged_rows_hold_up_nobody(world):
    here = await world()
    damaged = here.store.cipher.seal(b"{}")[:-8] + bytes(8)
    row = {
        "route": "test",
        "scope": "test:work",
        "payload": damaged,
        "attempts": 0,
        "awaited": True,
    }
    row |= {"conversation": here.person("ann").place.conversation, "queued_at": 0, "due_at": 0}
    state = {"key": "test:x:x:", "scope": "", "version": 1, "people": "", "wake_at": 1}
    for table in (schema.inbox, schema.outbox, schema.jobs):
        await here.store.database.execute(table.insert(), row)
    await here.store.database.execute(schema.conversations.insert(), state | {"value": damaged})
    await here.runtime.running.wake_sessions()
    ann = here.person("ann")
    await here.runtime.submit(counting(ann))
    await until(lambda: texts(ann) == ["1"])
    assert await here.store.set_aside.count() == 1
