"""What Telegram sends, as neutral events. Nothing here calls Telegram."""

import re
import time
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from telegram import CallbackQuery, Chat, ChatMember, Message, MessageEntity, Update
from telegram import User as Account

from askwise.bots.telegram import NAME, content, layout
from askwise.dialogue.core.events import Body, Command, Edited, Event, Place, Pressed, Said, User

_COMMAND = re.compile(r"/\w+(@\w+)?(?!\S)", re.ASCII)


class GroupChange(NamedTuple):
    """A group has become the supergroup `new_chat`. Without one, the bot was taken out of it."""

    place: Place
    new_chat: str = ""


@dataclass(frozen=True)
class UpdateReader:
    """Reads the updates of one bot."""

    me: Account
    commands: Mapping[str, str]  # what people type -> askwise's name for it
    guest: bool  # in a host's app, which has commands and messages of its own

    def read(self, update: Update) -> Event | GroupChange | None:
        event_id = f"{self.me.id}:{update.update_id}"
        if update.callback_query:
            return _press(event_id, update.callback_query)
        if change := update.my_chat_member:
            gone = change.new_chat_member.status in (ChatMember.LEFT, ChatMember.BANNED)
            return GroupChange(_place(change.chat.id)) if gone and change.chat.id < 0 else None
        message = update.message or update.edited_message
        if not message or message.is_automatic_forward:  # a linked channel's post
            return None
        if message.migrate_to_chat_id:
            return GroupChange(_place(message.chat_id), str(message.migrate_to_chat_id))
        if message.migrate_from_chat_id:
            return GroupChange(_place(message.migrate_from_chat_id), str(message.chat_id))
        body = self._new(message) if update.message else self._edit(message)
        if not body or not (user := _author(message)):
            return None
        quoted = _quoted(message)
        return Event(
            id=event_id,
            place=_place_of(message),
            user=user,
            at=_written(message, edited=not update.message),
            message=str(message.message_id),
            about=str(quoted.message_id) if quoted else "",
            about_button=_button_on(quoted) if quoted else "",
            language=(message.from_user and message.from_user.language_code) or "",
            body=body,
        )

    def _new(self, message: Message) -> Body | None:
        typed = _typed_command(message)
        return self._command(message, typed) if typed else self._said(message)

    def _said(self, message: Message) -> Said | None:
        text, mentioned = self._text(message)
        answers_bot = self._answers_bot(message)
        called = mentioned or message.chat.type == Chat.PRIVATE
        attached = content.has_file(message)
        if not (text or mentioned or ((called or answers_bot) and (attached or message.sticker))):
            return None
        return Said(
            text=text,
            addressed=called or (answers_bot and not self.guest),
            attached=attached,
            audio=content.has_audio(message),
            forwarded=message.forward_origin is not None,
        )

    def _answers_bot(self, message: Message) -> bool:
        quoted = _quoted(message)
        return bool(quoted and quoted.from_user == self.me)

    def _edit(self, message: Message) -> Body | None:
        text = self._text(message)[0]
        return Edited(text=text) if text and not _typed_command(message) else None

    def _command(self, message: Message, typed: str) -> Body | None:
        name, _, bot = typed.lower().partition("@")
        if bot and bot != (self.me.username or "").lower():
            return None
        text = content.words(message)[len(typed) :].strip()
        if name == "/start" and (data := layout.from_link(text)) is not None:
            return Pressed(data=data, by_link=True)
        only_for_us = not self.guest and (bot or message.chat.type == Chat.PRIVATE)
        if name not in self.commands and not only_for_us:
            # An agent's reply under a card may well begin with "/flushdns".
            return self._said(message) if self._answers_bot(message) else None
        quoted = _quoted(message)
        excerpt = message.quote.text if message.quote else content.words(quoted) if quoted else ""
        audio = content.has_audio(quoted or message)
        name = self.commands.get(name, name[1:])
        return Command(name=name, text=text, quoted=excerpt, audio=audio)

    def _text(self, message: Message) -> tuple[str, bool]:
        """Return the message without the bot's name, and whether that was in it."""
        mention = rf"(?i)(?<!\w)@{re.escape(self.me.username or '')}\b[:,]? ?"
        text, mentions = re.subn(mention, "", content.words(message))
        return text.strip(), mentions > 0


def _press(event_id: str, query: CallbackQuery) -> Event | None:
    if (data := layout.from_callback(query.data)) is None or not (message := query.message):
        return None
    return Event(
        id=event_id,
        place=_place_of(message) if isinstance(message, Message) else _place(message.chat.id),
        user=User(id=str(query.from_user.id), name=query.from_user.full_name),
        at=time.time(),
        about=str(message.message_id),
        handle=query.id,
        language=query.from_user.language_code or "",
        body=Pressed(data=data),
    )


def _typed_command(message: Message) -> str:
    if message.forward_origin:
        return ""
    first = next(iter(message.entities or message.caption_entities), None)
    if first and first.type == MessageEntity.BOT_COMMAND and first.offset == 0:
        return content.words(message)[: first.length]  # it is ASCII, so its units are characters
    typed = content.rich_blocks(message) and _COMMAND.match(content.words(message))
    return typed[0] if typed else ""


def _button_on(message: Message) -> str:
    rows = message.reply_markup.inline_keyboard if message.reply_markup else ()
    return (layout.from_callback(rows[0][0].callback_data) or "") if rows else ""


def _quoted(message: Message) -> Message | None:
    """Return what it answers. In a topic, all else replies to the topic's creation notice."""
    quoted = message.reply_to_message
    return None if quoted is None or quoted.forum_topic_created else quoted


def as_chat(chat: int, title: str, *, admin: bool) -> User:
    """Make the user for somebody who speaks as a group or a channel."""
    return User(id=str(chat), name=title, anonymous=True, admin=admin)


def is_supergroup(place: Place) -> bool:
    return int(place.chat) <= -(10**12)


def _author(message: Message) -> User | None:
    if chat := message.sender_chat:  # `from` is then a placeholder that all such senders share
        return as_chat(chat.id, chat.title or "", admin=chat.id == message.chat_id)
    person = message.from_user
    return User(id=str(person.id), name=person.full_name) if person and not person.is_bot else None


def _place_of(message: Message) -> Place:
    # A plain chain of replies has a thread id too, but is no topic.
    topic = message.message_thread_id if message.is_topic_message else None
    return _place(message.chat_id, str(topic or ""))


def _place(chat: int, topic: str = "") -> Place:
    return Place(platform=NAME, space=str(chat), chat=str(chat), thread=topic, private=chat > 0)


def _written(message: Message, *, edited: bool) -> float:
    """Date a message. Telegram's times are whole seconds, so our clock orders edits within one."""
    second = (message.edit_date or message.date).timestamp()
    return min(max(second, time.time()), second + 1) if edited else second
