"""What Slack sends, as neutral events. Nothing here calls Slack."""

import re
import time
from collections.abc import Mapping
from typing import NamedTuple

from askwise.bots.slack import NAME, Json, content
from askwise.bots.slack.content import decode
from askwise.bots.slack.layout import ActionId
from askwise.bots.slack.manifest import HUB, SHORTCUT
from askwise.dialogue.core.events import (
    Body,
    Command,
    Deleted,
    Edited,
    Event,
    Place,
    Pressed,
    Said,
    User,
)

_SPEECH = {None, "file_share", "me_message", "thread_broadcast"}
_SYSTEM_USERS = {None, "USLACK", "USLACKBOT"}
_MENTION = re.compile(r"<@(\w+)(?:\|[^<>]*)?>")
_FORM_LABEL = re.compile(r"(?m)^\*([^*\n]+)\*")


class BotIdentity(NamedTuple):
    team: str  # the app's own: in a shared channel, a payload can name the other side's
    user: str


def action_of(payload: Json) -> ActionId | None:
    """Return the pressed button, if it is one of askwise's."""
    if payload.get("type") != "block_actions" or not payload.get("actions"):
        return None
    return ActionId.unpack(payload["actions"][0].get("action_id", ""))


def is_own_interaction(payload: Json) -> bool:
    return action_of(payload) is not None or payload.get("callback_id") == SHORTCUT


def read(payload: Json, me: BotIdentity, commands: Mapping[str, str]) -> Event | None:
    """Return the event in a payload, if any. `commands` maps slash commands to askwise's names."""
    if payload.get("command") in commands:
        return _command(me.team, payload, commands[payload["command"]])
    if action := action_of(payload):
        return _press(me.team, payload, action)
    if payload.get("callback_id") == SHORTCUT:
        return _shortcut(me.team, payload)
    event = payload.get("event", {})
    if event.get("type") not in ("message", "app_mention"):
        return None
    if event.get("subtype") in ("message_changed", "message_deleted"):
        return _change(me.team, event, me.user)
    if event.get("workflow_id") or (event.get("bot_profile") or {}).get("is_workflow_bot"):
        return _form(me, event)
    if not _is_speech(event):
        return None
    text, mentioned = _text(event, me.user)
    addressed = mentioned or _is_direct(event["channel"])
    attached, audio = bool(content.files(event)), content.has_audio(event)
    forwarded = bool(content.forwards(event)) and not _text(event | {"attachments": ()}, me.user)[0]
    said = Said(text=text, addressed=addressed, attached=attached, audio=audio, forwarded=forwarded)
    return _about_message(me.team, event, event, said)


def _form(me: BotIdentity, event: Json) -> Event | None:
    """Read a workflow's post in a channel as coming from the first person that it names."""
    wire = content.wire_text(event)
    person = next((user for user in _MENTION.findall(wire) if user != me.user), None)
    in_thread = event.get("thread_ts", event["ts"]) != event["ts"]
    if not person or in_thread or _is_direct(event["channel"]):
        return None
    wire = _MENTION.sub(lambda found: "" if found[1] in (person, me.user) else found[0], wire)
    said = Said(text=decode(_FORM_LABEL.sub(r"\1", wire)).strip(), addressed=False, by_form=True)
    return _about_message(me.team, event, event | {"user": person}, said)


def _command(team: str, payload: Json, name: str) -> Event:
    text = decode(payload.get("text", "")).strip()
    if name == HUB:
        name, text, *_ = [*text.removeprefix("/").split(maxsplit=1), "", ""]
    return Event(
        id=f"command:{payload['trigger_id']}",
        place=place_of(team, payload["channel_id"]),
        user=User(id=payload["user_id"], name=payload.get("user_name", "")),
        at=time.time(),
        handle=payload["response_url"],
        body=Command(name=name.lower() or "help", text=text),
    )


def _press(team: str, payload: Json, action: ActionId) -> Event:
    pressed, container = payload["actions"][0], payload["container"]
    # A press on an ephemeral message comes without `message`.
    head = container.get("thread_ts") or payload.get("message", {}).get("thread_ts", "")
    ts, body = container["message_ts"], Pressed(data=pressed["value"])
    return _interaction(team, payload, pressed["action_ts"], ts, head, body, action.alias)


def _shortcut(team: str, payload: Json) -> Event:
    message = payload["message"]
    quoted, head = decode(content.wire_text(message)), message.get("thread_ts", "")
    body = Command(name="sentiment", quoted=quoted, audio=content.has_audio(message))
    return _interaction(team, payload, payload["action_ts"], message["ts"], head, body)


def _interaction(
    team: str, payload: Json, stamp: str, ts: str, head: str, body: Body, alias: str = ""
) -> Event:
    """Make the event for a click at `stamp` on the message `ts`, in the thread of `head`."""
    user = payload["user"]
    return Event(
        id=f"action:{user['id']}:{stamp}",
        place=place_of(team, payload["channel"]["id"], "" if head == ts else head),
        user=User(id=user["id"], name=user.get("username", "")),
        at=float(stamp),
        about=alias or ts,
        handle=payload.get("response_url", ""),
        body=body,
    )


def _change(team: str, event: Json, bot_user: str) -> Event | None:
    old, new = event.get("previous_message", {}), event.get("message")
    # A deleted message that has replies turns into a tombstone.
    if new is None or new.get("subtype") == "tombstone":
        return _about_message(team, event, old, Deleted()) if _is_speech(old) else None
    if not _is_speech(new) or content.wire_text(new) == content.wire_text(old):
        return None
    return _about_message(team, event, new, Edited(text=_text(new, bot_user)[0]))


def _about_message(team: str, event: Json, message: Json, body: Body) -> Event:
    channel, ts = event["channel"], message["ts"]
    head = message.get("thread_ts") or ts
    return Event(
        # `message` and `app_mention` tell of one message under two event ids, but with one ts.
        id=f"{body.kind}:{team}:{channel}:{event['ts']}",
        place=place_of(team, channel, "" if head == ts and _is_direct(channel) else head),
        user=User(id=message["user"]),
        at=float(event["ts"]),
        message=ts,
        about="" if head == ts else head,
        body=body,
    )


def _is_speech(message: Json) -> bool:
    return (
        message.get("subtype") in _SPEECH
        and not message.get("bot_id")
        and message.get("user") not in _SYSTEM_USERS
    )


def _text(message: Json, bot_user: str) -> tuple[str, bool]:
    """Return the message without the bot's name, and whether its writer used that name."""
    mention = rf"<@{re.escape(bot_user)}(\|[^<>]*)?>[:,]? ?"
    text, mentions = re.subn(mention, "", message.get("text") or "")
    return decode(content.wire_text(message | {"text": text})).strip(), mentions > 0


def _is_direct(channel: str) -> bool:
    return channel.startswith("D")


def place_of(team: str, chat: str, thread: str = "") -> Place:
    return Place(platform=NAME, space=team, chat=chat, thread=thread, private=_is_direct(chat))
