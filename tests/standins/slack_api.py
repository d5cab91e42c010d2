"""The bot's side of the Slack stand-in: the Web API, response URLs and uploads."""

import itertools
import json
import time
from dataclasses import dataclass, replace

from aiohttp import web

from askwise.bots.slack.manifest import manifest as askwise_manifest
from tests.standins import slack_rules as rules
from tests.standins.chat import Message, Seat, Service
from tests.standins.slack_rules import RefusedError

TEAM, APP, BOT_USER, BOT_ID = "T111", "A111", "UBOT", "BBOT"


@dataclass
class _ResponseUrl:
    seat: Seat
    source: Message | None  # the pressed message; a command's URL can replace nothing
    expires: float
    uses_left: int = 5


class SlackApi(Service):
    bot_token = "xoxb-stand-in"
    app_token = "xapp-stand-in"
    user_token = "xoxp-stand-in"
    bot_mention = f"<@{BOT_USER}>"

    def __init__(self, *, manifest=None, **faults):
        super().__init__(**faults)
        self.manifest = manifest or askwise_manifest()  # grants scopes, events and commands
        self.installed = True
        self._response_urls = {}
        self._uploads = {}
        self.tickets = {}  # each opens one socket
        self._ids = itertools.count(1000)
        self._clock = 0

    def _routes(self):
        return [
            web.route("*", "/api/{method}", self._call),
            web.post("/respond/{id}", self._respond),
            web.post("/upload/{id}", self._upload),
        ]

    async def _call(self, request):
        method, as_json = request.match_info["method"], request.content_type == "application/json"
        body = await (request.json() if as_json else request.post())
        arguments = {**request.query, **body}
        token = arguments.pop("token", None) or request.headers.get("Authorization", "")[7:]
        if status := await self._fault(method) or self._flood(method, arguments):
            return _failure(status)
        scopes = self.manifest["oauth_config"]["scopes"]["bot"]
        try:
            self._admit(method, token, scopes)
            rules.check_against_spec(method, arguments, as_json=as_json)
            self.calls.append((method, arguments))
            answer = {"ok": True, **self._methods[method](self, arguments)}
            if token == self.user_token:
                answer.pop("bot_id", None)
        except RefusedError as refusal:
            self.refused.append((method, ": ".join(refusal.args)))
            answer = {"ok": False, "error": refusal.args[0]}
        return web.json_response(answer, headers={"x-oauth-scopes": ",".join(scopes)})

    def _admit(self, method, token, scopes):
        if method not in self._methods:
            raise RefusedError("unknown_method")
        valid = (
            [self.app_token] if method.startswith("apps.") else [self.bot_token, self.user_token]
        )
        if token not in valid:
            raise RefusedError("invalid_auth")
        if token == self.bot_token and not self.installed:
            raise RefusedError("account_inactive")
        if method in rules.SCOPES and rules.SCOPES[method] not in scopes:
            raise RefusedError("missing_scope")

    def _flood(self, method, arguments):
        if method == "chat.postMessage":  # about one a second in a channel, with short bursts
            flooded = self._floods(arguments.get("channel"), 6, 3)
        else:
            flooded = self._floods(method, 50 if method == "chat.update" else 100, 60)
        return 429 if flooded else None

    def _auth_test(self, _):
        names = {"url": "https://example.slack.com/", "team": "Example", "user": "askwise"}
        return {**names, "team_id": TEAM, "user_id": BOT_USER, "bot_id": BOT_ID}

    def _open_connection(self, _):
        ticket = str(next(self._ids))
        self.tickets[ticket] = f"{self.url.replace('http', 'ws')}/socket?ticket={ticket}"
        return {"url": self.tickets[ticket]}

    def _post_message(self, arguments):
        chat = self._chat(arguments["channel"])
        message = self._show(chat, self._compose(arguments))
        return {"channel": chat.id, "ts": message.id, "message": message.raw}

    def _post_ephemeral(self, arguments):
        chat = self._chat(arguments["channel"])
        if arguments["user"] not in self.people:
            raise RefusedError("user_not_in_channel")
        message = replace(self._compose(arguments), only_for=self.people[arguments["user"]])
        if message.thread and not any(m.thread == message.thread for m in chat.messages.values()):
            self.refused.append(("chat.postEphemeral", "never shown: its thread has no replies"))
            return {"message_ts": message.id}
        return {"message_ts": self._show(chat, message).id}

    def _update(self, arguments):
        chat, old = self._own_message(arguments)
        # Slack keeps a message's blocks unless the call names new ones.
        content = rules.read_content({"blocks": old.raw["blocks"], **arguments})
        content["raw"]["edited"] = {"user": BOT_ID, "ts": self._ts()}
        message = self._show(chat, replace(old, **content))
        return {"channel": chat.id, "ts": message.id, "message": message.raw}

    def _own_message(self, arguments):
        if arguments["channel"] not in self.chats:
            raise RefusedError("channel_not_found")
        chat = self.chats[arguments["channel"]]
        message = chat.messages.get(arguments["ts"])
        if message is None or message.only_for:
            raise RefusedError("message_not_found")
        if message.author or message.raw.get("subtype") == "bot_message":
            raise RefusedError("cant_update_message")
        return chat, message

    def _permalink(self, arguments):
        chat, ts = self._chat(arguments["channel"]), arguments["message_ts"]
        if ts not in chat.messages:
            raise RefusedError("message_not_found")
        return {"permalink": f"https://example.slack.com/archives/{chat.id}/p{ts.replace('.', '')}"}

    def _user_info(self, arguments):
        if not (person := self.people.get(arguments["user"])):
            raise RefusedError("user_not_found")
        roles = {"is_admin": person.admin, "is_owner": False, "is_bot": person.is_bot}
        tells = person.language and arguments.get("include_locale") in ("1", "true")
        locale = {"locale": person.language} if tells else {}
        return {"user": {"id": person.id, "real_name": person.name, **roles, **locale}}

    def _conversation_info(self, arguments):
        chat = self.chats.get(arguments["channel"])
        if chat is None or not (chat.has_bot or chat.kind == "channel"):
            raise RefusedError("channel_not_found")
        if (
            chat.kind == "mpim"
            and "mpim:read" not in self.manifest["oauth_config"]["scopes"]["bot"]
        ):
            raise RefusedError("missing_scope")
        kind = {"is_mpim": True} if chat.kind == "mpim" else {"is_member": chat.has_bot}
        return {"channel": {"id": chat.id, "name": chat.name, **kind}}

    def _open_conversation(self, arguments):
        return {"channel": {"id": self._chat(arguments["users"]).id}}

    def _start_upload(self, arguments):
        file_id = f"F{next(self._ids)}"
        self._uploads[file_id] = int(arguments["length"])
        return {"file_id": file_id, "upload_url": f"{self.url}/upload/{file_id}"}

    async def _upload(self, request):
        data, file_id = await request.read(), request.match_info["id"]
        if self._uploads.get(file_id) != len(data):
            raise web.HTTPBadRequest
        self._uploads[file_id] = data
        return web.Response(text="OK")

    def _finish_upload(self, arguments):
        (file,) = json.loads(arguments["files"])
        if not isinstance(image := self._uploads.pop(file["id"], None), bytes):
            raise RefusedError("file_not_found")
        if arguments["channel_id"] in self.people:
            raise RefusedError("invalid_channel")
        comment = arguments.get("initial_comment") or file["title"]
        message = self._compose({"text": comment, "thread_ts": arguments.get("thread_ts")})
        self._show(self._chat(arguments["channel_id"]), replace(message, image=image))
        return {"files": [file]}

    _methods = {  # noqa: RUF012
        "apps.connections.open": _open_connection,
        "auth.test": _auth_test,
        "chat.getPermalink": _permalink,
        "chat.postEphemeral": _post_ephemeral,
        "chat.postMessage": _post_message,
        "chat.update": _update,
        "conversations.info": _conversation_info,
        "conversations.open": _open_conversation,
        "files.completeUploadExternal": _finish_upload,
        "files.getUploadURLExternal": _start_upload,
        "users.info": _user_info,
    }

    def _response_url(self, seat, source=None):
        url_id = str(next(self._ids))
        self._response_urls[url_id] = _ResponseUrl(seat, source, time.monotonic() + 30 * 60)
        return f"{self.url}/respond/{url_id}"

    async def _respond(self, request):
        arguments = await request.json()
        if status := await self._fault("response_url"):
            return _failure(status)
        url = self._response_urls[request.match_info["id"]]
        url.uses_left -= 1
        try:
            if url.uses_left < 0 or time.monotonic() > url.expires:
                raise RefusedError("used_url")
            self.calls.append(("response_url", arguments))
            self._answer(url.seat, url.source, arguments)
        except RefusedError as refusal:
            self.refused.append(("response_url", ": ".join(refusal.args)))
            return web.Response(text=refusal.args[0], status=404 if url.uses_left < 0 else 400)
        return web.Response(text="ok")

    def _answer(self, seat, source, arguments):
        """Apply the body of an acknowledgement or of a call to a response URL."""
        if source and arguments.get("replace_original", True):
            if source.id not in seat.chat.messages:
                raise RefusedError("message_not_found")
            return self._show(seat.chat, replace(source, **rules.read_content(arguments)))
        public = arguments.get("response_type") == "in_channel"
        # Only an answer that everybody sees can go in a thread.
        message = self._compose(arguments if public else arguments | {"thread_ts": None})
        message.raw["subtype"] = "bot_message"
        return self._show(seat.chat, replace(message, only_for=None if public else seat.person))

    def _chat(self, channel):
        if channel in self.people:
            return self.people[channel].dm.chat
        if channel not in self.chats:
            raise RefusedError("channel_not_found")
        if not (chat := self.chats[channel]).has_bot:
            raise RefusedError("not_in_channel" if chat.kind == "channel" else "channel_not_found")
        return chat

    def _compose(self, arguments):
        content = rules.read_content(arguments)
        return Message(self._ts(), thread=arguments.get("thread_ts"), **content)

    def _show(self, chat, message):
        """Put one of the bot's messages in a chat."""
        stamp = {"type": "message", "ts": message.id, "user": BOT_USER, "bot_id": BOT_ID}
        thread = {"thread_ts": message.thread} if message.thread else {}
        return chat.show(replace(message, raw={**message.raw, **stamp, **thread}))

    def _ts(self):
        self._clock = max(self._clock + 1, int(self.now() * 10**6))
        return f"{self._clock // 10**6}.{self._clock % 10**6:06}"


def _failure(status):
    if status != 429:
        return web.Response(text="<html>Server error</html>", status=status)
    body = {"ok": False, "error": "ratelimited"}
    return web.json_response(body, status=429, headers={"Retry-After": "1"})
