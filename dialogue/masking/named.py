"""Secrets that a cue points at: "password=X", "the PIN for the door is X", "X is my password"."""

import re
from collections.abc import Iterator

from askwise.dialogue.masking.cues import CODE, Cue, is_code
from askwise.dialogue.masking.values import (
    PLACEHOLDER,
    Look,
    is_common,
    is_random,
    look,
    passphrase,
)
from askwise.dialogue.masking.words import ANY, JOINING, NOTORIOUS, Span, pattern

_SIGN = r"""(?: [-=]{1,2}> | [:：=]{1,2}(?:-(?=\s))? | [→➡👉–—是は…\t\n]
    | (?:-{1,2}|\|)(?=\s) | \.{2,3} | ;(?=\S) )"""
_GAP = r"""(?:[*_`"'”)\]]{1,3}(?=[\s:=]))? [^\S\n\t]{0,40}+"""
_SPACE = r"(?:[*_]{1,2}(?=\s))? \s{0,40}+ (?:[>•-][ ])?"
_DESCRIPTION = rf"""
    (?: [ ]\([^()\n]{{1,40}}\)
      | [ ]{ANY["qualifier"]}\b (?:['’]\w\w?)?
        (?:[ ](?!(?:and|but)\b)[\w@'’/\\-]{{1,40}}+(?:\.\w{{1,20}}){{0,3}}+){{0,6}}? )"""
_STATED = pattern(
    rf"""{_DESCRIPTION}?? {_GAP}
    (?: (?: \b{ANY["copula"]}(?:\b|(?-i:(?=[A-Z]\w*\d))) | ['’]s\b )
        (?:,?[ ]{{1,9}}{ANY["filler"]}\b){{0,3}} {_GAP} {_SIGN}?
      | (?:(?:has[ ]been|got|now)[ ])? (?:changed|set|reset|updated)[ ]to\b :?
      | {_SIGN} ) {_SPACE}"""
)
_CHANGING = pattern(rf"\b{ANY['change']}\b")
_CHANGED = pattern(rf"{_DESCRIPTION}?? (?:[ ]back|[ ]down)? [ ](?:{ANY['towards']}|as) :?[ ]")
_BESIDE = pattern(rf"(?:{_DESCRIPTION},)? {_GAP} (?<=\s) {_SPACE}")
# "The password fails. It's X."
_RESUMED = pattern(
    r"""[^\n.,!?\[]{0,40}+ [.,!?]{1,3}\s (?:it['’]?s|it[ ]is|it[ ]was|mine[ ]is) :?[ ]
    (?-i:(?![A-Z][a-z]+\b))"""
)
_ASSIGNED = pattern(
    r"""(?:_(?:\d|prod|dev|test|new|old))?
    (?: ["'\]]{0,2}[ ]?:?=(?![>=])[ ]? | ["'][ ]?(?::|=>)[ ]?(?=["'])
      | (?-i:(?<=_PASSWORD)|(?<=_SECRET)|(?<=_PASS)):[ ] | >(?=[^\s<]) )"""
)
_FLAG = pattern(r"(?<!\S)--[a-z-]*\Z | [ ]-\Z")
_CALLED = pattern(
    rf"""["'”’`»*]{{0,3}} [.,]? [ ]{{1,3}}
    (?: (?:(?:<-+|[–—←(-])[ ]?)?
        (?:(?:that|this|it)(?:['’]?s|[ ]is)|{ANY["copula"]}|as|als|como|comme|for)[ ]
        (?:still[ ]|now[ ])? {ANY["owner"]}[ ] (?:[\w-]{{1,20}}[ ]){{0,3}}?
      | (?P<aside><-+[ ]|[–—←=-][ ]|\(|as[ ]|это[ ]) (?:(?:это|{ANY["owner"]})[ ]){{0,2}} ) \Z"""
)
_LONGEST = 200
_VALUE = pattern(
    rf"""
      (?:```\s?|["“”„«`]|\|\|) [ ]? (?P<quoted>[^\n"“”»`]{{1,{_LONGEST}}}?)
      \s? (?:["“”»`]|\|\|)(?!\w)
    | ['‘‚] (?P<single>[^\n]{{1,{_LONGEST}}}?) (?<!\s)['’‘](?!\w)
    | (?P<mark>[*_]{{1,2}}) (?P<marked>[^\s*_]\S{{0,60}}?) (?P=mark)(?![^\s.,])
    | \( (?P<aside>[^\s()]{{1,60}}) \)(?![^\s.,])
    | (?P<bare>\S{{1,{_LONGEST}}}?)
      (?= [.,;:)"'”’»`]{{0,4}}(?!\S) | [;&,][\w ]{{1,24}}= | </ | ["'][,}}] | [\u3000-\u9fff，] )
    | (?P<long>\S{{{_LONGEST}}})
    """
)
_REST = re.compile(r"""[^\s"']*""")
_WORDS = pattern(r"[^\W\d_]{1,20}+(?:,?[ ](?:[^\W\d_]{1,20}+|\d{1,4}+)(?![\w'’-])){2,29}")
_NUMBERED = pattern(r"[ ]\d{2,4}!? (?=[.,]?(?:\n|\Z|[ ](?:and|but)\b))")
_DENIED = r"(?:is|does|did|was|has|wo|ai)n['’]?t | not | no | stopped | fails? | work(?:s|ed)"
_REFUSED = pattern(
    rf"[ ](?:(?:is|does|did|was|has)[ ])?(?:{_DENIED})\b | (?-i:(?<=[a-z]{{9}})) (?:\n|\Z|[ ]on\b)"
)
_CLAUSE_END = pattern(
    rf"""[ ]{{0,3}} (?: \Z | [^\w ]
    | (?:{"|".join(sorted(JOINING - {"is", "was"}))}
        |now|all|with|for|on|right|ok|yesterday|today|{_DENIED})\b )"""
)


def _value(text: str, at: int) -> tuple[int, int, bool]:
    """The span of the value that starts here, within any markup, and whether it is quoted."""
    value = _VALUE.match(text, at)
    if not value or not value.lastgroup:
        return at, at, False
    return *value.span(value.lastgroup), value.lastgroup in ("quoted", "single")


def _words(text: str, start: int, kind: str, *, stated: bool) -> Span | None:
    """A passphrase without quotes, or an app password's four groups of four letters."""
    found = _WORDS.match(text, start)
    words = found[0].split() if found else []
    bare = [word.rstrip(",") for word in words]
    count = 0
    if stated or (kind == "phrase" and bare and not is_common(bare[0])):
        count = passphrase(bare, expected=kind == "phrase")
    if [len(word) for word in bare[:4]] == [4] * 4 and sum(map(is_common, bare[:4])) < 2:
        count = max(4, count)
    return (start, start + len(" ".join(words[:count]).rstrip(","))) if count else None


def _password(text: str, at: int, kind: str, *, stated: bool) -> Span | None:
    start, end, quoted = _value(text, at)
    value = text[start:end]
    if quoted and " " in value:
        rare = [not is_common(word.strip(".,!")) for word in value.split()]
        return (start, end) if sum(rare) >= (1 if kind == "phrase" else len(rare) / 3) else None
    if words := _words(text, start, kind, stated=stated):
        return words
    alone = quoted or (_CLAUSE_END if stated else _REFUSED).match(text, end)
    if alone and (stated or quoted) and value.lower() in NOTORIOUS:
        return start, end
    if stated and value.istitle() and (number := _NUMBERED.match(text, end)):
        return start, number.end()
    least = Look.WORD if alone else Look.ODD if stated else Look.MIXED
    return (start, end) if look(value) >= least else None


def _secret(text: str, at: int, kind: str, *, stated: bool) -> Span | None:
    """What stands at the place that a cue points to, if it suits the cue."""
    start, end, _ = _value(text, at)
    value, code = text[start:end], CODE.match(text, start)
    if code and code.end() < end - 1:
        code = None
    if kind in ("password", "phrase") and not (code and value.isdecimal()):
        return _password(text, at, kind, stated=stated)
    if kind in ("code", "number", "backup") or value.isdecimal():
        suits = kind if kind in ("number", "backup") else "login" if kind == "key" else "code"
        sure = stated or (kind == "code" and text[at - 2 : at - 1].isalpha())
        if code and is_code(code, suits, stated=sure) and (len(code[0]) > 3 or kind == "code"):
            return code.span()
        return (start, end) if kind == "code" and stated and look(value) >= Look.MIXED else None
    if kind == "key" and not is_random(value) and len(value) < (8 if stated else 12):
        return None
    # "Pass" and "token" have other meanings, so a plain word has to be long and stand alone.
    long = value.isalpha() and len(value) >= (16 if kind == "key" else 8)
    alone = (
        long and (stated or (kind == "pass" and value.islower())) and _CLAUSE_END.match(text, end)
    )
    return (start, end) if look(value) >= (Look.WORD if alone else Look.MIXED) else None


def _assigned(text: str, cue: Cue) -> Span | None:
    """A value in a file or a command, where even a plain word is the secret."""
    link = _ASSIGNED.match(text, cue.end)
    flag = _FLAG.search(text, max(0, cue.start - 20), cue.start) and text.startswith(" ", cue.end)
    if cue.kind == "number" or not (link or flag):
        return None
    start, end, _ = _value(text, link.end() if link else cue.end + 1)
    value, name = text[start:end], text[cue.start : cue.end].lower()
    if name in ("key", "keys", "tokens", "session", "answer", "p", "seed", "2fa", "mfa"):
        return None
    sure = (link or look(value)) and len(value) > 2 and not PLACEHOLDER.match(value)
    return (start, end) if sure else None


def _after(text: str, cue: Cue) -> Span | None:
    changing = _CHANGING.search(text, max(0, cue.start - 30), cue.start)
    for form in (_STATED, _BESIDE, _RESUMED, *([_CHANGED] if changing else [])):
        link = form.match(text, cue.end)
        if link and (span := _secret(text, link.end(), cue.kind, stated=form is not _BESIDE)):
            return span
    return None


def _before(text: str, cue: Cue) -> Span | None:
    link = _CLAUSE_END.match(text, cue.end) and _CALLED.search(
        text, max(0, cue.start - 60), cue.start
    )
    if not link:
        return None
    head = text[max(0, link.start() - 80) : link.start()]
    quotes = "\"“„«`'‘" if link[0][0] in "\"'”’`»" else ""
    value = re.search(rf"[{quotes}][^{quotes}]+\Z" if quotes else r"(?:\d+ )*\S+\Z", head)
    if not value:
        return None
    # A plain word has to open its sentence: "sunflower is my password".
    opens = not head[: value.start()].rstrip(" ")[-1:].isalnum()
    plain = opens and not link["aside"] and " for " not in link[0] and cue.kind == "password"
    at = link.start() - len(value[0])
    span = _secret(text, at, cue.kind, stated=False)
    return span or ((at, link.start()) if plain and look(value[0]) else None)


def named(text: str, cues: list[Cue]) -> Iterator[Span]:
    done = 0
    for cue in cues:
        if cue.kind == "login" or cue.start < done:
            continue
        if span := _assigned(text, cue) or _after(text, cue) or _before(text, cue):
            start, done = span
            if done - start == _LONGEST and (rest := _REST.match(text, done)):
                done = rest.end()
            yield start, done
