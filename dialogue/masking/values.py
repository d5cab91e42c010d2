"""How much a piece of text looks like a secret, whatever is said about it."""

import re
from enum import IntEnum
from itertools import takewhile

from askwise.dialogue.masking.words import ANY, COMMON, FAVOURITES, GRAMMAR, JOINING, pattern


class Look(IntEnum):
    ORDINARY = 0  # expired, 14:30, report.pdf
    WORD = 1  # sunflower, Office365
    ODD = 2  # 482913, blueSky
    MIXED = 3  # hunter2, red-fox-lamp
    STRONG = 4  # Winter2027
    UNMISTAKABLE = 5  # P@ssw0rd


PLACEHOLDER = pattern(
    r"""\[hidden\]
    | (?: [*•●x.…_?-]+ | \w*\*{3}.* | [\w:-]*… | <[\w -]*>? | \[[a-z _]*\]?   # blanked out
        | \$?\{\{?[\w. ]*\}* | %\w+% | \$\(.* | (?-i:\$[A-Z_]+|\$[a-z_:]+)    # variables
        | [a-z_.]+\(.* | (?:os|process|env|secrets|var|settings|config|self)\.[a-z].*
        | (?:your|my)[_-][a-z_-]+ | (?-i:PASSWORD) | none | null | true | false | yes | no ) $"""
)
# Never a secret.
_NOTATION = pattern(
    rf"""
      <?\w+://.* | www\..* | [\w.+-]+@[a-z][\w-]*(?:\.[a-z-]{{2,}})+(?::.*)?  # addresses
    | <[@\#!].* | :\w+: | --?[a-z-]+ | (?:ctrl|alt|shift|cmd|win|fn)\+.*      # chat, flags, keys
    | (?:[a-z]:\\|\\\\|~/|\.{{0,2}}/|HK\w+\\).* | [a-z]+\\[\w.$]+             # paths
    | v?\d+(?:\.[\dx]+)+(?:[-+]?\w+)? | \d\d?[:/]\d\d[\d:]*(?:[ap]m)?         # versions, times
    | [$€£]?\d{{1,3}}(?:[,/-]\d{{1,3}})?[%+x]?                                # amounts
    | \d+(?:st|nd|rd|th|[kshd]|-?{ANY["unit"]}|(?:-[a-z]+)+)
    | 0x[\da-f]+ | (?-i:[A-Z]+(?:_[A-Z]+)+|\w+(?:Error|Exception))            # errors, tickets
    | \d\d?-?(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)-?(?:20)?2\d
    | (?:inc|req|ritm|chg|kb|aadsts|err|cve-\d+-)\d+
    """
)
# A secret only where a plain word would be one.
_NAME = pattern(
    rf"""
      (?:{ANY["product"]}|{ANY["label"]}) [\#_-]? (?:\d[\d.]*|v\d)            # Office365
      (?:[a-z]|id|pro|max|[hr]\d|[_-][a-z\d]+)?
    | [\w-]+[_-]v\d+ | [a-z-]+\d+(?:\.\d+)+ | \w+(?::\w+){{2,}} | [@\#][a-z.-]+
    | (?-i: [A-Z]{{2,8}}(?:-[A-Z]{{2,8}})*-\d+ | [A-Z]-\d{{1,4}} | [\w-]+-[A-Z]\d  # OPS-12
          | [A-Z]&[A-Z]\d+ | (?:root|git|deploy|ubuntu|user)@[a-z][\w-]+ )
    | [\w.-]+(?:[/\\][\w.-]+){{2,}} | \d{{1,4}}-\d\d?-\d{{1,4}}(?:T.*)?       # folders, dates
    | [\w./-]+\.(?-i:[a-z]{{2,5}}|ps1|p12|mp[34]|7z)(?:[:/]\S*)?              # files, hosts
    """
)
_DESCRIBES = pattern(rf"(?<=..){ANY['ending']}\Z")
_LABEL = pattern(
    rf"""(?<![^\W_]) {ANY["label"]} (?:[ _-]?(?:number|no\.?|nr\.?|id|code|key|in))?
    (?:[ ]{ANY["copula"]}|[ ]me[ ](?:on|at))? [\s:=\#№"'`*(“]{{1,5}} \Z"""
)
_CHANGE = re.compile(r"[a-z](?=[A-Z\d])|[A-Z](?=\d)|\d(?=[A-Za-z])")


def is_common(word: str) -> bool:
    """Whether a word is one that people use to talk about a password."""
    word = word.lower()
    if word in FAVOURITES:
        return False
    stems = {word, word.removesuffix("s"), word.removesuffix("es")}
    return any(stem in COMMON or _DESCRIBES.search(stem, len(stem) - 5) for stem in stems)


def is_labelled(text: str, start: int) -> bool:
    """Whether what starts here is said to be something else: "ticket 482913"."""
    return bool(_LABEL.search(text, max(0, start - 30), start))


def is_random(value: str) -> bool:
    """Whether a value looks generated, as keys and hashes do."""
    if len(value) < 16 or not re.fullmatch(r"[\w.~+/=:|-]+", value) or "://" in value:
        return False
    return len(_CHANGE.findall(value)) * 5 >= len(value) and bool(re.search(r"\d", value))


def passphrase(words: list[str], *, expected: bool) -> int:
    """How many of these words are a passphrase, from the first on."""
    run = list(takewhile(lambda word: word.lower() not in JOINING, words))
    if not expected:
        run = list(takewhile(lambda word: word.lower() not in GRAMMAR, run))
    rare = sum(not is_common(word) for word in run)
    enough = rare * 2 >= len(run) if expected else rare >= 2 and rare * 5 >= len(run) * 3
    shortest = 4 if run and is_common(run[0]) and not expected else 3
    return len(run) if len(run) >= shortest and enough else 0


def _with_digits(value: str, core: str) -> Look:
    cased = core not in (core.lower(), core.upper())
    symbol = re.search(r"[@#$%^&*+!~]", value)
    if cased and symbol and len(value) >= 8:
        return Look.UNMISTAKABLE
    if (cased or symbol) and len(value) >= 7:
        return Look.STRONG
    return Look.MIXED if len(core) >= 6 else Look.ODD


def look(value: str) -> Look:
    core = value.rstrip("!?")
    if len(core) < 3 or core.lower() in COMMON or PLACEHOLDER.match(core):
        return Look.ORDINARY
    if _NOTATION.fullmatch(core):
        return Look.ORDINARY
    if _NAME.fullmatch(core) and not is_random(core):
        return Look.WORD
    letters = re.search(r"[^\W\d_]", core)
    if re.search(r"\d", core):
        return _with_digits(value, core) if letters else Look.ODD
    if re.search(r"[@#$%^&*+!~]", core) and len(core) >= 6:
        return Look.MIXED if letters else Look.ODD
    parts = re.findall(r"[^\W_]+(?:['’]\w+)?", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", core))
    rare = sum(not is_common(part) for part in parts)
    if rare * 3 < len(parts) or not parts:
        return Look.ORDINARY
    exclaimed = len(parts) > 1 and core.isalpha() and value.endswith("!")
    return Look.MIXED if rare > 2 or exclaimed else Look.ODD if len(parts) > 1 else Look.WORD
