"""One turn: all that a feature can see, and all that it can do. Nothing here waits."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import blake2b
from typing import TYPE_CHECKING, Any, TypeVar

from askwise.dialogue.chats import ChatSettings
from askwise.dialogue.events import Event, Place, User
from askwise.dialogue.replies import Reply
from askwise.dialogue.sessions import Session

if TYPE_CHECKING:
    from askwise.dialogue.feature import Feature
    from askwise.dialogue.jobs import Job
    from askwise.dialogue.library import Library
    from askwise.dialogue.options import Options
    from askwise.dialogue.records import Records
    from askwise.dialogue.texts import Texts

S = TypeVar("S", bound=Session)


@dataclass(frozen=True)
class Bot:
    """What is the same in every turn on one platform."""

    options: Options
    texts: Texts
    library: Library
    features: tuple[Feature, ...]  # those that the host mounted
    spelling: Mapping[str, str]  # what to type for each command, such as "/askwise undo"
    models: tuple[str, ...] = ()  # the language models that text may be sent to
    local: bool = False  # a terminal or a program, run by the operator

    def text(self, key: str, **values: object) -> str:
        return self.texts.fill(key, {"cmd": self.spelling, **values})


@dataclass
class Turn:
    bot: Bot
    event: Event
    now: float
    conversation: str  # where the event was routed, which need not be its own place
    sessions: list[Session]
    records: Records  # of the conversation's scope

    # Given a tag and a time: was the user's message written before the bot's first message with
    # that tag since then could be seen?
    came_before: Callable[[str, float], bool]

    replies: list[Reply] = field(default_factory=list)
    jobs: list[tuple[Job, float]] = field(default_factory=list)
    forwards: list[tuple[str, Event]] = field(default_factory=list)

    @property
    def place(self) -> Place:
        return self.event.place

    @property
    def user(self) -> User:
        return self.event.user

    @property
    def person(self) -> str:
        return self.place.person(self.user)

    @cached_property
    def chat(self) -> ChatSettings:
        settings = self.records.of(self.place.scope).get(ChatSettings, self.place.channel)
        return settings or ChatSettings()

    def change_chat(self, **changes: object) -> None:
        if False in changes.values():
            changes["stopped_at"] = self.now
        self.chat = self.chat.model_copy(update=changes)
        self.records.of(self.place.scope).put(self.chat, self.place.channel)

    def offers(self, feature: str) -> bool:
        """Whether the host and the operator allow a feature here, whatever the chat chose."""
        mounted = any(each.name == feature for each in self.bot.features)
        return mounted and self.bot.options.allows(feature, self.place)

    def has(self, feature: str) -> bool:
        return not feature or (self.offers(feature) and feature not in self.chat.off)

    def text(self, key: str, **values: object) -> str:
        return self.bot.text(key, **values)

    def say(self, text: str, **fields: Any) -> None:
        """Reply; `fields` are those of `Reply`."""
        self.replies.append(Reply(text=text, **fields))

    def note(self, key: str, **values: object) -> None:
        """Tell just this user something short."""
        self.say(self.text(key, **values), private=True, quote=True)

    def whisper(self, key: str, **values: object) -> None:
        """A note that is not worth a message to a whole group."""
        minor = not self.place.private
        self.say(self.text(key, **values), private=True, minor=minor)

    def start(self, job: Job, *, after: float = 0.0) -> None:
        self.jobs.append((job, self.now + after if after else 0.0))

    def forward(self, to: Place | str, **changes: object) -> None:
        """Give this event, with `changes` to its fields, a turn in another conversation."""
        conversation = to.conversation if isinstance(to, Place) else to
        self.forwards.append((conversation, self.event.model_copy(update=changes)))

    def new_id(self) -> str:
        """Short, and different for each event, so that old buttons never fit a new session."""
        seed = f"{self.place.platform} {self.event.id} {self.now}"
        return blake2b(seed.encode(), digest_size=5).hexdigest()

    def begin(self, session: S) -> S:
        self.sessions.append(session)
        return session

    def end(self, session: Session) -> None:
        self.sessions[:] = [each for each in self.sessions if each is not session]

    def session(self, session_id: str, shape: type[S]) -> S | None:
        found = (each for each in self.sessions if each.id == session_id)
        return next((each for each in found if isinstance(each, shape)), None)

    def listener(self) -> Session | None:
        """The session that the event answers, or else the user's newest."""
        named = self.session(self.event.tag.partition("/")[0], Session)
        return named or next((each for each in self.sessions[::-1] if each.listens(self)), None)
