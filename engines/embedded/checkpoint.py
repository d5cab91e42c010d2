"""Reads a BERT or RoBERTa model's folder: its weights, a piece at a time, and its tokenizer."""

import json
from collections.abc import Iterator, Mapping
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open
from safetensors.numpy import load_file
from tokenizers import Tokenizer, Truncation

from askwise.engines.text import encodable

Floats = NDArray[np.float32]

WORDS = "embeddings.word_embeddings.weight"
WORDS_AT_ONCE = 4096
MAX_TOKENS = 128

# Far more than MAX_TOKENS can span, so the cut only saves the tokenizer's time.
MAX_CHARACTERS = 16 * MAX_TOKENS


def read_delta(path: Path) -> dict[str, Floats]:
    """Load shipped weights, which are stored in half precision and used in single."""
    return {name: array.astype(np.float32) for name, array in load_file(path).items()}


class Checkpoint:
    """A model folder's weights by their BERT names, with a trained delta merged in.

    A delta holds low-rank factors `NAME.up` and `NAME.down` for a matrix `NAME`.
    """

    def __init__(self, folder: Path, delta: Mapping[str, Floats] | None = None) -> None:
        config = json.loads((folder / "config.json").read_bytes())
        roberta = config["model_type"] == "roberta"
        self._file = folder / "model.safetensors"
        self._prefix = "roberta." if roberta else ""
        self._first_position = config["pad_token_id"] + 1 if roberta else 0
        self._vocabulary: int = config["vocab_size"]
        self._delta = delta or {}
        self.layers: int = config["num_hidden_layers"]
        self.heads: int = config["num_attention_heads"]
        self.epsilon: float = config["layer_norm_eps"]

    def __getitem__(self, name: str) -> Floats:
        weight = self._read(name, slice(None))
        if f"{name}.up" in self._delta:
            return weight + self._delta[f"{name}.up"] @ self._delta[f"{name}.down"]
        return weight

    def words(self) -> Iterator[Floats]:
        """Yield the word embeddings, in blocks of rows."""
        for start in range(0, self._vocabulary, WORDS_AT_ONCE):
            yield self._read(WORDS, slice(start, min(start + WORDS_AT_ONCE, self._vocabulary)))

    def positions(self) -> Floats:
        """Return what is added to the word at each position of a single sentence."""
        table = self["embeddings.position_embeddings.weight"][self._first_position :]
        return table + self["embeddings.token_type_embeddings.weight"][:1]

    def head(self) -> dict[str, Floats]:
        """Return the classifier on top, if the model has one."""
        with safe_open(self._file, framework="numpy") as file:
            names = file.keys()
            return {name: file.get_tensor(name) for name in names if name.startswith("classifier.")}

    def _read(self, name: str, rows: slice) -> Floats:
        # The file is mapped anew for each piece, so that the pieces never add up in memory.
        with safe_open(self._file, framework="numpy") as file:
            return np.asarray(file.get_slice(self._prefix + name)[rows], dtype=np.float32)


class Tokens:
    """Turns text into token ids, alike in training and serving. Safe to share between threads."""

    def __init__(self, folder: Path) -> None:
        tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        tokenizer.padding = None
        tokenizer.truncation = Truncation(MAX_TOKENS)
        self._tokenizer = tokenizer.compile()

    def ids(self, text: str) -> list[int]:
        """Return the ids of the text's first tokens. A `[SEP]` that someone typed stays text."""
        start = encodable(text[:MAX_CHARACTERS])
        return list(self._tokenizer.encode(start, encode_special_tokens=True).ids)
