"""Fitting text into a platform's limits. Lengths are UTF-16 units, which is how both count."""

from bisect import bisect_right

_SHORTEST_PARAGRAPH = 20  # any shorter, and cutting the end off reads better


def units(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


def _head(text: str, limit: int) -> str:
    return text[:limit].encode("utf-16-le")[: 2 * limit].decode("utf-16-le", "ignore")


def clip(text: str, limit: int) -> str:
    """Return the text, or as much as fits with an ellipsis to show the cut."""
    return text if _head(text, limit) == text else _head(text, limit - 1) + "…"


def shorten(text: str, limit: int) -> str:
    """Fit the text by cutting its longest paragraphs, so that the last ones are not lost."""
    if units(text) <= limit:
        return text
    paragraphs = text.split("\n\n")

    def cut_to(longest: int) -> str:
        return "\n\n".join(clip(paragraph, longest) for paragraph in paragraphs)

    lengths = range(1, limit + 1)
    longest = bisect_right(lengths, limit, key=lambda length: units(cut_to(length)))
    return cut_to(longest) if longest >= _SHORTEST_PARAGRAPH else clip(text, limit)


def split(text: str, limit: int, most: int) -> list[str]:
    """Cut into at most `most` pieces, none blank, at a line or a word near the limit."""
    pieces: list[str] = []
    text = text.strip()
    while len(pieces) < most - 1 and (head := _head(text, limit)) != text:
        cut = next((at for gap in "\n " if (at := head.rfind(gap)) > len(head) // 2), len(head))
        pieces.append(text[:cut].rstrip())
        text = text[cut:].lstrip()
    return [*pieces, clip(text, limit)] if text else pieces
