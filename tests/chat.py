"""People talking to the bot, on a platform that only records what it is given.

`World` has the real runtime behind it. `StepWorld`, in `steps.py`, has `step()` alone.
"""

import asyncio
import time
from dataclasses import dataclass, field
from itertools import count

from askwise.bots.adapter import Delivery, UndeliverableError
from askwise.bots.runtime import Runtime
from askwise.bots.runtime.library import PackLibrary
from askwise.bots.settings import Settings
from askwise.dialogue.core.events import Event, Place, Pressed, Said, User
from askwise.dialogue.core.replies import Reply


@dataclass
class Message:
    """One of the bot's messages, as it stands after any edits."""

    id: str
    place: Place
    reply: Reply
    only_for: str = ""

    @property
    def labels(self):
        return [button.label for row in self.reply.buttons for button in row]

    def data(self, label):
        return next(b for row in self.reply.buttons for b in row if b.label == label)


@dataclass
class Platform:
    platform: str = "test"
    messages: list[Message] = field(default_factory=list)
    deliveries: list[Delivery] = field(default_factory=list)
    admins: set[str] = field(default_factory=lambda: {"admin"})
    closed_chats: set[str] = field(default_factory=set)  # they refuse every message
    failures: list[Exception] = field(default_factory=list)  # raised by the next sends
    readable: bool = True
    ids: count = field(default_factory=lambda: count(1))
    skew: float = 0.0  # by which its clock is ahead of ours

    def now(self):
        return time.time() + self.skew

    async def send(self, delivery):
        if self.failures:
            raise self.failures.pop(0)
        if delivery.place.chat in self.closed_chats:
            raise UndeliverableError("channel_not_found")
        self.deliveries.append(delivery)
        delivery.shown(self.now())
        for message in self.messages:
            if message.id == delivery.replaces:
                message.reply = delivery.reply
                return message.id
        only_for = delivery.origin.user.id if delivery.reply.private else ""
        self.messages.append(Message(str(next(self.ids)), delivery.place, delivery.reply, only_for))
        return self.messages[-1].id

    def spell(self, command):
        return f"/{command}"

    async def is_admin(self, place, user):
        return user in self.admins

    async def can_read(self, place):
        return self.readable

    async def title(self, place):
        return f"#{place.chat}"

    async def hide_commands(self, place, names):
        pass

    async def link(self, place, message):
        return f"https://chat.example/{place.chat}/{message}"


class Workspace:
    """One workspace on one platform. Its subclasses add `start`, `stop`, `submit` and `skip`."""

    def __init__(self, settings: Settings, monkeypatch, packs=None, features=None):
        self.settings, self.platform, self.runtime = settings, Platform(), None
        self._monkeypatch, self._packs, self._features = monkeypatch, packs, features

    def configure(self):
        """Make a runtime from the settings as they are now, without starting it."""
        self.runtime = Runtime(self.settings, self._features, self._library())
        self.runtime.attach(self.platform)

    def _library(self):
        return PackLibrary(self.settings, self._packs, self._packs) if self._packs else None

    async def restart(self):
        await self.stop()
        await self.start()

    def person(self, name="ann", chat=None, *, thread="", space="work"):
        """In a private chat of their own, or in the named channel."""
        place = Place(
            platform="test", space=space, chat=chat or f"dm-{name}", thread=thread, private=not chat
        )
        return Person(self, User(id=name, name=name.title()), place)

    def sent(self, since):
        """Return the replies that were sent after so many, but for minor ones."""
        return [d.reply for d in self.platform.deliveries[since:] if not d.reply.minor]


class World(Workspace):
    """A workspace on the real runtime. Use the `world` fixture to make one."""

    async def start(self):
        self.configure()
        await self.runtime.start()

    async def stop(self):
        if self.runtime:
            await self.runtime.stop()

    @property
    def store(self):
        return self.runtime.running.store

    @property
    def moods(self):
        return self.store.moods

    async def stored(self, kind, scope="test:work"):
        """Return the JSON of each record of a kind."""
        records = await self.store.records.of_kind(scope, kind)
        return [each.value.decode() for each in records.values() if each.value]

    async def settle(self, since=0):
        """Wait until no work is due, and return the replies that were sent."""
        async with asyncio.timeout(120):
            await self.runtime.running.drain()
        return self.sent(since)

    async def submit(self, *events):
        since = len(self.platform.deliveries)
        await self.runtime.submit(*events)
        return await self.settle(since)

    async def answer(self, event):
        """Submit an event, and wait only for the work that its user waits for."""
        await self.runtime.running.answer(event)

    async def skip(self, seconds):
        """Move the clock on, and let what has come due happen."""
        since, clock = len(self.platform.deliveries), time.time
        self._monkeypatch.setattr(time, "time", lambda: clock() + seconds)
        await self.runtime.running.wake_sessions()
        self.runtime.running.wake()
        return await self.settle(since)


@dataclass
class Person:
    world: Workspace
    user: User
    place: Place

    @property
    def seen(self):
        """The bot's messages in this chat that this person can see, oldest first."""
        messages = self.world.platform.messages
        here = (m for m in messages if m.place.channel == self.place.channel)
        return [m for m in here if m.only_for in ("", self.user.id)]

    def event(self, body, **fields):
        number = str(next(self.world.platform.ids))
        at = self.world.platform.now()
        defaults = {"id": number, "place": self.place, "user": self.user, "at": at}
        message = {} if isinstance(body, Pressed) else {"message": number}
        return Event(**defaults | message | fields, body=body)

    async def say(self, text, *, to: Message | None = None, addressed=True):
        """Say something, perhaps in reply to a message. "/play" and the like are commands."""
        about = to.id if to else ""
        return await self.world.submit(
            self.event(Said(text=text, addressed=addressed), about=about)
        )

    def pressing(self, label, on: Message | None = None):
        """The event of a press, by default on the newest message that has such a button."""
        on = on or next(m for m in reversed(self.seen) if label in m.labels)
        button = on.data(label)
        if button.direct:
            return self.world.person(self.user.id).event(Pressed(data=button.data))
        return self.event(Pressed(data=button.data), about=on.id)

    async def press(self, label, on: Message | None = None):
        return await self.world.submit(self.pressing(label, on))
