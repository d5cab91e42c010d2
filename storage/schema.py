"""Defines the tables. Each binary column is sealed by `Cipher`; the rest are ids and times.

Platform ids are text, since Slack's timestamps and Telegram's 52-bit ids do not survive as
numbers. Times are seconds since the epoch. A change here needs a migration.
"""

from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    false,
)

REVISION = "0002"

metadata = MetaData()

_SERIAL = BigInteger().with_variant(Integer, "sqlite")


def _queue(name: str, *extra: Column[Any]) -> Table:
    """Define a queue. A row is deleted in the transaction that records its result."""
    return Table(
        name,
        metadata,
        Column("seq", _SERIAL, primary_key=True),
        Column("route", Text, nullable=False),  # which hosts may take it
        Column("scope", Text, nullable=False),
        Column("conversation", Text, nullable=False),
        Column("payload", LargeBinary, nullable=False),
        Column("attempts", Integer, nullable=False),
        Column("queued_at", Double, nullable=False),
        Column("due_at", Double, nullable=False),
        *extra,
        Index(f"{name}_order", "route", "conversation", "seq"),
        sqlite_autoincrement=True,
    )


inbox = _queue("inbox")
outbox = _queue("outbox")
jobs = _queue("jobs", Column("awaited", Boolean, nullable=False))
Index("jobs_due", jobs.c.due_at)

# The ids of events that reached the inbox, which is what makes a second delivery harmless.
seen = Table(
    "seen",
    metadata,
    Column("id", Text, primary_key=True),
    Column("expires_at", Double, nullable=False, index=True),
)

# Dead letters: events whose turn failed every time.
set_aside = Table(
    "set_aside",
    metadata,
    Column("seq", _SERIAL, primary_key=True),
    Column("route", Text, nullable=False),
    Column("scope", Text, nullable=False),
    Column("conversation", Text, nullable=False),
    Column("payload", LargeBinary, nullable=False),
    Column("error", Text, nullable=False),
    Column("expires_at", Double, nullable=False),
)

conversations = Table(
    "conversations",
    metadata,
    Column("key", Text, primary_key=True),
    Column("scope", Text, nullable=False, index=True),
    Column("version", Integer, nullable=False),
    Column("value", LargeBinary),
    Column("people", Text, nullable=False),  # whose data it holds, each between spaces
    Column("wake_at", Double, index=True),
    Column("expires_at", Double, index=True),
)

# What a scope has set up or learned.
records = Table(
    "records",
    metadata,
    Column("scope", Text, primary_key=True),
    Column("kind", Text, primary_key=True),
    Column("key", Text, primary_key=True),
    Column("owner", Text, nullable=False, index=True),
    Column("version", Integer, nullable=False),
    Column("value", LargeBinary),
    Column("expires_at", Double, index=True),
)

# The bot's own messages that it may edit, or that people may answer.
messages = Table(
    "messages",
    metadata,
    Column("channel", Text, primary_key=True),
    Column("id", Text, primary_key=True),
    Column("scope", Text, nullable=False, index=True),
    Column("conversation", Text, nullable=False),
    Column("tag", Text, nullable=False),
    Column("sent_at", Double, nullable=False, index=True),
    Column("shown_at", Double),
    Column("in_sequence", Boolean, nullable=False, server_default=false()),
    Index("messages_by_tag", "conversation", "tag"),
)

# Telegram groups that became supergroups. Everything else goes on using the first id.
moves = Table(
    "moves",
    metadata,
    Column("platform", Text, primary_key=True),
    Column("first", Text, primary_key=True),
    Column("current", Text, nullable=False, index=True),
)

cache = Table(
    "cache",
    metadata,
    Column("scope", Text, primary_key=True),
    Column("key", Text, primary_key=True),
    Column("owner", Text, nullable=False, index=True),
    Column("value", LargeBinary, nullable=False),
    Column("expires_at", Double, nullable=False, index=True),
)

# Counters of what is capped for a period: dollars a day, messages a minute.
meters = Table(
    "meters",
    metadata,
    Column("account", Text, primary_key=True),
    Column("expires_at", Double, primary_key=True, index=True),
    Column("amount", Double, nullable=False),
)

# The label of each watched message. There is no text, and the author is a keyed hash that
# serves only to count people and to delete one person's rows.
moods = Table(
    "moods",
    metadata,
    Column("channel", Text, primary_key=True),
    Column("message", Text, primary_key=True),
    Column("scope", Text, nullable=False),
    Column("author", Text, nullable=False),
    Column("label", Integer),  # -1, 0 or 1; NULL once the message is deleted
    Column("at", Double, nullable=False),
    Column("revised_at", Double, nullable=False),
    Column("expires_at", Double, nullable=False, index=True),
    Index("moods_by_time", "channel", "at", "label", "author"),
)

# Every key that has sealed something here, so that a wrong key is noticed at the start.
keys = Table(
    "keys",
    metadata,
    Column("id", Text, primary_key=True),
    Column("pepper", LargeBinary, nullable=False),
)
