"""Text cut down to fit."""

LONGEST_LINE = 200


def shortened(text: str, limit: int) -> str:
    return text if len(text) <= limit else f"{text[: limit - 1]}…"


def one_line(text: str, limit: int = LONGEST_LINE) -> str:
    return shortened(" ".join(text.split()), limit)
