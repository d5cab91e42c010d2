"""A strict Slack on loopback. This file is the people's side; `Seat` is how to drive it."""

import asyncio
import contextlib
import json
import re
import time
from dataclasses import replace
from urllib.parse import urlencode

from aiohttp import web
from slack_sdk.signature import SignatureVerifier

from tests.standins.chat import Chat, Message, NotAcknowledgedError, Person
from tests.standins.slack_api import APP, BOT_USER, TEAM, SlackApi

_MESSAGE_EVENTS = {
    "im": "message.im",
    "channel": "message.channels",
    "group": "message.groups",
    "mpim": "message.mpim",
}
_TYPED_MARKUP = re.compile(r"&lt;([@#][A-Z0-9]+(?:\|[\w-]*)?|https?://\S+?)&gt;")


class Slack(SlackApi):
    signing_secret = "stand-in-signing-secret"
    ack_seconds = 3.0
    request_url = None  # Set it, and requests go there as signed HTTP in place of Socket Mode.
    echo = False  # Whether the bot's own posts come back to it as events, as they really do.
    voice_note = {  # noqa: RUF012
        "subtype": "file_share",
        "files": [{"id": "F2", "subtype": "slack_audio", "mimetype": "video/mp4"}],
    }

    def __init__(self, **options):
        super().__init__(**options)
        self.connected = asyncio.Event()
        self._sockets = {}  # socket -> its unacknowledged envelopes

    @property
    def env(self):
        """The settings that point askwise here."""
        return {
            "ASKWISE_SLACK_BOT_TOKEN": self.bot_token,
            "ASKWISE_SLACK_APP_TOKEN": self.app_token,
            "ASKWISE_SLACK_API_URL": f"{self.url}/api/",
            "ASKWISE_SLACK_PACING": str(self.faults.flood_limits),
        }

    def person(self, name, *, admin=False, is_bot=False):
        """Someone new in the workspace, or with `is_bot` another app."""
        person = Person(f"U{next(self._ids)}", name, self, admin, is_bot)
        self.people[person.id] = person
        chat = Chat(f"D{next(self._ids)}", "directmessage", "im")
        self.chats[chat.id] = chat
        person.dm = person.at(chat)
        return person

    def group(self, name, *, has_bot=True, private=False):
        """A channel."""
        chat = Chat(f"C{next(self._ids)}", name, "group" if private else "channel", has_bot)
        self.chats[chat.id] = chat
        return chat

    def group_dm(self):
        """Several people's direct messages, with the bot among them."""
        chat = self.group("mpdm-ann--bob--askwise-1")
        chat.kind = "mpim"
        return chat

    async def workflow(self, chat, text, **fields):
        """A post by a workflow, which has no user."""
        raw = {"type": "message", "subtype": "bot_message", "ts": self._ts(), "text": text}
        raw |= {"bot_id": "B700", "workflow_id": "Wf700", **fields}
        author = Person("B700", "Workflow", self, is_bot=True)
        message = chat.show(Message(raw["ts"], text, author, raw.get("thread_ts"), raw=raw))
        await self._in(chat, raw)
        return message

    async def refresh(self):
        """Ask the bot to connect anew, as Slack does every few hours."""
        for socket in list(self._sockets):
            await socket.send_json({"type": "disconnect", "reason": "refresh_requested"})

    async def uninstall(self):
        self.installed = False
        await self.event({"type": "app_uninstalled"})

    async def say(self, seat, text, reply_to, *, attached=False, fields=None):
        thread = (reply_to.thread or reply_to.id) if reply_to else seat.thread
        raw = {"type": "message", "ts": self._ts(), "user": seat.person.id, "text": _wire(text)}
        if thread:
            raw["thread_ts"] = thread
            if parent := seat.chat.messages.get(thread):
                raw["parent_user_id"] = parent.raw.get("user")
        if attached:
            raw |= {"subtype": "file_share", "files": [{"id": "F1", "name": "screen.png"}]}
        raw |= fields or {}
        if seat.person.is_bot:
            raw["bot_id"] = f"B{seat.person.id}"
        message = seat.chat.show(Message(raw["ts"], text, seat.person, thread, raw=raw))
        events = [self._in(seat.chat, raw)]
        if (
            self.bot_mention in text
            and seat.chat.kind in ("channel", "group")
            and seat.chat.has_bot
        ):
            events.append(self.event({**raw, "type": "app_mention", "channel": seat.chat.id}))
        self._random.shuffle(events)
        await asyncio.gather(*events)
        return message

    async def command(self, seat, line, _reply_to):
        """A command that the manifest lacks is typed the Slack way, as "/askwise stop"."""
        assert seat.thread is None, "Slack has no slash commands in threads"
        name, _, text = line.partition(" ")
        known = [command["command"] for command in self.manifest["features"]["slash_commands"]]
        if name not in known:
            assert "/askwise" in known, f"{name} is not a valid command"
            name, text = "/askwise", line[1:]
        payload = {
            "command": name,
            "text": _wire(text),
            "team_id": TEAM,
            "api_app_id": APP,
            "channel_id": seat.chat.id,
            "channel_name": seat.chat.name,
            "user_id": seat.person.id,
            "user_name": seat.person.name,
            "response_url": self._response_url(seat),
            "trigger_id": self._ts(),
        }
        if answer := await self._deliver("slash_commands", payload):
            self._answer(seat, None, answer)

    async def press(self, seat, message, button):
        container = {"type": "message", "message_ts": message.id, "channel_id": seat.chat.id}
        container["is_ephemeral"] = message.only_for is not None
        if message.thread:
            container["thread_ts"] = message.thread
        payload = {
            "type": "block_actions",
            "container": container,
            "actions": [{**button, "block_id": "b1", "action_ts": self._ts()}],
            **({} if message.only_for else {"message": message.raw}),
        }
        await self._interact(seat, payload, message)

    async def shortcut(self, seat, message):
        """Choose the app's message shortcut in a message's menu."""
        payload = {
            "type": "message_action",
            "callback_id": self.manifest["features"]["shortcuts"][0]["callback_id"],
            "action_ts": self._ts(),
            "message_ts": message.id,
            "message": message.raw,
        }
        await self._interact(seat, payload, None)

    async def edit(self, seat, message, text):
        edited = {"text": _wire(text), "edited": {"user": seat.person.id, "ts": self._ts()}}
        new = seat.chat.show(replace(message, text=text, raw=message.raw | edited))
        await self._change(seat.chat, message, subtype="message_changed", message=new.raw)
        return new

    async def unfurl(self, seat, message):
        """Add a link preview to anyone's message."""
        new = message.raw | {"attachments": [{"id": 1, "title": "A page"}]}
        await self._change(seat.chat, message, subtype="message_changed", message=new)

    async def delete(self, seat, message):
        del seat.chat.messages[message.id]
        await self._change(seat.chat, message, subtype="message_deleted", deleted_ts=message.id)

    async def event(self, event, *, attempt=0):
        """Send any event and wait for its acknowledgement; `attempt` marks it as a retry."""
        name = _MESSAGE_EVENTS[event["channel_type"]] if "channel_type" in event else event["type"]
        if name not in self.manifest["settings"]["event_subscriptions"]["bot_events"]:
            return
        payload = {
            "type": "event_callback",
            "team_id": TEAM,
            "api_app_id": APP,
            "event": {"event_ts": event.get("ts", self._ts()), **event},
            "event_id": f"Ev{next(self._ids)}",
            "event_time": int(self.now()),
            "authorizations": [{"team_id": TEAM, "user_id": BOT_USER, "is_bot": True}],
        }
        await self._deliver("events_api", payload, range(attempt, 4))

    async def _in(self, chat, event):
        if chat.has_bot:
            await self.event({**event, "channel": chat.id, "channel_type": chat.kind})

    async def _change(self, chat, old, /, **change):
        event = {"type": "message", "hidden": True, "ts": self._ts(), "previous_message": old.raw}
        await self._in(chat, event | change)

    def _show(self, chat, message):
        old = chat.messages.get(message.id)
        message = super()._show(chat, message)
        if self.echo and not message.only_for:
            changed = {"subtype": "message_changed", "message": message.raw}
            self._spawn(self._change(chat, old, **changed) if old else self._in(chat, message.raw))
        return message

    async def _interact(self, seat, payload, source):
        context = {
            "api_app_id": APP,
            "team": {"id": TEAM},
            "user": {"id": seat.person.id, "username": seat.person.name, "team_id": TEAM},
            "channel": {"id": seat.chat.id, "name": seat.chat.name},
            "response_url": self._response_url(seat, source),
            "trigger_id": self._ts(),
        }
        await self._deliver("interactive", payload | context)

    async def _deliver(self, kind, payload, attempts=(0,)):
        """Only events are retried: a command or a press fails in front of the person."""
        send = self._over_http if self.request_url else self._over_socket
        if self._chance(self.faults.reorder):
            await asyncio.sleep(self._random.uniform(0, 0.2))
        for attempt in attempts:
            if (answer := await send(kind, payload, attempt)) is not None:
                if self._chance(self.faults.twice):
                    await send(kind, payload, attempt + 1)
                return answer
        raise NotAcknowledgedError(payload)

    async def _over_http(self, kind, payload, attempt):
        if kind == "events_api":
            body, content_type = json.dumps(payload), "application/json"
        else:
            form = payload if kind == "slash_commands" else {"payload": json.dumps(payload)}
            body, content_type = urlencode(form), "application/x-www-form-urlencoded"
        now = str(int(time.time()))
        signer = SignatureVerifier(self.signing_secret)
        headers = {
            "Content-Type": content_type,
            "X-Slack-Request-Timestamp": now,
            "X-Slack-Signature": signer.generate_signature(timestamp=now, body=body),
            **({"X-Slack-Retry-Num": str(attempt)} if attempt else {}),
        }
        if not (answer := await self._post(self.request_url, body, headers)):
            return None if answer is None else {}
        return json.loads(answer) if answer.startswith("{") else {"text": answer}

    async def _over_socket(self, kind, payload, attempt):
        envelope = {"envelope_id": str(next(self._ids)), "type": kind, "payload": payload}
        envelope["accepts_response_payload"] = kind == "slash_commands"
        if kind == "events_api":
            envelope |= {"retry_attempt": attempt, "retry_reason": "timeout" if attempt else ""}
        with contextlib.suppress(TimeoutError, ConnectionError):
            async with asyncio.timeout(self.patience):
                while not self._sockets:
                    await self.connected.wait()
            socket, unacknowledged = self._random.choice(list(self._sockets.items()))
            answer = unacknowledged[envelope["envelope_id"]] = asyncio.Future()
            await socket.send_json(envelope)
            return await asyncio.wait_for(answer, self.ack_seconds)
        return None

    def _routes(self):
        return [*super()._routes(), web.get("/socket", self._socket)]

    async def _socket(self, request):
        if self.tickets.pop(request.query["ticket"], None) is None or await self._fault("socket"):
            raise web.HTTPForbidden
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"type": "hello", "connection_info": {"app_id": APP}})
        unacknowledged = self._sockets[socket] = {}
        self.connected.set()
        try:
            async for frame in socket:
                ack = json.loads(frame.data) if frame.type == web.WSMsgType.TEXT else {}
                if (answer := unacknowledged.pop(ack.get("envelope_id"), None)) is not None:
                    _settle(answer, ack.get("payload", {}))
        finally:
            del self._sockets[socket]
            if not self._sockets:
                self.connected.clear()
            for answer in unacknowledged.values():
                _settle(answer, None)
        return socket


def _settle(future, value):
    if not future.done():
        future.set_result(value)


def _wire(text):
    """Typed text as Slack sends it: escaped, but for <@U1>, <#C1|name> and <https://…>."""
    escaped = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return _TYPED_MARKUP.sub(r"<\1>", escaped)
