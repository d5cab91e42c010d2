"""Records which of the platform's messages are ours, and which chats changed their id."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from cachetools import LRUCache
from sqlalchemy import Connection, Executable, Select, bindparam, delete, select, update

from askwise.storage.batches import Batched
from askwise.storage.database import Database
from askwise.storage.schema import messages, moods, moves


@dataclass(frozen=True)
class SentMessage:
    channel: str
    id: str
    scope: str  # of the conversation that sent it
    conversation: str
    tag: str
    sent_at: float  # when what it says was composed, by our clock
    shown_at: float | None = None  # when that could first be seen, by the platform's, if known
    in_sequence: bool = False  # it could first be seen when the message was given its id


Pair = tuple[str, str]
ByPair = dict[Pair, list[SentMessage]]

# SQLite would scan the table for a list of pairs, so each half is listed by itself. It then tries
# every combination in the index, which is why the lists are short.
_PAIRS_AT_ONCE = 32
RECENT = 4_000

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


class MessageStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._by_id = Batched(partial(self._matching, _query("channel", "id")))
        self._by_tag = Batched(partial(self._matching, _query("conversation", "tag")))
        # By conversation and tag, and by channel and id. Only where no other process writes them.
        self._recent = LRUCache[Pair, list[SentMessage]](0 if database.shared else RECENT)
        self._put = database.overwriting(messages, "sent_at", "shown_at", "in_sequence")

    def put(self, connection: Connection, sent: Sequence[SentMessage]) -> None:
        if sent:
            connection.execute(self._put, [vars(message) for message in sent])

    def remember(self, sent: Sequence[SentMessage]) -> None:
        """Bring the recent messages up to date, once `put` has committed."""
        for message in sent:
            self._keep((message.channel, message.id), [message])
            if (known := self._recent.get(pair := (message.conversation, message.tag))) is not None:
                others = [m for m in known if (m.channel, m.id) != (message.channel, message.id)]
                self._keep(pair, [*others, message])

    def forget_recent(self) -> None:
        self._recent.clear()

    async def find(self, channel: str, message: str) -> SentMessage | None:
        pair = channel, message
        return next(iter(self._recent.get(pair) or (await self._by_id(pair))[pair]), None)

    async def adopt(self, channel: str, message: str, tag: str) -> SentMessage | None:
        """Record a message as an earlier copy of the chat's newest one whose tag begins so."""
        alike = messages.c.channel == channel, messages.c.tag.startswith(tag, autoescape=True)
        exact_first = (messages.c.tag == tag).desc(), messages.c.sent_at.desc()
        rows = await self._database.read(
            select(messages).where(*alike).order_by(*exact_first).limit(1)
        )
        if not rows:
            return None
        copy = replace(SentMessage(*rows[0]), id=message, shown_at=None, in_sequence=False)
        copy = replace(copy, sent_at=copy.sent_at - 1e-3)  # so the other is the one to edit
        await self._database.write(partial(self.put, sent=[copy]))
        self.forget_recent()
        return copy

    async def tagged(self, conversation: str, tag: str) -> list[SentMessage]:
        """Find a tag's messages, oldest first. Call it only between one conversation's sends."""
        pair = conversation, tag
        if (found := self._recent.get(pair)) is None:
            self._keep(pair, found := (await self._by_tag(pair))[pair])
        return found

    def _keep(self, pair: Pair, found: list[SentMessage]) -> None:
        if self._recent.maxsize:
            self._recent[pair] = found

    async def _matching(self, query: Executable, pairs: list[Pair]) -> ByPair:
        found: ByPair = {pair: [] for pair in pairs}
        wanted = list(found)
        for start in range(0, len(wanted), _PAIRS_AT_ONCE):
            some = wanted[start : start + _PAIRS_AT_ONCE]
            firsts, seconds = zip(*some, strict=True)
            rows = await self._database.read(query, {"firsts": firsts, "seconds": seconds})
            for first, second, *fields in rows:
                if (first, second) in some:
                    found[first, second].append(SentMessage(*fields))
        return found

    async def ids_of(self, platform: str, chat: str) -> tuple[str, str]:
        """Return a chat's first id and its current one, given either."""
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
        self.forget_recent()
