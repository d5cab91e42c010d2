"""Events: all that can happen to a conversation, in no platform's terms."""

from functools import lru_cache
from typing import Annotated, Literal
from urllib.parse import quote, unquote

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, JsonValue

DAY = 86_400  # every time and duration here is in seconds
MAX_TEXT = 40_000  # characters, as long as the longest message on any of our platforms


def _storable(value: object) -> object:
    """Mend lone surrogates and drop NUL, which JSON can carry but UTF-8 and PostgreSQL refuse."""
    if not isinstance(value, str):
        return value
    return value.encode("utf-16", "surrogatepass").decode("utf-16", "replace").replace("\0", "")


Text = Annotated[str, BeforeValidator(_storable)]


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True, ser_json_bytes="base64", val_json_bytes="base64")


@lru_cache(maxsize=1024)  # a turn asks for the same few keys about ten times
def _key(*parts: str) -> str:
    return ":".join(quote(part, safe="") for part in parts)


def platform_of(conversation: str) -> str:
    return conversation.partition(":")[0]


def scope_of(conversation: str) -> str:
    return ":".join(conversation.split(":")[:2])


class Place(Frozen):
    """A chat, or a thread in one. Each place holds one conversation."""

    platform: str
    space: Text  # a workspace, or on a platform without them the chat itself
    chat: Text
    thread: str = ""
    private: bool = False  # one person alone with the bot

    @classmethod
    def of(cls, key: str) -> "Place":
        """Return the place that a `channel` or a `conversation` names."""
        platform, space, chat, *thread = map(unquote, key.split(":"))
        return cls(platform=platform, space=space, chat=chat, thread="".join(thread))

    @property
    def scope(self) -> str:
        """The key of its workspace. Nothing learned or stored in one scope shows in another."""
        return _key(self.platform, self.space)

    @property
    def channel(self) -> str:
        """The key of its chat, whatever the thread."""
        return _key(self.platform, self.space, self.chat)

    @property
    def conversation(self) -> str:
        return _key(self.platform, self.space, self.chat, self.thread)

    def person(self, user: "User") -> str:
        """Return a user's key, which is the same in every chat of this platform."""
        return _key(self.platform, user.id)

    def without_thread(self) -> "Place":
        return self.model_copy(update={"thread": ""})


class User(Frozen):
    id: Text
    name: Text = ""
    anonymous: bool = False  # speaks as the group or a channel: the id is not one person's
    admin: bool | None = None  # of this chat; None until somebody has checked


NOBODY = User(id="")


class Said(Frozen):
    """A person's message, as plain text, without the mention of the bot."""

    kind: Literal["said"] = "said"
    text: Text
    addressed: bool = True  # in private, or mentioning the bot, or as a reply to it
    attached: bool = False  # a file or a picture came with it, which the bot does not read
    audio: bool = False  # that file is a recording, such as a voice note
    forwarded: bool = False  # all its words are somebody else's
    by_form: bool = False  # a workflow posted it for the user


class Command(Frozen):
    kind: Literal["command"] = "command"
    name: Text  # askwise's own name for it, in lower case, without the slash
    text: Text = ""
    quoted: Text = ""  # the existing message that the command was used on
    audio: bool = False  # that message is a recording


class Pressed(Frozen):
    kind: Literal["pressed"] = "pressed"
    data: Text
    by_link: bool = False  # it came as a link, which anybody can make and send


class Edited(Frozen):
    """`Event.message` has new text. This never starts a turn of a game or a case."""

    kind: Literal["edited"] = "edited"
    text: Text


class Deleted(Frozen):
    kind: Literal["deleted"] = "deleted"


class Finished(Frozen):
    """A job has ended. The rest of the event is that of the one which started the job."""

    kind: Literal["finished"] = "finished"
    job: dict[str, JsonValue]
    result: JsonValue = None
    failed: bool = False
    over_budget: bool = False  # why it failed


class Bounced(Frozen):
    """The platform refused the reply with this tag for good."""

    kind: Literal["bounced"] = "bounced"
    tag: str


class Delivered(Frozen):
    """The platform took the reply with this tag, which asked for a receipt."""

    kind: Literal["delivered"] = "delivered"
    tag: str


class Woken(Frozen):
    """The time that a session asked to be woken at has come."""

    kind: Literal["woken"] = "woken"


class Throttled(Frozen):
    """Stands for a user's messages beyond the most that a minute allows."""

    kind: Literal["throttled"] = "throttled"


class Forgotten(Frozen):
    """The event's user asked for their data to be deleted."""

    kind: Literal["forgotten"] = "forgotten"


Body = (
    (Said | Command | Pressed | Edited | Deleted)  # from people
    | (Finished | Delivered | Bounced | Woken | Throttled | Forgotten)
)


class Origin(Frozen):
    """The envelope of an event, which the replies and jobs that follow from it keep."""

    id: Text  # the same for every delivery of one message or press, and unique on its platform
    place: Place
    user: User = NOBODY
    at: float  # when it was written, in seconds since the epoch; for a `message`, by its platform
    message: str = ""  # the platform's id of the person's message; numeric ones grow
    about: str = ""  # the id of the message that was pressed, or replied to, or heads the thread
    language: str = ""  # the user's, as a BCP 47 tag, if the platform gives one
    handle: str = ""  # the adapter's own way to answer: a response URL, a callback id


class Event(Origin):
    """One thing that happened, and where.

    An event about one of the bot's tagged messages goes to the conversation that sent that
    message, wherever it appeared. Any other goes to the conversation of its place.
    """

    body: Body = Field(discriminator="kind")
    tag: str = ""  # set on arrival: the tag of the bot's message that `about` names
    about_button: str = ""  # the data of a button on that message, if the platform shows one
    verbatim: str = ""  # set on arrival: an agent's words for users, if the body's are masked
    direct: Place | None = None  # the user's chat with the bot, if the bot is not in `place`

    @classmethod
    def after(cls, origin: Origin, body: Body) -> "Event":
        return cls(**{**dict(origin), "body": body})

    @property
    def addressed(self) -> bool:
        """Whether it is meant for the bot, as against overheard."""
        if isinstance(self.body, Said):
            return self.body.addressed
        return not isinstance(self.body, Edited | Deleted)

    @property
    def in_thread(self) -> bool:
        """Whether it is a reply under a message, in a thread that is a place of its own."""
        return bool(self.about) and self.about == self.place.thread

    @property
    def origin(self) -> Origin:
        return Origin.model_construct(**{name: getattr(self, name) for name in Origin.model_fields})
