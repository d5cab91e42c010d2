"""Hides recognisable passwords, keys and codes before a message is stored or passed on.

Every pattern is bounded or anchored on a literal, so the time is linear in the text.
"""

import re

MASK = "[hidden]"

_KEYS = re.compile(
    r"""
      -----BEGIN\ [A-Z ]{0,20}PRIVATE\ KEY-----.*?(?:-----END\ [A-Z ]{0,20}PRIVATE\ KEY-----|\Z)
    | (?<![\w-]) (?:
        (?:xox[abeprs]|xapp|sk|glpat)-[\w-]{16,}
      | (?:gh[opsur]|github_pat|[sr]k_live|[sr]k_test|hf|npm)_\w{16,}
      | (?:AKIA|ASIA)[A-Z0-9]{16}
      | AIza[\w-]{35}
      | eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]{8,}
      | (?:bot)?\d{6,12}:[\w-]{35}
    )
    """,
    re.VERBOSE | re.DOTALL,
)
_BEARER = re.compile(r"(\b(?:Bearer|Basic) )(?=[^\s\d]{0,200}\d)[\w.~+/=-]{16,}")
_IN_ADDRESS = re.compile(r"(://[^\s:/@]{1,100}:)[^\s/@]{1,200}(?=@)")
_NAMED = re.compile(
    r"""
    (?: pass(?:word|wd|phrase|code) | (?<![a-z])(?:pass|pwd?|secret|token)
      | (?:api|secret|access)[ _-]?key )
    ["']? (?:\ (?:for|of|on)(?:\ [\w.@-]{1,40}){1,3}?(?=\ is\ |\ was\ |:))?
    (?: \ {0,3} (?P<assigned>=) \ {0,3} | \ {0,3} (?P<colon>:) \s{0,3} | [ ][-–][ ] | ['’]s[ ]
      | \ (?:(?:is|was|to)(?:\ now|\ still)?:?\s)? )
    (?= (?P<value> "[^"\n]{3,100}" | '[^'\n]{3,100}' | \S{4,200}) )
    """,
    re.VERBOSE | re.IGNORECASE,
)
_REST_OF_WORD = re.compile(r"\S*")
_STATES = ("expired", "forgot", "forgotten", "incorrect", "invalid", "locked", "reset", "wrong")
_CODE = re.compile(
    r"""
    (\b(?: pin(?:\ code|\ number)? | otp | passcode | cvv | cvc
         | (?:2fa|mfa|sms|auth\w{0,10}|verification|security|log-?in|sign-in|one[ -]time|recovery
             |backup|access)\ code )
     (?:\ is|\ was)? [:= ]{1,3})
    \d(?:[ -]?\d){2,11}\b
    """,
    re.VERBOSE | re.IGNORECASE,
)
_CARD = re.compile(r"(?<![\w.-])[3-6]\d{3}(?:[ -]?\d){11,12}(?![\w-])")


def _looks_secret(value: str) -> bool:
    """Tells "my password is Tr0ub4dor" from "my password is expired"."""
    word = value.rstrip(".,;:!?)")
    quoted = len(word) > 2 and word[0] == word[-1] in "\"'"
    return quoted or (len(word) >= 4 and re.search(r"\d|[@#$%^&*_+!]|[a-z][A-Z]", word) is not None)


def _hide_named(text: str) -> str:
    """A value is only looked ahead at, since one that is no secret may be the next one's name."""
    kept, done = [], 0
    for match in _NAMED.finditer(text):
        value, name = match["value"], match[0].lower()
        # "token: expired" and "pass: twelve tests" are reports, where "password: tulip" is not.
        labelled = match["colon"] and not name.startswith(("pass:", "token", "secret:"))
        stated = match["assigned"] or (labelled and value.rstrip(".,;!?").lower() not in _STATES)
        if match.start() >= done and (stated or _looks_secret(value)):
            kept += [text[done : match.start("value")], MASK]
            rest = None if value[0] in "\"'" else _REST_OF_WORD.match(text, match.end("value"))
            done = rest.end() if rest else match.end("value")
    return "".join(kept) + text[done:]


def _hide_card(match: re.Match[str]) -> str:
    digits = [int(digit) for digit in reversed(match[0]) if digit.isdigit()]
    luhn = sum(digits[::2]) + sum(sum(divmod(2 * digit, 10)) for digit in digits[1::2])
    return match[0] if luhn % 10 else MASK


def mask(text: str) -> str:
    text = _CARD.sub(_hide_card, _KEYS.sub(MASK, text))
    for pattern in (_BEARER, _IN_ADDRESS, _CODE):
        text = pattern.sub(rf"\1{MASK}", text)
    return _hide_named(text)
