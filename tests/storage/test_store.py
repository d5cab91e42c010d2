"""One suite, for SQLite and PostgreSQL alike."""

import asyncio
import time

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import func, select

from askwise.storage import schema
from askwise.storage.counters import DAY, StoredBudget
from askwise.storage.documents import NewRecord, NewState, Stored
from askwise.storage.errors import ConflictError
from askwise.storage.messages import SentMessage
from askwise.storage.queues import Item
from askwise.storage.store import SWEPT_AT_ONCE, Arrival, Quota, SendResult, TurnChanges


def item(conversation, payload, scope="s", **more):
    return Item("r", scope, conversation, payload.encode(), **more)


async def arrive(store, *pairs):
    await store.accept([Arrival(text, item(conversation, text)) for conversation, text in pairs])


async def ready(queue):
    rows = await queue.claim(["r"], 100)
    await queue.release([row.seq for row in rows])
    return {row.payload.decode(): row for row in rows}


async def counts(store):
    query = select(func.count())
    tables = schema.metadata.sorted_tables
    return {
        t.name: n for t in tables if (n := (await store.database.read(query.select_from(t)))[0][0])
    }


async def test_the_migrations_give_the_schema_that_the_code_uses(store):
    differences = await store.database.write(
        lambda connection: compare_metadata(MigrationContext.configure(connection), schema.metadata)
    )
    assert differences == []


async def test_an_event_is_taken_once_however_often_it_arrives(store):
    await asyncio.gather(*(arrive(store, ("a", "one"), ("b", "one")) for _ in range(5)))
    [row] = (await ready(store.inbox)).values()
    await store.commit_turns(TurnChanges(handled=[row.seq]))
    await arrive(store, ("a", "one"))
    assert await ready(store.inbox) == {}


async def test_a_conversation_gives_one_event_at_a_time_after_its_replies_are_out(store):
    await arrive(store, ("a", "a1"), ("a", "a2"), ("b", "b1"))
    first = await ready(store.inbox)
    assert list(first) == ["a1", "b1"]
    await store.commit_turns(
        TurnChanges([first["a1"].seq], replies=[item("a", "r1"), item("a", "r2")])
    )
    for reply in ("r1", "r2"):
        assert list(await ready(store.inbox)) == ["b1"]
        [(text, row)] = (await ready(store.outbox)).items()
        assert text == reply
        await store.record_sent([SendResult(row.seq)])
    assert list(await ready(store.inbox)) == ["a2", "b1"]


async def test_a_postponed_event_keeps_its_place_and_holds_up_no_other_conversation(store):
    await arrive(store, ("a", "a1"), ("a", "a2"), ("b", "b1"))
    await store.inbox.postpone((await ready(store.inbox))["a1"].seq, 60)
    assert list(await ready(store.inbox)) == ["b1"]


@pytest.mark.parametrize("stale", ["event", "state", "record"])
async def test_a_commit_that_lost_a_race_changes_nothing(store, stale):
    def turns(seq, state, record):
        states, records = [NewState("a", "s", state, b"x")], [NewRecord("s", "k", "", record, b"x")]
        return TurnChanges([seq], states, records, replies=[item("a", "reply")])

    await arrive(store, ("a", "one"), ("b", "two"))
    one, two = (row.seq for row in (await ready(store.inbox)).values())
    await store.commit_turns(turns(one, 1, 1))
    before = await counts(store)
    late = {"event": (one, 2, 2), "state": (two, 1, 2), "record": (two, 2, 1)}[stale]
    with pytest.raises(ConflictError):
        await store.commit_turns(turns(*late))
    assert await counts(store) == before
    assert await store.conversations.get(["a", "z"]) == {"a": Stored(b"x", 1), "z": Stored()}


async def test_a_job_that_ran_twice_has_one_result(store):
    await arrive(store, ("a", "one"))
    jobs = [item("a", "now", awaited=True), item("a", "later", due_at=time.time() + 60)]
    await store.commit_turns(TurnChanges([(await ready(store.inbox))["one"].seq], jobs=jobs))
    assert await ready(store.background_jobs) == {}
    job = (await ready(store.awaited_jobs))["now"]
    assert await store.busy("r", "a")
    for _ in range(2):
        await store.finish_jobs([(job.seq, item("a", "result"))])
    assert (await counts(store))["inbox"] == 1


async def test_past_its_quota_a_user_gets_one_refusal(store):
    quota = Quota(("ann", time.time() + 60), 3, lambda: item("refusal", "refusal"))
    for batch in ((0, 1), (1, 2, 3, 4), (5,)):
        await store.accept([Arrival(str(n), item(str(n), str(n)), quota) for n in batch])
    assert list(await ready(store.inbox)) == ["0", "1", "2", "refusal"]


async def test_calls_side_by_side_cannot_pass_a_cap_and_unspent_money_comes_back(store):
    ann, bob = (StoredBudget(store.counters, {"all": 1.0, name: 0.5}) for name in ("ann", "bob"))
    assert sum(await asyncio.gather(*(ann.reserve(0.125) for _ in range(10)))) == 4
    assert await bob.reserve(0.5)
    assert not await StoredBudget(store.counters, {"all": 1.0}).reserve(0.125)
    await bob.settle(0.5, 0.25)
    assert (await bob.reserve(0.25), await ann.reserve(0.125)) == (True, False)


async def test_a_cache_is_its_scopes_alone(store):
    await store.cache("one").put("key", "first")
    await store.cache("one").put("key", "second \0 ü")
    assert await store.cache("one").get("key") == "second \0 ü"
    assert await store.cache("two").get("key") is None


async def test_ids_stay_as_the_platform_wrote_them(store):
    message = SentMessage("c", "1700000000.000100", "s", "a", "tag", 1.5)
    await store.record_sent([SendResult(1, message)])
    assert await store.messages.find("c", "1700000000.000100") == message
    for _ in range(2):
        await store.messages.move("t", "-500", "-1004503599627370495", "c")
    assert await store.messages.ids_of("t", "-1004503599627370495") == (
        "-500",
        "-1004503599627370495",
    )
    assert await store.messages.tagged("a", "tag") == []


async def test_an_edit_that_overtakes_its_message_still_wins(store):
    await store.moods.revise("s", "c", "m", -1, at=20)
    assert await store.moods.latest("c", 1, 10) == []
    await store.moods.note("s", "c", "m", "ann", 1, at=10)
    await store.moods.revise("s", "c", "m", 0, at=15)
    assert await store.moods.latest("c", 1, 10) == [(-1, store.cipher.keyed_hash("ann"), 10)]
    assert await store.moods.tally("c", 0, 11, fewest_authors=1) == (1, 0, 0)


async def fill(store, scope):
    """A row in every table that has a scope."""
    await store.accept(
        [Arrival(f"{scope}{n}", item(f"{scope}{n}", "text", scope)) for n in range(2)]
    )
    row = next(row for row in await store.inbox.claim(["r"], 100) if row.scope == scope)
    await store.commit_turns(
        TurnChanges(
            [row.seq],
            [NewState(scope, scope, 1, b"text", " ann ")],
            [NewRecord(scope, "k", "", 1, b"text", "ann")],
            replies=[item("x", "text", scope)],
            jobs=[item("x", "text", scope)],
            failed=[(row, "KeyError")],
        )
    )
    await store.record_sent(
        [SendResult(0, SentMessage(scope, "m", scope, "gone", "tag", time.time()))]
    )
    await store.cache(scope, "ann").put("key", "text")
    await store.moods.note(scope, scope, "m", "ann", 1, time.time())


async def test_forgetting_a_scope_empties_every_table_of_it_and_of_no_other(store):
    await fill(store, "kept")
    before = await counts(store)
    assert {t.name for t in schema.metadata.sorted_tables if "scope" in t.c} <= before.keys()
    await fill(store, "removed")
    await store.forget_scope("removed")
    assert await counts(store) == before | {"seen": 4}


async def test_a_sweep_takes_what_has_expired_and_no_waiting_work(store, monkeypatch):
    await fill(store, "s")
    before, later = await counts(store), time.time() + 100 * DAY
    await store.sweep()
    assert await counts(store) == before
    monkeypatch.setattr(time, "time", lambda: later)
    await store.sweep()
    assert (await counts(store)).keys() == {
        "conversations",
        "records",
        "inbox",
        "outbox",
        "jobs",
        "keys",
    }


async def test_a_sweep_of_many_rows_lets_arrivals_in_between(store):
    rows = [{"id": f"old {n}", "expires_at": n // 7} for n in range(20 * SWEPT_AT_ONCE)]
    await store.database.execute(schema.seen.insert(), rows)
    sweep, left = asyncio.create_task(store.sweep()), set()
    while not sweep.done():
        await arrive(store, ("a", "one"))
        left.add((await counts(store))["seen"])
    await sweep
    assert left - {1, len(rows) + 1}
    assert (await counts(store))["seen"] == 1


async def test_a_sweep_keeps_the_old_messages_of_a_conversation_that_goes_on(store):
    await store.commit_turns(TurnChanges(states=[NewState("open", "s", 1, b"x")]))
    names = ("open", "over")
    await store.record_sent(
        [SendResult(0, SentMessage("c", name, "s", name, "tag", 1)) for name in names]
    )
    await store.sweep()
    assert [name for name in names if await store.messages.find("c", name)] == ["open"]


async def test_events_that_were_set_aside_can_be_tried_again(store):
    await fill(store, "s")
    assert await store.dead_letters.retry() == 1
    assert (await counts(store))["inbox"] == 2


async def test_one_process_holds_a_name_until_it_closes(store, database_url, opened):
    other = await opened(database_url)
    assert await store.database.hold("telegram")
    assert not await other.database.hold("telegram")
    await store.close()
    async with asyncio.timeout(10):
        while not await other.database.hold("telegram"):
            await asyncio.sleep(0.01)


async def test_workers_share_the_rows_and_take_over_from_one_that_dies(postgres_url, opened):
    one, two = await asyncio.gather(opened(postgres_url), opened(postgres_url))
    told = asyncio.Event()
    two.database.listen(told.set)
    assert await ready(two.inbox) == {}
    await arrive(one, ("a", "a1"), ("a", "a2"), ("b", "b1"), ("c", "c1"))
    await asyncio.wait_for(told.wait(), 10)
    assert [row.payload for row in await one.inbox.claim(["r"], 2)] == [b"a1", b"b1"]
    assert list(await ready(two.inbox)) == ["c1"]
    await one.close()
    async with asyncio.timeout(10):
        while list(await ready(two.inbox)) != ["a1", "b1", "c1"]:
            await asyncio.sleep(0.01)
