"""A strict Telegram on loopback. This file is the people's side; `Seat` is how to drive it."""

import asyncio
import json
import re
from dataclasses import replace

from tests.standins import telegram_rules as rules
from tests.standins.chat import Chat, Message, NotAcknowledgedError, Person
from tests.standins.telegram_api import BOT, TelegramApi, user_object


class Telegram(TelegramApi):
    voice_note = {"voice": {"file_id": "2", "file_unique_id": "2", "duration": 3}}  # noqa: RUF012

    @property
    def env(self):
        """The settings that point askwise here."""
        return {
            "ASKWISE_TELEGRAM_TOKEN": self.token,
            "ASKWISE_TELEGRAM_API_URL": self.url,
            "ASKWISE_TELEGRAM_PACING": str(self.faults.flood_limits),
        }

    def person(self, name, *, admin=False, is_bot=False, anonymous=False):
        """Someone new. An admin is one in every group. The bot may write once they have."""
        person = Person(next(self._ids), name, self, admin or anonymous, is_bot, anonymous)
        self.people[person.id] = person
        self.chats[person.id] = Chat(person.id, name, "private", has_bot=False)
        person.dm = person.at(self.chats[person.id])
        return person

    def group(self, name, *, topics=(), basic=False, bot_admin=False):
        """A supergroup that holds the bot: a forum if it has topics, or else a basic group."""
        number = next(self._ids)
        chat = Chat(-number, name, "group") if basic else Chat(_super(number), name, "supergroup")
        self.chats[chat.id] = chat
        self._topics[chat] = set(topics)
        if bot_admin:
            self._bot_is_admin.add(chat)
        return chat

    def upgrade(self, group):
        """Turn a basic group into a supergroup. Await the result to send the two notices."""
        old = {"chat": self._chat_object(group), "migrate_to_chat_id": _super(-group.id)}
        self._moved[group.id] = _super(-group.id)
        old_id, group.id, group.kind = group.id, _super(-group.id), "supergroup"
        self.chats[group.id] = self.chats.pop(old_id)
        new = {"chat": self._chat_object(group), "migrate_from_chat_id": old_id}

        async def announce():
            for notice in old, new:
                stamp = {"message_id": next(self._ids), "date": int(self.now())}
                await self.deliver(message={**notice, **stamp})

        return announce()

    async def remove_bot(self, seat):
        """The person takes the bot out of a group, or blocks it in their private chat."""
        seat.chat.has_bot = False
        change = {
            "chat": self._chat_object(seat.chat),
            "from": user_object(seat.person),
            "date": int(self.now()),
            "old_chat_member": {"status": "member", "user": BOT},
            "new_chat_member": {"status": "kicked", "user": BOT, "until_date": 0},
        }
        await self.deliver(my_chat_member=change)

    async def say(self, seat, text, reply_to, *, attached=False, fields=None):
        seat.chat.has_bot |= seat.chat.kind == "private"
        quoted = reply_to.id if reply_to else None
        message = Message(str(next(self._ids)), text, seat.person, seat.thread, reply_to=quoted)
        message = replace(
            message, image=b"a picture" if attached else None, raw={"fields": fields or {}}
        )
        return await self._write(seat.chat, message, "message")

    async def command(self, seat, line, reply_to):
        """In a group, the command menu adds the bot's name."""
        if seat.chat.kind != "private":
            line = re.sub(r"^/\w+(?=\s|$)", rf"\g<0>{self.bot_mention}", line)
        return await self.say(seat, line, reply_to)

    async def edit(self, seat, message, text):
        return await self._write(seat.chat, replace(message, text=text), "edited_message")

    async def delete(self, seat, message):
        del seat.chat.messages[message.id]  # Telegram tells no bot of this.

    async def press(self, seat, message, button):
        if "url" in button:
            start = re.fullmatch(r"https://t.me/askwise_bot\?start=([\w-]{1,64})", button["url"])
            assert start, f"{button['url']} leads out of Telegram"
            await seat.person.dm.command(f"/start {start[1]}")
            return
        query_id = str(next(self._ids))
        self.spinning[query_id] = seat
        query = {
            "id": query_id,
            "from": user_object(seat.person),
            "chat_instance": str(seat.chat.id),
            "message": {**message.raw, "chat": self._chat_object(seat.chat)},
            "data": button["callback_data"],
        }
        await self.deliver(callback_query=query)

    async def _write(self, chat, message, kind):
        message = self._show(chat, message)
        if self._bot_hears(chat, message):
            await self.deliver(**{kind: message.raw})
        return message

    def _bot_hears(self, chat, message):
        if not chat.has_bot or message.author.is_bot:
            return False
        if chat.kind == "private" or chat in self._bot_is_admin or not self.privacy_mode:
            return True
        quoted = chat.messages.get(message.reply_to)
        to_bot = re.match(rf"/\w+{self.bot_mention}\b", message.text)
        return bool(to_bot or (quoted and quoted.author is None))

    async def deliver(self, **content):
        """Send any update, such as `message={...}`, and wait for its acknowledgement."""
        if self._allowed and not content.keys() & set(self._allowed):
            return
        update = {"update_id": next(self._ids), **content}
        assert rules.fits_spec("Update", update), update
        try:
            async with asyncio.timeout(self.patience):
                await (self._push(update) if self.webhook else self.offer(update))
        except TimeoutError:
            raise NotAcknowledgedError(update) from None

    async def offer(self, update):
        """Give the poller an update just as it is, valid or not."""
        acknowledged = asyncio.Event()
        self._waiting[update["update_id"]] = update, acknowledged
        self._wake()
        await acknowledged.wait()

    async def _push(self, update):
        headers = {
            "Content-Type": "application/json",
            "X-Telegram-Bot-Api-Secret-Token": self.webhook.get("secret_token", ""),
        }
        copies = 1 + self._chance(self.faults.twice)
        while copies:
            if await self._post(self.webhook["url"], json.dumps(update), headers) is None:
                self._unpushed.add(update["update_id"])
                self._last_error = {
                    "last_error_date": int(self.now()),
                    "last_error_message": "Connection refused",
                }
                await asyncio.sleep(0.2)
            else:
                self._unpushed.discard(update["update_id"])
                copies -= 1


def _super(number):
    return -(10**12 + number)
