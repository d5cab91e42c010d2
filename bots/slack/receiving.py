"""Puts Slack's requests in the inbox."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Mapping

from cachetools import LRUCache

from askwise.bots.adapter import TryLaterError, UndeliverableError
from askwise.bots.runtime import Runtime
from askwise.bots.slack import NAME, Json, payloads
from askwise.bots.slack.api import SlackApi, checked
from askwise.bots.slack.manifest import HUB
from askwise.bots.slack.sending import SlackAdapter
from askwise.dialogue.core.events import Command, Event, Place, Pressed, User
from askwise.dialogue.core.replies import Press
from askwise.dialogue.core.turn import ChatRules

_LOOK_UP_WAIT = 1.0  # seconds for each of two; Slack wants its acknowledgement within three
_LOOK_UP_FAILED = TimeoutError, TryLaterError, UndeliverableError


class SlackReceiver:
    """Completes a request's event with what only the Web API knows, and submits it."""

    def __init__(self, runtime: Runtime, api: SlackApi, adapter: SlackAdapter) -> None:
        self._runtime, self.api, self.adapter = runtime, api, adapter
        offered = {HUB, *runtime.menu(NAME)} & adapter.slash_commands.keys()
        self.commands = {adapter.slash_commands[name]: name for name in offered}
        self._profiles: LRUCache[str, asyncio.Task[tuple[str, str]]] = LRUCache(10_000)

    async def receive(self, payload: Json, me: payloads.BotIdentity) -> Event | None:
        """Store what a request holds for askwise. Acknowledge it only if this returns."""
        if payload.get("event", {}).get("type") == "app_uninstalled":
            await self._runtime.forget(payloads.place_of(me.team, ""))
        elif event := payloads.read(payload, me, self.commands):
            if (action := payloads.action_of(payload)) and action.direct:
                place = await self._direct_place(event)
                event = event.model_copy(update={"place": place, "about": "", "handle": ""})
            elif _asks_for_support(event):
                event = event.model_copy(update={"direct": await self._direct_if_outside(event)})
            await self._runtime.submit(await self._with_profile(event))
            return event
        return None

    async def _direct_place(self, event: Event) -> Place:
        chat = await self.adapter.direct_chat(event.user.id)
        return Place(platform=NAME, space=event.place.space, chat=chat, private=True)

    async def _direct_if_outside(self, event: Event) -> Place | None:
        """Find the user's chat with the bot, if they gave a command where the bot cannot read."""
        with contextlib.suppress(*_LOOK_UP_FAILED):
            async with asyncio.timeout(_LOOK_UP_WAIT):
                if event.place.private or not await self.adapter.can_read(event.place):
                    direct = await self._direct_place(event)
                    if direct.chat != event.place.chat and self._runtime.settings.admits(direct):
                        return direct
        return None

    async def _with_profile(self, event: Event) -> Event:
        """Add the user's name and language. Their events share one look-up, and so keep order."""
        if (user := event.user.id) not in self._profiles:
            self._profiles[user] = asyncio.create_task(self._look_up(user))
        name, locale = await asyncio.shield(self._profiles[user])
        named = User(id=user, name=name or event.user.name)  # a payload has a handle at most
        return event.model_copy(update={"user": named, "language": locale})

    async def _look_up(self, user: str) -> tuple[str, str]:
        try:
            async with asyncio.timeout(_LOOK_UP_WAIT):
                found = await checked(self.api.web.users_info(user=user, include_locale=True))
        except _LOOK_UP_FAILED:
            self._profiles.pop(user, None)  # so their next event asks again
            return "", ""
        person = found["user"]
        return person.get("real_name") or person.get("name", ""), person.get("locale") or ""


def _asks_for_support(event: Event) -> bool:
    if isinstance(event.body, Pressed):
        return Press.unpack(event.body.data) == Press("support")
    return isinstance(event.body, Command) and event.body.name == "support"


@contextlib.asynccontextmanager
async def attach(
    runtime: Runtime, api: SlackApi, renamed: Mapping[str, str]
) -> AsyncIterator[SlackReceiver]:
    """Open the API, and give the runtime its Slack adapter."""
    async with api:
        adapter = SlackAdapter(api, renamed, pacing=runtime.settings.slack_pacing)
        # A team's chat whose id is a number is Telegram's.
        teams = (chat for chat in runtime.settings.support_teams if not chat.lstrip("-").isdigit())
        runtime.attach(adapter, rules=ChatRules(team_chats=tuple(teams)))
        yield SlackReceiver(runtime, api, adapter)
