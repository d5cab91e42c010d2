"""The labelled lines, and endless variations of them.

In a line, a secret stands between ⟦ and ⟧, ↵ is a line break and ⇥ a tab. Single angle quotes hold
choices parted by |, or the name of a slot from slots.txt or `VALUES`.
"""

import re
from functools import cache
from pathlib import Path
from random import choice, randint, random

from askwise.dialogue.masking.features import look, places
from askwise.dialogue.masking.words import LISTS
from training.data import read_public
from training.masking.values import ROOT, VALUES, like, noun, password, word

HERE = Path(__file__).parent
SECRET = re.compile("⟦(.*?)⟧", re.DOTALL)
_INNERMOST = re.compile("‹([^‹›]*)›")
_QUOTES = ['""', '""', "“”", "“”", "''", "‘’", "``", "``", "**", "«»", "„“", "()", "__", "[]"]
_NAMES = "product host user number name file ticket error noun hash ssid email date"
_WRAPS = [*_QUOTES, ("**", "**"), ("||", "||"), ("```", "```"), ("```\n", "\n```")]


def read(path: Path) -> list[str]:
    rows = path.read_text("utf-8").splitlines()
    return [row.replace("↵", "\n").replace("⇥", "\t") for row in rows if row]


_SLOTS = dict(row.split("\t", 1) for row in read(HERE / "slots.txt")[1:])


def writers() -> dict[str, list[str]]:
    return {path.stem: read(path) for path in sorted(HERE.glob("lines/*.txt"))}


def ordinary() -> list[str]:
    """The project's own chat and packs, which hold no secret."""
    chats = [*sorted(ROOT.glob("engines/negotiation/chat/*.tsv")), ROOT / "training/threads.tsv"]
    packs = sorted(ROOT.glob("engines/packs/builtin/it/*.yaml"))
    lines = [row for path in [*packs, ROOT / "training/foreign.txt"] for row in read(path)]
    things = sorted(ROOT.glob("engines/packs/builtin/things/*.yaml"))
    lines += [row for path in things for row in read(path)[::10] if len(row) < 120]
    lines += [row.rpartition("\t")[2] for path in chats for row in read(path)]
    return sorted({line.strip() for line in lines} - {""})


def public(folder: Path) -> list[str]:
    """What people wrote on Reddit and Twitter, with the names and slang that our own lines lack."""
    files = (folder / name / "train.jsonl" for name in ("goemotions", "tweet_extraction"))
    texts = (text for file in files for text, _ in read_public(file))
    return [text for text in texts if not re.search("[‹›⟦⟧]", text)]


def _fill(slot: re.Match[str]) -> str:
    name = slot[1]
    if "|" in name:
        return choice(name.split("|"))
    return VALUES[name]() if name in VALUES else f"‹{_SLOTS[name]}›"


def filled(line: str) -> str:
    while _INNERMOST.search(line):
        line = _INNERMOST.sub(_fill, line)
    return line


def _other_digits(text: str) -> str:
    return re.sub(r"(?<!\d)(?!19|20)\d{3,}", lambda digits: like("9" * len(digits[0])), text)


def _swapped(secret: str) -> str:
    """Another secret of the same kind."""
    if not re.search(r"[^\W\d]", secret):
        return like(re.sub(r"\d", "9", secret))
    if re.fullmatch("[a-z ]+", secret):
        return re.sub("[a-z]{5,}", lambda _: noun(), secret)
    if secret.isalpha():
        return choice([noun().title(), VALUES["name"](), password()])
    if secret.isupper() or " " in secret or len(secret) > 24:
        return _other_digits(secret)
    return password()


def _dressed(secret: re.Match[str]) -> str:
    value = _swapped(secret[1]) if random() < 0.7 else secret[1]
    around = secret.string[secret.start() - 1 : secret.start()] + secret.string[secret.end() :][:1]
    left, right = choice(_WRAPS) if random() < 0.15 and not around.strip(" ,.") else ("", "")
    return f"{left}⟦{value}⟧{right}"


@cache
def _is_incidental(word: str) -> bool:
    cued = "cue None" not in places(word, [(0, len(word))])[0]
    return not (cued or word in LISTS or any(name.startswith("form") for name in look(word)))


def spiked(line: str) -> str:
    """An ordinary line with a word replaced: by an unmistakable password, or by a name."""
    words = line.split(" ")
    value = password()
    if all(re.search(kind, value) for kind in ("[a-z]", "[A-Z]", r"\d", "[!@#$%&*]")):
        value = f"⟦{value}⟧"
    else:
        value = f"‹{choice(_NAMES.split())}›"
    words[randint(0, len(words) - 1)] = value
    return " ".join(words)


def _slip(found: re.Match[str]) -> str:
    text, at = found[0], randint(1, len(found[0]) - 1)
    # Secrets are always fresh words, so some other words must be too.
    if random() < 0.1 and _is_incidental(text):
        return word()
    if random() < 0.98:
        return text
    left, right = choice(_QUOTES)
    return choice([text[:at] + text[at + 1 :], text.title(), left + text + right, text + ",", ""])


def varied(line: str) -> str:
    """The line with other secrets and numbers, and changes of case, spelling, quotes and markup."""
    line = SECRET.sub(_dressed, line if "‹" not in line else filled(line))
    case = choice([str] * 14 + [str.lower] * 4 + [str.upper])
    parts = re.split("(⟦.*?⟧)", line, flags=re.DOTALL)
    parts[::2] = [
        case(re.sub(r"(?<!\S)[a-z]{3,}(?!\S)", _slip, _other_digits(part))) for part in parts[::2]
    ]
    line = "".join(parts)
    if random() < 0.2:
        line = line[:1].upper() + line[1:]
    return line.rstrip(".?") + choice(["", ".", "?", "..."]) if random() < 0.15 else line
