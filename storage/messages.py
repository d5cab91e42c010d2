"""Which of the platform's messages are ours, and which chats have changed their id."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass

from sqlalchemy import bindparam, delete, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from askwise.storage.database import Database
from askwise.storage.schema import messages, moods, moves


@dataclass(frozen=True, slots=True)
class Message:
    channel: str
    id: str
    scope: str  # of the conversation that sent it
    conversation: str
    tag: str
    sent_at: float  # when the last send or edit began


_BY_ID = select(messages).where(
    messages.c.channel == bindparam("channel"), messages.c.id == bindparam("id")
)
_BY_TAG = (
    select(messages)
    .where(messages.c.conversation == bindparam("conversation"), messages.c.tag == bindparam("tag"))
    .order_by(messages.c.sent_at)
)
_MOVE = select(moves).where(
    moves.c.platform == bindparam("platform"),
    (moves.c.first == bindparam("chat")) | (moves.c.current == bindparam("chat")),
)


class Messages:
    def __init__(self, database: Database) -> None:
        self._database = database
        insert = database.upsert(messages)
        self._put = insert.on_conflict_do_update(
            index_elements=list(messages.primary_key), set_={"sent_at": insert.excluded.sent_at}
        )

    async def put(self, connection: AsyncConnection, sent: Sequence[Message]) -> None:
        if sent:
            await connection.execute(self._put, [asdict(message) for message in sent])

    async def find(self, channel: str, message: str) -> Message | None:
        rows = await self._database.read(_BY_ID, {"channel": channel, "id": message})
        return Message(**rows[0]._mapping) if rows else None

    async def tagged(self, conversation: str, tag: str) -> list[Message]:
        """Oldest first."""
        rows = await self._database.read(_BY_TAG, {"conversation": conversation, "tag": tag})
        return [Message(**row._mapping) for row in rows]

    async def ids_of(self, platform: str, chat: str) -> tuple[str, str]:
        """A chat's first id and its current one, given either."""
        rows = await self._database.read(_MOVE, {"platform": platform, "chat": chat})
        return (rows[0].first, rows[0].current) if rows else (chat, chat)

    async def move(self, platform: str, first: str, current: str, channel: str) -> None:
        """Record a chat's new id, once. Its messages have new ids too, which may equal old ones."""
        insert = self._database.upsert(moves).on_conflict_do_nothing().returning(moves.c.first)
        async with self._database.write() as connection:
            row = {"platform": platform, "first": first, "current": current}
            if (await connection.execute(insert, row)).all():
                await connection.execute(delete(messages).where(messages.c.channel == channel))
                labels = update(moods).where(moods.c.channel == channel)
                await connection.execute(labels.values(message="was " + moods.c.message))
