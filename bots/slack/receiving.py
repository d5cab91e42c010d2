"""Slack's requests into the inbox."""

import asyncio
import contextlib

from askwise.bots.adapter import TryLaterError, UndeliverableError
from askwise.bots.runtime import Runtime
from askwise.bots.slack import payloads
from askwise.bots.slack.api import SlackApi, answer
from askwise.bots.slack.layout import Json
from askwise.bots.slack.manifest import HUB
from askwise.bots.slack.platform import Slack
from askwise.bots.slack.sending import SlackAdapter
from askwise.dialogue.core.events import Command, Event, Place, Pressed, User
from askwise.dialogue.core.replies import Press
from askwise.engines.cache import MemoryCache

_LOOK_UP_WAIT = 1.0  # seconds for each of two; Slack wants its acknowledgement within three


class SlackIntake:
    def __init__(self, runtime: Runtime, api: SlackApi, adapter: SlackAdapter) -> None:
        self._runtime, self._api, self._adapter = runtime, api, adapter
        self.answered = adapter.answered
        offered = {HUB, *runtime.menu(Slack.name)} & adapter.slash_commands.keys()
        self.commands = {adapter.slash_commands[name]: name for name in offered}
        self._names = MemoryCache()
        self._lookups: dict[str, asyncio.Task[str]] = {}

    async def receive(self, payload: Json, me: payloads.Identity) -> Event | None:
        """Store what a request holds for askwise. Acknowledge it only if this returns."""
        if payload.get("event", {}).get("type") == "app_uninstalled":
            await self._runtime.forget(Place(platform=Slack.name, space=me.team, chat=""))
        elif event := payloads.read(payload, me, self.commands):
            if (action := payloads.action_of(payload)) and action.direct:
                place = await self._direct_place(event)
                event = event.model_copy(update={"place": place, "about": "", "handle": ""})
            elif _asks_for_support(event):
                event = event.model_copy(update={"direct": await self._direct_if_outside(event)})
            await self._runtime.submit(
                event.model_copy(update={"user": await self._named(event.user)})
            )
            return event
        return None

    async def _direct_place(self, event: Event) -> Place:
        chat = await self._adapter.direct_chat(event.user.id)
        return Place(platform=Slack.name, space=event.place.space, chat=chat, private=True)

    async def _direct_if_outside(self, event: Event) -> Place | None:
        """A command works in any channel, and in two people's direct messages."""
        with contextlib.suppress(TimeoutError, TryLaterError, UndeliverableError):
            async with asyncio.timeout(_LOOK_UP_WAIT):
                if event.place.private or not await self._adapter.can_read(event.place):
                    direct = await self._direct_place(event)
                    if direct.chat != event.place.chat and self._runtime.settings.admits(direct):
                        return direct
        return None

    async def _named(self, user: User) -> User:
        """Payloads have a handle at most. A person's events share one look-up, so keep order."""
        if user.id in self._lookups or (name := await self._names.get(user.id)) is None:
            if user.id not in self._lookups:
                self._lookups[user.id] = asyncio.create_task(self._look_up(user.id))
            name = await asyncio.shield(self._lookups[user.id])
        return User(id=user.id, name=name or user.name)

    async def _look_up(self, user: str) -> str:
        name = ""
        with contextlib.suppress(TimeoutError, TryLaterError, UndeliverableError):
            async with asyncio.timeout(_LOOK_UP_WAIT):
                person = (await answer(self._api.web.users_info(user=user)))["user"]
            name = person.get("real_name") or person.get("name", "")
            await self._names.put(user, name)
        del self._lookups[user]
        return name


def _asks_for_support(event: Event) -> bool:
    if isinstance(event.body, Pressed):
        return Press.unpack(event.body.data) == Press("support")
    return isinstance(event.body, Command) and event.body.name == "support"
