"""Opens the store, and runs the transactions that move a message along its path.

    accept -> inbox -> commit_turns -> outbox -> record_sent
                ^           |
                |           v
           finish_jobs <-- jobs

Each arrow is one transaction that removes the work it has done, so a crash between any two
loses nothing and repeats nothing but a send.
"""

import math
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from sqlalchemy import (
    Column,
    ColumnElement,
    Connection,
    Table,
    bindparam,
    case,
    delete,
    exists,
    func,
    literal,
    select,
    union_all,
)

from askwise.storage import schema
from askwise.storage.cache import StoredCache
from askwise.storage.cipher import Cipher
from askwise.storage.counters import DAY, CounterKey, Counters, period_end
from askwise.storage.database import Database
from askwise.storage.documents import ConversationStore, NewRecord, NewState, RecordStore
from askwise.storage.messages import MessageStore, SentMessage
from askwise.storage.moods import MoodStore
from askwise.storage.opening import database_at, set_up
from askwise.storage.queues import Claimed, DeadLetters, Item, Queue, ahead_in, has_room
from askwise.storage.schema import inbox, jobs, outbox

JOBS_AT_ONCE = 8  # of one conversation, so that it cannot take every worker
SEEN_SECONDS = 3 * DAY  # Slack delivers again for up to a day
MESSAGE_SECONDS = 30 * DAY
SWEPT_AT_ONCE = 500


@dataclass(frozen=True)
class Quota:
    """A rate limit. The first event past the cap is replaced by a refusal; later ones drop."""

    counter: CounterKey
    cap: int
    refusal: Callable[[], Item | None]

    def admit(self, item: Item, count: int) -> Item | None:
        if count <= self.cap:
            return item
        return self.refusal() if count == self.cap + 1 else None


@dataclass(frozen=True)
class Arrival:
    id: str
    item: Item
    quota: Quota | None = None


@dataclass
class TurnChanges:
    """The changes of a batch of turns, which are committed together."""

    handled: list[int] = field(default_factory=list)
    states: list[NewState] = field(default_factory=list)
    records: list[NewRecord] = field(default_factory=list)
    replies: list[Item] = field(default_factory=list)
    jobs: list[Item] = field(default_factory=list)
    events: list[Item] = field(default_factory=list)
    failed: list[tuple[Claimed, str]] = field(default_factory=list)  # with the error's name


@dataclass(frozen=True)
class SendResult:
    seq: int
    message: SentMessage | None = None
    event: Item | None = None


@dataclass(frozen=True)
class Backlog:
    rows: int
    seconds: float  # that the oldest has waited


def _waiting(table: Table, *more: ColumnElement[bool]) -> ColumnElement[bool]:
    return exists().where(
        table.c.route == bindparam("route"), table.c.conversation == bindparam("key"), *more
    )


_BUSY = select(_waiting(inbox) | _waiting(outbox) | _waiting(jobs, jobs.c.awaited))


class Store:
    def __init__(self, database: Database, cipher: Cipher) -> None:
        self.database = database
        self.cipher = cipher
        # A turn waits for the replies of the one before: only then is it known what the person
        # could have seen, and a chat that floods the bot slows only itself.
        its_turn = ~ahead_in(inbox, inbox) & ~ahead_in(outbox, inbox)
        self.inbox = Queue(database, cipher, inbox, its_turn)
        self.outbox = Queue(database, cipher, outbox, ~ahead_in(outbox, outbox))
        fair = has_room(jobs, JOBS_AT_ONCE)
        self.awaited_jobs = Queue(database, cipher, jobs, jobs.c.awaited & fair)
        self.background_jobs = Queue(database, cipher, jobs, ~jobs.c.awaited & fair)
        self.dead_letters = DeadLetters(database, cipher, self.inbox)
        self.conversations = ConversationStore(database, cipher)
        self.records = RecordStore(database, cipher)
        self.messages = MessageStore(database)
        self.counters = Counters(database)
        self.moods = MoodStore(database, cipher)
        self._see = (
            database.upsert(schema.seen).on_conflict_do_nothing().returning(schema.seen.c.id)
        )

    @classmethod
    async def open(cls, url: str, secrets: Sequence[str] = ()) -> "Store":
        """Create or migrate the database. Raises `StorageError` if it or its key is unusable."""
        database = database_at(url)
        try:
            return cls(database, await set_up(database, secrets))
        except BaseException:
            await database.close()
            raise

    async def close(self) -> None:
        await self.database.close()

    async def probe(self) -> None:
        """Commit a small change, which raises `StorageError` if the database takes none."""
        await self.counters.charge({"probes": math.inf}, 1, period_end(DAY, time.time()))

    async def review_keys(self) -> None:
        """Tell a value that is damaged from one that another process sealed with a newer key."""
        if unknown := set(self.cipher.unknown_ids):
            used = {row.id for row in await self.database.read(select(schema.keys.c.id))}
            self.cipher.damaged_ids |= unknown - used
            self.cipher.unknown_ids -= unknown

    def cache(self, scope: str, owner: str = "") -> StoredCache:
        return StoredCache(self.database, self.cipher, scope, owner)

    async def accept(self, arrivals: Sequence[Arrival]) -> None:
        """Put events in the inbox, in order, leaving out those whose id has been seen."""
        first: dict[str, Arrival] = {}
        for arrival in arrivals:
            first.setdefault(arrival.id, arrival)
        rows = [{"id": key, "expires_at": time.time() + SEEN_SECONDS} for key in sorted(first)]

        def accept(connection: Connection) -> None:
            unseen = set(connection.scalars(self._see, rows))
            new = [arrival for arrival in first.values() if arrival.id in unseen]
            counts = self.counters.count(connection, [a.quota.counter for a in new if a.quota])
            items = [a.quota.admit(a.item, next(counts)) if a.quota else a.item for a in new]
            self.inbox.add(connection, [item for item in items if item])
            self.database.announce(connection)

        await self.database.write(accept)

    async def commit_turns(self, turns: TurnChanges) -> None:
        """Commit all or nothing. Raises `ConflictError` if another worker got there first."""

        def commit(connection: Connection) -> None:
            self.inbox.finish(connection, turns.handled)
            self.conversations.put(connection, turns.states)
            self.records.put(connection, turns.records)
            self.outbox.add(connection, turns.replies)
            self.awaited_jobs.add(connection, turns.jobs)
            self.inbox.add(connection, turns.events)
            for event, error in turns.failed:
                self.dead_letters.add(connection, event, error)
            self.database.announce(connection)

        await self.database.write(commit)

    async def record_sent(self, sent: Sequence[SendResult]) -> None:
        messages = {(m.channel, m.id): m for each in sent if (m := each.message)}

        def record(connection: Connection) -> None:
            self.outbox.remove(connection, [each.seq for each in sent])
            self.messages.put(connection, list(messages.values()))
            self.inbox.add(connection, [each.event for each in sent if each.event])
            self.database.announce(connection)

        await self.database.write(record)
        self.messages.remember(list(messages.values()))

    async def finish_jobs(self, results: Sequence[tuple[int, Item | None]]) -> None:
        """Replace each job, by `seq`, with its event. A job that is gone already gives none."""

        def finish(connection: Connection) -> None:
            ours = [event for seq, event in results if self.awaited_jobs.remove(connection, [seq])]
            self.inbox.add(connection, [event for event in ours if event])
            self.database.announce(connection)

        await self.database.write(finish)

    async def busy(self, route: str, conversation: str) -> bool:
        """Whether somebody in this conversation is still waiting for a reply."""
        [row] = await self.database.read(_BUSY, {"route": route, "key": conversation})
        return bool(row[0])

    async def backlogs(self, routes: Sequence[str]) -> dict[str, Backlog]:
        """Measure the work that is due in each queue, as of one moment."""
        now, queues = time.time(), []
        for table in (inbox, outbox, jobs):
            since = case(
                (table.c.due_at > table.c.queued_at, table.c.due_at), else_=table.c.queued_at
            )
            due = table.c.route.in_(routes) & (table.c.due_at <= now)
            if table is not jobs:  # what stands behind a postponed row is not ours to do yet
                due &= (self.inbox if table is inbox else self.outbox).ready
            queues.append(select(literal(table.name), func.count(), func.min(since)).where(due))
        rows = await self.database.read(union_all(*queues))
        return {row[0]: Backlog(row[1], now - (row[2] or now)) for row in rows}

    async def forget_scope(self, scope: str) -> None:
        await self._delete_where("scope", scope)
        self.messages.forget_recent()
        await self.database.scrub()

    async def forget_person(self, person: str) -> None:
        """Delete their records and labels, and what models wrote about their words."""
        await self.moods.forget(person)
        await self._delete_where("owner", person)
        await self.database.scrub()

    async def sweep(self) -> None:
        """Delete what has expired."""
        now, messages = time.time(), schema.messages
        for table in _tables_with("expires_at"):
            await self._sweep(table.c.expires_at, table.c.expires_at < now)
        in_use = exists().where(schema.conversations.c.key == messages.c.conversation)
        old = messages.c.sent_at < now - MESSAGE_SECONDS
        await self._sweep(messages.c.sent_at, old & ~in_use)
        self.messages.forget_recent()

    async def _sweep(self, age: Column[float], unwanted: ColumnElement[bool]) -> None:
        """Delete oldest first and a few at a time, since arrivals wait for SQLite."""
        oldest = select(age).where(unwanted).order_by(age).limit(SWEPT_AT_ONCE)
        while rows := await self.database.read(oldest):
            await self.database.execute(delete(age.table).where(unwanted, age <= rows[-1][0]))

    async def _delete_where(self, column: str, value: str) -> None:
        def run(connection: Connection) -> None:
            for table in _tables_with(column):
                connection.execute(delete(table).where(table.c[column] == value))

        await self.database.write(run)


def _tables_with(column: str) -> list[Table]:
    return [table for table in schema.metadata.sorted_tables if column in table.c]
