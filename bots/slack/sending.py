"""Replies out to Slack.

A message goes by one of two ways. The Web API gives it an id, but only where the bot is a member.
A response URL works anywhere, but gives no id: such a message gets an alias, which its buttons
carry back, and can be replaced only once one of them is pressed.
"""

import hashlib
from collections import deque
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from askwise.bots.adapter import Delivery, UndeliverableError
from askwise.bots.platforms.pacing import RateLimiter
from askwise.bots.slack import NAME, Json, layout
from askwise.bots.slack.api import SlackApi, checked
from askwise.bots.slack.manifest import HUB, SLASH_COMMANDS
from askwise.dialogue.core.events import Place

_ALIAS = "alias-"
_OUTSIDE = {"channel_not_found", "not_in_channel"}
_GONE = {"cant_update_message", "edit_window_closed", "message_not_found", *_OUTSIDE}


class SlackAdapter:
    """The adapter for one workspace. `renamed` maps askwise's command names to the workspace's."""

    platform = NAME

    def __init__(self, api: SlackApi, renamed: Mapping[str, str], *, pacing: bool) -> None:
        self._api, self._web = api, api.web
        self.slash_commands = {
            name: f"/{renamed.get(name, name)}" for name in (*SLASH_COMMANDS, *renamed)
        }
        self.answered: deque[str] = deque(maxlen=1000)  # the ids of the latest events replied to
        self._posts = RateLimiter(3, 3, on=pacing)
        self._updates = RateLimiter(10, 12.2, on=pacing)
        self._ephemerals = RateLimiter(20, 12.2, on=pacing)

    async def send(self, delivery: Delivery) -> str:
        reply = delivery.reply
        self.answered.append(delivery.origin.id)
        if reply.image:
            return await self._send_image(delivery)
        # A minor edit only tidies a message up, so it is not worth a new one.
        if delivery.replaces and (await self._replace(delivery) or reply.minor):
            return delivery.replaces
        if reply.private and not delivery.place.private:
            return await self._whisper(delivery)
        return await self._post(delivery)

    def spell(self, command: str) -> str:
        return self.slash_commands.get(command, f"{self.slash_commands[HUB]} {command}")

    async def is_admin(self, place: Place, user: str) -> bool:
        """Whether they are an admin or an owner of the workspace, or made the channel."""
        if place.private:
            return True
        with suppress(UndeliverableError):
            person = (await checked(self._web.users_info(user=user)))["user"]
            is_admin = person.get("is_admin") or person.get("is_owner")
            return is_admin or (await self._channel(place)).get("creator") == user
        return False

    async def can_read(self, place: Place) -> bool:
        if place.private:
            return True
        channel = await self._channel(place)
        # Slack describes a group DM only to its members.
        return bool(channel.get("is_member", channel.get("is_mpim")))

    async def hide_commands(self, place: Place, names: Sequence[str]) -> None:
        """Do nothing: Slack's commands belong to the whole workspace."""

    async def link(self, place: Place, message: str) -> str:
        with suppress(UndeliverableError):
            call = self._web.chat_getPermalink(channel=place.chat, message_ts=message)
            return str((await checked(call))["permalink"])
        return ""

    async def title(self, place: Place) -> str:
        name = not place.private and (await self._channel(place)).get("name")
        return f"#{name}" if name else ""

    async def direct_chat(self, user: str) -> str:
        return str((await checked(self._web.conversations_open(users=user)))["channel"]["id"])

    async def _channel(self, place: Place) -> Json:
        """Return Slack's description of a chat, which is empty if the bot may not see it."""
        with suppress(UndeliverableError):
            return dict(
                (await checked(self._web.conversations_info(channel=place.chat)))["channel"]
            )
        return {}

    async def _post(self, delivery: Delivery) -> str:
        await self._posts.wait(delivery.place.chat)
        call = self._web.chat_postMessage(
            channel=delivery.place.chat,
            thread_ts=_thread(delivery),
            unfurl_links=False,
            unfurl_media=False,
            mrkdwn=False,
            **layout.message(delivery.reply),
        )
        try:
            ts = str((await checked(call))["ts"])
        except UndeliverableError as error:
            # A direct chat that the bot is not in is two people's, so the answer stays unshared.
            shared = not delivery.place.private
            if str(error) in _OUTSIDE and await self._respond(delivery, shared=shared):
                return _alias(delivery)
            raise
        delivery.shown(float(ts))
        return ts

    async def _whisper(self, delivery: Delivery) -> str:
        # Slack shows nobody an ephemeral message that is the first of its thread.
        thread = None if _thread(delivery) == delivery.origin.message else _thread(delivery)
        # A response URL needs no membership, but shows a private answer outside any thread.
        if not thread and await self._respond(delivery, shared=False):
            return _alias(delivery)
        await self._ephemerals.wait()
        call = self._web.chat_postEphemeral(
            channel=delivery.place.chat,
            user=_recipient(delivery),
            thread_ts=thread,
            **layout.message(delivery.reply, _alias(delivery)),
        )
        try:
            delivery.shown(float((await checked(call))["message_ts"]))
        except UndeliverableError:
            if not (thread and await self._respond(delivery, shared=False)):
                raise
        return _alias(delivery)

    async def _respond(self, delivery: Delivery, *, shared: bool) -> bool:
        if not (url := _response_url(delivery)):
            return False
        body = layout.message(delivery.reply, _alias(delivery)) | {
            "response_type": "in_channel" if shared else "ephemeral",
            "replace_original": False,
        }
        if shared and (thread := _thread(delivery)):
            body["thread_ts"] = thread
        return await self._api.respond(url, body)

    async def _replace(self, delivery: Delivery) -> bool:
        target, origin = delivery.replaces, delivery.origin
        aliased = target.startswith(_ALIAS)
        body = layout.message(delivery.reply, target if aliased else "")
        # A press's URL replaces the pressed message. A command's would post a second one instead.
        # It is tried first because chat.update allows a whole workspace only 50 calls a minute.
        url = _response_url(delivery) if target == origin.about else ""
        if url and await self._api.respond(url, body | {"replace_original": True}):
            return True
        if aliased:
            return False
        await self._updates.wait()
        call = self._web.chat_update(channel=delivery.place.chat, ts=target, parse="none", **body)
        try:
            message: Json = (await checked(call)).get("message", {})
        except UndeliverableError as error:
            if str(error) not in _GONE:
                raise
            return False
        if edited := message.get("edited"):
            delivery.shown(float(edited["ts"]))
        return True

    async def _send_image(self, delivery: Delivery) -> str:
        """Upload the image. A second message gives what a file lacks: buttons, an id, privacy."""
        reply, place = delivery.reply, delivery.place
        chat, thread = place.chat, _thread(delivery)
        if reply.private and not place.private:
            chat, thread = await self.direct_chat(_recipient(delivery)), None
        alone = chat == place.chat and not (reply.buttons or reply.tag)
        await self._posts.wait(chat)
        call = self._web.files_upload_v2(
            channel=chat,
            thread_ts=thread,
            file=reply.image,
            filename="askwise.png",
            initial_comment=layout.plain_text(reply) if alone else None,
        )
        try:
            await checked(call)
        except UndeliverableError as error:
            if str(error) not in _OUTSIDE:
                raise
            alone = False
        words = reply.model_copy(update={"image": b""})
        return "" if alone else await self.send(replace(delivery, reply=words))


def _thread(delivery: Delivery) -> str | None:
    under = "" if delivery.under.startswith(_ALIAS) else delivery.under
    return delivery.place.thread or under or None


def _response_url(delivery: Delivery) -> str:
    return delivery.origin.handle if delivery.origin.place.channel == delivery.place.channel else ""


def _recipient(delivery: Delivery) -> str:
    if delivery.origin.place.scope != delivery.place.scope or not delivery.origin.user.id:
        raise UndeliverableError("no_recipient")
    return delivery.origin.user.id


def _alias(delivery: Delivery) -> str:
    digest = hashlib.sha256(f"{delivery.origin.id} {delivery.reply.tag}".encode()).hexdigest()
    return _ALIAS + digest[:20]
