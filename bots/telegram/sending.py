"""Replies out to Telegram."""

import time
from collections import deque
from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Any

from telegram import (
    Bot,
    BotCommandScopeChat,
    ChatMember,
    InlineKeyboardMarkup,
    LinkPreviewOptions,
    Message,
    ReplyParameters,
)
from telegram.error import ChatMigrated

from askwise.bots.adapter import Delivery, TryLaterError, UndeliverableError
from askwise.bots.lengths import units
from askwise.bots.pacing import Pace
from askwise.bots.telegram import buttons
from askwise.bots.telegram.api import answer
from askwise.bots.telegram.layout import CAPTION_LIMIT, Page, pages
from askwise.bots.telegram.payloads import is_supergroup
from askwise.bots.telegram.platform import Telegram
from askwise.bots.telegram.spinners import NOTE_LIMIT, Spinners
from askwise.dialogue.core.events import Place
from askwise.engines.cache import MemoryCache

_NO_PREVIEW = LinkPreviewOptions(is_disabled=True)
_SUPERGROUP = "-100"
_REPEAT_SECONDS = 20


class TelegramAdapter:
    """`move` is told when a group turns out to have a new id."""

    platform = Telegram.name

    def __init__(
        self,
        bot: Bot,
        move: Callable[[Place, str], Awaitable[None]],
        renamed: Mapping[str, str],
        *,
        pacing: bool,
    ) -> None:
        self._bot, self._move, self._renamed = bot, move, renamed
        self.spinners = Spinners(bot)
        self._in_private = Pace(3, 3, on=pacing)
        self._in_group = Pace(4, 12.2, on=pacing)  # 20 a minute, without a long stall at the end
        self._overall = Pace(5, 0.21, on=pacing)
        self._pages_sent = MemoryCache(1000)
        self._last_said = MemoryCache(1000)
        self._name = ""
        self.answered: deque[str] = deque(maxlen=1000)  # the ids of the latest events replied to

    async def send(self, delivery: Delivery) -> str:
        reply = delivery.reply
        self.answered.append(delivery.origin.id)
        if await self._send_as_note(delivery) or await self._is_better_unsaid(delivery):
            return ""
        try:
            # A minor edit only tidies a message up, so it is not worth a new one.
            if delivery.replaces and (await self._edit(delivery) or reply.minor):
                sent = delivery.replaces
            else:
                sent = await self._post(delivery)
        except ChatMigrated as migration:
            await self._move(delivery.place, str(migration.new_chat_id))
            raise TryLaterError(0) from None
        finally:
            self.spinners.hurry(delivery.origin.handle)
        await self._last_said.put(
            delivery.place.conversation, f"{time.monotonic()} {hash(reply.text)}"
        )
        return sent

    def spell(self, command: str) -> str:
        return f"/{self._renamed.get(command, command)}"

    async def is_admin(self, place: Place, user: str) -> bool:
        # An anonymous admin speaks as the group itself.
        return place.private or user == place.chat or await self._is_admin(place, int(user))

    async def can_read(self, place: Place) -> bool:
        if place.private:
            return True
        me = await answer(self._bot.get_me())
        return me.can_read_all_group_messages or await self._is_admin(place, me.id)

    async def hide_commands(self, place: Place, names: Sequence[str]) -> None:
        """The chat gets a copy of the bot's own menu, which may hold a host's commands too."""
        chat, hidden = BotCommandScopeChat(int(place.chat)), set(map(self.spell, names))
        if not hidden:
            await answer(self._bot.delete_my_commands(chat))
            return
        menu = await answer(self._bot.get_my_commands())
        shown = [each for each in menu if f"/{each.command}" not in hidden]
        await answer(self._bot.set_my_commands(shown, chat))

    async def link(self, place: Place, message: str) -> str:
        """Only a supergroup's messages have addresses."""
        if not is_supergroup(place):
            return ""
        path = place.chat.removeprefix(_SUPERGROUP).lstrip("0"), place.thread, message
        return "https://t.me/c/" + "/".join(part for part in path if part)

    async def title(self, place: Place) -> str:
        try:
            return (await answer(self._bot.get_chat(int(place.chat)))).title or ""
        except (UndeliverableError, ChatMigrated):
            return ""

    async def _is_admin(self, place: Place, user: int) -> bool:
        try:
            member = await answer(self._bot.get_chat_member(int(place.chat), user))
        except (UndeliverableError, ChatMigrated):
            return False
        return member.status in (ChatMember.OWNER, ChatMember.ADMINISTRATOR)

    async def _send_as_note(self, delivery: Delivery) -> bool:
        reply, origin = delivery.reply, delivery.origin
        only_text = not any((reply.buttons, reply.image, reply.link, reply.title, reply.footer))
        answers_press = origin.handle and origin.place.channel == delivery.place.channel
        is_short = units(reply.text) <= NOTE_LIMIT
        if not (reply.private and answers_press and only_text and is_short) or reply.tag:
            return False
        try:
            await self.spinners.note(origin.handle, reply.text)
        except UndeliverableError:
            return False  # The press has been answered already.
        return True

    async def _is_better_unsaid(self, delivery: Delivery) -> bool:
        """A whole group would see a minor private note. So it is sent only to answer a command,
        and only once for a crowd. With a tag, it is a sign of progress that the result replaces.
        """
        reply, place = delivery.reply, delivery.place
        if not (reply.private and reply.minor) or place.private or reply.tag:
            return False
        at, text = (await self._last_said.get(place.conversation) or "0 -").split()
        just_said = text == str(hash(reply.text)) and time.monotonic() - float(at) < _REPEAT_SECONDS
        return just_said or not reply.quote

    async def _edit(self, delivery: Delivery) -> bool:
        place = delivery.place
        page, *more = pages(delivery.reply, in_group=not place.private)
        if more or delivery.reply.image:
            return False
        keyboard = await self._keyboard(delivery)
        await self._pace(place)
        call = self._bot.edit_message_text(
            page.text,
            int(place.chat),
            int(delivery.replaces),
            entities=page.entities,
            reply_markup=keyboard,
            link_preview_options=_NO_PREVIEW,
        )
        try:
            edited = await answer(call)
        except UndeliverableError as error:
            return "not modified" in str(error)
        if isinstance(edited, Message) and edited.edit_date:
            delivery.shown(edited.edit_date.timestamp())
        return True

    async def _post(self, delivery: Delivery) -> str:
        """Send each page once, even if a later one has to be tried again."""
        reply = delivery.reply
        parts = pages(reply, in_group=not delivery.place.private)
        if reply.image and units(parts[0].text) > CAPTION_LIMIT:
            parts.insert(0, Page("", []))
        *first, last = [(page, b"" if at else reply.image) for at, page in enumerate(parts)]
        progress = f"{delivery.place.conversation} {delivery.origin.id} {hash(reply.text)}"
        for number, (page, image) in enumerate(first, 1):
            if number > int(await self._pages_sent.get(progress) or 0):
                await self._post_page(delivery, page, image, None)
                await self._pages_sent.put(progress, str(number))
        sent = await self._post_page(delivery, *last, await self._keyboard(delivery))
        delivery.shown(sent.date.timestamp())
        return str(sent.message_id)

    async def _post_page(
        self, delivery: Delivery, page: Page, image: bytes, keyboard: InlineKeyboardMarkup | None
    ) -> Message:
        place = delivery.place
        common: dict[str, Any] = {
            "chat_id": int(place.chat),
            "message_thread_id": int(place.thread) if place.thread else None,
            "reply_parameters": _reply_to(delivery),
            "reply_markup": keyboard,
        }
        await self._pace(place)
        if image:
            call = self._bot.send_photo(
                photo=image, caption=page.text, caption_entities=page.entities, **common
            )
        else:
            call = self._bot.send_message(
                text=page.text, entities=page.entities, link_preview_options=_NO_PREVIEW, **common
            )
        return await answer(call)

    async def _keyboard(self, delivery: Delivery) -> InlineKeyboardMarkup | None:
        reply, in_group = delivery.reply, not delivery.place.private
        if in_group and not self._name and any(b.direct for row in reply.buttons for b in row):
            self._name = (await answer(self._bot.get_me())).username or ""
        return buttons.keyboard(reply, self._name if in_group else "")

    async def _pace(self, place: Place) -> None:
        await (self._in_private if place.private else self._in_group).wait(place.chat)
        await self._overall.wait()


def _reply_to(delivery: Delivery) -> ReplyParameters | None:
    reply, place, origin = delivery.reply, delivery.place, delivery.origin
    quotes = (reply.quote or reply.private) and not place.private and origin.place == place
    target = delivery.under or (origin.message if quotes else "")
    return ReplyParameters(int(target), allow_sending_without_reply=True) if target else None
