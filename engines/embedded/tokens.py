"""Turns text into a transformer's token ids, in the same way for training and serving."""

from pathlib import Path

from tokenizers import Tokenizer, Truncation

from askwise.engines.text import encodable

MAX_TOKENS = 128

# Far more than MAX_TOKENS can span, so the cut only saves the tokenizer's time.
MAX_CHARACTERS = 16 * MAX_TOKENS


class Tokens:
    """The tokenizer in a model's folder. Safe to share between threads."""

    def __init__(self, folder: Path) -> None:
        tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        tokenizer.padding = None
        tokenizer.truncation = Truncation(MAX_TOKENS)
        self._tokenizer = tokenizer.compile()

    def ids(self, text: str) -> list[int]:
        """The ids of the text's first tokens. A `[SEP]` that someone typed stays text."""
        start = encodable(text[:MAX_CHARACTERS])
        return list(self._tokenizer.encode(start, encode_special_tokens=True).ids)
