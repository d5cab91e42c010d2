"""The words that announce a secret, and the codes that suit each kind."""

import re
from typing import NamedTuple

from askwise.dialogue.masking.values import Look, is_common, is_labelled, look
from askwise.dialogue.masking.words import ANY, pattern

_KINDS = ("backup", "phrase", "code", "password", "pass", "key", "number", "login")
_LETTER = r"[a-zà-žа-яё]"
_CUE = pattern(
    rf"(?: (?<!{_LETTER})(?<!\d) | (?-i:(?<=[a-z])(?=[A-Z])) ) (?=[^\W_]) (?:"
    + "|".join(f"(?P<{kind}>{ANY[kind]})" for kind in _KINDS)
    + rf") (?!{_LETTER}|(?<={_LETTER})(?<!pin|otp)\d)"
)
CODE = pattern(
    r"""(?:(?<![\w+$€£\#/.@-])|(?<=pin|otp)|(?<=pin\#)) (?<!\d[ :,])
    (?: (?:[a-z]-)? \d{1,8}+ (?:[ -]\d{1,8}+(?![\w/:])){0,11}+ (?![\w-])
      | (?-i:[A-Z\d]{4}(?:[ ][A-Z\d]{4}\b){2,15}+)
      | (?!pin\d|otp\d) [a-z\d]{2,32}+ (?:-[a-z\d]{3,8}+){0,9}+ )
    (?![\w%@/-]|[.:,]\d{1,3}\b|\.[a-z]) \#?"""
)
_COUNTED = pattern(rf"[ ]?{ANY['unit']}\b")
_FAILURE = pattern(r"\b(?:err|fail|crash|exit|install|fehler|ошибк|0x)")
_CHECKING = pattern(
    r"\b(?:verif|text|sms|sent|receiv|accept|wrong|invalid|work|door|porte|expire|enter|typed|e-?mail|log.?in|sign)"
)


class Cue(NamedTuple):
    kind: str
    start: int
    end: int


def find_cues(text: str) -> list[Cue]:
    """Every cue in a text. An "error code" or a "public key" is none."""
    cues = (Cue(str(cue.lastgroup), *cue.span()) for cue in _CUE.finditer(text))
    return [c for c in cues if c.kind not in ("number", "key") or not is_labelled(text, c.start)]


def is_code(code: re.Match[str], kind: str, *, stated: bool) -> bool:
    """Whether a match of CODE suits the kind of cue that it goes with."""
    text, value = code.string, code[0]
    size, digits = len(re.sub(r"\W", "", value)), len(re.findall(r"\d", value))
    if _COUNTED.match(text, code.end()) or re.fullmatch(r"\d{4}-\d\d-\d\d|\d{3}-\d{4}", value):
        return False
    if digits < size - 1 or value[1:2].isalpha():
        if size < 5 or look(value) < (Look.WORD if "-" in value or size > 15 else Look.ODD):
            return False
        if kind == "backup":
            groups = re.fullmatch(r"[a-z]{4}(-[a-z]{4})+|[a-z]{5}(-[a-z]{5})+", value)
            unread = groups and not any(map(is_common, value.split("-")))
            return size >= 8 and bool(stated or digits or unread)
        jumble = digits > 0 and (stated or (kind == "code" and value.isupper() and size <= 8))
        return jumble and (kind == "code" or not re.fullmatch(r"[A-Z]+-?\d+", value))
    if kind == "backup":
        return size >= 6
    year = not stated and re.fullmatch(r"20[123]\d", value)
    if kind in ("number", "login"):
        around = (text, max(0, code.start() - 60), code.end() + 30)
        likely = size == 6 and not value.endswith("000")
        likely |= kind == "number" and bool(stated or _CHECKING.search(*around))
        failure = _FAILURE.search(text, around[1], code.start())
        return 4 <= size <= 8 and likely and not (year or failure)
    return 3 <= size <= 12 if stated else 4 <= size <= 8 and not year
