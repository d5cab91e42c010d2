"""What a scope keeps beyond one conversation: settings, scores, taught things, cases."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar, Protocol, Self, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from askwise.engines.logs import log


class Record(BaseModel):
    """A stored value. Keep `kind` and the fields' names, and give a new field a default."""

    model_config = ConfigDict(defer_build=True)

    kind: ClassVar[str]

    @classmethod
    def load(cls, value: bytes | None) -> Self | None:
        """Read a stored value. One that is damaged counts as missing, so it blocks nobody."""
        try:
            return cls.model_validate_json(value) if value else None
        except ValidationError:
            log.error("record_unreadable", kind=cls.kind)
            return None


R = TypeVar("R", bound=Record)
Address = tuple[str, str, str]  # scope, kind, key


@dataclass(frozen=True)
class Write:
    value: bytes | None
    owner: str = ""
    expires_at: float | None = None


class Shelf(Protocol):
    """The records as they stood when the turn began, in memory.

    A read never waits. If the record is not there yet, it raises, and the runtime loads the record
    and plays the turn again. So a turn does nothing but through its `Turn`.
    """

    def get(self, scope: str, kind: str, key: str) -> bytes | None: ...

    def of_kind(self, scope: str, kind: str) -> Mapping[str, bytes]: ...


class Records:
    """One turn's view of one scope. What it writes commits with the turn, or not at all.

    Values are encrypted and keys are not, so a key is an id or a hash, never somebody's words.
    """

    def __init__(self, shelf: Shelf, scope: str, writes: dict[Address, Write]) -> None:
        self._shelf = shelf
        self.scope = scope
        self.writes = writes

    def of(self, scope: str) -> "Records":
        return Records(self._shelf, scope, self.writes)

    def get(self, shape: type[R], key: str = "") -> R | None:
        address = (self.scope, shape.kind, key)
        value = self.writes[address].value if address in self.writes else self._shelf.get(*address)
        return shape.load(value)

    def all(self, shape: type[R]) -> dict[str, R]:
        """Return all of a kind, by key. Leave a kind without a small cap to a job."""
        values: dict[str, bytes | None] = dict(self._shelf.of_kind(self.scope, shape.kind))
        for (scope, kind, key), write in self.writes.items():
            if (scope, kind) == (self.scope, shape.kind):
                values[key] = write.value
        return {key: record for key, value in values.items() if (record := shape.load(value))}

    def put(
        self, record: Record, key: str = "", *, owner: str = "", until: float | None = None
    ) -> None:
        """`owner` is the person who can see and delete it with /privacy; `until` its expiry."""
        value = record.model_dump_json(exclude_defaults=True).encode()
        self.writes[self.scope, record.kind, key] = Write(value, owner, until)

    def delete(self, shape: type[Record], key: str = "") -> None:
        self.writes[self.scope, shape.kind, key] = Write(None)


class ChatSettings(Record):
    """What a chat's own people have turned on and off. Its key is `Place.channel`."""

    kind: ClassVar[str] = "chat"

    off: frozenset[str] = frozenset()  # names of features
    watched: bool = False
    help_channel: bool = False
    stopped_at: float = 0.0  # when either was last turned off

    @property
    def reads(self) -> bool:
        """Until this is true, messages that are not meant for the bot are never stored."""
        return self.watched or self.help_channel
