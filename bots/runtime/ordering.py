"""Decides whether a person wrote their message before they could see one of the bot's.

The platform's ids and times are compared only with each other, since our clock may differ.
"""

from contextlib import suppress
from decimal import Decimal, InvalidOperation

from askwise.dialogue.events import Event
from askwise.storage.messages import Message


def came_before(event: Event, arrived_at: float, ours: Message) -> bool:
    if ours.channel == event.place.channel:
        if ours.in_sequence:
            with suppress(InvalidOperation):
                return Decimal(event.message) < Decimal(ours.id)
        if ours.shown_at is not None and ours.shown_at != event.at:
            return event.at < ours.shown_at
    # The platform cannot tell. But what was stored before ours was composed is surely older.
    return arrived_at < ours.sent_at
