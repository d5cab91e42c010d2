"""What a Telegram message says, whichever of its fields holds it."""

from collections.abc import Iterator, Sequence
from typing import Any

from telegram import Message, MessageEntity

_MEDIA = {"animation", "audio", "map", "photo", "video", "voice_note"}
_TEXTS = "summary", "text", "blocks", "items", "caption", "credit"


def words(message: Message) -> str:
    if text := message.text or message.caption:
        return _marked(text, message.entities or message.caption_entities)
    return (message.sticker and message.sticker.emoji) or _lines(rich_blocks(message))


def _marked(text: str, entities: Sequence[MessageEntity]) -> str:
    """Write in the styles that change a text's meaning: a link's address, and ~striking out~."""
    marks = []
    for entity in entities:
        end = entity.offset + entity.length
        if entity.type == MessageEntity.TEXT_LINK:
            marks.append((end, f" ({entity.url})"))
        elif entity.type == MessageEntity.STRIKETHROUGH:
            marks += [(entity.offset, "~"), (end, "~")]
    units = bytearray(text, "utf-16-le", "surrogatepass")  # as entities count
    for at, mark in sorted(marks, reverse=True):
        units[2 * at : 2 * at] = mark.encode("utf-16-le")
    return units.decode("utf-16-le", "surrogatepass")


def has_file(message: Message) -> bool:
    """Whether something unread came with it. A sticker is read, as its emoji."""
    if message.effective_attachment:
        return not message.sticker
    return not _MEDIA.isdisjoint(_types(rich_blocks(message)))


def has_audio(message: Message) -> bool:
    kind = (message.document and message.document.mime_type) or ""
    if message.voice or message.audio or message.video_note or kind.startswith("audio/"):
        return True
    return not {"audio", "voice_note"}.isdisjoint(_types(rich_blocks(message)))


def rich_blocks(message: Message) -> list[Any]:
    """Return a rich message's blocks, which python-telegram-bot keeps but has no field for."""
    return [] if message.text else message.to_dict().get("rich_message", {}).get("blocks", [])


def _types(blocks: list[Any]) -> Iterator[str]:
    for block in blocks:
        yield block.get("type")
        yield from _types(block.get("blocks") or block.get("items") or [])


def _lines(blocks: list[Any]) -> str:
    return "\n".join(filter(None, map(_text, blocks)))


def _text(node: Any) -> str:
    match node:
        case str():
            return node
        case list():
            return "".join(map(_text, node))
        case {"alternative_text": str(text)} | {"expression": str(text)}:
            return text
        case {"url": url, "text": text} if url != _text(text):
            return f"{_text(text)} ({url})"
        case {"type": "strikethrough", "text": text}:
            return f"~{_text(text)}~"
        case {"label": label, "blocks": blocks}:
            return f"{label} {_lines(blocks)}"
        case {"cells": rows}:
            return _lines([node.get("caption"), *(" | ".join(map(_text, row)) for row in rows)])
        case dict():
            fields = ((name, node[name]) for name in _TEXTS if name in node)
            return _lines([_lines(v) if name in ("blocks", "items") else v for name, v in fields])
    return ""
