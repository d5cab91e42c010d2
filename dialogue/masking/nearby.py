"""Secrets that no cue points at, judged by their look and by the cues within reach."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from operator import attrgetter

from askwise.dialogue.masking.cues import CODE, Cue, is_code
from askwise.dialogue.masking.values import Look, is_common, is_labelled, is_random, look
from askwise.dialogue.masking.words import ANY, FAVOURITES, MASK, NOTORIOUS, SURNAMES, Span, pattern

_PIECE = pattern(
    r"""(?![(\[{'‘,;*_|]) (?: (?![;&,][\w ]{1,24}=) [^\s"“”„«»`=\u3000-\u9fff，] )++
    (?:=++(?!\S))?"""
)
_QUERY = re.compile(r"[/?&\[]\S*=\Z")
_OFFERED = pattern(
    rf"""(?: \b(?:{ANY["copula"]}|it['’]?s|with|w/|tried|try|trying|typ\w{{1,3}}|put
      |enter\w{{0,3}}|us(?:es?|ed|ing)|take|accept|says|n?or|and|then|old|new|one
      |me|it|from|as|con|com|mit|avec) | [:=] ) \s{{0,3}} ["'“‘`*]? \Z"""
)
_PLACED = pattern(r"\b(?:on|in|at|for|into|of|via|my|the|our|a|an|by|(?:in|on)[ ]as)[ ]\Z")
_JUDGED = pattern(r",?[ ](?:(?:is|does|did)[ ]?n[o'’]?t|not|work(?:s|ed)|rejected|não|nicht|не)\b")
_STEM = re.compile(r"[^\W\d_]{4,}")
_MADE_UP = re.compile(
    r"[a-zа-я]{4,}\d{2,}|[a-z]*(?:\d[a-z-]+){2,}\d*|.*[#$&!].*|[a-z]+(?:-[a-z]+){3,}"
)
_PAIR = pattern(
    r"""(?<![^\s"'`(=]) (?P<user>[\w.@\\-]{2,60}+)
    (?: [ ]?[/|][ ]? | : | [ ][:-][ ] | (?P<loose>,[ ]|[ ]and[ ]|\s{1,4}) )
    (?=(?P<value>[^\s/]{3,60}?) [.,;)"'`]{0,2}(?!\S))"""
)
_ACCOUNT = pattern(r"admin\w* | root | guest | sa | [^@]+@.+\.\w+ | \w+\\\w+")


def _near(text: str, cues: list[Cue], at: int, reach: int) -> set[str]:
    """The kinds of cue within reach before a place, or within half of that after it.

    None reaches past what is hidden already, or hiding would bring ever more values within reach.
    """
    start = at - len(text[max(0, at - reach) : at].rpartition(MASK)[2])
    end = at + len(text[at : at + reach // 2].partition(MASK)[0])
    first, last = (bisect_left(cues, place, key=attrgetter("start")) for place in (start, end))
    return {cue.kind for cue in cues[first:last]}


def _shape(value: str, looks: Look) -> int:
    """Points for being made as people make passwords, and none for a user name such as jsmith42."""
    stem = "".join(_STEM.findall(value)[:1]).lower()
    worded = re.search("[^0-9a-f]", value) and not value.isupper()
    if stem in FAVOURITES and worded and re.search(r"\d", value):
        return 3
    if looks == Look.STRONG:
        return 2
    return int(bool(_MADE_UP.fullmatch(value)) and stem[1:] not in SURNAMES)


def _is_secret(text: str, at: int, value: str, cues: list[Cue]) -> bool:
    looks, before = look(value[:200]), (text, max(0, at - 20), at)
    if looks < Look.MIXED or "[" in value or _QUERY.search(*before):
        return False
    kinds = _near(text, cues, at, 160)
    if is_random(value) and kinds & {"key", "pass", "password", "backup"}:
        return not is_labelled(text, at)
    if len(value) > 40 or looks == Look.UNMISTAKABLE:
        return len(value) <= 40
    if _PLACED.search(*before) or is_labelled(text, at):
        return False
    offered = _OFFERED.search(*before) or _JUDGED.match(text, at + len(value))
    alone = len(text) - len(value) < 3
    cued = 2 if kinds & {"password", "phrase"} else bool(kinds & {"login", "pass"})
    return _shape(value, looks) + bool(offered or alone) + cued >= 3


def _values(text: str, cues: list[Cue]) -> Iterator[Span]:
    for piece in _PIECE.finditer(text):
        value = piece[0].rstrip(".,;:?)]}'’*_|")
        plain = len(value) < 6 or value.isalpha()
        if not plain and _is_secret(text, piece.start(), value, cues):
            yield piece.start(), piece.start() + len(value)


def _codes(text: str, cues: list[Cue]) -> Iterator[Span]:
    reaches = {"backup": 320, "code": 100, "number": 80, "login": 40}
    for code in CODE.finditer(text):
        at = code.start()
        if code[0].isalpha():
            continue
        kinds = (kind for kind, reach in reaches.items() if kind in _near(text, cues, at, reach))
        suits = any(is_code(code, kind, stated=False) for kind in kinds)
        if suits and not is_labelled(text, at) and not _PLACED.search(text, max(0, at - 6), at):
            yield code.span()


def _pairs(text: str, cues: list[Cue]) -> Iterator[Span]:
    """The second half of "jdoe / hunter2"."""
    for pair in _PAIR.finditer(text):
        user, value = pair["user"], pair["value"]
        account = _ACCOUNT.fullmatch(user)
        if pair["loose"] and not account:
            continue
        cued = _near(text, cues, pair.start(), 60) & {"login", "password", "pass"}
        if pair["loose"]:
            secret = look(value) >= (Look.MIXED if cued and "@" in user else Look.STRONG)
        elif account:
            secret = look(value) >= (Look.WORD if cued else Look.MIXED)
            secret |= bool(cued) and value in NOTORIOUS
        else:
            secret = bool(cued) and not is_common(user) and look(value) >= Look.MIXED
        if secret:
            yield pair.span("value")


def nearby(text: str, cues: list[Cue]) -> Iterator[Span]:
    for find in (_values, _codes, _pairs):
        yield from find(text, cues)
