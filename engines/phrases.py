"""Text as lower-case words, and phrases found in it as whole words only."""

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
_LONGEST_LEAD_IN = 8  # words


def clauses(text: str) -> list[str]:
    """Split at punctuation, and drop capitals, apostrophes and the skin tones of emoji."""
    if _EMOJI_NAME.search(text):
        text = _with_emoji(text)
    text = _UNSEEN.sub("", normalized("NFKC", text).casefold())
    found = (" ".join(_WORD.findall(part)) for part in _BREAK.split(text))
    return [clause for clause in found if clause]


def plain(text: str) -> str:
    return " ".join(clauses(text))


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

    # Both wait until they are needed: a game of plain answers searches none of the lists.
    @cached_property
    def _all(self) -> frozenset[str]:
        return frozenset(filter(None, map(plain, self.written)))

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        longest_first = sorted(self._all, key=len, reverse=True)
        either = "|".join(map(re.escape, longest_first)) or "(?!)"
        return re.compile(rf"(?<!\S)(?:{either})(?!\S)")

    def __contains__(self, text: str) -> bool:
        return text in self._all

    def find(self, text: str) -> re.Match[str] | None:
        return self._pattern.search(text)

    def find_all(self, text: str) -> list[re.Match[str]]:
        return list(self._pattern.finditer(text))

    def at_start(self, text: str) -> re.Match[str] | None:
        return self._pattern.match(text)

    def after(self, written: str) -> str:
        """What follows one of them at the start of a text, as it was written there, or ""."""
        gaps = list(islice(_GAP.finditer(written), _LONGEST_LEAD_IN))
        found = (gap for gap in reversed(gaps) if plain(written[: gap.start()]) in self)
        return next((written[gap.end() :] for gap in found), "")

    def remove(self, text: str) -> str:
        return " ".join(self._pattern.sub("", text).split())
