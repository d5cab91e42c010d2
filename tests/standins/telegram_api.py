"""The bot's side of the Telegram stand-in: the Bot API methods."""

import asyncio
import contextlib
import itertools
import re
from collections import defaultdict
from dataclasses import replace

from aiohttp import web

from tests.standins import telegram_rules as rules
from tests.standins.chat import Message, Person, Service
from tests.standins.telegram_rules import RefusedError

BOT = {"id": 4242, "is_bot": True, "first_name": "askwise", "username": "askwise_bot"}
ANONYMOUS = {"id": 1087968824, "is_bot": True, "first_name": "Group"}


class TelegramApi(Service):
    token = "4242:stand-in-token-for-the-telegram-bot"
    bot_mention = "@askwise_bot"

    def __init__(self, *, privacy_mode=True, **faults):
        super().__init__(**faults)
        self.privacy_mode = privacy_mode
        self.menus = {}  # (scope type, chat id or None) -> command names
        self.webhook = None
        self.connected = asyncio.Event()  # set by the first poll or webhook
        self.spinning = {}  # the presses that the bot has not answered: id -> seat
        self._allowed = []
        self._waiting = {}  # update id -> (update, its acknowledgement)
        self._again = []
        self._unpushed = set()  # the updates that the webhook has not taken
        self._last_error = {}  # Telegram does not clear it
        self._news = asyncio.Event()
        self._poller = None
        self._moved = {}
        self._bot_is_admin = set()
        self._topics = defaultdict(set)
        self._ids = itertools.count(1000)

    def _routes(self):
        return [web.route("*", "/bot{token}/{method}", self._call)]

    async def _call(self, request):
        method = request.match_info["method"]
        arguments = rules.decode({**request.query, **await request.post()})
        if status := await self._fault(method):
            wait = {"retry_after": 1} if status == 429 else {}
            return _failure(RefusedError("Something went wrong", status, **wait))
        try:
            if request.match_info["token"] != self.token:
                raise RefusedError("Unauthorized", 401)
            handler = getattr(self, "_api_" + re.sub("([A-Z])", r"_\1", method).lower(), None)
            if handler is None:
                raise RefusedError("Not Found", 404)
            rules.check_against_spec(method, arguments)
            self.calls.append((method, arguments))
            return web.json_response({"ok": True, "result": await handler(arguments)})
        except RefusedError as refusal:
            self.refused.append((method, str(refusal)))
            return _failure(refusal)

    async def _api_get_me(self, _):
        return {**BOT, "can_read_all_group_messages": not self.privacy_mode}

    async def _api_get_updates(self, arguments):
        if self.webhook:
            raise RefusedError("Conflict: can't use getUpdates while webhook is active", 409)
        self._allowed = arguments.get("allowed_updates", self._allowed)
        self._confirm(below=arguments.get("offset", 0))
        self._poller = poller = object()
        self._wake()
        self.connected.set()
        if not (self._waiting or self._again):
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(self._news.wait(), arguments.get("timeout", 0))
        if self._poller is not poller:
            raise RefusedError("Conflict: terminated by other getUpdates request", 409)
        limit = arguments.get("limit", 100)
        again, self._again = self._again[:limit], self._again[limit:]
        batch = again + [u for u, _ in itertools.islice(self._waiting.values(), limit - len(again))]
        if self._chance(self.faults.reorder):
            self._random.shuffle(batch)
        return batch

    def _confirm(self, below):
        for update_id in list(itertools.takewhile(lambda i: i < below, self._waiting)):
            update, acknowledged = self._waiting.pop(update_id)
            acknowledged.set()
            if self._chance(self.faults.twice):
                self._again.append(update)

    def _wake(self):
        self._news.set()
        self._news = asyncio.Event()

    async def _api_set_webhook(self, arguments):
        if not re.fullmatch(r"[\w-]{1,256}", arguments.get("secret_token", "-"), re.ASCII):
            raise RefusedError("Bad Request: secret token contains unallowed characters")
        self.webhook = arguments
        self._allowed = arguments.get("allowed_updates", self._allowed)
        self.connected.set()
        return True

    async def _api_get_webhook_info(self, _):
        return self._last_error | {
            "url": self.webhook["url"] if self.webhook else "",
            "has_custom_certificate": False,
            "pending_update_count": len(self._unpushed),
        }

    async def _api_delete_webhook(self, arguments):
        self.webhook = None
        if arguments.get("drop_pending_updates"):
            self._waiting.clear()
        return True

    async def _api_set_my_commands(self, arguments):
        rules.check_commands(arguments["commands"])
        self.menus[_menu(arguments)] = {c["command"]: c for c in arguments["commands"]}
        return True

    async def _api_delete_my_commands(self, arguments):
        self.menus.pop(_menu(arguments), None)
        return True

    async def _api_get_my_commands(self, arguments):
        return list(self.menus.get(_menu(arguments), {}).values())

    async def _api_get_chat(self, arguments):
        gifts = ("unlimited_gifts", "limited_gifts", "unique_gifts", "premium_subscription")
        return self._chat_object(self._chat(arguments)) | {
            "accent_color_id": 0,
            "max_reaction_count": 11,
            "accepted_gift_types": dict.fromkeys((*gifts, "gifts_from_channels"), False),
        }

    async def _api_get_chat_member(self, arguments):
        chat = self._chat(arguments)
        bot = Person(BOT["id"], "askwise", self, admin=chat in self._bot_is_admin, is_bot=True)
        if not (person := (self.people | {bot.id: bot}).get(arguments["user_id"])):
            raise RefusedError("Bad Request: user not found")
        role = {"status": "creator", "is_anonymous": person.anonymous} if person.admin else {}
        return {"status": "member", "user": user_object(person), **role}

    async def _api_answer_callback_query(self, arguments):
        if len(text := arguments.get("text", "")) > 200:
            raise RefusedError("Bad Request: MESSAGE_TOO_LONG")
        if not (seat := self.spinning.pop(arguments["callback_query_id"], None)):
            raise RefusedError("Bad Request: query is too old or query ID is invalid")
        if text:
            seat.chat.flash(Message("toast", text, thread=seat.thread, only_for=seat.person))
        return True

    async def _api_send_message(self, arguments):
        return self._send(arguments, rules.read_text(arguments, "text", 4096))

    async def _api_send_photo(self, arguments):
        if not arguments["photo"].startswith((b"\x89PNG", b"\xff\xd8")):
            raise RefusedError("Bad Request: IMAGE_PROCESS_FAILED")
        caption = rules.read_text(arguments, "caption", 1024)
        return self._send(arguments, {**caption, "image": arguments["photo"]})

    def _send(self, arguments, content):
        chat, buttons = self._chat(arguments), rules.read_buttons(arguments)
        topic = arguments.get("message_thread_id")
        if topic is not None and topic not in self._topics[chat]:
            raise RefusedError("Bad Request: message thread not found")
        reply = arguments.get("reply_parameters", {})
        reply_to = str(reply["message_id"]) if reply else None
        if reply and reply_to not in chat.messages:
            if not reply.get("allow_sending_without_reply"):
                raise RefusedError("Bad Request: message to be replied not found")
            reply_to = None
        self._pace(chat)
        thread = None if topic is None else str(topic)
        message = Message(
            str(next(self._ids)), thread=thread, buttons=buttons, reply_to=reply_to, **content
        )
        return self._show(chat, message).raw

    async def _api_edit_message_text(self, arguments):
        content = rules.read_text(arguments, "text", 4096)
        chat = self._chat(arguments)
        old = chat.messages.get(str(arguments["message_id"]))
        if old is None or old.author is not None:
            raise RefusedError("Bad Request: message to edit not found")
        if old.image:
            raise RefusedError("Bad Request: there is no text in the message to edit")
        new = replace(old, buttons=rules.read_buttons(arguments), **content)
        if new == old:
            raise RefusedError("Bad Request: message is not modified")
        self._pace(chat)
        return self._show(chat, new).raw

    def _chat(self, arguments):
        chat_id = arguments["chat_id"]
        if chat_id in self._moved:
            why = "Bad Request: group chat was upgraded to a supergroup chat"
            raise RefusedError(why, migrate_to_chat_id=self._moved[chat_id])
        if chat_id not in self.chats:
            raise RefusedError("Bad Request: chat not found")
        if not self.chats[chat_id].has_bot:
            raise RefusedError("Forbidden: bot is not in this chat, or was never started", 403)
        return self.chats[chat_id]

    def _pace(self, chat):
        # About one a second in a chat, with the short bursts that Telegram lets pass.
        if (
            self._floods(chat.id, 6, 3)
            or (chat.kind != "private" and self._floods((chat.id, "group"), 20, 60))
            or self._floods("all chats", 30, 1)
        ):
            raise RefusedError("Too Many Requests: retry after 1", 429, retry_after=1)

    def _show(self, chat, message):
        """Put a message in a chat, with the Message object that the API gives for it."""
        raw = {
            "message_id": int(message.id),
            "date": message.raw.get("date", int(self.now())),
            "chat": self._chat_object(chat),
            "from": user_object(message.author) if message.author else BOT,
            "caption" if message.image else "text": message.text,
        }
        if fields := message.raw.get("fields"):
            raw = {name: value for name, value in raw.items() if value != ""} | fields
        if message.author and message.author.anonymous and chat.kind == "supergroup":
            raw |= {"from": ANONYMOUS, "sender_chat": raw["chat"]}
        if message.image:
            raw["photo"] = [{"file_id": "1", "file_unique_id": "1", "width": 1, "height": 1}]
        if entities := _entities(message.text):
            raw["entities"] = entities
        if message.id in chat.messages:
            raw["edit_date"] = int(self.now())
        if quoted := chat.messages.get(message.reply_to):
            raw["reply_to_message"] = {k: v for k, v in quoted.raw.items() if "reply" not in k}
            if chat.kind == "supergroup":
                raw["message_thread_id"] = int(quoted.id)
        if message.thread:
            raw |= {"message_thread_id": int(message.thread), "is_topic_message": True}
            raw.setdefault("reply_to_message", _topic_notice(raw))
        return chat.show(replace(message, raw=raw))

    def _chat_object(self, chat):
        name = {"first_name" if chat.kind == "private" else "title": chat.name}
        forum = {"is_forum": True} if self._topics[chat] else {}
        return {"id": chat.id, "type": chat.kind, **name, **forum}


def user_object(person):
    language = {"language_code": person.language} if person.language else {}
    return {"id": person.id, "is_bot": person.is_bot, "first_name": person.name, **language}


def _menu(arguments):
    scope = arguments.get("scope", {"type": "default"})
    return scope["type"], scope.get("chat_id")


def _entities(text):
    return [
        {
            "type": "bot_command" if found[0].startswith("/") else "mention",
            "offset": rules.units(text[: found.start()]),
            "length": rules.units(found[0]),
        }
        for found in re.finditer(r"(?<!\S)(/\w+(@\w+)?|@\w{5,})", text)
    ]


def _topic_notice(raw):
    """Inside a topic, a message that answers nobody "replies" to the topic's creation."""
    return {
        "message_id": raw["message_thread_id"],
        "date": raw["date"],
        "chat": raw["chat"],
        "from": raw["from"],
        "forum_topic_created": {"name": "A topic", "icon_color": 7322096},
    }


def _failure(refusal):
    body = {"ok": False, "error_code": refusal.status, "description": str(refusal)}
    if refusal.parameters:
        body["parameters"] = refusal.parameters
    return web.json_response(body, status=refusal.status)
