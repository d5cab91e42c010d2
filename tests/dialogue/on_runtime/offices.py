"""A desk on a stand-in for Slack or Telegram, with Ann to ask and Bob to answer."""

import time
from contextlib import AsyncExitStack

import pytest

from askwise.bots.runtime import Runtime
from tests.bots.hosts import serving, settings_for, until
from tests.chat import World
from tests.dialogue.support.cases import PROBLEM
from tests.standins.slack import Slack
from tests.standins.telegram import Telegram


class Office(AsyncExitStack):
    def __init__(self, service, packs, monkeypatch):
        super().__init__()
        self.service, self._packs, self._monkeypatch = service, packs, monkeypatch
        self.ann, self.bob = service.person("Ann"), service.person("Bob")

    async def open(self, **group):
        self.team = self.service.group("team", **group)
        await self.restart()
        return self

    async def restart(self):
        """With the id that the team's chat has now in the settings."""
        await self.aclose()
        settings = settings_for(
            self.service,
            support_packs=[self._packs],
            general_advice=False,
            support_teams=[str(self.team.id)],
            telegram_support=["*"],
        )
        runtime = Runtime(settings, ["support"])
        self._runtime = await self.enter_async_context(serving(settings, runtime))
        await until(lambda: runtime._running)

    @property
    def store(self):
        return self._runtime.running.store

    stored = World.stored

    async def settle(self):
        await self._runtime.running.drain()

    async def skip(self, seconds):
        await self.settle()
        clock = time.time
        self._monkeypatch.setattr(time, "time", lambda: clock() + seconds)
        await self._runtime.running.wake_sessions()
        await self.settle()

    async def hand_over(self, *, claim, seat=None):
        """Gives the card."""
        seat, team = seat or self.ann.dm, self.bob.at(self.team)
        await self.settle()
        team.unread()
        await seat.command(PROBLEM)
        await seat.press("Get a person", on=await seat.next(button="Get a person"))
        card = await team.next(button="Claim")
        await seat.next("The support team now has")
        if claim:
            await team.press("Claim", on=card)
            await seat.next("has taken your case")
        return card

    def under(self, card, person=None):
        """Slack has threads, and Telegram replies."""
        thread = card.id if isinstance(self.service, Slack) else None
        return (person or self.bob).at(self.team, thread)

    async def reply(self, card, text, *, by=None):
        return await self.under(card, by).say(text, reply_to=card)


@pytest.fixture(params=[Slack, Telegram])
async def service(request):
    async with request.param() as service:
        service.patience = 120
        yield service


@pytest.fixture
async def office_on(service, office, monkeypatch):
    async with Office(service, office, monkeypatch) as made:
        yield made.open
