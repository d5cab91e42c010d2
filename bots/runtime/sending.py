"""From the outbox to the platforms, in each conversation's order."""

import time
from collections.abc import Callable

from askwise.bots.adapter import Delivery, TryLaterError, UndeliverableError
from askwise.bots.runtime.envelopes import Outgoing
from askwise.bots.runtime.loops import Pool, backoff
from askwise.bots.runtime.routing import Routing
from askwise.dialogue.events import Bounced, Event, Place
from askwise.engines.logs import log
from askwise.storage.errors import StorageError
from askwise.storage.messages import Message
from askwise.storage.meters import DAY
from askwise.storage.queues import Claimed
from askwise.storage.store import Sent, Store

AT_ONCE = 500  # most of them are only waiting for their chat's pace
ATTEMPTS = 5  # for a failure that the adapter does not know


class SendLoop(Pool[Sent]):
    def __init__(self, store: Store, routing: Routing, recorded: Callable[[str], None]) -> None:
        super().__init__(store.outbox, routing.led, self._send, store.record_sent, AT_ONCE)
        self._store = store
        self._routing = routing
        self._recorded = recorded

    async def _send(self, row: Claimed) -> None:
        outgoing = Outgoing.model_validate_json(row.payload)
        try:
            sent, outcome = await self._deliver(row, outgoing), "replies_sent"
        except StorageError:
            raise
        except Exception as error:
            wait = self._retry_in(row, error)
            if wait is not None:
                await self._store.outbox.postpone(row.seq, wait)
                self.wake(after=wait)
                self._recorded("replies_postponed")
                return
            sent, outcome = self._bounced(row, outgoing), "replies_refused"
        await self._record(sent)
        self._recorded(outcome)

    async def _deliver(self, row: Claimed, outgoing: Outgoing) -> Sent:
        reply, origin = outgoing.reply, outgoing.origin
        stored = reply.to or origin.place
        replaces = await self._tagged(row, stored, reply.tag) if reply.replace else []
        if reply.replace and reply.minor and not replaces:
            return Sent(row.seq)
        under = await self._tagged(row, stored, reply.under) if reply.under else []
        place = await self._routing.as_sent(stored)
        if place != stored and origin.place.channel == stored.channel:
            origin = origin.model_copy(update={"place": await self._routing.as_sent(origin.place)})
        delivery = Delivery(
            reply, place, origin, replaces[-1] if replaces else "", under[0] if under else ""
        )
        began = time.time()
        sent = await self._routing.adapters[place.platform].send(delivery)
        if not (sent and reply.tag):
            return Sent(row.seq)
        return Sent(
            row.seq, Message(stored.channel, sent, row.scope, row.conversation, reply.tag, began)
        )

    async def _tagged(self, row: Claimed, place: Place, tag: str) -> list[str]:
        messages = await self._store.messages.tagged(row.conversation, tag)
        return [message.id for message in messages if message.channel == place.channel]

    def _retry_in(self, row: Claimed, error: Exception) -> float | None:
        if isinstance(error, TryLaterError) and time.time() - row.queued_at < DAY:
            return backoff(row.attempts - 1, 60) if error.seconds is None else error.seconds
        if isinstance(error, UndeliverableError | TryLaterError):
            log.warning("reply_refused", conversation=row.conversation, cause=str(error))
            return None
        log.exception("send_failed", conversation=row.conversation, attempt=row.attempts + 1)
        return backoff(row.attempts - 2, 60) if row.attempts + 1 < ATTEMPTS else None

    def _bounced(self, row: Claimed, outgoing: Outgoing) -> Sent:
        if not outgoing.reply.tag or outgoing.reply.minor:
            return Sent(row.seq)
        event = Event.after(outgoing.origin, Bounced(tag=outgoing.reply.tag))
        return Sent(row.seq, event=self._routing.for_inbox(event, row.conversation))
