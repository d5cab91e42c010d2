"""One turn: all that a feature can see, and all that it can do. Nothing here waits."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import blake2b
from pathlib import Path
from typing import Any, TypeVar

from askwise.dialogue.core.events import Command, Event, Place, Said, User
from askwise.dialogue.core.library import Library
from askwise.dialogue.core.options import Options
from askwise.dialogue.core.records import ChatSettings, Records
from askwise.dialogue.core.replies import Press, Reply
from askwise.dialogue.core.stored import Session, StoredJob
from askwise.dialogue.language import Language, Languages
from askwise.engines.reading.message import Message, read_message

S = TypeVar("S", bound=Session)

Machine = tuple[type[Session], Sequence[Any]]  # made by `machine.machine`

# A command's own commands, by their names in `words.toml`. Each is given the turn and its blanks.
Subcommands = Mapping[str, Callable[..., None]]


@dataclass(frozen=True, eq=False)
class Feature:
    """A conversation's commands and buttons. `registry` lists ours, and finds other packages'."""

    # "" for what is always on. With a text `settings.NAME`, a chat's admins can turn it off.
    name: str

    # Each command needs a text `menu.COMMAND`, for /help and the platforms' menus.
    commands: dict[str, Callable[[Turn, Command], None]] = field(default_factory=dict)
    buttons: dict[str, Callable[[Turn, Press], None]] = field(default_factory=dict)

    # The state machine of each kind of session that it begins.
    machines: tuple[Machine, ...] = ()

    # The actions of its `direct` buttons. Those may travel as links, which anybody can forge.
    linkable: frozenset[str] = frozenset()

    # Offered a message that no session took; returns whether it dealt with it.
    hear: Callable[[Turn, Message], bool] | None = None

    # Shown every message, edit and deletion in a group, whoever else deals with it.
    observe: Callable[[Turn], None] | None = None

    # Another package's texts: a folder that holds `en/` and any others, as `language/` does.
    texts: Path | None = None

    # Lower ranks are listed first, and are offered a message first.
    rank: int = 0


@dataclass(frozen=True)
class ChatRules:
    """What conversations must know of a platform, without knowing which it is."""

    team_chats: tuple[str, ...] = ()  # those that take handovers; the first is the usual one
    limited: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # a feature's only chats
    unlisted: tuple[str, ...] = ()  # features that its command menu leaves out
    shared_threads: bool = False  # a thread is a room for all, not one conversation's own
    reports_removal: bool = False  # it tells the bot when that is removed from a chat


@dataclass(frozen=True)
class Bot:
    """What is the same in every turn on one platform."""

    options: Options
    languages: Languages
    library: Library
    features: tuple[Feature, ...]  # those that the host mounted
    machines: Mapping[type[Session], Sequence[Any]]  # of all features, so that any session can end
    spelling: Mapping[str, str]  # what to type for each command, such as "/askwise undo"
    rules: ChatRules = ChatRules()
    models: tuple[str, ...] = ()  # the language models that text may be sent to
    has_tickets: bool = False  # handovers go to a ticket system too
    local: bool = False  # a terminal or a program, run by the operator


@dataclass
class Turn:
    bot: Bot
    event: Event
    now: float
    conversation: str  # where the event was routed, which need not be its own place
    sessions: list[Session]
    records: Records  # of the conversation's scope
    too_early: bool = False  # the message was written before its `listener`'s move could be seen

    replies: list[Reply] = field(default_factory=list)
    jobs: list[tuple[StoredJob, float]] = field(default_factory=list)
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
    def language(self) -> Language:
        return self.bot.languages.choose(self.event.language)

    @cached_property
    def message(self) -> Message:
        """The event's text, read once, as a reply to the session that it is for."""
        body = self.event.body
        forwarded = isinstance(body, Said) and body.forwarded
        return self.read(getattr(body, "text", "").strip(), self.listener(), forwarded=forwarded)

    def read(
        self, text: str, session: Session | None = None, *, forwarded: bool = False
    ) -> Message:
        message = read_message(text, session.last_move if session else None, self.language.words)
        return message.as_forwarded() if forwarded else message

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
        chats = self.bot.rules.limited.get(feature, (self.place.chat,))
        return self.place.chat in chats and any(each.name == feature for each in self.bot.features)

    def has(self, feature: str) -> bool:
        return not feature or (self.offers(feature) and feature not in self.chat.off)

    def text(self, key: str, **values: object) -> str:
        return self.language.text(key, cmd=self.bot.spelling, **values)

    def say(self, text: str, **fields: Any) -> None:
        """Reply; `fields` are those of `Reply`."""
        self.replies.append(Reply(text=text, **fields))

    def note(self, key: str, **values: object) -> None:
        """Tell just this user something short."""
        self.say(self.text(key, **values), private=True, quote=True)

    def whisper(self, key: str, **values: object) -> None:
        """Send a note that is not worth a message to a whole group."""
        self.say(self.text(key, **values), private=True, minor=not self.place.private)

    def start(self, job: StoredJob, *, after: float = 0.0) -> None:
        self.jobs.append((job, self.now + after if after else 0.0))

    def forward(self, to: Place | str, **changes: object) -> None:
        """Give this event, with `changes` to its fields, a turn in another conversation."""
        conversation = to.conversation if isinstance(to, Place) else to
        self.forwards.append((conversation, self.event.model_copy(update=changes)))

    def dispatch(self, command: str, subcommands: Subcommands, typed: str) -> bool:
        """Run the subcommand that `typed` is, as a whole, and return whether there is one."""
        for name, run in subcommands.items():
            if match := self.language.match(f"{command}.{name}", typed):
                run(self, *match.groups())
                return True
        return False

    def new_id(self) -> str:
        """Make an id that differs for each event, so that old buttons never fit a new session."""
        seed = f"{self.place.platform} {self.event.id} {self.now}"
        return blake2b(seed.encode(), digest_size=5).hexdigest()

    def begin(self, session: S) -> S:
        self.sessions.append(session)
        return session

    def end(self, session: Session) -> None:
        self.sessions[:] = [each for each in self.sessions if each is not session]

    def session(self, session_id: str, shape: type[S]) -> S | None:
        """Find a session by its id, or by a tag of one of its messages."""
        found = (each for each in self.sessions if each.id == session_id.partition("/")[0])
        return next((each for each in found if isinstance(each, shape)), None)

    def listener(self) -> Session | None:
        """Return the session that the event answers, or else the user's newest."""
        theirs = (each for each in self.sessions[::-1] if each.belongs_to(self.event))
        return self.session(self.event.tag, Session) or next(theirs, None)

    def may_answer(self, session: Session) -> bool:
        """Whether the session is this user's. A bystander is told that it is not."""
        if not (is_theirs := session.belongs_to(self.event)):
            self.whisper("inquiry.not_yours")
        return is_theirs
