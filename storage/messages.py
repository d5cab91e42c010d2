"""Which of the platform's messages are ours, and which chats have changed their id."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from sqlalchemy import Connection, Executable, Select, bindparam, delete, select, update

from askwise.storage.batches import Batched
from askwise.storage.database import Database
from askwise.storage.schema import messages, moods, moves


@dataclass(frozen=True)
class Message:
    channel: str
    id: str
    scope: str  # of the conversation that sent it
    conversation: str
    tag: str
    sent_at: float  # when the last send or edit began


Pair = tuple[str, str]

# SQLite would scan the table for a list of pairs, so each half is listed by itself. It then tries
# every combination in the index, which is why the lists are short.
_PAIRS_AT_ONCE = 32

_MOVE = select(moves).where(
    moves.c.platform == bindparam("platform"),
    (moves.c.first == bindparam("chat")) | (moves.c.current == bindparam("chat")),
)


def _query(first: str, second: str) -> Select[*tuple[Any, ...]]:
    one, other = messages.c[first], messages.c[second]
    return (
        select(one.label("first"), other.label("second"), messages)
        .where(one.in_(bindparam("firsts")), other.in_(bindparam("seconds")))
        .order_by(messages.c.sent_at)
    )


class Messages:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._by_id = Batched(partial(self._matching, _query("channel", "id")))
        self._by_tag = Batched(partial(self._matching, _query("conversation", "tag")))
        insert = database.upsert(messages)
        self._put = insert.on_conflict_do_update(
            index_elements=list(messages.primary_key), set_={"sent_at": insert.excluded.sent_at}
        )

    def put(self, connection: Connection, sent: Sequence[Message]) -> None:
        if sent:
            connection.execute(self._put, [vars(message) for message in sent])

    async def find(self, channel: str, message: str) -> Message | None:
        return next(iter((await self._by_id((channel, message)))[channel, message]), None)

    async def tagged(self, conversation: str, tag: str) -> list[Message]:
        """Oldest first."""
        return (await self._by_tag((conversation, tag)))[conversation, tag]

    async def _matching(self, query: Executable, pairs: list[Pair]) -> dict[Pair, list[Message]]:
        found: dict[Pair, list[Message]] = {pair: [] for pair in pairs}
        wanted = list(found)
        for start in range(0, len(wanted), _PAIRS_AT_ONCE):
            some = wanted[start : start + _PAIRS_AT_ONCE]
            firsts, seconds = zip(*some, strict=True)
            rows = await self._database.read(query, {"firsts": firsts, "seconds": seconds})
            for first, second, *fields in rows:
                if (first, second) in some:
                    found[first, second].append(Message(*fields))
        return found

    async def ids_of(self, platform: str, chat: str) -> tuple[str, str]:
        """A chat's first id and its current one, given either."""
        rows = await self._database.read(_MOVE, {"platform": platform, "chat": chat})
        return (rows[0].first, rows[0].current) if rows else (chat, chat)

    async def move(self, platform: str, first: str, current: str, channel: str) -> None:
        """Record a chat's new id, once. Its messages have new ids too, which may equal old ones."""
        insert = self._database.upsert(moves).on_conflict_do_nothing().returning(moves.c.first)
        row = {"platform": platform, "first": first, "current": current}

        def move(connection: Connection) -> None:
            if connection.execute(insert, row).all():
                connection.execute(delete(messages).where(messages.c.channel == channel))
                labels = update(moods).where(moods.c.channel == channel)
                connection.execute(labels.values(message="was " + moods.c.message))

        await self._database.write(move)
