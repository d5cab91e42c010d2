"""Sends the outbox's replies to the platforms, in each conversation's order."""

import time
from collections.abc import Callable
from dataclasses import replace

from askwise.bots.adapter import Delivery, TryLaterError, UndeliverableError
from askwise.bots.runtime.loops import Pool, backoff
from askwise.bots.runtime.routing import Outgoing, Routing
from askwise.dialogue.core.events import Bounced, Delivered, Event, Place
from askwise.engines.logs import log
from askwise.storage.counters import DAY
from askwise.storage.errors import StorageError
from askwise.storage.messages import SentMessage
from askwise.storage.queues import Claimed, Item
from askwise.storage.store import SendResult, Store

AT_ONCE = 500  # most of them are only waiting for their chat's pace
LONGEST_WAIT = 60
FAILING_SECONDS = 15
ATTEMPTS = 5  # for a failure that the adapter does not know


class SendLoop(Pool[SendResult]):
    def __init__(self, store: Store, routing: Routing, recorded: Callable[[str], None]) -> None:
        super().__init__(store.outbox, self._lead, self._send, store.record_sent, AT_ONCE)
        self._store = store
        self._routing = routing
        self._recorded = recorded
        self._led: list[str] = []
        self._inherited: set[int] = set()  # a process that died may have sent these
        self._failing: dict[str, tuple[float, float, str]] = {}  # by route: since, latest, cause

    @property
    def troubles(self) -> list[str]:
        """Why a platform has taken no reply for a while, for each one that has not."""
        return [
            f"no reply reaches {route}: {cause}"
            for route, (since, latest, cause) in self._failing.items()
            if latest - since > FAILING_SECONDS and time.time() - latest < 2 * LONGEST_WAIT
        ]

    async def _lead(self) -> list[str]:
        routes = await self._routing.led()
        if taken_over := set(routes) - set(self._led):
            self._inherited |= await self._store.outbox.untried(taken_over)
        self._led = routes
        return routes

    async def _send(self, row: Claimed) -> None:
        outgoing = stored = Outgoing.model_validate_json(row.payload)
        if row.seq in self._inherited:
            outgoing = outgoing.model_copy(update={"maybe_sent": True})
        elif row.attempts:  # if this process dies now, the next must know of this attempt
            stored = await self._mark(row, stored, maybe_sent=True)
        began = time.time()
        try:
            sent, outcome = await self._deliver(row, outgoing), "replies_sent"
            self._failing.pop(row.route, None)
        except StorageError:
            raise
        except Exception as error:
            wait = self._retry_in(row, error)
            if wait is not None:
                self._note_failure(row.route, error, began)
                unsure = not isinstance(error, TryLaterError) or error.maybe_sent
                await self._mark(row, stored, maybe_sent=outgoing.maybe_sent or unsure)
                await self._store.outbox.postpone(row.seq, wait)
                self.wake(after=wait)
                self._recorded("replies_postponed")
                return
            sent, outcome = self._bounced(row, outgoing), "replies_refused"
        if outgoing.reply.receipt and outcome == "replies_sent":
            sent = replace(sent, event=self._news(row, outgoing, Delivered))
        await self._record(sent)
        self._inherited.discard(row.seq)
        self._recorded(outcome)

    def _note_failure(self, route: str, error: Exception, began: float) -> None:
        if isinstance(error, TryLaterError) and error.seconds is None:  # an outage, not a limit
            if route not in self._failing:
                log.warning("reply_postponed", route=route, cause=str(error))
            since = self._failing.get(route, (began,))[0]
            self._failing[route] = (since, time.time(), str(error))

    async def _mark(self, row: Claimed, outgoing: Outgoing, *, maybe_sent: bool) -> Outgoing:
        if outgoing.reply.tag and outgoing.maybe_sent != maybe_sent:
            outgoing = outgoing.model_copy(update={"maybe_sent": maybe_sent})
            await self._store.outbox.rewrite(row.seq, outgoing.model_dump_json().encode())
        return outgoing

    async def _deliver(self, row: Claimed, outgoing: Outgoing) -> SendResult:
        reply, origin = outgoing.reply, outgoing.origin
        stored = reply.to or origin.place
        replaces = await self._tagged(row, stored, reply.tag) if reply.replace else []
        if reply.replace and reply.minor and not replaces:
            return SendResult(row.seq)
        under = await self._tagged(row, stored, reply.under) if reply.under else []
        place = await self._routing.as_sent(stored)
        if place != stored and origin.place.channel == stored.channel:
            origin = origin.model_copy(update={"place": await self._routing.as_sent(origin.place)})
        old, times = replaces[-1] if replaces else "", list[float]()
        delivery = Delivery(reply, place, origin, old, under[0] if under else "", times.append)
        sent = await self._routing.adapters[place.platform].send(delivery)
        # An edit that only tidies up says nothing new, so the message keeps its times.
        if not (sent and reply.tag) or (reply.minor and sent == old):
            return SendResult(row.seq)
        message = SentMessage(
            stored.channel, sent, row.scope, row.conversation, reply.tag, row.queued_at
        )
        if not outgoing.maybe_sent:  # or people may have seen it before this copy
            message = replace(message, shown_at=min(times, default=None), in_sequence=sent != old)
        return SendResult(row.seq, message)

    async def _tagged(self, row: Claimed, place: Place, tag: str) -> list[str]:
        messages = await self._store.messages.tagged(row.conversation, tag)
        return [message.id for message in messages if message.channel == place.channel]

    def _retry_in(self, row: Claimed, error: Exception) -> float | None:
        if isinstance(error, TryLaterError) and time.time() - row.queued_at < DAY:
            return (
                backoff(row.attempts - 1, LONGEST_WAIT) if error.seconds is None else error.seconds
            )
        if isinstance(error, UndeliverableError | TryLaterError):
            log.warning("reply_refused", conversation=row.conversation, cause=str(error))
            return None
        log.exception("send_failed", conversation=row.conversation, attempt=row.attempts + 1)
        return backoff(row.attempts - 2, LONGEST_WAIT) if row.attempts + 1 < ATTEMPTS else None

    def _bounced(self, row: Claimed, outgoing: Outgoing) -> SendResult:
        if not outgoing.reply.tag or outgoing.reply.minor:
            return SendResult(row.seq)
        return SendResult(row.seq, event=self._news(row, outgoing, Bounced))

    def _news(self, row: Claimed, outgoing: Outgoing, body: type[Delivered | Bounced]) -> Item:
        event = Event.after(outgoing.origin, body(tag=outgoing.reply.tag))
        return self._routing.for_inbox(event, row.conversation)
