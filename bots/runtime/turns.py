"""From the inbox to the outbox: claim, load, step, save.

A batch holds the oldest event of several conversations. It is played in a thread, so planning
never stalls the event loop, and committed in one transaction.
"""

import asyncio
import time
from collections.abc import Callable, Coroutine, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from structlog.contextvars import bound_contextvars

from askwise.bots.runtime.envelopes import Assignment, Outgoing
from askwise.bots.runtime.ledger import Ledger
from askwise.bots.runtime.loops import Loop
from askwise.bots.runtime.ordering import came_before
from askwise.bots.runtime.routing import Routing
from askwise.dialogue.events import Event, platform_of
from askwise.dialogue.records import Records
from askwise.dialogue.sessions import dump_sessions, load_state
from askwise.dialogue.step import step
from askwise.dialogue.turn import Bot, Turn
from askwise.engines.logs import log
from askwise.storage.documents import NewState
from askwise.storage.errors import ConflictError, StorageError
from askwise.storage.queues import Claimed, Item
from askwise.storage.store import Store, Turns

T = TypeVar("T")

BATCH = 32
ATTEMPTS = 3
RETRY_SECONDS = 0.2


class TurnLoop(Loop):
    def __init__(
        self,
        store: Store,
        routing: Routing,
        bots: Mapping[str, Bot],
        committed: Callable[[Turns], None],
    ) -> None:
        super().__init__(self._batch)
        self._store = store
        self._routing = routing
        self._bots = bots
        self._committed = committed
        self._loop = asyncio.get_running_loop()
        self._thread = ThreadPoolExecutor(1, "askwise-turns")  # its own: jobs cannot starve it
        self._stopped = False

    async def stop(self) -> None:
        await super().stop()
        self._stopped = True
        await asyncio.to_thread(self._thread.shutdown)

    async def _batch(self) -> None:
        await self._store.review_keys()
        inbox = self._store.inbox
        rows = await inbox.claim(await self._routing.served(), BATCH)
        if not rows:
            return
        try:
            turns = await self._loop.run_in_executor(self._thread, self._play_all, rows)
            if turns.handled:
                await self._store.commit_turns(turns)
            for row in rows:
                if row.seq not in turns.handled:
                    await inbox.postpone(row.seq, RETRY_SECONDS)
                    self.wake(after=RETRY_SECONDS)
            self._committed(turns)
            # A conversation with a reply to send has no turn until the sender wakes this loop.
            waiting = {reply.conversation for reply in turns.replies}
            if (
                turns.events
                or len(rows) == BATCH
                or any(r.conversation not in waiting for r in rows)
            ):
                self.wake()
        except ConflictError as conflict:
            log.debug("turns_replayed", cause=str(conflict))
            self.wake()
        finally:
            await inbox.release([row.seq for row in rows])

    def _wait(self, query: Coroutine[Any, Any, T]) -> T:
        if self._stopped:
            query.close()
            raise StorageError("the runtime has stopped")
        return asyncio.run_coroutine_threadsafe(query, self._loop).result()

    def _play_all(self, rows: list[Claimed]) -> Turns:
        turns, ledger = Turns(), Ledger(self._store.records, self._wait)
        for row in rows:
            with bound_contextvars(conversation=row.conversation, seq=row.seq):
                try:
                    self._play(row, ledger, turns)
                except StorageError:
                    raise
                except Exception as error:
                    log.exception("turn_failed", attempt=row.attempts + 1)
                    if row.attempts + 1 >= ATTEMPTS:
                        self._set_aside(row, error, ledger, turns)
        turns.records = ledger.changes()
        return turns

    def _turn(self, row: Claimed, state: bytes | None, ledger: Ledger) -> Turn:
        event = Event.model_validate_json(row.payload)
        bot = self._bots.get(event.place.platform) or self._bots[platform_of(row.conversation)]
        records = Records(ledger, row.scope, {})
        was_early = partial(self._came_before, row, event)
        sessions, lost = load_state(state)
        turn = Turn(bot, event, time.time(), row.conversation, sessions, records, was_early)
        if lost:
            log.error("state_unreadable")
            if event.addressed or event.tag:
                turn.say(turn.text("common.lost_track"))
        return turn

    def _play(self, row: Claimed, ledger: Ledger, turns: Turns) -> None:
        stored = row.state
        turn = self._turn(row, stored.value, ledger)
        step(turn)
        state = dump_sessions(turn.sessions)
        self._collect(row, turn, turns)
        ledger.write(turn.records.writes)
        if state != stored.value:
            people = f" {' '.join({person for each in turn.sessions for person in each.people})} "
            due = min((each.due for each in turn.sessions if each.due), default=None)
            turns.states.append(
                NewState(row.conversation, row.scope, stored.version + 1, state, people, due)
            )

    def _collect(self, row: Claimed, turn: Turn, turns: Turns) -> None:
        origin = turn.event.origin
        replies = [
            Item(
                self._routing.route((reply.to or origin.place).platform),
                row.scope,
                # A notice to another chat goes at that chat's pace, and holds up neither.
                f"{reply.to.conversation} notices"
                if reply.to and not reply.tag
                else row.conversation,
                Outgoing(origin=origin, reply=reply).model_dump_json().encode(),
            )
            for reply in turn.replies
        ]
        jobs = [
            Item(
                row.route,
                row.scope,
                row.conversation,
                Assignment(origin=origin, job=job.dump()).model_dump_json().encode(),
                due,
                job.awaited,
            )
            for job, due in turn.jobs
        ]
        events = [self._routing.for_inbox(e, to) for to, e in turn.forwards]
        turns.replies += replies
        turns.jobs += jobs
        turns.events += events
        turns.handled.append(row.seq)

    def _set_aside(self, row: Claimed, error: Exception, ledger: Ledger, turns: Turns) -> None:
        try:
            turn = self._turn(row, None, ledger)
        except ValueError:  # the event itself is unreadable, so there is nobody to tell
            turns.failed.append((row, type(error).__name__))
            turns.handled.append(row.seq)
            return
        masked = turn.event.model_dump_json(exclude={"verbatim"}).encode()
        turns.failed.append((replace(row, payload=masked), type(error).__name__))
        if (turn.event.addressed or turn.event.verbatim) and turn.user.id:
            turn.note("common.failed")
        self._collect(row, turn, turns)

    def _came_before(self, row: Claimed, event: Event, tag: str, since: float) -> bool:
        sent = self._wait(self._store.messages.tagged(row.conversation, tag))
        first = next((message for message in sent if message.sent_at >= since), None)
        return first is not None and came_before(event, row.queued_at, first)
