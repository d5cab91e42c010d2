"""Mixes the training data: public sets that may train shipped weights, and our own chat."""

import json
import random
import string
import zlib
from pathlib import Path
from typing import NamedTuple

from askwise.engines.embedded.chat_text import own_words
from askwise.engines.embedded.classifiers import CLASSES, NEUTRAL, UNREADABLE
from askwise.engines.negotiation.demonstrations import BUILT_IN, read_examples

HERE = Path(__file__).parent
PUBLIC = ("dynasent", "goemotions", "tweet_extraction")
SOURCES = ("chat", *PUBLIC)

# One text in this many is kept from training, for calibration and for choosing settings.
HELD_OUT = 10
HELD_OUT_OF_LARGE_SETS = 40

FEELING_EMOJI = {
    "positive": "🙂 🙂 😊 😂 😉 ❤ ❤ 🎉 👏 👍 👍",
    "negative": "🙁 🙁 😞 😭 😕 🤦 🙄 😡 😡 😨 🤮 👎",
}
KEYBOARD = ("qwertyuiop", "asdfghjkl", "zxcvbnm", string.ascii_lowercase, string.hexdigits)


class Sample(NamedTuple):
    text: str
    label: int | None  # None where only a teacher can tell
    source: str = "chat"


class Data:
    """Every source's samples, as `own_words` gives them, split by a hash of the text."""

    def __init__(self, folder: Path) -> None:
        self.train: dict[str, list[Sample]] = {source: [] for source in SOURCES}
        self.held_out: dict[str, list[Sample]] = {source: [] for source in SOURCES}
        for source in SOURCES:
            rows = _chat() if source == "chat" else read_public(folder / source / "train.jsonl")
            share = HELD_OUT if len(rows) < 20_000 else HELD_OUT_OF_LARGE_SETS
            for text, label in {own_words(text): label for text, label in rows}.items():
                part = self.train if zlib.crc32(text.lower().encode()) % share else self.held_out
                if text:
                    part[source].append(Sample(text, CLASSES.index(label), source))
        self._foreign = (HERE / "foreign.txt").read_text("utf-8").splitlines()

    def mix(self, counts: dict[str, int], chance: random.Random) -> list[Sample]:
        """Draw so many samples of each source. Chat is varied afresh each time it repeats."""
        samples = [
            sample
            for source in SOURCES
            for sample in _draw(self.train[source], counts[source], chance)
        ]
        neutral = [sample for sample in self.train["chat"] if sample.label == NEUTRAL]
        samples = [
            _varied(sample, neutral, chance) if sample.source == "chat" else sample
            for sample in samples
        ]
        samples += [_with_emoji(chance.choice(neutral), chance) for _ in range(len(samples) // 80)]
        samples += [_unreadable(self._foreign, chance) for _ in range(len(samples) // 60)]
        chance.shuffle(samples)
        return samples

    def splices(self, count: int, chance: random.Random) -> list[Sample]:
        """Make unlabelled texts for a teacher: pieces of chat, joined or with words swapped.

        They show a student far more of how the teacher reads chat than the chat itself does.
        """
        texts = [sample.text.split() for sample in self.train["chat"]]
        return [Sample(" ".join(_spliced(texts, chance)), None) for _ in range(count)]


def _spliced(texts: list[list[str]], chance: random.Random) -> list[str]:
    at = chance.randrange(len(texts))
    # Neighbours in a sheet tend to share a subject.
    first, second = texts[at], texts[at - chance.randint(1, 200)]
    way = chance.random()
    if way < 0.3:
        return first + second
    if way < 0.7:
        return first[: chance.randint(len(first) // 2, len(first))] + second[len(second) // 2 :]
    return [chance.choice(second) if chance.random() < 0.2 else word for word in first]


def _chat() -> list[tuple[str, str]]:
    """Read the demonstration bank, and fragments of threads that would make poor demonstrations."""
    sheets = [*sorted(BUILT_IN.glob("*.tsv")), HERE / "threads.tsv"]
    return [example for sheet in sheets for example in read_examples(sheet)]


def read_public(path: Path) -> list[tuple[str, str]]:
    with path.open(encoding="utf-8") as lines:
        return [(row["text"], row["label"]) for row in map(json.loads, lines)]


def _draw(samples: list[Sample], count: int, chance: random.Random) -> list[Sample]:
    passes, rest = divmod(count, len(samples))
    return samples * passes + chance.sample(samples, rest)


def _varied(sample: Sample, neutral: list[Sample], chance: random.Random) -> Sample:
    """Make a written message longer and less tidy, as real ones are. Its label stays."""
    parts = [sample.text]
    if chance.random() < 0.2:
        parts.insert(chance.randrange(2), chance.choice(neutral).text)
    text = " ".join(part + "." * (part[-1].isalnum() and chance.random() < 0.6) for part in parts)
    if chance.random() < 0.25:
        text = _mistyped(text, chance)
    text = chance.choice([text, text, text.lower(), text[0].upper() + text[1:]])
    return sample._replace(text=text)


def _mistyped(text: str, chance: random.Random) -> str:
    at = chance.randrange(len(text))
    return text[:at] + text[at + 1 :] if len(text) > 25 else text


def _with_emoji(neutral: Sample, chance: random.Random) -> Sample:
    """Add an emoji that sets the tone of a plain statement, or stands alone."""
    label = chance.choice(list(FEELING_EMOJI))
    words = neutral.text if chance.random() < 0.8 and "?" not in neutral.text else ""
    text = f"{words} {chance.choice(FEELING_EMOJI[label].split())}"
    return Sample(own_words(text), CLASSES.index(label))


def _unreadable(foreign: list[str], chance: random.Random) -> Sample:
    """Make a stretch of another language, or keys hit at random."""
    if chance.random() < 0.15:
        keys = chance.choice(KEYBOARD)
        words = ["".join(chance.choices(keys, k=chance.randint(4, 12))) for _ in range(5)]
        return Sample(" ".join(words[: chance.randint(1, 5)]), UNREADABLE)
    at = chance.randrange(len(foreign))
    words = " ".join(foreign[at : at + chance.choice([1, 1, 2, 3])]).split()
    text = " ".join(words[chance.randint(0, max(len(words) - 4, 0) // 2) :])
    text = chance.choice([text, text.capitalize()])
    return Sample(own_words(text + chance.choice(["", "", "", ".", "!", " 🙂", " 😡"])), UNREADABLE)
