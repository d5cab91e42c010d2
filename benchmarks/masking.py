"""How many secrets masking hides, and how many ordinary lines it changes.

python -m benchmarks.masking LINES.jsonl [--misses]

Each line has a `text`, and its `secrets`: a list of substrings, empty for an ordinary line.
A .txt file is read as those in training/masking/lines are.
"""

import argparse
import json
import random
from pathlib import Path

from askwise.dialogue.masking import MASK, mask
from training.masking.lines import SECRET, filled, read


def kept(text: str, masked: str) -> set[int]:
    """The places in a text that masking left."""
    first, *pieces = masked.split(MASK)
    if not pieces:
        return set(range(len(text)))
    last = pieces.pop()
    places = {*range(len(first)), *range(len(text) - len(last), len(text))}
    at = len(first)
    for piece in pieces:
        at = text.index(piece, at + 1)
        places.update(range(at, at + len(piece)))
        at += len(piece)
    return places


def is_hidden(secret: str, text: str, masked: str) -> bool:
    """Whether no part of a secret is left, but for the spaces between its parts."""
    start, left = text.index(secret), kept(text, masked)
    places = (start + n for n, character in enumerate(secret) if not character.isspace())
    return secret not in masked.replace(MASK, "\0") and left.isdisjoint(places)


def labelled(path: Path) -> list[tuple[str, list[str]]]:
    """Each line of a file, and its secrets."""
    if path.suffix == ".txt":
        random.seed(0)
        return [(SECRET.sub(r"\1", line), SECRET.findall(line)) for line in map(filled, read(path))]
    rows = map(json.loads, filter(str.strip, path.read_text("utf-8").split("\n")))
    return [(row["text"], row["secrets"]) for row in rows]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lines", type=Path)
    parser.add_argument("--misses", action="store_true", help="show the lines that went wrong")
    arguments = parser.parse_args()
    hidden: list[bool] = []
    changed: list[bool] = []
    for text, secrets in labelled(arguments.lines):
        masked = mask(text)
        found = [is_hidden(secret, text, masked) for secret in secrets]
        hidden += found
        if not secrets:
            changed.append(masked != text)
        if arguments.misses and not (all(found) if secrets else masked == text):
            print(f"{'left' if secrets else 'changed'}: {text!r}\n   -> {masked!r}")
    for name, results in (("secrets hidden", hidden), ("ordinary lines changed", changed)):
        share = sum(results) / max(len(results), 1)
        print(f"{name}: {sum(results)} of {len(results)} ({share:.1%})")


if __name__ == "__main__":
    main()
