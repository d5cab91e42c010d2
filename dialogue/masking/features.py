"""A text as tokens, and what the tagger is told of each: its look, its place and the cues near."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator

from zxcvbn.frequency_lists import FREQUENCY_LISTS

from askwise.dialogue.masking.words import ANY, LISTS, Span, pattern

_APART = r"""\s"“”„«»`=:/|,;()\[\]{}<>–—→\u3000-\u9fff\uff00-\uffef\U0001f000-\U0001faff"""
_EDGE = rf"[^{_APART}.'‘’?*_…•-]"
_INNER = rf"(?![?&]\w{{1,24}}=)[^{_APART}]"
_WORD = rf"{_EDGE}(?:(?:{_INNER})*(?={_EDGE}){_INNER})?"
_TOKEN = re.compile(rf"\[hidden\]|://|{_WORD}|\n\s*|\t+|(\S)\1*")
_KINDS = ("backup", "phrase", "code", "password", "pass", "key", "number", "card", "login")
_LETTER = r"[a-zà-žа-яё]"
_CUE = pattern(
    rf"(?: (?<!{_LETTER})(?<!\d) | (?-i:(?<=[a-z])(?=[A-Z])) ) (?=[^\W_]) (?:"
    + "|".join(f"(?P<{kind}>{ANY[kind]})" for kind in _KINDS)
    + rf") (?!{_LETTER}|(?<={_LETTER})(?<!pin|otp)\d)"
)
_FORM = pattern("|".join(f"(?P<{n}>{ANY[n]})" for n in ANY if n not in (*_KINDS, "ending")))
_ENDING = pattern(rf"(?<=..){ANY['ending']}\Z")
_PART = re.compile(r"[A-Z]{3,}(?![a-z])|[^\W\d_][^\W\d_A-Z]{2,}")
_LEET = str.maketrans("013457@$", "oieastas")
_LISTED = {word: name for name, words in FREQUENCY_LISTS.items() for word in words}
_RANKS = {word: rank for words in FREQUENCY_LISTS.values() for rank, word in enumerate(words)}
_STEPS = (1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 19, 25, 32, 40)
LONGEST = 64  # characters of a token that are looked at


def _known(word: str) -> str:
    """Which list has a word, and roughly how far down."""
    ranked = word in _RANKS and f"{_LISTED[word]}{(_RANKS[word] // 500).bit_length() // 2}"
    return LISTS.get(word) or ranked or "unknown"


def look(token: str) -> Iterator[str]:
    """The features of a token by itself. The first is the word."""
    word = token.lower().replace("’", "'").rstrip("!") or "!"
    full = re.sub(r"\d", "0", "".join("aA"[c.isupper()] if c.isalpha() else c for c in token))
    shape = re.sub(r"(.)\1+", r"\1", full)
    rough = re.sub("[^Aa0.'’_-]", "#", shape)
    kind = "word" if word.replace("'", "").isalpha() else "number" if word.isdigit() else "mixed"
    yield from (f"word {word}", f"shape {shape[:8]}", f"starts {rough[:3]}", f"ends {rough[-3:]}")
    yield from (f"has {''.join(sorted(set(rough)))}", f"known {kind} {_known(word)}")
    yield f"length {kind} {bisect_left(_STEPS, len(token))}"
    if form := _FORM.fullmatch(word if kind == "word" else token):
        yield f"form {form.lastgroup}"
    if kind == "word":
        yield from (f"prefix {word[:4]}", f"suffix {word[-3:]}")
        yield f"describes {bool(_ENDING.search(word, len(word) - 5))}"
        yield f"singular {LISTS.get(word.removesuffix('s'))}"
        yield f"surname {_LISTED.get(word[1:]) == 'surnames'}"
    if len(shape) > 1 and shape != "Aa":
        parts = [part.lower() for part in _PART.findall(token)]
        yield f"changes {min(len(shape) * 6 // len(token), 3)} {min(len(token) // 10, 3)}"
        yield from (f"digits {min(full.count('0'), 9)}", f"parts {min(len(parts), 5)}")
        yield f"spelled {_known(word.rstrip('0123456789!#$@.').translate(_LEET))}"
        for part in parts[:4]:
            form = _FORM.fullmatch(part)
            yield from (f"part {part}", f"part known {_known(part)} {len(part) > 4}")
            yield f"part form {form.lastgroup if form else _LISTED.get(part[1:]) == 'surnames'}"


def tokens(text: str) -> list[Span]:
    return [token.span() for token in _TOKEN.finditer(text)]


def places(text: str, spans: list[Span]) -> list[tuple[str, str, str, str]]:
    """For each token: its spacing, the cue that it is part of, and the cues before and after."""
    starts, order = [start for start, _ in spans], range(len(spans))
    cues = {
        at: cue.lastgroup
        for cue in _CUE.finditer(text)
        for at in range(bisect_right(starts, cue.start()) - 1, bisect_left(starts, cue.end()))
    }

    def distances(side: str, order: range) -> Iterator[str]:
        kind, last = None, 0
        for at in order:
            far = abs(at - last)
            yield f"{side} {kind} {far.bit_length()}" if kind and far < 40 else side
            # Mere talk of logging in does not displace a secret's name.
            if at in cues and (cues[at] != "login" or kind in (None, "login") or far > 15):
                kind, last = cues[at], at

    before, after = distances("after", order), [*distances("before", order[::-1])][::-1]
    gaps = (f"gaps {text[s - 1 : s].isspace()} {text[e : e + 1].isspace()}" for s, e in spans)
    return list(zip(gaps, (f"cue {cues.get(at)}" for at in order), before, after, strict=True))
