"""Whether askwise takes a message, so that a host's fallback handler can leave it alone."""

import asyncio
from collections.abc import Container

from askwise.bots.runtime import Runtime
from askwise.bots.runtime.routing import Routing
from askwise.dialogue.core.events import Event, Said
from askwise.dialogue.core.stored import load_sessions

_POLL_SECONDS = 0.02


async def takes(runtime: Runtime, event: Event, answered: Container[str]) -> bool:
    """Whether a stored message is for a game or a case, or else gets a reply.

    `answered` holds the ids of the events that are being replied to. This waits for as long as the
    conversation has work to do, since only a model can tell whether some text opens a case.
    """
    if not isinstance(event.body, Said):
        return False
    store = runtime.running.store
    place = await Routing(store, {}).as_stored(event.place)
    if event.about and await store.messages.find(place.channel, event.about):
        return True
    busy = True
    while busy and event.id not in answered:
        busy = await store.busy(place.platform, place.conversation)
        state = (await store.conversations.get([place.conversation]))[place.conversation]
        if (event.addressed or event.in_thread) and any(
            each.person in ("", place.person(event.user)) for each in load_sessions(state.value)
        ):
            return True
        await asyncio.sleep(_POLL_SECONDS if busy else 0)
    return event.id in answered
