"""Loads what players have taught the game in all chats, and stores the operator's approvals."""

from collections.abc import Sequence

from askwise.bots.runtime.services import StoredArchive
from askwise.dialogue.game.lessons import EVERYWHERE, Lessons
from askwise.dialogue.game.teaching import TaughtThing, pool, revise
from askwise.storage.documents import NewRecord
from askwise.storage.store import Store


async def review(
    store: Store, approve: Sequence[str], withdraw: Sequence[str]
) -> tuple[list[TaughtThing], Lessons]:
    """Make the changes, and return every thing and the approved ones."""
    stored = await store.records.get(EVERYWHERE, Lessons.kind, EVERYWHERE)
    approved = Lessons.model_validate_json(stored.value) if stored.value else Lessons()
    chats: list[Lessons] = []
    for scope in set(await store.records.scopes_with(Lessons.kind)) - {EVERYWHERE}:
        chats += (await StoredArchive(store).records(Lessons, scope)).values()
    things = pool(approved, chats)
    if approve or withdraw:
        approved = revise(approved, [each.lesson for each in things], approve, withdraw)
        value = approved.model_dump_json().encode()
        change = NewRecord(EVERYWHERE, Lessons.kind, EVERYWHERE, stored.version + 1, value)
        await store.database.write(lambda connection: store.records.put(connection, [change]))
    return things, approved
