"""What the Slack and Telegram stand-ins share: people, chats, messages and the driver.

A test acts through a `Seat`, which is one person looking at one chat or thread. The same script
therefore runs on both platforms.
"""

import asyncio
import contextlib
import os
import random
import time
from collections import defaultdict, deque
from dataclasses import dataclass, field, replace
from pathlib import Path

import aiohttp
from aiohttp import web

_DATA = Path(os.environ.get("PUBLIC_DATA", Path(__file__).resolve().parents[3] / "shared/data"))
SPECS = _DATA / "platform"


class NotAcknowledgedError(Exception):
    """The bot never confirmed an update, so the person would have to try again."""


@dataclass(frozen=True)
class Message:
    """A message as people see it at one moment. An edit makes a new one with the same id."""

    id: str
    text: str
    author: "Person | None" = None  # None is the bot
    thread: str | None = None
    buttons: dict = field(default_factory=dict)  # label -> the platform's button
    only_for: "Person | None" = None
    reply_to: str | None = None
    image: bytes | None = field(default=None, repr=False)
    links: tuple = ()
    pings: tuple = ()
    edits: int = 0
    raw: dict = field(default_factory=dict, repr=False)


@dataclass(eq=False)
class Chat:
    id: str | int
    name: str
    kind: str
    has_bot: bool = True
    messages: dict = field(default_factory=dict, repr=False)
    from_bot: list = field(default_factory=list, repr=False)  # every post and edit, in order
    changed: asyncio.Event = field(default_factory=asyncio.Event, repr=False)

    def show(self, message):
        """Add a message, or replace the one with its id."""
        if earlier := self.messages.get(message.id):
            message = replace(message, edits=earlier.edits + 1)
        self.messages[message.id] = message
        if message.author is None:
            self.flash(message)
        return message

    def flash(self, message):
        """Tell the seats of something from the bot, without keeping it in the chat."""
        self.from_bot.append(message)
        self.changed.set()
        self.changed = asyncio.Event()


@dataclass(eq=False)
class Person:
    id: str | int
    name: str
    service: "Service" = field(repr=False)
    admin: bool = False
    is_bot: bool = False
    anonymous: bool = False  # a Telegram admin who writes as the group
    language: str = ""  # a tag, which the platform passes on if there is one
    dm: "Seat" = field(init=False, repr=False)

    def at(self, chat, thread=None):
        """Sit down in a chat, or in one Slack thread or Telegram topic of it."""
        return Seat(self, chat, None if thread is None else str(thread))


class Seat:
    """One person in one chat or thread. An action returns once the bot has acknowledged it."""

    def __init__(self, person, chat, thread):
        self.person, self.chat, self.thread = person, chat, thread
        self._service = person.service
        self._read = 0

    async def say(self, text, *, reply_to=None):
        return await self._service.say(self, text, reply_to)

    async def attach(self, caption, *, reply_to=None):
        """Send a file with these words."""
        return await self._service.say(self, caption, reply_to, attached=True)

    async def send(self, **fields):
        """Send a message that has these fields of the platform's, and no text unless they say."""
        return await self._service.say(self, fields.pop("text", ""), None, fields=fields)

    async def speak(self):
        """Send a voice note."""
        return await self.send(**self._service.voice_note)

    async def mention(self, text):
        return await self.say(f"{self._service.bot_mention} {text}")

    async def command(self, line, *, reply_to=None):
        """Type a line such as "/play animals"."""
        return await self._service.command(self, line, reply_to)

    async def press(self, label, *, on=None):
        """Press the button with this label on a message, by default the newest that has one."""
        offers = [on] if on else reversed(self.visible)
        for message in offers:
            if button := _find_button(message, label):
                return await self._service.press(self, message, button)
        raise AssertionError(f"no button {label!r} in {on or self.visible[-3:]}")

    async def edit(self, message, text):
        return await self._service.edit(self, message, text)

    async def delete(self, message):
        await self._service.delete(self, message)

    async def next(self, containing="", *, button=None, where=None, within=None):
        """Wait for the bot's next post or edit that this person sees, skipping any that differ."""
        skipped = []
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(within or self._service.patience):
                while True:
                    message = await self._next()
                    if (
                        containing.casefold() in message.text.casefold()
                        and (button is None or _find_button(message, button))
                        and (where is None or where(message))
                    ):
                        return message
                    skipped.append(message)
        raise TimeoutError(
            f"{self.person.name} waited for {containing or button or 'a message'!r} and saw "
            f"{skipped[-5:]}; the last refused calls: {self._service.refused[-5:]}"
        )

    def unread(self):
        """Take the bot's posts and edits that `next` has not given yet, without waiting."""
        fresh, self._read = self.chat.from_bot[self._read :], len(self.chat.from_bot)
        return [message for message in fresh if self._sees(message)]

    @property
    def visible(self):
        """Everything now on this person's screen, oldest first."""
        return [message for message in self.chat.messages.values() if self._sees(message)]

    async def _next(self):
        while True:
            if self._read == len(self.chat.from_bot):
                await self.chat.changed.wait()
                continue
            self._read += 1
            if self._sees(message := self.chat.from_bot[self._read - 1]):
                return message

    def _sees(self, message):
        return message.thread == self.thread and message.only_for in (None, self.person)


def _find_button(message, label):
    """Match a label whatever its case and the emoji or punctuation around it."""

    def words(text):
        return "".join(c for c in text.casefold() if c.isalnum()) or text

    return next((b for text, b in message.buttons.items() if words(text) == words(label)), None)


@dataclass
class Faults:
    """How badly a service behaves. Rates are shares from 0 to 1, and may change at any time."""

    delay: float = 0  # seconds before each API answer
    rate_429: float = 0
    rate_500: float = 0
    twice: float = 0  # updates that arrive again after their acknowledgement
    reorder: float = 0  # updates that others may overtake
    flood_limits: bool = False
    skew: float = 0  # seconds by which its clock is ahead of ours; set it before any message


class Service:
    """A loopback server with faults and a record of calls. Use it with `async with`."""

    patience = 30.0  # seconds that a person waits for the bot
    HANG_UP = -1  # in place of a status: take the request, and break the connection

    def __init__(self, *, seed=0, **faults):
        self.faults = Faults(**faults)
        self.calls = []  # (method, arguments) of every API call that was let in
        self.refused = []  # (method, why) of every call that the real service would refuse
        self.people = {}
        self.chats = {}
        self._random = random.Random(seed)
        self._planned = defaultdict(deque)
        self._recent = defaultdict(deque)
        self._tasks = set()

    async def __aenter__(self):
        app = web.Application(client_max_size=20 * 2**20)
        app.add_routes(self._routes())
        self._runner = web.AppRunner(
            app, access_log=None, shutdown_timeout=0.1, handler_cancellation=True
        )
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=2048).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        self._http = aiohttp.ClientSession()
        return self

    async def __aexit__(self, *_):
        for task in self._tasks:
            task.cancel()
        await self._http.close()
        await self._runner.cleanup()

    @contextlib.asynccontextmanager
    async def unreachable(self):
        """Break every connection, and refuse new ones meanwhile."""
        (site,), address = self._runner.sites, self._runner.addresses[0]
        await site.stop()
        for connection in self._runner.server.connections:
            connection.force_close()
        await asyncio.sleep(0.05)  # for the other ends to notice
        try:
            yield
        finally:
            await web.TCPSite(self._runner, *address, backlog=2048).start()

    def now(self):
        """The time by the service's own clock."""
        return time.time() + self.faults.skew

    def fail(self, method, status, *, times=1):
        """Answer the next calls of a method with an HTTP status, such as 500. None lets one by."""
        self._planned[method].extend([status] * times)

    def recover(self):
        """Drop the failures that `fail` still has planned."""
        self._planned.clear()

    def called(self, method):
        """The arguments of each call of an API method."""
        return [arguments for name, arguments in self.calls if name == method]

    async def _fault(self, method):
        """The HTTP status with which this call is to fail, if any."""
        if self.faults.delay:
            await asyncio.sleep(self.faults.delay)
        if self._planned[method]:
            if (status := self._planned[method].popleft()) == self.HANG_UP:
                raise asyncio.CancelledError  # aiohttp then closes the connection
            return status
        if self._chance(self.faults.rate_429):
            return 429
        return 500 if self._chance(self.faults.rate_500) else None

    def _chance(self, rate):
        return rate > 0 and self._random.random() < rate

    def _floods(self, bucket, calls, seconds):
        """Count a call against a flood limit, and say whether it is one too many."""
        if not self.faults.flood_limits:
            return False
        recent, now = self._recent[bucket], time.monotonic()
        while recent and recent[0] <= now - seconds:
            recent.popleft()
        if len(recent) >= calls:
            self.refused.append((bucket, "flood"))
            return True
        recent.append(now)
        return False

    def _spawn(self, work):
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _post(self, url, body, headers):
        """Push an update to the bot over HTTP. Gives the answer's text, or None for a failure."""
        assert url.startswith("http://127.0.0.1:"), "a stand-in only talks to loopback"
        with contextlib.suppress(aiohttp.ClientError, TimeoutError):
            async with asyncio.timeout(3), self._http.post(url, data=body, headers=headers) as got:
                return await got.text() if got.status == 200 else None
        return None
