"""Replies out to Telegram."""

import asyncio
import contextlib
from collections import deque
from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Any

from cachetools import LRUCache, TTLCache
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
from askwise.bots.platforms.lengths import units
from askwise.bots.platforms.pacing import RateLimiter
from askwise.bots.telegram import NAME
from askwise.bots.telegram.api import checked
from askwise.bots.telegram.layout import CAPTION_LIMIT, StyledText, keyboard, pages
from askwise.bots.telegram.payloads import is_supergroup
from askwise.dialogue.core.events import Place

_NO_PREVIEW = LinkPreviewOptions(is_disabled=True)
_SUPERGROUP = "-100"
_REPEAT_SECONDS = 20
_NOTE_LIMIT = 200
_TOAST_LIMIT = 60  # a longer note stays up until it is dismissed
_WAIT_FOR_REPLY = 3.0
_WAIT_AFTER_REPLY = 0.3


class CallbackAnswers:
    """Answers button presses.

    A pressed button spins until it is answered, and that one answer is also the only way to tell a
    member of a group something in private. So the answer waits a little for the turn's replies.
    """

    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._timers: dict[str, asyncio.TimerHandle] = {}
        self._answers: set[asyncio.Task[None]] = set()

    def expect(self, press: str, seconds: float = _WAIT_FOR_REPLY) -> None:
        """See that a press is answered soon, if no note does it first."""
        self._cancel(press)
        self._timers[press] = asyncio.get_running_loop().call_later(seconds, self._end, press)

    def hurry(self, press: str) -> None:
        """Shorten the wait: a reply has gone out, so a note would be right behind it."""
        if press in self._timers:
            self.expect(press, _WAIT_AFTER_REPLY)

    async def note(self, press: str, text: str) -> None:
        """Show a note to the presser alone. Undeliverable once the press has been answered."""
        self._cancel(press)
        alert = len(text) > _TOAST_LIMIT
        await checked(self._bot.answer_callback_query(press, text, show_alert=alert))

    async def aclose(self) -> None:
        for press in list(self._timers):
            self._end(press)
        if self._answers:
            await asyncio.wait(self._answers, timeout=2)

    def _cancel(self, press: str) -> None:
        if timer := self._timers.pop(press, None):
            timer.cancel()

    def _end(self, press: str) -> None:
        async def answer_blank() -> None:
            # The person's app gives up spinning by itself, so a failure needs nothing more.
            with contextlib.suppress(TryLaterError, UndeliverableError):
                await checked(self._bot.answer_callback_query(press))

        self._cancel(press)
        task = asyncio.create_task(answer_blank())
        self._answers.add(task)
        task.add_done_callback(self._answers.discard)


class TelegramAdapter:
    """The adapter for one bot. `move` is told when a group turns out to have a new id."""

    platform = NAME

    def __init__(
        self,
        bot: Bot,
        move: Callable[[Place, str], Awaitable[None]],
        renamed: Mapping[str, str],
        *,
        pacing: bool,
    ) -> None:
        self._bot, self._move, self._renamed = bot, move, renamed
        self.callbacks = CallbackAnswers(bot)
        self._in_private = RateLimiter(3, 3, on=pacing)
        self._in_group = RateLimiter(
            4, 12.2, on=pacing
        )  # 20 a minute, without a long stall at the end
        self._overall = RateLimiter(5, 0.21, on=pacing)
        self._pages_sent: LRUCache[tuple[str, str, int], int] = LRUCache(1000)
        self._just_said: TTLCache[str, int] = TTLCache(1000, _REPEAT_SECONDS)
        self._name = ""
        self.answered: deque[str] = deque(maxlen=1000)  # the ids of the latest events replied to

    async def send(self, delivery: Delivery) -> str:
        reply = delivery.reply
        if await self._send_as_note(delivery) or self._is_better_unsaid(delivery):
            return ""
        self.answered.append(delivery.origin.id)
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
            self.callbacks.hurry(delivery.origin.handle)
        self._just_said[delivery.place.conversation] = hash(reply.text)
        return sent

    def spell(self, command: str) -> str:
        return f"/{self._renamed.get(command, command)}"

    async def is_admin(self, place: Place, user: str) -> bool:
        # An anonymous admin speaks as the group itself.
        return place.private or user == place.chat or await self._is_admin(place, int(user))

    async def can_read(self, place: Place) -> bool:
        if place.private:
            return True
        me = await checked(self._bot.get_me())
        return me.can_read_all_group_messages or await self._is_admin(place, me.id)

    async def hide_commands(self, place: Place, names: Sequence[str]) -> None:
        """Give the chat a copy of the bot's own menu, which may hold a host's commands too."""
        chat, hidden = BotCommandScopeChat(int(place.chat)), set(map(self.spell, names))
        if not hidden:
            await checked(self._bot.delete_my_commands(chat))
            return
        menu = await checked(self._bot.get_my_commands())
        shown = [each for each in menu if f"/{each.command}" not in hidden]
        await checked(self._bot.set_my_commands(shown, chat))

    async def link(self, place: Place, message: str) -> str:
        """Return a message's address, which only those in a supergroup have."""
        if not is_supergroup(place):
            return ""
        path = place.chat.removeprefix(_SUPERGROUP).lstrip("0"), place.thread, message
        return "https://t.me/c/" + "/".join(part for part in path if part)

    async def title(self, place: Place) -> str:
        try:
            return (await checked(self._bot.get_chat(int(place.chat)))).title or ""
        except (UndeliverableError, ChatMigrated):
            return ""

    async def _is_admin(self, place: Place, user: int) -> bool:
        try:
            member = await checked(self._bot.get_chat_member(int(place.chat), user))
        except (UndeliverableError, ChatMigrated):
            return False
        return member.status in (ChatMember.OWNER, ChatMember.ADMINISTRATOR)

    async def _send_as_note(self, delivery: Delivery) -> bool:
        reply, origin = delivery.reply, delivery.origin
        only_text = not any((reply.buttons, reply.image, reply.link, reply.title, reply.footer))
        answers_press = origin.handle and origin.place.channel == delivery.place.channel
        is_short = units(reply.text) <= _NOTE_LIMIT
        if not (reply.private and answers_press and only_text and is_short) or reply.tag:
            return False
        try:
            await self.callbacks.note(origin.handle, reply.text)
        except UndeliverableError:
            return False  # The press has been answered already.
        return True

    def _is_better_unsaid(self, delivery: Delivery) -> bool:
        """Whether to drop a minor private note, which a whole group would see.

        It is sent only to answer a command, and once for a crowd. A tagged one shows progress.
        """
        reply, place = delivery.reply, delivery.place
        if not (reply.private and reply.minor) or place.private or reply.tag:
            return False
        return not reply.quote or self._just_said.get(place.conversation) == hash(reply.text)

    async def _edit(self, delivery: Delivery) -> bool:
        place = delivery.place
        page, *more = pages(delivery.reply, in_group=not place.private)
        if more or delivery.reply.image:
            return False
        markup = await self._keyboard(delivery)
        await self._pace(place)
        call = self._bot.edit_message_text(
            page.text,
            int(place.chat),
            int(delivery.replaces),
            entities=page.entities,
            reply_markup=markup,
            link_preview_options=_NO_PREVIEW,
        )
        try:
            edited = await checked(call)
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
            parts.insert(0, StyledText("", []))
        *first, last = [(page, b"" if at else reply.image) for at, page in enumerate(parts)]
        progress = delivery.place.conversation, delivery.origin.id, hash(reply.text)
        for number, (page, image) in enumerate(first, 1):
            if number > self._pages_sent.get(progress, 0):
                await self._post_page(delivery, page, image, None)
                self._pages_sent[progress] = number
        sent = await self._post_page(delivery, *last, await self._keyboard(delivery))
        delivery.shown(sent.date.timestamp())
        return str(sent.message_id)

    async def _post_page(
        self,
        delivery: Delivery,
        page: StyledText,
        image: bytes,
        markup: InlineKeyboardMarkup | None,
    ) -> Message:
        place = delivery.place
        common: dict[str, Any] = {
            "chat_id": int(place.chat),
            "message_thread_id": int(place.thread) if place.thread else None,
            "reply_parameters": _reply_to(delivery),
            "reply_markup": markup,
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
        return await checked(call)

    async def _keyboard(self, delivery: Delivery) -> InlineKeyboardMarkup | None:
        reply, in_group = delivery.reply, not delivery.place.private
        if in_group and not self._name and any(b.direct for row in reply.buttons for b in row):
            self._name = (await checked(self._bot.get_me())).username or ""
        return keyboard(reply, self._name if in_group else "")

    async def _pace(self, place: Place) -> None:
        await (self._in_private if place.private else self._in_group).wait(place.chat)
        await self._overall.wait()


def _reply_to(delivery: Delivery) -> ReplyParameters | None:
    reply, place, origin = delivery.reply, delivery.place, delivery.origin
    quotes = (reply.quote or reply.private) and not place.private and origin.place == place
    target = delivery.under or (origin.message if quotes else "")
    return ReplyParameters(int(target), allow_sending_without_reply=True) if target else None
