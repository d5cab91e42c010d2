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
    (?<![a-z]) (?:pass(?:word|wd|phrase|code)|pwd?|secret|token|(?:api|secret|access)[ _-]?key)
    ["']? (?:\ (?:for|of|on)(?:\ [\w.@-]{1,40}){1,3}?(?=\ is\ |\ was\ |:))?
    (?: \ {0,3} (?P<assigned>=) \ {0,3} | \ {0,3} (?P<colon>:) \ {0,3}
      | \ (?:(?:is|was|to)(?:\ now|\ still)?:?\ )? )
    (?P<value> "[^"\n]{3,100}" | '[^'\n]{3,100}' | \S{4,})
    """,
    re.VERBOSE | re.IGNORECASE,
)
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


def _hide_named(match: re.Match[str]) -> str:
    labelled = match["colon"] and match["value"].rstrip(".,;!?").lower() not in _STATES
    if match["assigned"] or labelled or _looks_secret(match["value"]):
        return match[0][: match.start("value") - match.start()] + MASK
    return match[0]


def _hide_card(match: re.Match[str]) -> str:
    digits = [int(digit) for digit in reversed(match[0]) if digit.isdigit()]
    luhn = sum(digits[::2]) + sum(sum(divmod(2 * digit, 10)) for digit in digits[1::2])
    return match[0] if luhn % 10 else MASK


def mask(text: str) -> str:
    text = _CARD.sub(_hide_card, _KEYS.sub(MASK, text))
    for pattern in (_BEARER, _IN_ADDRESS, _CODE):
        text = pattern.sub(rf"\1{MASK}", text)
    return _NAMED.sub(_hide_named, text)
