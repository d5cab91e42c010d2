"""Ways to run askwise against the chat stand-ins."""

import asyncio
import contextlib
import socket

from askwise.bots.adapter import Delivery
from askwise.bots.hosting.server import serve
from askwise.bots.settings import Settings
from askwise.dialogue.core.replies import Reply

PNG = b"\x89PNG\r\n\x1a\n" + bytes(32)


class Recorder:
    """Takes the runtime's place, so that a test sees an adapter's events and writes its replies."""

    def __init__(self, settings):
        self.settings = settings
        self.adapters, self.events, self.moves, self.forgotten = {}, {}, [], []
        self.shown = []  # the times that the adapters gave for posts and edits
        self.failures = 0  # how many submits are still to fail

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        pass

    def attach(self, adapter, *, rules):
        self.rules = rules
        self.adapter = self.adapters[adapter.platform] = adapter

    def menu(self, _platform):
        return dict.fromkeys(("sentiment", "play", "support", "stop", "help"), "Does something")

    async def lead(self, _platform):
        pass

    async def warm_up(self):
        pass

    async def submit(self, *events):
        if self.failures:
            self.failures -= 1
            raise ConnectionError("the database is away")
        for event in events:
            self.events.setdefault(event.id, event)

    async def move(self, place, new_chat):
        self.moves.append((place.chat, new_chat))

    async def forget(self, place):
        self.forgotten.append(place.scope)

    @property
    def last(self):
        return list(self.events.values())[-1]

    @property
    def bodies(self):
        return [event.body for event in self.events.values()]

    async def reply(self, text, *, event=None, place=None, replaces="", under="", **fields):
        """Answer an event, by default the newest, and give the message's id."""
        event = event or self.last
        reply = Reply(text=text, **fields)
        delivery = Delivery(
            reply, place or event.place, event.origin, replaces, under, self.shown.append
        )
        return await self.adapters[delivery.place.platform].send(delivery)


def settings_for(*services, env=None, **overrides):
    """Settings that reach the given stand-ins, and no platform named in the environment."""
    env = {name: value for service in services for name, value in service.env.items()} | (env or {})
    given = {name.removeprefix("ASKWISE_").lower(): value for name, value in env.items()}
    off = dict.fromkeys(("slack_bot_token", "slack_app_token", "telegram_token"))
    return Settings(**off | {"monitor_port": 0} | given | overrides)


@contextlib.asynccontextmanager
async def serving(settings, runtime=None):
    """The server in this process, by default with a `Recorder`. If it fails, so does the test."""
    runtime = runtime or Recorder(settings)
    server = asyncio.create_task(serve(settings, runtime))
    try:
        yield runtime
    finally:
        server.cancel()
        with contextlib.suppress(asyncio.CancelledError):
            await server


def texts(seat):
    """What the bot has on this person's screen."""
    return [message.text for message in seat.visible if message.author is None]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


async def until(condition):
    async with asyncio.timeout(120):
        while not condition():
            await asyncio.sleep(0.01)
