"""Text made fit to show or to send."""


def shortened(text: str, limit: int) -> str:
    return text if len(text) <= limit else f"{text[: limit - 1].rstrip()}…"


def one_line(text: str, limit: int = 200) -> str:
    return shortened(" ".join(text.split()), limit)


def encodable(text: str) -> str:
    """With `?` for half a surrogate pair, as left by a message cut mid-emoji.

    JSON can carry one, but no tokenizer or HTTP client takes it.
    """
    return text.encode(errors="replace").decode()
