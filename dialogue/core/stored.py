"""Sessions and jobs as they are stored: JSON that names its class by `kind`."""

from contextlib import suppress
from typing import Any, ClassVar, Self

from pydantic import BaseModel, ConfigDict, JsonValue
from pydantic_core import from_json, to_json

from askwise.dialogue.core.events import Origin, Place, User
from askwise.dialogue.core.upgrades import upgraded
from askwise.engines.uot.moves import Move

_KINDS: dict[str, type["Persistent"]] = {}
_UNREADABLE = (KeyError, TypeError, ValueError)


class Persistent(BaseModel):
    """`kind` and the fields are a storage format: keep their names, and give new ones a default."""

    model_config = ConfigDict(defer_build=True)

    kind: ClassVar[str]

    def __init_subclass__(cls, **kwargs: Any) -> None:
        super().__init_subclass__(**kwargs)
        if "kind" in vars(cls) and _KINDS.setdefault(cls.kind, cls) is not cls:
            raise TypeError(f"{cls.__name__} takes the kind {cls.kind!r}, which is in use")

    def dump(self) -> dict[str, JsonValue]:
        return {"kind": self.kind, **self.model_dump(mode="json", exclude_defaults=True)}

    @classmethod
    def load(cls, dumped: dict[str, JsonValue]) -> Self:
        loaded = _KINDS[str(dumped["kind"])].model_validate(upgraded(dumped))
        if not isinstance(loaded, cls):
            raise TypeError(f"a {loaded.kind} is no {cls.__name__}")
        return loaded


class StoredJob(Persistent):
    """What the runtime needs of a job to queue it. `jobs.Job` adds what it does."""

    awaited: ClassVar[bool] = False  # the user gets no answer until it ends
    attempts: ClassVar[int] = 1  # if it raises, it is tried again after 2, 4, 8... seconds


class Session(Persistent):
    """The plain state of something that lasts several turns. Its `Machine` says what it does.

    Tag its messages `id` or `id/anything`, and what people press on them or write to them comes
    back to it.
    """

    id: str
    phase: str
    place: Place
    owner: User | None = None  # None: it is everybody's
    due: float | None = None  # when it gets `Woken`

    @property
    def person(self) -> str:
        return self.place.person(self.owner) if self.owner else ""

    @property
    def people(self) -> set[str]:
        """Everybody about whom it holds something."""
        return {self.person} - {""}

    @property
    def last_move(self) -> Move | None:
        """What a typed message is read as a reply to."""
        return None

    @property
    def asked_at(self) -> float:
        """When it last asked something, or 0 if it takes messages in any order."""
        return 0.0

    def belongs_to(self, event: Origin) -> bool:
        return self.owner is None or self.person == event.place.person(event.user)

    def attends_to(self, event: Origin) -> bool:
        """Whether what this person says in its thread is meant for it."""
        return self.belongs_to(event)

    def personal(self) -> dict[str, JsonValue]:
        """Return what its owner is shown when they ask to see their data."""
        return {}


def load_state(state: bytes | None) -> tuple[list[Session], bool]:
    """Return the sessions that can be read, oldest first, and whether any cannot."""
    try:
        stored = list(from_json(state)["sessions"]) if state else []
    except _UNREADABLE:
        return [], True
    sessions = []
    for each in stored:
        with suppress(*_UNREADABLE):
            sessions.append(Session.load(each))
    return sessions, len(sessions) < len(stored)


def load_sessions(state: bytes | None) -> list[Session]:
    return load_state(state)[0]


def dump_sessions(sessions: list[Session]) -> bytes | None:
    return to_json({"sessions": [each.dump() for each in sessions]}) if sessions else None
