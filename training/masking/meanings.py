"""Small word vectors, from which the tagger reads words that none of its lines has."""

import json

import numpy as np
from safetensors.numpy import load_file

from askwise.engines.embedded.hub import MINILM, fetch

WORDS = 15_000
SIZE = 32


def meanings() -> tuple[list[str], np.ndarray]:
    """MiniLM's commonest words as features, and the main components of their input embeddings.

    The first row is for every other word.
    """
    folder = fetch(MINILM)
    vocabulary = json.loads((folder / "tokenizer.json").read_text("utf-8"))["model"]["vocab"]
    whole = (w for w in vocabulary if w.isascii() and w.isalpha() and len(w) > 1)
    words = sorted(sorted(whole, key=vocabulary.get)[:WORDS])
    table = load_file(folder / "model.safetensors")["embeddings.word_embeddings.weight"]
    vectors = table[[vocabulary[word] for word in words]]
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    components = np.linalg.svd(vectors - vectors.mean(0), full_matrices=False)[0][:, :SIZE]
    steps = np.round(3 * components / components.std(0)).astype(np.int8)
    return ["", *(f"word {word}" for word in words)], np.pad(steps, ((1, 0), (0, 0)))
