"""From the inbox to the outbox: claim, load, step, save.

A batch holds the oldest event of several conversations. It is played in a thread, so planning
never stalls the event loop, and committed in one transaction. A turn that lacks a record is played
again once that is loaded.
"""

import asyncio
import time
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from decimal import Decimal, InvalidOperation
from functools import partial

from structlog.contextvars import bound_contextvars

from askwise.bots.runtime.loops import Loop
from askwise.bots.runtime.record_batch import NotLoadedError, Query, RecordBatch
from askwise.bots.runtime.routing import Assignment, Outgoing, Routing
from askwise.dialogue.core.events import Event, platform_of
from askwise.dialogue.core.records import Records
from askwise.dialogue.core.step import step
from askwise.dialogue.core.stored import dump_sessions, load_state
from askwise.dialogue.core.turn import Bot, Turn
from askwise.engines.logs import log
from askwise.storage.documents import NewState
from askwise.storage.errors import ConflictError
from askwise.storage.messages import Message
from askwise.storage.queues import Claimed, Item
from askwise.storage.store import Store, Turns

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

    async def stop(self) -> None:
        await super().stop()
        await asyncio.to_thread(self._thread.shutdown)

    async def _batch(self) -> None:
        await self._store.review_keys()
        inbox = self._store.inbox
        rows = await inbox.claim(await self._routing.served(), BATCH)
        if not rows:
            return
        try:
            turns = await self._play_all(rows)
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

    async def _play_all(self, rows: list[Claimed]) -> Turns:
        turns, batch, now = Turns(), RecordBatch(self._store.records), time.time()
        play = partial(self._play_each, batch=batch, now=now, turns=turns)
        while rows:
            lacking = await self._loop.run_in_executor(self._thread, play, rows)
            await batch.load(query for _, query in lacking)
            rows = [row for row, _ in lacking]
        turns.records = await batch.changes()
        return turns

    def _play_each(
        self, rows: list[Claimed], batch: RecordBatch, now: float, turns: Turns
    ) -> list[tuple[Claimed, Query]]:
        """Play what can be played, and return the rest, each with the query that it waits for."""
        lacking = []
        for row in rows:
            with bound_contextvars(conversation=row.conversation, seq=row.seq):
                try:
                    self._play(row, self._turn(row, batch, now), batch, turns)
                except NotLoadedError as missing:
                    lacking.append((row, missing.query))
                except Exception as error:
                    log.exception("turn_failed", attempt=row.attempts + 1)
                    if row.attempts + 1 >= ATTEMPTS:
                        self._set_aside(row, error, batch, turns)
        return lacking

    def _turn(self, row: Claimed, batch: RecordBatch, now: float) -> Turn:
        event = Event.model_validate_json(row.payload)
        bot = self._bots.get(event.place.platform) or self._bots[platform_of(row.conversation)]
        return Turn(bot, event, now, row.conversation, [], Records(batch, row.scope, {}))

    def _play(self, row: Claimed, turn: Turn, batch: RecordBatch, turns: Turns) -> None:
        stored, event = row.state, turn.event
        turn.sessions, lost = load_state(stored.value)
        if event.message and (session := turn.listener()) and session.asked_at:
            sent = batch.result(self._store.messages.tagged, row.conversation, session.id)
            first = next((each for each in sent if each.sent_at >= session.asked_at), None)
            turn.too_early = first is not None and _came_before(event, row.queued_at, first)
        if lost:
            log.error("state_unreadable")
            if event.addressed or event.tag:
                turn.say(turn.text("common.lost_track"))
        step(turn)
        state = dump_sessions(turn.sessions)
        self._collect(row, turn, turns)
        batch.write(turn.records.writes)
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

    def _set_aside(self, row: Claimed, error: Exception, batch: RecordBatch, turns: Turns) -> None:
        try:
            turn = self._turn(row, batch, time.time())
        except ValueError:  # the event itself is unreadable, so there is nobody to tell
            turns.failed.append((row, type(error).__name__))
            turns.handled.append(row.seq)
            return
        masked = turn.event.model_dump_json(exclude={"verbatim"}).encode()
        turns.failed.append((replace(row, payload=masked), type(error).__name__))
        if (turn.event.addressed or turn.event.verbatim) and turn.user.id:
            turn.note("common.failed")
        self._collect(row, turn, turns)


def _came_before(event: Event, arrived_at: float, ours: Message) -> bool:
    """Whether a person wrote their message before they could see ours.

    The platform's ids and times are compared only with each other, since our clock may differ.
    """
    if ours.channel == event.place.channel:
        if ours.in_sequence:
            with suppress(InvalidOperation):
                return Decimal(event.message) < Decimal(ours.id)
        if ours.shown_at is not None and ours.shown_at != event.at:
            return event.at < ours.shown_at
    # The platform cannot tell. But what was stored before ours was composed is surely older.
    return arrived_at < ours.sent_at
