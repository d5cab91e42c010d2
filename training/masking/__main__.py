"""Trains the tagger that finds secrets: `python -m training.masking DATA/sentiment`.

`--without third` leaves lines/third.txt out, so that `benchmarks.masking` can judge by it.
"""

import argparse
import random
from collections import Counter
from functools import lru_cache
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, dropout, pad

from askwise.dialogue.masking.features import LONGEST, look, places, tokens
from askwise.dialogue.masking.formats import formatted
from askwise.dialogue.masking.tagger import DILATIONS
from askwise.dialogue.masking.words import MASK
from training.masking.lines import SECRET, ordinary, public, spiked, varied, writers
from training.masking.meanings import meanings
from training.masking.values import ROOT

WIDTH = 64
LINES = 260_000
EPOCHS = 4
BATCH = 64
DROPOUT = 0.2
FEATURES = 3500
SMOOTHING = 0.002
BARS = (0.5, -1.5)  # log odds: a run's best token, and its others
LEXICAL = ("word ", "prefix ", "suffix ", "part ")

Token = tuple[tuple[str, ...], tuple[str, ...], bool]


def samples(written: list[str], forms: list[str], plain: list[str], chat: list[str]) -> list[str]:
    def one() -> str:
        source = random.choices([written, forms, plain, chat], [9, 9, 4, 4])[0]
        line = random.choice(source)
        return varied(spiked(line) if source is plain and random.random() < 0.45 else line)

    def message() -> str:
        lines = [one()] if random.random() < 0.85 else [one(), varied(random.choice(plain))]
        line = random.choice(["\n", ". ", ". ", "\n\n"]).join(random.sample(lines, len(lines)))
        # A masked text is read again, so the tagger must know one.
        share = random.choices([0, 0.5, 1], [82, 3, 15])[0]
        return SECRET.sub(lambda secret: MASK if random.random() < share else secret[0], line)

    return [message() for _ in range(LINES)]


@lru_cache(100_000)
def _look(token: str) -> tuple[str, ...]:
    return tuple(look(token))


def labelled(line: str) -> list[Token]:
    """The tokens that the tagger meets once the exact formats are hidden, each with its label."""
    parts = SECRET.split(line)
    text = "".join(parts)
    secret = [bool(n % 2) for n, part in enumerate(parts) for _ in part]
    done = len(text)
    for start, end in sorted(formatted(text), reverse=True):
        if end <= done:
            text, done = text[:start] + MASK + text[end:], start
            secret[start:end] = [False] * len(MASK)
    spans = tokens(text)
    return [
        (_look(text[start:end][:LONGEST]), place, any(secret[start:end]))
        for (start, end), place in zip(spans, places(text, spans), strict=True)
    ]


class Network(nn.Module):
    """What `Tagger` computes, for many lines laid end to end."""

    def __init__(self, features: list[str], vectors: np.ndarray) -> None:
        super().__init__()
        self.lexical = torch.tensor([name.startswith(LEXICAL) for name in features])
        self.table = nn.EmbeddingBag(len(features), WIDTH, mode="sum", padding_idx=0)
        self.table.weight.data *= 0.1 * ~self.lexical[:, None]
        self.table.weight.data[0] = 0
        self.meanings = torch.tensor(vectors / 3).float()
        self.projection = nn.Parameter(torch.randn(vectors.shape[1], WIDTH) * 0.02)
        self.layers = nn.Parameter(torch.randn(len(DILATIONS), 3, WIDTH, WIDTH) * 0.04)
        self.biases = nn.Parameter(torch.zeros(len(DILATIONS), WIDTH))
        self.out = nn.Parameter(torch.zeros(WIDTH))

    def forward(self, rows: Tensor, words: Tensor, line: Tensor) -> Tensor:
        # Some tokens lose their spelling, as an unknown word does, and some lose one feature.
        lost = self.lexical[rows] & (torch.rand(len(rows), 1) < 0.2)
        state = self.table(rows * ~(lost | (torch.rand(rows.shape) < 0.05)))
        meaning = self.meanings[words * (torch.rand(len(words)) > 0.1)]
        state = dropout(state + dropout(meaning, 0.1) @ self.projection / 3, DROPOUT)
        for step, layer, bias in zip(DILATIONS, self.layers, self.biases, strict=True):
            left, own, right = (state @ layer).unbind()
            joined = (line[step:] == line[:-step])[:, None]
            own = own + pad(left[:-step] * joined, (0, 0, step, 0))
            own = own + pad(right[step:] * joined, (0, 0, 0, step))
            state = state + torch.relu(own + bias)
        return state @ self.out


def train(lines: list[list[Token]]) -> dict[str, np.ndarray]:
    counts = Counter(name for line in lines for own, place, _ in line for name in own + place)
    features = ["", *(name for name, _ in counts.most_common(FEATURES))]
    row = {name: n for n, name in enumerate(features)}

    vocabulary, vectors = meanings()
    word = {name: n for n, name in enumerate(vocabulary)}

    @lru_cache(None)
    def rows(names: tuple[str, ...]) -> list[int]:
        return [row[name] for name in names if name in row]

    data = [
        (
            np.array(
                [(rows(place) + rows(own) + [0] * 26)[:26] for own, place, _ in line], np.int16
            ),
            np.array([word.get(own[0], 0) for own, _, _ in line], np.int16),
            np.array([secret for _, _, secret in line], np.float32),
        )
        for line in lines
    ]
    network = Network(features, vectors)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.1, fused=True)
    steps = EPOCHS * (len(data) // BATCH)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 4e-3, steps, pct_start=0.1)
    for _ in range(steps):
        batch = random.sample(data, BATCH)
        inputs, words, labels = (
            torch.from_numpy(np.concatenate(x)) for x in zip(*batch, strict=True)
        )
        line = torch.arange(BATCH).repeat_interleave(torch.tensor([len(one[0]) for one in batch]))
        scores = network(inputs.long(), words.long(), line)
        loss = binary_cross_entropy_with_logits(
            scores, labels * (1 - 10 * SMOOTHING) + SMOOTHING / 4
        )
        optimiser.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(network.parameters(), 0.5)
        optimiser.step()
        schedule.step()
    weights = {n.removesuffix(".weight"): w.half().numpy() for n, w in network.state_dict().items()}
    weights["projection"] /= 9
    # One string, since an array of strings pads each to the longest.
    names = np.frombuffer("\0".join(features).encode(), np.uint8)
    words = np.frombuffer("\0".join(vocabulary).encode(), np.uint8)
    return {
        **weights,
        "features": names,
        "words": words,
        "meanings": vectors,
        "bars": np.array(BARS),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="holds goemotions/ and tweet_extraction/")
    parser.add_argument("--without", nargs="*", default=[], metavar="WRITER")
    parser.add_argument("--to", type=Path, default=ROOT / "dialogue/masking/tagger.npz")
    arguments = parser.parse_args()
    random.seed(0)
    torch.manual_seed(0)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    lines = {name: own for name, own in writers().items() if name not in arguments.without}
    forms = lines.pop("forms")
    written = [line for own in lines.values() for line in own]
    tagged = filter(
        None, map(labelled, samples(written, forms, ordinary(), public(arguments.data)))
    )
    np.savez_compressed(arguments.to, **train(list(tagged)))


if __name__ == "__main__":
    main()
