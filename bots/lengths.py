"""Fitting text into a platform's limits. Lengths are UTF-16 units, which is how both count."""


def units(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


def _head(text: str, limit: int) -> str:
    return text[:limit].encode("utf-16-le")[: 2 * limit].decode("utf-16-le", "ignore")


def clip(text: str, limit: int) -> str:
    """The text, or as much as fits with an ellipsis to show the cut."""
    return text if _head(text, limit) == text else _head(text, limit - 1) + "…"


def split(text: str, limit: int, most: int) -> list[str]:
    """At most `most` pieces, none blank, cut at a line or a word where one ends near the limit."""
    pieces: list[str] = []
    text = text.strip()
    while len(pieces) < most - 1 and (head := _head(text, limit)) != text:
        cut = next((at for gap in "\n " if (at := head.rfind(gap)) > len(head) // 2), len(head))
        pieces.append(text[:cut].rstrip())
        text = text[cut:].lstrip()
    return [*pieces, clip(text, limit)] if text else pieces
