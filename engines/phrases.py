"""Splits text into sentences, clauses and lower-case words, and finds phrases in those."""

import re
from collections.abc import Iterable
from functools import cached_property
from itertools import islice

from askwise.engines.text import normalized

# A clause is its words, joined by single spaces.
_BREAK = re.compile(r"[,;:.!?\n()…—–。，、！？]+|\s-+\s")
_WORD = re.compile(r"(?<!\w)[+-]1(?!\w)|[^\W_]+|[←-⯿\U0001f300-\U0001faff]")
_UNSEEN = re.compile("['’‘`´\u200b-\u200d\ufe0f\ufeff\U0001f3fb-\U0001f3ff♀♂]")
_STRETCH = re.compile(r"(.)\1+")
_EMOJI_NAME = re.compile(r":[a-z0-9_+-]+:")
_GAP = re.compile(r"(?:[\s:…]|\.\.+)+")
_SENTENCE = re.compile(r"(?<=[.?!])\s+|\n+")
_ASIDE = re.compile(r"\s*\([^()]*\)")
_NOTHING = re.compile(r"\A(?!)")
_LONGEST_LEAD_IN = 8  # words
# The characters around a phrase that a rule may read. With no limit, reading would be quadratic.
NEARBY = 200


def sentences(text: str) -> list[str]:
    return [sentence for sentence in _SENTENCE.split(text.strip()) if sentence]


def asked(text: str) -> str:
    """Return the sentence that asks, without the instructions and examples around it."""
    found = sentences(_ASIDE.sub("", " ".join(text.split()))) or [""]
    return next((sentence for sentence in reversed(found) if sentence.endswith("?")), found[-1])


def clauses(text: str) -> list[str]:
    """Split at punctuation, and drop capitals, apostrophes and the skin tones of emoji."""
    if _EMOJI_NAME.search(text):
        text = _with_emoji(text)
    text = _UNSEEN.sub("", normalized("NFKC", text).casefold())
    found = (" ".join(_WORD.findall(part)) for part in _BREAK.split(text))
    return [clause for clause in found if clause]


def plain(text: str) -> str:
    """Return the words of all its clauses, joined by single spaces."""
    return " ".join(clauses(text))


def following(found: re.Match[str]) -> str:
    """Return the nearby text after a phrase."""
    return found.string[found.end() : found.end() + NEARBY].strip()


def unstretched(text: str) -> str:
    """Make "nooo" and "no" the same."""
    return _STRETCH.sub(r"\1", text)


def _with_emoji(text: str) -> str:
    import emoji  # its tables take a tenth of a second to load

    return emoji.emojize(re.sub(r":skin-tone-\d:", "", text), language="alias")


class Phrases:
    """A set of phrases to look for in plain text. The longest match at a place wins."""

    def __init__(self, phrases: Iterable[str]) -> None:
        self.written = tuple(phrases)

    @cached_property
    def _all(self) -> frozenset[str]:
        return frozenset(filter(None, map(plain, self.written)))

    @cached_property
    def _first_words(self) -> frozenset[str]:
        return frozenset(phrase.partition(" ")[0] for phrase in self._all)

    @cached_property
    def _all_pattern(self) -> re.Pattern[str]:
        either = "|".join(map(re.escape, sorted(self._all, key=len, reverse=True)))
        return re.compile(rf"(?<!\S)(?:{either})(?!\S)")

    def _pattern(self, text: str) -> re.Pattern[str]:
        """Return the pattern to search with. Most texts start no phrase, and get an empty one."""
        return _NOTHING if self._first_words.isdisjoint(text.split()) else self._all_pattern

    def __contains__(self, text: str) -> bool:
        return text in self._all

    def find(self, text: str) -> re.Match[str] | None:
        return self._pattern(text).search(text)

    def find_all(self, text: str) -> list[re.Match[str]]:
        return list(self._pattern(text).finditer(text))

    def at_start(self, text: str) -> re.Match[str] | None:
        return self._pattern(text.partition(" ")[0]).match(text)

    def before(self, text: str) -> str:
        """Return the text up to the first of them."""
        return text[: found.start()] if (found := self.find(text)) else text

    def after(self, written: str) -> str:
        """Return what follows one of them at the start of a text, as it was written, or ""."""
        gaps = list(islice(_GAP.finditer(written), _LONGEST_LEAD_IN))
        found = (gap for gap in reversed(gaps) if plain(written[: gap.start()]) in self)
        return next((written[gap.end() :] for gap in found), "")

    def remove(self, text: str) -> str:
        return " ".join(self._pattern(text).sub("", text).split())
